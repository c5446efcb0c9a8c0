"""Applies an event or a presence frame to a round, race or table, and gives the next state.

An event that the state already shows, or that is about something else, changes nothing.
"""

from typing import Any

from msgspec.structs import replace

from codebreak_client import events
from codebreak_client.events import Event
from codebreak_client.live.updates import Presence
from codebreak_client.shapes import Race, Racer, Round, Table, TableEntry


def fold_round(round: Round, event: Event | Presence) -> Round:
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


def fold_race(race: Race, event: Event | Presence) -> Race:
    if isinstance(event, Presence):
        return _with_racer(race, event.player_id, online=event.online)
    if event.position <= race.position or not _is_about(race, event):
        return race
    race = replace(race, position=event.position)
    match event:
        case events.RacerJoined():
            seated = Racer(player=event.player, ready=False, online=False, left=False, round=None, place=None)
            return replace(race, racers=(*race.racers, seated))
        case events.RacerReady():
            return _with_racer(race, event.player_id, ready=True)
        case events.RacerLeft() if race.status == "lobby":
            return replace(race, racers=tuple(r for r in race.racers if r.player.id != event.player_id))
        case events.RacerLeft():
            return _with_racer(race, event.player_id, left=True)
        case events.RaceStarted():
            racers = tuple(replace(racer, round=_lane_round(race, racer, event)) for racer in race.racers)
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


def fold_table(table: Table, event: Event | Presence) -> Table:
    if isinstance(event, Presence):
        return _with_entry(table, event.player_id, online=event.online)
    if not isinstance(event, events.RoundEvent) or event.day != table.day or event.position <= table.position:
        return table
    if (entry := table.entry(event.player_id)) is None:
        return table
    if isinstance(event, events.RoundStarted):
        round: Round | None = _started_round(table, event)
    else:
        round = entry.round and fold_round(entry.round, event)
    entries = sorted(_with_entry(table, event.player_id, round=round).items, key=_sort_key)
    return replace(table, items=_ranked(entries), position=event.position)


def _with_racer(race: Race, player_id: str, **changes: Any) -> Race:
    racers = (replace(racer, **changes) if racer.player.id == player_id else racer for racer in race.racers)
    return replace(race, racers=tuple(racers))


def _is_about(race: Race, event: Event) -> bool:
    if isinstance(event, events.RoundEvent):
        return any(racer.round and racer.round.id == event.round_id for racer in race.racers)
    return isinstance(event, events.RaceEvent) and event.race_id == race.id


def _lane_round(race: Race, racer: Racer, start: events.RaceStarted) -> Round | None:
    """A racer's empty board, made from their lane: a Daily opened earlier has no `round_started` here."""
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


def _with_entry(table: Table, player_id: str, **changes: Any) -> Table:
    items = (replace(entry, **changes) if entry.player.id == player_id else entry for entry in table.items)
    return replace(table, items=tuple(items))


def _started_round(table: Table, start: events.RoundStarted) -> Round:
    return Round(
        id=start.round_id,
        player=start.player,
        mode=start.mode,
        ruleset=start.ruleset,
        day=start.day,
        race_id=start.race_id,
        status="playing",
        rows=(),
        guesses_left=start.max_guesses,
        points=None,
        # Every board of a day has the same code, so a viewer who sees it on one sees it on all.
        code=next((entry.round.code for entry in table.items if entry.round and entry.round.code), None),
        started_at=start.at,
        finished_at=None,
        position=start.position,
    )


def _sort_key(entry: TableEntry) -> tuple[object, ...]:
    """Puts those who are done first, by result; then those playing, furthest on first; then the rest."""
    round = entry.round
    if round is None:
        return 2, entry.player.id
    if round.points is None:
        return 1, -len(round.rows), entry.player.id
    return 0, -round.points, len(round.rows), round.finished_at, entry.player.id


def _ranked(entries: list[TableEntry]) -> tuple[TableEntry, ...]:
    """Ranks sorted entries. Equal points share the rank of the first to have them."""
    ranks: dict[int, int] = {}
    ranked = []
    for number, entry in enumerate(entries, 1):
        points = entry.round.points if entry.round else None
        ranked.append(replace(entry, rank=None if points is None else ranks.setdefault(points, number)))
    return tuple(ranked)
