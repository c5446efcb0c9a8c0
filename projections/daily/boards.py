"""Which rounds are in each player's lists. The boards themselves are folded from their streams."""

from collections.abc import Sequence
from datetime import date

from domain.daily.attempt import AttemptClaimed
from domain.players.player import PlayerErased, PlayerMerged
from domain.puzzles.round import RoundFinished, RoundRestored, RoundStarted, RoundTransferred, RoundWithdrawn
from domain.recorded import Recorded
from projections.pacing import paced
from projections.projection import Connection, Projection, execute_over

TABLES = """
CREATE TABLE dailies (
    player_id text COLLATE "C",
    game      text COLLATE "C",
    day       date,
    round_id  text COLLATE "C" NOT NULL,
    PRIMARY KEY (player_id, day, game)
);

CREATE TABLE practice (
    round_id    text COLLATE "C" PRIMARY KEY,
    player_id   text COLLATE "C" NOT NULL,
    game        text COLLATE "C" NOT NULL,
    archive_day date,
    -- These two are positions in the log.
    started     bigint NOT NULL,
    finished    bigint,
    voided      boolean NOT NULL DEFAULT false
);
CREATE INDEX ON practice (player_id, started);
CREATE INDEX ON practice (player_id, started) WHERE finished IS NULL AND NOT voided;
CREATE INDEX ON practice (player_id, archive_day) WHERE archive_day IS NOT NULL;
"""

_CLAIM = """
    INSERT INTO dailies SELECT * FROM unnest($1::text[], $2::text[], $3::date[], $4::text[])
    ON CONFLICT (player_id, day, game) DO UPDATE SET round_id = excluded.round_id
"""
_SET = """
    UPDATE practice SET {} = value FROM unnest($1::text[], $2::{}[]) AS given (id, value) WHERE round_id = id
"""


async def fold(connection: Connection, batch: Sequence[Recorded]) -> None:
    dailies: dict[tuple[str, str, date], str] = {}
    practice: list[tuple[str, str, str, date | None, int]] = []
    owners: dict[str, str] = {}
    voided: dict[str, bool] = {}
    ended, gone = [], []
    async for recorded in paced(batch):
        match event := recorded.event:
            case AttemptClaimed():
                dailies[event.player_id, event.game, event.day] = event.round_id
            case RoundStarted(player_kind="ghost" | "bot", day=date() as day):
                # It was claimed in the same command, and so in this batch.
                dailies.pop((event.player_id, event.game, day), None)
            case RoundStarted(mode="practice"):
                practice.append(
                    (event.round_id, event.player_id, event.game, event.archive_day, recorded.position)
                )
            case RoundTransferred(day=None):
                owners[event.round_id] = event.player_id
            case RoundFinished(day=None):
                ended.append((event.round_id, recorded.position))
            case RoundWithdrawn(day=None, reason="voided") | RoundRestored(day=None):
                voided[event.round_id] = isinstance(event, RoundWithdrawn)
            case PlayerErased() | PlayerMerged():
                gone.append((event.player_id,))
    for statement, rows in (
        (_CLAIM, [(*key, round_id) for key, round_id in dailies.items()]),
        (
            "INSERT INTO practice SELECT *"
            " FROM unnest($1::text[], $2::text[], $3::text[], $4::date[], $5::int8[])",
            practice,
        ),
        (_SET.format("player_id", "text"), list(owners.items())),
        (_SET.format("finished", "bigint"), ended),
        (_SET.format("voided", "boolean"), list(voided.items())),
        ("DELETE FROM practice WHERE player_id = ANY($1)", gone),
        ("DELETE FROM dailies WHERE player_id = ANY($1)", gone),
    ):
        await execute_over(connection, statement, rows)


_OfRounds = RoundStarted | RoundFinished | RoundTransferred | RoundWithdrawn | RoundRestored

BOARDS = Projection("boards", 7, TABLES, AttemptClaimed | _OfRounds | PlayerMerged | PlayerErased, fold)


async def dailies(
    connection: Connection, player_id: str, game: str, before: date | None, limit: int
) -> list[tuple[str, date]]:
    """The id and the day of each, newest first. After a merge, a day has only the round that holds it."""
    rows = await connection.fetch(
        "SELECT round_id, day FROM read_boards.dailies"
        " WHERE player_id = $1 AND game = $4 AND day < coalesce($2::date, 'infinity')"
        " ORDER BY day DESC LIMIT $3",
        player_id,
        before,
        limit,
        game,
    )
    return [(id, day) for id, day in rows]


async def practice_rounds(
    connection: Connection, player_id: str, game: str, before: int | None, limit: int, *, only_open: bool
) -> list[tuple[str, int]]:
    """The id and the starting position of each, newest first."""
    rows = await connection.fetch(
        "SELECT round_id, started FROM read_boards.practice WHERE player_id = $1 AND game = $4"
        f"{' AND finished IS NULL AND NOT voided' if only_open else ''}"
        " AND ($2::bigint IS NULL OR started < $2) ORDER BY started DESC LIMIT $3",
        player_id,
        before,
        limit,
        game,
    )
    return [(id, started) for id, started in rows]


async def archive_rounds(
    connection: Connection, player_id: str, game: str, first: date, last: date
) -> dict[date, str]:
    """For each day, the id of the first round to finish, or else of the newest. None is voided."""
    rows = await connection.fetch(
        "SELECT DISTINCT ON (archive_day) archive_day, round_id FROM read_boards.practice"
        " WHERE player_id = $1 AND game = $4 AND archive_day BETWEEN $2 AND $3 AND NOT voided"
        " ORDER BY archive_day, finished NULLS LAST, started DESC",
        player_id,
        first,
        last,
        game,
    )
    return dict(map(tuple, rows))


async def of_day(connection: Connection, player_ids: Sequence[str], day: date) -> list[str]:
    """The ids of the players' Dailies of that day, in every game."""
    query = "SELECT round_id FROM read_boards.dailies WHERE player_id = ANY($1) AND day = $2"
    return [id for (id,) in await connection.fetch(query, player_ids, day)]
