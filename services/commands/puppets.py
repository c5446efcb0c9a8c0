"""Seats and scripts the racers that the server moves."""

from typing import cast

from domain import bots
from domain.bots import Level
from domain.keyed import Secret
from domain.player import PlayerKind
from domain.race import lobby, puppets
from domain.race.events import PuppetScripted, RaceStarted
from domain.race.state import Race, Racer
from domain.refusals import Forbidden, InvalidRequest, RoundNotOver
from domain.round import Round
from domain.streams import CIRCLE, RACE, ROUND
from services.commands import players
from services.commands.change import Change
from services.store import writes
from services.views.vantage import daily_of


async def seat_ghost(change: Change, race: Race, friend_id: str) -> Race:
    if race.terms.day is None:
        raise InvalidRequest('A ghost replays the Daily, so its race needs source "daily".')
    friend_id = (await players.resolved(change, friend_id)).id
    if (await change.get(CIRCLE(race.host_id))).relation_to(friend_id) != "friends":
        raise Forbidden("You can race only a friend's ghost.")
    round = await daily_of(change, friend_id, race.terms.day)
    if round is None or round.result is None:
        raise RoundNotOver("Your friend has not completed today's Daily yet.")
    return await _seat(change, race, "ghost", round.id, alias_of=friend_id)


async def dismiss_lapsed_ghost(change: Change, race: Race) -> Race:
    """A ghost leaves the lobby once its round no longer counts, or its player and the host have parted."""
    ghost = next((racer for racer in race.racers if racer.kind == "ghost"), None)
    if ghost is None or race.status != "lobby":
        return race
    round = await change.get(ROUND(ghost.model))
    if round.result and (await change.get(CIRCLE(race.host_id))).relation_to(round.player_id) == "friends":
        return race
    return await change.emit(RACE(race.id), lobby.unseat(race, [ghost.player_id], "removed"))


async def seat_bot(change: Change, race: Race, level: Level) -> Race:
    if race.terms.source != "fresh":
        raise InvalidRequest('A bot never plays the Daily, so its race needs source "fresh".')
    return await _seat(change, race, "bot", level, name=bots.NAMES[level])


def level_of(bot: Racer) -> Level:
    return cast(Level, bot.model)


async def give_script(change: Change, started: RaceStarted, puppet: Racer, round: Round) -> Race:
    moves = puppets.script(await _pace(change, puppet, round), started.starts_at)
    return await change.emit(
        RACE(started.race_id), [PuppetScripted(started.race_id, puppet.player_id, moves)]
    )


async def _pace(change: Change, puppet: Racer, round: Round) -> puppets.Pace:
    if puppet.kind == "ghost":
        return puppets.ghost_pace(await change.get(ROUND(puppet.model)))
    seed = Secret(change.secret.digest("bot", puppet.player_id))
    return await change.solver.run(bots.pace, round.rules, level_of(puppet), seed, round.code)


async def _seat(change: Change, race: Race, kind: PlayerKind, model: str, **naming: str) -> Race:
    puppet_id = change.secret.id("puppet", len(race.racers), race.id)
    change.write(writes.insert("players", id=puppet_id, kind=kind, created_at=change.now, **naming))
    return await change.emit(RACE(race.id), lobby.seat_puppet(race, puppet_id, kind, model))
