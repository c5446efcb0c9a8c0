"""How ghosts and bots move. Their whole game is scripted at the start, so it survives a restart."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta

from domain.race.events import Move
from domain.race.state import Race, Racer
from domain.round import Round

LONGEST_PAUSE = timedelta(seconds=30)

Pace = Iterable[tuple[str, timedelta]]
"""Guesses, each with the pause before it."""


def ghost_pace(round: Round) -> Iterator[tuple[str, timedelta]]:
    before = round.entry.starts_at if round.entry else round.started_at
    for row in round.rows:
        yield row.guess, max(timedelta(), min(row.at - before, LONGEST_PAUSE))
        before = row.at


def script(pace: Pace, starts_at: datetime) -> tuple[Move, ...]:
    moves, at = [], starts_at
    for guess, pause in pace:
        moves.append(Move(guess, at := at + pause))
    return tuple(moves)


def due(race: Race, now: datetime) -> Racer | None:
    """The ghost or bot whose move comes first, if that move's time has come."""
    at = race.next_move_at
    return next(racer for racer in race.racers if racer.next_move_at == at) if at and at <= now else None
