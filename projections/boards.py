"""Which rounds are in each player's lists. The boards themselves are folded from their streams."""

from collections.abc import Sequence
from datetime import date

from domain.player import PlayerErased
from domain.recorded import Recorded
from domain.round import RoundFinished, RoundStarted, RoundTransferred, RoundWithdrawn
from projections.projection import Connection, Projection, execute_over

TABLES = """
CREATE TABLE dailies (
    player_id text COLLATE "C",
    day       date,
    round_id  text COLLATE "C",
    PRIMARY KEY (player_id, day, round_id)
);

CREATE TABLE open_practice (
    round_id  text COLLATE "C" PRIMARY KEY,
    player_id text COLLATE "C" NOT NULL,
    started   bigint NOT NULL
);
CREATE INDEX ON open_practice (player_id, started);
"""

_DAILIES = "unnest($1::text[], $2::date[], $3::text[])"


async def fold(connection: Connection, batch: Sequence[Recorded]) -> None:
    dailies: dict[tuple[str, date, str], bool] = {}  # whether each is now listed
    practice: list[tuple[str, str, int]] = []
    owners: dict[str, str] = {}
    ended, erased = [], []
    for recorded in batch:
        match event := recorded.event:
            case RoundStarted(player_kind="human", day=date() as day):
                dailies[event.player_id, day, event.round_id] = True
            case RoundWithdrawn(reason="superseded", day=date() as day):
                dailies[event.player_id, day, event.round_id] = False
            case RoundTransferred(day=date() as day):
                # A merge is one command, so a round that it has superseded was so in this batch.
                was_listed = dailies.get((event.former_id, day, event.round_id), True)
                dailies[event.former_id, day, event.round_id] = False
                dailies[event.player_id, day, event.round_id] = was_listed
            case RoundStarted(mode="practice"):
                practice.append((event.round_id, event.player_id, recorded.position))
            case RoundTransferred():
                owners[event.round_id] = event.player_id
            case RoundFinished(day=None) | RoundWithdrawn(day=None, reason="voided"):
                ended.append((event.round_id,))
            case PlayerErased():
                erased.append((event.player_id,))
    for statement, rows in (
        (f"INSERT INTO dailies SELECT * FROM {_DAILIES}", [key for key in dailies if dailies[key]]),
        (
            f"DELETE FROM dailies WHERE (player_id, day, round_id) IN (SELECT * FROM {_DAILIES})",
            [key for key in dailies if not dailies[key]],
        ),
        ("INSERT INTO open_practice SELECT * FROM unnest($1::text[], $2::text[], $3::bigint[])", practice),
        (
            "UPDATE open_practice SET player_id = owner"
            " FROM unnest($1::text[], $2::text[]) AS given (id, owner) WHERE round_id = id",
            list(owners.items()),
        ),
        ("DELETE FROM open_practice WHERE round_id = ANY($1)", ended),
        ("DELETE FROM open_practice WHERE player_id = ANY($1)", erased),
        ("DELETE FROM dailies WHERE player_id = ANY($1)", erased),
    ):
        await execute_over(connection, statement, rows)


BOARDS = Projection(
    "boards", 4, TABLES, RoundStarted | RoundFinished | RoundTransferred | RoundWithdrawn | PlayerErased, fold
)


async def dailies(
    connection: Connection, player_id: str, before: date | None, limit: int
) -> list[tuple[str, date]]:
    """The id and the day of each, newest first. Those that were superseded are left out."""
    rows = await connection.fetch(
        "SELECT round_id, day FROM read_boards.dailies"
        " WHERE player_id = $1 AND day < coalesce($2::date, 'infinity') ORDER BY day DESC LIMIT $3",
        player_id,
        before,
        limit,
    )
    return [(id, day) for id, day in rows]


async def open_practice(
    connection: Connection, player_id: str, before: int | None, limit: int
) -> list[tuple[str, int]]:
    """The id and the starting position of each, newest first."""
    rows = await connection.fetch(
        "SELECT round_id, started FROM read_boards.open_practice"
        " WHERE player_id = $1 AND ($2::bigint IS NULL OR started < $2) ORDER BY started DESC LIMIT $3",
        player_id,
        before,
        limit,
    )
    return [(id, started) for id, started in rows]
