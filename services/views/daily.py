"""Today's Daily, as one player finds it."""

from datetime import date, datetime

from msgspec import Struct

from domain.calendar import ONE_DAY, end_of, number_of
from domain.day import Day
from domain.streams import ATTEMPT, DAY
from services.views import shapes
from services.views.context import ViewContext
from services.views.rounds import view_round


class Daily(Struct):
    day: date
    number: int
    ruleset: str
    now: datetime
    next_at: datetime
    round: shapes.Round | None
    unfinished: shapes.Round | None


async def view_daily(context: ViewContext, today: Day) -> Daily:
    yesterday = today.day - ONE_DAY
    if context.viewer_id:
        await context.streams.preload(
            [ATTEMPT(context.viewer_id, today.day), ATTEMPT(context.viewer_id, yesterday), DAY(yesterday)]
        )
    round, earlier = await _own_round(context, today.day), await _own_round(context, yesterday)
    unfinished = earlier if earlier and earlier.status == "playing" else None
    return Daily(
        today.day,
        number_of(today.day),
        today.ruleset,
        context.sources.clock(),
        end_of(today.day),
        round,
        unfinished,
    )


async def _own_round(context: ViewContext, day: date) -> shapes.Round | None:
    round_id = (
        (await context.streams.get(ATTEMPT(context.viewer_id, day))).round_id if context.viewer_id else None
    )
    return await view_round(context, round_id) if round_id else None
