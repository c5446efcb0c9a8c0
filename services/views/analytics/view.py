"""Reads the counts for a selection, and holds back the days whose digits the viewer may not see."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from domain.refusals import InvalidRequest
from domain.round import Mode
from domain.streams import SCHEDULE
from projections.analytics import queries
from projections.analytics.fold import ANALYTICS
from projections.analytics.queries import DailyPar, Selection
from projections.analytics.tallies import Tally
from services.store.lookups import ruleset_named
from services.views import viewer_state
from services.views.analytics.report import report
from services.views.analytics.shapes import GuessAnalytics
from services.views.context import ViewContext


class Counts(NamedTuple):
    selection: Selection
    tallies: Sequence[Tally]
    dailies: Sequence[DailyPar]

    @property
    def unsealed_days(self) -> list[date]:
        return [daily.day for daily in self.dailies if not daily.sealed]


async def select(
    context: ViewContext, ruleset: str | None, mode: Mode, first: date | None, last: date | None
) -> Selection:
    """A day that is None is today."""
    first, last = first or context.today, last or context.today
    if first > last:
        raise InvalidRequest(f"`from` is {first}, which is after `to`, {last}.")
    if ruleset is None and mode == "daily":
        rules = (await context.streams.get(SCHEDULE())).ruleset_on(context.today)
    else:
        rules = await ruleset_named(context.streams, ruleset)
    return Selection(rules, mode, first, last)


async def read_counts(context: ViewContext, selection: Selection, player_id: str | None) -> Counts:
    """One player's, or else everyone's."""
    async with context.read(ANALYTICS) as reading:
        dailies = await queries.dailies(reading.connection, selection)
        if player_id:
            tallies = await queries.of_player(reading.connection, selection, player_id)
        else:
            tallies = await queries.of_everyone(reading.connection, selection)
    return Counts(selection, tallies, dailies)


async def view_analytics(context: ViewContext, counts: Counts) -> GuessAnalytics:
    hidden = {
        day
        for day in counts.unsealed_days
        if not (await viewer_state.on_day(context.streams, context.viewer_id, day)).is_revealed
    }
    return report(*counts, hidden, context.today)
