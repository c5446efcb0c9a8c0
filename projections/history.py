"""Rounds folded from the log itself, for a fold that needs all of a round only now and then."""

from collections.abc import Sequence

from domain.recorded import Recorded
from domain.round import Round
from domain.streams import ROUND
from projections.projection import Connection

_EVENTS = """
    SELECT place, found.*
    FROM unnest($1::text[], $2::bigint[]) WITH ORDINALITY AS wanted (name, until, place), LATERAL (
        SELECT position, command_end, stream, version, type, at, data FROM events
        WHERE stream = name COLLATE "C" AND position <= until ORDER BY version
    ) AS found
"""


async def rounds_at(connection: Connection, wanted: Sequence[tuple[str, int]]) -> list[Round]:
    """Each round, given by its id and a position, as it stood there, which can never change."""
    if not wanted:
        return []
    names, positions = [ROUND(id).name for id, _ in wanted], [position for _, position in wanted]
    rounds: dict[int, Round] = {}
    for place, *row in await connection.fetch(_EVENTS, names, positions):
        rounds[place] = ROUND.fold(rounds.get(place), Recorded(*row).event)
    return [rounds[place] for place in range(1, len(wanted) + 1)]
