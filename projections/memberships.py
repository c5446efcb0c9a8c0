"""When each player was in each group. With the results in `stats`, that gives any season's standings."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple

from domain.group import MemberJoined, MemberLeft
from domain.player import PlayerErased, PlayerMerged
from domain.recorded import Recorded
from projections.projection import Connection, Projection

TABLES = """
CREATE TABLE stays (
    group_id  text COLLATE "C",
    player_id text COLLATE "C" NOT NULL,
    -- Positions in the log, which unlike times put a join and a finish in a certain order.
    joined    bigint,
    departed  bigint,
    joined_at   timestamptz NOT NULL,
    departed_at timestamptz,
    PRIMARY KEY (group_id, joined)
);
CREATE INDEX ON stays (player_id);
"""


async def fold(connection: Connection, batch: Sequence[Recorded]) -> None:
    for recorded in batch:
        when = recorded.position, recorded.at
        match event := recorded.event:
            case MemberJoined():
                statement = (
                    "INSERT INTO stays (group_id, player_id, joined, joined_at) VALUES ($1, $2, $3, $4)"
                )
                await connection.execute(statement, event.group_id, event.player_id, *when)
            case MemberLeft():
                await connection.execute(
                    "UPDATE stays SET departed = $3, departed_at = $4"
                    " WHERE player_id = $2 AND group_id = $1 AND departed IS NULL",
                    event.group_id,
                    event.player_id,
                    *when,
                )
            case PlayerMerged():  # the two were one person all along, so their stays may overlap
                statement = "UPDATE stays SET player_id = $2 WHERE player_id = $1"
                await connection.execute(statement, event.player_id, event.into)
            case PlayerErased():
                await connection.execute("DELETE FROM stays WHERE player_id = $1", event.player_id)


MEMBERSHIPS = Projection(
    "memberships", 1, TABLES, MemberJoined | MemberLeft | PlayerMerged | PlayerErased, fold
)

_ENTRANTS = """
    SELECT player_id, coalesce(days, '{}'), coalesce(points, '{}'), coalesce(guesses, 0)
    FROM (
        SELECT player_id, range_agg(int8range(joined, departed)) AS stayed,
               bool_or(joined_at < $5 AND coalesce(departed_at >= $4, true)) AS was_there
        FROM read_memberships.stays WHERE group_id = $1 AND coalesce(departed_at >= $4, true)
        GROUP BY player_id
    ) AS member, LATERAL (
        SELECT array_agg(day ORDER BY day) AS days, array_agg(points ORDER BY day) AS points,
               sum(guesses) AS guesses
        FROM read_stats.results
        WHERE results.player_id = member.player_id AND day BETWEEN $2 AND $3 AND finished <@ stayed
    ) AS played
    WHERE was_there OR days IS NOT NULL
"""


class Entrant(NamedTuple):
    """Someone who was in the group during a season, and the Dailies that they finished while in it."""

    player_id: str
    days: list[date]
    points: list[int]
    guesses: int


async def entrants(
    connection: Connection, group_id: str, days: tuple[date, date], times: tuple[datetime, datetime]
) -> list[Entrant]:
    """`days` are a season's first and last, and `times` its start and end. It also reads `stats`."""
    return [Entrant(*row) for row in await connection.fetch(_ENTRANTS, group_id, *days, *times)]
