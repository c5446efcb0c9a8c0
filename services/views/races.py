"""A race and its boards."""

from datetime import datetime
from operator import attrgetter
from typing import Literal

from msgspec import Struct

from domain import spoilers
from domain.race.state import Race
from domain.recorded import Recorded
from domain.round import InRound
from domain.streams import RACE, ROUND
from services.store.stream_reader import StreamReader
from services.views import shapes, viewer_state
from services.views.context import ViewContext
from services.views.rounds import show_round


class Match(Struct):
    status: Literal["waiting", "matched"]
    race: shapes.Race | None = None
    expires_at: datetime | None = None


async def view_race(context: ViewContext, race_id: str) -> shapes.Race:
    race = await context.streams.get(RACE(race_id))
    rounds = [ROUND(round_id) for round_id in race.round_ids]
    await context.streams.preload(rounds)
    seated = [racer.player_id for racer in race.racers]
    players = await context.players([race.host_id, *seated])
    online = await context.sources.presence.online(seated)
    boards = await _boards(context, race)
    return shapes.Race(
        id=race.id,
        invite=race.invite if race.racer(context.viewer_id) else None,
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
            )
            for racer in race.racers
        ],
        position=await context.streams.last_change(RACE(race_id), *rounds),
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


async def _boards(context: ViewContext, race: Race) -> dict[str | None, shapes.Round]:
    viewer = await viewer_state.on_race(context.streams, context.viewer_id, race)
    boards: dict[str | None, shapes.Round] = {}
    for round_id in race.round_ids:
        round = await context.streams.get(ROUND(round_id))
        round = round.once_sealed() if viewer.sealed else round
        boards[round_id] = show_round(
            round.as_raced(),
            await context.player(round.player_id),
            spoilers.visibility(round, viewer),
            await context.streams.last_change(ROUND(round_id)),
        )
    return boards
