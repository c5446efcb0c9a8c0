"""A race and its boards."""

import asyncio
from collections.abc import Collection, Mapping
from datetime import datetime
from operator import attrgetter
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from domain.puzzles.round import ROUND, InRound
from domain.puzzles.spoilers import ViewerState, visibility
from domain.races import absence
from domain.races.events import Source
from domain.races.pairing import Ticket
from domain.races.state import RACE, Race
from domain.recorded import Recorded
from projections.pacing import slices
from projections.races import results
from projections.races.results import RACES
from services.features.puzzles.views import viewer_state
from services.features.puzzles.views.events import page_of_events
from services.features.puzzles.views.rounds import show_round
from services.features.puzzles.views.shapes import Round
from services.features.races.lookups import certain_places
from services.features.races.views import shapes
from services.store.stream_reader import StreamReader
from services.views.context import ViewContext
from services.views.paging import cut, read_cursor
from services.views.public_events import BaseEvent
from services.views.shapes import Page, Player

_RACES_AT_ONCE = 50
"""Those that are viewed together share their loads, and a turn of the event loop."""


class MatchTerms(Struct):
    game: str
    source: Source
    ruleset: str
    rated: bool


class Match(Struct):
    status: Literal["waiting", "matched"]
    race: shapes.Race | None = None
    """Already running, if the status is `matched`."""
    expires_at: datetime | None = None
    """While the status is `waiting`: seek again before then to go on waiting."""
    terms: Annotated[list[MatchTerms], Meta(description="While waiting: what would do, best first.")] = field(
        default_factory=list
    )


class RaceEnding(Struct):
    allowed_at: Annotated[
        datetime | None,
        Meta(description="From when the caller may end the race. Null while a rival who plays on is there."),
    ]


async def view_ending(context: ViewContext, race_id: str) -> RaceEnding:
    race = await context.streams.get(RACE(race_id))
    last_seen = await context.sources.presence.last_seen(race.humans) if race.status == "running" else {}
    return RaceEnding(absence.may_end_at(race, context.caller.id, last_seen))


def show_wait(ticket: Ticket) -> Match:
    terms = [MatchTerms(each.game, each.source, each.ruleset, each.rated) for each in ticket.accepted]
    return Match("waiting", expires_at=ticket.expires_at, terms=terms)


async def view_race(context: ViewContext, race_id: str) -> shapes.Race:
    race = await context.streams.get(RACE(race_id))
    viewer = viewer_state.with_privilege(
        context, await viewer_state.on_race(context.streams, context.viewer_id, race)
    )
    players = await context.players(await players_in(context.streams, race))
    online = await context.sources.presence.online([racer.player_id for racer in race.racers])
    return await show_race(context.streams, race, viewer, players, online)


async def players_in(streams: StreamReader, race: Race) -> set[str]:
    """After a merge, a board can be under another id than its seat."""
    rounds = await streams.find_all(map(ROUND, race.round_ids))
    return {race.host_id, *(racer.player_id for racer in race.racers), *(round.player_id for round in rounds)}


async def show_race(
    streams: StreamReader,
    race: Race,
    viewer: ViewerState,
    players: Mapping[str, Player],
    online: Collection[str],
) -> shapes.Race:
    rounds = [ROUND(round_id) for round_id in race.round_ids]
    boards: dict[str | None, Round] = {}
    for round in await streams.find_all(rounds):
        round = round.once_sealed() if viewer.sealed else round
        position = await streams.last_change(ROUND(round.id))
        boards[round.id] = show_round(
            round.as_raced(), players[round.player_id], visibility(round, viewer), position
        )
    certain = await certain_places(streams, race)
    return shapes.Race(
        id=race.id,
        invite=race.invite if race.has_part(viewer.viewer_id) else None,
        game=race.terms.game,
        source=race.terms.source,
        ruleset=race.terms.ruleset,
        day=race.terms.day,
        host=players[race.host_id],
        seats=race.terms.seats,
        countdown_s=race.terms.countdown_s,
        limit_s=race.terms.limit_s,
        status=race.status,
        starts_at=race.starts_at,
        ends_at=race.ends_at,
        rematch_id=race.rematch_id,
        racers=[
            shapes.Racer(
                player=players[racer.player_id],
                ready=racer.ready,
                online=racer.player_id in online,
                left=racer.left,
                round=boards.get(racer.round_id),
                place=racer.place,
                certain_place=certain.get(str(racer.round_id)),
            )
            for racer in race.racers
        ],
        position=await streams.last_change(RACE(race.id), *rounds),
        rated=race.terms.rated,
        group_id=race.terms.group_id,
        rematch_of=race.rematch_of,
        part_of=race.terms.part_of,
    )


async def race_history(streams: StreamReader, race_id: str) -> list[Recorded]:
    """The race's events and those of its boards, as one timeline."""
    race = await streams.get(RACE(race_id))
    rounds = [ROUND(round_id) for round_id in race.round_ids]
    await streams.preload(rounds)
    timeline = list(await streams.history(RACE(race_id)))
    for stream in rounds:
        for recorded in await streams.history(stream):
            if isinstance(recorded.event, InRound) and recorded.event.race_id == race_id:
                timeline.append(recorded)
    return sorted(timeline, key=attrgetter("position"))


async def view_races(
    context: ViewContext, player_id: str, cursor: str | None, limit: int
) -> Page[shapes.Race]:
    async with context.read(RACES) as reading:
        found = await results.history(reading.connection, player_id, read_cursor(cursor, int), limit + 1)
    page, next = cut(found, limit, lambda raced: raced.started)
    await context.streams.preload(RACE(raced.race_id) for raced in page)
    shown: list[shapes.Race] = []
    for some in slices(page, _RACES_AT_ONCE):
        shown += await asyncio.gather(*(view_race(context, raced.race_id) for raced in some))
    return Page(shown, next)


async def view_race_events(
    context: ViewContext, race_id: str, cursor: str | None, limit: int
) -> Page[BaseEvent]:
    race = await context.streams.get(RACE(race_id))
    viewer = await viewer_state.on_race(context.streams, context.viewer_id, race)
    rounds = await context.streams.find_all(map(ROUND, race.round_ids))
    with_digits = {round.id for round in rounds if visibility(round, viewer).guesses}
    return await page_of_events(
        context, await race_history(context.streams, race_id), with_digits, cursor, limit
    )
