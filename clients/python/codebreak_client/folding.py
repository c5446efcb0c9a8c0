"""A round or race, one event later. An event that it already shows, or is not about it, changes nothing."""

from typing import Any

from msgspec.structs import replace

from codebreak_client import events
from codebreak_client.events import Event
from codebreak_client.shapes import Race, Racer, Round


def fold_round(round: Round, event: Event) -> Round:
    if not isinstance(event, events.RoundEvent) or event.round_id != round.id:
        return round
    if event.position <= round.position:
        return round
    round = replace(round, position=event.position)
    match event:
        case events.GuessScored():
            left = None if round.guesses_left is None else round.guesses_left - 1
            return replace(round, rows=(*round.rows, event.row), guesses_left=left)
        case events.RoundFinished():
            return replace(round, status=event.status, points=event.points, finished_at=event.at)
    return round


def fold_race(race: Race, event: Event) -> Race:
    if event.position <= race.position or not _is_about(race, event):
        return race
    race = replace(race, position=event.position)
    match event:
        case events.RacerJoined():
            seated = Racer(player=event.player, ready=False, online=False, left=False, round=None, place=None)
            return replace(race, racers=(*race.racers, seated))
        case events.RacerReady():
            return with_racer(race, event.player_id, ready=True)
        case events.RacerLeft() if race.status == "lobby":
            return replace(race, racers=tuple(r for r in race.racers if r.player.id != event.player_id))
        case events.RacerLeft():
            return with_racer(race, event.player_id, left=True)
        case events.RaceStarted():
            racers = tuple(replace(racer, round=_empty_board(race, racer, event)) for racer in race.racers)
            return replace(
                race, status="running", starts_at=event.starts_at, ends_at=event.ends_at, racers=racers
            )
        case events.RoundEvent():
            racers = tuple(replace(r, round=r.round and fold_round(r.round, event)) for r in race.racers)
            return replace(race, racers=racers)
        case events.RaceFinished():
            # By round: a player has two seats if they logged in after racing their own account.
            places = {placing.round_id: placing.place for placing in event.places}
            racers = tuple(replace(r, place=r.round and places.get(r.round.id)) for r in race.racers)
            return replace(race, status="finished", racers=racers)
        case events.RaceCancelled():
            return replace(race, status="cancelled")
        case events.RematchOffered():
            return replace(race, rematch_id=event.rematch_id)
    return race


def with_racer(race: Race, player_id: str, **changes: Any) -> Race:
    racers = (replace(racer, **changes) if racer.player.id == player_id else racer for racer in race.racers)
    return replace(race, racers=tuple(racers))


def _is_about(race: Race, event: Event) -> bool:
    if isinstance(event, events.RoundEvent):
        return any(racer.round and racer.round.id == event.round_id for racer in race.racers)
    return isinstance(event, events.RaceEvent) and event.race_id == race.id


def _empty_board(race: Race, racer: Racer, start: events.RaceStarted) -> Round | None:
    """Made from the lane, because a racer who opened the Daily earlier has no `round_started` here."""
    lane = next((lane for lane in start.lanes if lane.player_id == racer.player.id), None)
    if lane is None:
        return None
    return Round(
        id=lane.round_id,
        player=racer.player,
        mode="daily" if race.source == "daily" else "race",
        ruleset=race.ruleset,
        day=race.day,
        race_id=race.id,
        status="playing",
        rows=(),
        guesses_left=start.max_guesses,
        points=None,
        code=None,
        started_at=start.at,
        finished_at=None,
        position=start.position,
    )
