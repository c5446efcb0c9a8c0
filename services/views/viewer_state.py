"""Gathers, from their streams, the facts that `domain.spoilers` decides on."""

from datetime import date

from domain.race.state import Race
from domain.round import Round
from domain.spoilers import ViewerState, in_fresh_race
from domain.streams import ATTEMPT, DAY, RACE
from services.store.lookups import daily_of
from services.store.stream_reader import StreamReader


async def on_day(streams: StreamReader, viewer_id: str | None, day: date) -> ViewerState:
    if viewer_id is None:
        return ViewerState(None, sealed=(await streams.get(DAY(day))).sealed)
    await streams.preload([DAY(day), ATTEMPT(viewer_id, day)])
    return ViewerState(
        viewer_id, await daily_of(streams, viewer_id, day), (await streams.get(DAY(day))).sealed
    )


async def on_race(streams: StreamReader, viewer_id: str | None, race: Race) -> ViewerState:
    if race.terms.day:
        return await on_day(streams, viewer_id, race.terms.day)
    return in_fresh_race(viewer_id, race)


async def on_round(streams: StreamReader, viewer_id: str | None, round: Round) -> ViewerState:
    if round.day:
        return await on_day(streams, viewer_id, round.day)
    if round.entry:
        return in_fresh_race(viewer_id, await streams.get(RACE(round.entry.race_id)))
    return ViewerState(viewer_id)
