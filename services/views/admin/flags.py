"""Fair-play flags, and the evidence behind them."""

from collections.abc import Sequence
from datetime import date
from heapq import nlargest
from itertools import accumulate
from typing import Annotated

from msgspec import Meta, Struct

from domain.fair_play import Evidence, weight
from domain.streams import PLAYER
from projections import fair_play
from projections.fair_play import FAIR_PLAY, FlagPlace, Weighed
from services.views.context import ViewContext
from services.views.paging import cut, read_cursor
from services.views.shapes import Page, Player

_HEAVIEST = 5


class WeighedRound(Struct):
    id: str
    day: date
    weight: Annotated[float, Meta(description="The evidence of this round alone, up to 100. 1 is none.")]
    evidence: Annotated[float, Meta(description="The player's evidence after this round.")]


class Flag(Struct):
    player: Player
    evidence: Annotated[float, Meta(description="The most that it has reached since any dismissal.")]
    rounds: Annotated[list[WeighedRound], Meta(description="Those that weigh most, heaviest first.")]
    rounds_weighed: int
    hidden: Annotated[bool, Meta(description="Whether the public leaderboards leave the player out.")]


class FairPlay(Struct):
    threshold: int
    evidence: Annotated[float, Meta(description="The most that it has reached since any dismissal.")]
    rounds: Annotated[list[WeighedRound], Meta(description="Every round that it rests on, oldest first.")]


async def view_flags(context: ViewContext, threshold: int, cursor: str | None, limit: int) -> Page[Flag]:
    async with context.read(FAIR_PLAY) as reading:
        found = await fair_play.flagged(
            reading.connection, threshold, read_cursor(cursor, FlagPlace), limit + 1
        )
        page, next = cut(found, limit, lambda place: place)
        weighed = await fair_play.rounds_of(reading.connection, [place.player_id for place in page])
    await context.players(weighed)
    await context.streams.preload(map(PLAYER, weighed))
    flags = [await show_flag(context, id, _show_fair_play(own, threshold)) for id, own in weighed.items()]
    return Page(flags, next)


async def view_fair_play(context: ViewContext, player_id: str, threshold: int) -> FairPlay:
    async with context.read(FAIR_PLAY) as reading:
        weighed = await fair_play.rounds_of(reading.connection, [player_id])
    return _show_fair_play(weighed[player_id], threshold)


async def show_flag(context: ViewContext, player_id: str, own: FairPlay) -> Flag:
    return Flag(
        player=await context.player(player_id),
        evidence=own.evidence,
        rounds=nlargest(_HEAVIEST, own.rounds, lambda round: round.weight),
        rounds_weighed=len(own.rounds),
        hidden=(await context.streams.get(PLAYER(player_id))).hidden,
    )


def _show_fair_play(weighed: Sequence[Weighed], threshold: int) -> FairPlay:
    steps = list(accumulate((each.payouts for each in weighed), Evidence.after, initial=Evidence()))
    rounds = [
        WeighedRound(each.round_id, each.day, weight(each.payouts), after.current)
        for each, after in zip(weighed, steps[1:], strict=True)
    ]
    return FairPlay(threshold, steps[-1].peak, rounds)
