"""What players have reported about one player or one group. Their words are kept out of the log."""

from collections.abc import Collection, Iterable
from typing import Literal

from msgspec import Struct

from domain.event import Event
from domain.refusals import InvalidRequest, LimitReached

Grounds = Literal["name", "player"]
"""The name is offensive, or else the player's conduct is."""

MAX_OPEN_BY_ONE = 20


class ReportFiled(Event, tag="report_filed", frozen=True):
    """A player has reported a name or a player. Their comment is kept out of the log."""

    report_id: str
    subject_id: str
    """A player's id or a group's."""
    reporter_id: str
    about: Grounds
    """Whether it is the name that is reported, or the player's conduct."""


class ReportsResolved(Event, tag="reports_resolved", frozen=True):
    """Every open report on these grounds has been dealt with."""

    subject_id: str
    """A player's id or a group's."""
    about: Grounds


ReportEvent = ReportFiled | ReportsResolved


class Reports(Struct, frozen=True):
    open: tuple[ReportFiled, ...] = ()


def evolve(reports: Reports, event: ReportEvent) -> Reports:
    if isinstance(event, ReportFiled):
        return Reports((*reports.open, event))
    return Reports(tuple(report for report in reports.open if report.about != event.about))


def repeated(reports: Iterable[Reports], reporter_ids: Collection[str], about: Grounds) -> ReportFiled | None:
    """The open report that a new one would repeat. After merges, either player has several ids."""
    waiting = (report for each in reports for report in each.open)
    return next((r for r in waiting if r.reporter_id in reporter_ids and r.about == about), None)


def file(report: ReportFiled, repeats: ReportFiled | None, open_by_reporter: int) -> list[ReportEvent]:
    """Saying the same again changes nothing, so one player cannot fill the queue."""
    if report.subject_id == report.reporter_id:
        raise InvalidRequest("That is you.")
    if repeats:
        return []
    if open_by_reporter >= MAX_OPEN_BY_ONE:
        raise LimitReached(
            f"You have {MAX_OPEN_BY_ONE} reports waiting to be read, which is the most allowed."
        )
    return [report]


def resolve(reports: Reports, subject_id: str, about: Grounds) -> list[ReportEvent]:
    return [ReportsResolved(subject_id, about)] if any(r.about == about for r in reports.open) else []
