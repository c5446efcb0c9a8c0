"""Finds players by a part of their name.

Names are not in the log, so the fold takes each from `players` when an event says that it has changed.
An index on that table itself would be kept up under the log's lock, while every guess waits.
"""

from collections.abc import Sequence

from domain.names import search_key
from domain.player import OfPlayer, PlayerErased, PlayerJoined, PlayerMerged, PlayerRenamed
from domain.recorded import Recorded
from projections.projection import Connection, Projection, execute_over

# The three characters from each position on. `pg_trgm` would do much the same, but needs to be installed,
# and cannot look for the one or two characters that are a whole word in some scripts.
TABLES = """
CREATE FUNCTION pieces(key text) RETURNS tsvector LANGUAGE sql IMMUTABLE
RETURN array_to_tsvector(ARRAY(SELECT substr(key, start, 3) FROM generate_series(1, length(key)) AS start));

CREATE TABLE names (player_id text COLLATE "C" PRIMARY KEY, key text COLLATE "C" NOT NULL);
CREATE INDEX ON names (key);
CREATE INDEX ON names USING gin (pieces(key));
"""

MOST_FOUND = 500


async def fold(connection: Connection, batch: Sequence[Recorded]) -> None:
    ids = list({event.player_id for recorded in batch if isinstance(event := recorded.event, OfPlayer)})
    await connection.execute("DELETE FROM names WHERE player_id = ANY($1)", ids)
    named = await connection.fetch(
        "SELECT id, name FROM players WHERE id = ANY($1) AND name IS NOT NULL", ids
    )
    await execute_over(
        connection,
        "INSERT INTO names SELECT * FROM unnest($1::text[], $2::text[])",
        [(id, key) for id, name in named if (key := search_key(name))],
    )


NAMES = Projection(
    "names", 1, TABLES, PlayerJoined | PlayerRenamed | PlayerMerged | PlayerErased, fold, is_pure=False
)


async def find(connection: Connection, part: str) -> list[str]:
    """The ids of up to `MOST_FOUND` players: by name, with those whose name begins with `part` first."""
    if not (key := search_key(part)):
        return []
    found = await connection.fetch(
        "SELECT key, player_id FROM read_names.names WHERE key >= $1 AND key < $1 || chr(1114111)"
        " ORDER BY key LIMIT $2",
        key,
        MOST_FOUND,
    )
    within = []
    if len(found) < MOST_FOUND:
        # With a limit, the planner would sooner scan, in the hope of finding enough early on.
        await connection.execute("SET LOCAL enable_seqscan = off")
        within = await connection.fetch(
            "SELECT key, player_id FROM read_names.names"
            " WHERE read_names.pieces(key) @@ $1::text::tsquery AND strpos(key, $2) > 1"
            " AND NOT starts_with(key, $2) LIMIT $3",
            _query(key),
            key,
            MOST_FOUND - len(found),
        )
    return [id for rows in (found, within) for _, id in sorted(map(tuple, rows))]


def _query(key: str) -> str:
    """A text search for every piece of the key. A key that is shorter than a piece begins one."""
    pieces = [key[start : start + 3] for start in range(max(1, len(key) - 2))]
    quoted = ("'" + piece.replace("\\", "\\\\").replace("'", "''") + "'" for piece in pieces)
    return " & ".join(quoted) + (":*" if len(key) < 3 else "")
