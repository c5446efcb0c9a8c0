"""Rounds and races folded from the log itself, so that a projection need not keep a copy of each.

Events never change, so a fold that reads them up to a position is still a pure function of the log.
"""

from collections.abc import Sequence
from typing import TypeVar

from domain.recorded import decode_event
from domain.streams import Stream
from projections.projection import Connection

S = TypeVar("S")

# With `+ 0` the planner cannot use the index on positions, which it may think helps while the log is small.
_EVENTS = """
    SELECT place, found.*
    FROM unnest($1::text[], $2::bigint[]) WITH ORDINALITY AS wanted (name, until, place), LATERAL (
        SELECT type, data FROM events
        WHERE stream = name COLLATE "C" AND position + 0 <= until ORDER BY version
    ) AS found
"""


async def states_at(connection: Connection, wanted: Sequence[tuple[Stream[S], int]]) -> list[S]:
    """Each stream as it stood at its position, by which it must have begun."""
    if not wanted:
        return []
    names, positions = [stream.name for stream, _ in wanted], [position for _, position in wanted]
    states: dict[int, S] = {}
    for place, type, data in await connection.fetch(_EVENTS, names, positions):
        states[place] = wanted[place - 1][0].kind.fold(states.get(place), decode_event(type, data))
    return [states[place] for place in range(1, len(wanted) + 1)]
