"""Finds players and groups by a part of their name, and players by a part of a former one.

Names are not in the log, so the fold takes each from its table when an event says that it has changed.
An index on that table itself would be kept up under the log's lock, while every guess waits.
"""

from collections.abc import Sequence
from typing import Literal

from domain.identity import OfPlayer
from domain.names import search_key
from domain.players.player import GuestAbsorbed, PlayerErased, PlayerJoined, PlayerMerged, PlayerRenamed
from domain.recorded import Recorded
from domain.social.group import GroupCreated, GroupRenamed, InGroup, MemberLeft
from projections.projection import Connection, Projection, execute_over

NameKind = Literal["player", "former", "group"]

# The three characters from each position on. `pg_trgm` would do much the same, but needs to be installed,
# and cannot look for the one or two characters that are a whole word in some scripts.
# Each piece follows its kind's initial, so that a search for a group passes over no player's name.
TABLES = """
CREATE FUNCTION pieces(kind text, key text) RETURNS tsvector LANGUAGE sql IMMUTABLE RETURN array_to_tsvector(
    ARRAY(SELECT left(kind, 1) || substr(key, start, 3) FROM generate_series(1, length(key)) AS start)
);

CREATE TABLE names (
    id   text COLLATE "C",
    kind text COLLATE "C",
    key  text COLLATE "C",
    PRIMARY KEY (id, kind, key)
);
CREATE INDEX ON names (kind, key);
CREATE INDEX ON names USING gin (pieces(kind, key));
"""

MOST_FOUND = 500

_NAMES = """
    SELECT id, 'player', name FROM players WHERE id = ANY($1) AND name IS NOT NULL
    UNION ALL SELECT coalesce(alias_of, id), 'former', former.name
        FROM players JOIN former_names AS former ON player_id = id
        WHERE (id = ANY($1) AND alias_of IS NULL) OR alias_of = ANY($1)
    UNION ALL SELECT id, 'group', name FROM groups WHERE id = ANY($1)
"""
_OfPlayers = PlayerJoined | PlayerRenamed | PlayerMerged | GuestAbsorbed | PlayerErased


async def fold(connection: Connection, batch: Sequence[Recorded]) -> None:
    events = [recorded.event for recorded in batch]
    ids = [event.player_id for event in events if isinstance(event, OfPlayer)]
    ids += (event.group_id for event in events if isinstance(event, InGroup))
    await connection.execute("DELETE FROM names WHERE id = ANY($1)", ids)
    named = await connection.fetch(_NAMES, ids)
    await execute_over(
        connection,
        "INSERT INTO names SELECT * FROM unnest($1::text[], $2::text[], $3::text[])",
        list({(id, kind, key) for id, kind, name in named if (key := search_key(name))}),
    )


NAMES = Projection(
    "names", 3, TABLES, _OfPlayers | GroupCreated | GroupRenamed | MemberLeft, fold, is_pure=False
)


async def find(connection: Connection, kind: NameKind, part: str) -> list[str]:
    """Up to `MOST_FOUND` ids: by name, with those whose name begins with `part` first."""
    if not (key := search_key(part)):
        return []
    found = await connection.fetch(
        "SELECT key, id FROM read_names.names WHERE kind = $3 AND key >= $1 AND key < $1 || chr(1114111)"
        " ORDER BY key LIMIT $2",
        key,
        MOST_FOUND,
        kind,
    )
    within = []
    if len(found) < MOST_FOUND:
        # With a limit, the planner would sooner scan the table, in the hope of finding enough early on.
        await connection.execute("SET LOCAL enable_seqscan = off")
        within = await connection.fetch(
            "SELECT key, id FROM read_names.names"
            " WHERE read_names.pieces(kind, key) @@ $1::text::tsquery AND strpos(key, $2) > 1"
            " AND NOT starts_with(key, $2) LIMIT $3",
            _query(kind, key),
            key,
            MOST_FOUND - len(found),
        )
    return list(dict.fromkeys(id for rows in (found, within) for _, id in sorted(map(tuple, rows))))


def _query(kind: NameKind, key: str) -> str:
    """A text search for every piece of the key. A key that is shorter than a piece begins one."""
    pieces = [kind[0] + key[start : start + 3] for start in range(max(1, len(key) - 2))]
    quoted = ("'" + piece.replace("\\", "\\\\").replace("'", "''") + "'" for piece in pieces)
    return " & ".join(quoted) + (":*" if len(key) < 3 else "")
