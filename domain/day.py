"""A day of the Daily: opened by its first use, sealed when its last round can no longer finish."""

from datetime import date, datetime

from msgspec import Struct
from msgspec.structs import replace

from domain.calendar import FIRST_DAY, day_of, sealing_of
from domain.event import Event
from domain.refusals import Unavailable, WrongDay
from domain.rotation import daily_code
from domain.schedule import Schedule
from domain.secret import Secret


class DayOpened(Event, tag="day_opened", frozen=True):
    day: date
    ruleset: str
    code: str


class DaySealed(Event, tag="day_sealed", frozen=True):
    day: date


DayEvent = DayOpened | DaySealed


class Day(Struct, frozen=True):
    day: date
    ruleset: str
    code: str
    sealed: bool = False


def begin(event: DayOpened) -> Day:
    return Day(event.day, event.ruleset, event.code)


def evolve(day: Day, event: DayEvent) -> Day:
    return replace(day, sealed=True) if isinstance(event, DaySealed) else day


def open_day(secret: Secret, schedule: Schedule, now: datetime) -> list[DayEvent]:
    today = day_of(now)
    if today < FIRST_DAY:
        raise Unavailable(f"The server's clock says {today}, which is before the first Daily.")
    return [DayOpened(today, schedule.ruleset_on(today).id, daily_code(secret, schedule, today))]


def seal_if_due(day: Day, now: datetime) -> list[DayEvent]:
    return [DaySealed(day.day)] if not day.sealed and now >= sealing_of(day.day) else []


def require_today(day: date | None, now: datetime) -> None:
    """Only today's Daily can be started. None is today."""
    if day not in (None, today := day_of(now)):
        raise WrongDay(f"Today is {today}, so the Daily for {day} cannot be started.")
