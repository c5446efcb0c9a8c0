"""Every round's board, for lists and tables. A single round is folded from its stream instead."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from asyncpg import Record
from msgspec import json

from domain.player import PlayerErased
from domain.recorded import Recorded
from domain.round import InRound, Round, RoundEvent, RoundStarted
from domain.streams import ROUND
from projections.projection import Connection, Projection, as_json, execute_over

TABLES = """
CREATE TABLE rounds (
    id        text COLLATE "C" PRIMARY KEY,
    player_id text COLLATE "C" NOT NULL,
    -- Which of the player's lists has the round, if any: 'daily', or 'practice' while it is open.
    list      text,
    day       date,
    started   bigint NOT NULL,
    position  bigint NOT NULL,
    -- JSON, which no query looks inside.
    round     text NOT NULL
) WITH (fillfactor = 80);
CREATE INDEX ON rounds (player_id, list, day, started);
"""

_decode = json.Decoder(Round).decode


class Board(NamedTuple):
    round: Round
    started: int
    position: int


async def fold(connection: Connection, batch: Sequence[Recorded]) -> None:
    events = [(each.position, event) for each in batch if isinstance(event := each.event, InRound)]
    rounds: dict[str, Round] = {}
    started = {event.round_id: position for position, event in events if isinstance(event, RoundStarted)}
    latest = {event.round_id: position for position, event in events}
    for id, round, position in await connection.fetch(
        "SELECT id, round, started FROM rounds WHERE id = ANY($1)", list(latest.keys() - started)
    ):
        rounds[id], started[id] = _decode(round), position
    for _, event in events:
        rounds[event.round_id] = ROUND.fold(rounds.get(event.round_id), event)
    await execute_over(
        connection,
        """
        INSERT INTO rounds SELECT * FROM unnest(
            $1::text[], $2::text[], $3::text[], $4::date[], $5::bigint[], $6::bigint[], $7::text[])
        ON CONFLICT (id) DO UPDATE SET player_id = excluded.player_id, list = excluded.list,
            position = excluded.position, round = excluded.round
        """,
        [
            (id, round.player_id, _list_of(round), round.day, started[id], latest[id], as_json(round))
            for id, round in rounds.items()
        ],
    )
    erased = [(each.event.player_id,) for each in batch if isinstance(each.event, PlayerErased)]
    await execute_over(connection, "DELETE FROM rounds WHERE player_id = ANY($1)", erased)


BOARDS = Projection("boards", 4, TABLES, RoundEvent | PlayerErased, fold)


async def by_id(connection: Connection, ids: Sequence[str]) -> dict[str, Board]:
    rows = await connection.fetch(f"{_SELECT} WHERE id = ANY($1)", ids)
    return {board.round.id: board for board in map(_board, rows)}


async def dailies(connection: Connection, player_id: str, before: date | None, limit: int) -> list[Board]:
    rows = await connection.fetch(
        f"{_SELECT} WHERE player_id = $1 AND list = 'daily' AND day < coalesce($2::date, 'infinity')"
        " ORDER BY day DESC LIMIT $3",
        player_id,
        before,
        limit,
    )
    return [_board(row) for row in rows]


async def open_practice(
    connection: Connection, player_id: str, before: int | None, limit: int
) -> list[Board]:
    rows = await connection.fetch(
        f"{_SELECT} WHERE player_id = $1 AND list = 'practice' AND day IS NULL"
        " AND ($2::bigint IS NULL OR started < $2)"
        " ORDER BY started DESC LIMIT $3",
        player_id,
        before,
        limit,
    )
    return [_board(row) for row in rows]


_SELECT = "SELECT round, started, position FROM read_boards.rounds"


def _board(row: Record) -> Board:
    return Board(_decode(row["round"]), row["started"], row["position"])


def _list_of(round: Round) -> str | None:
    if round.mode == "daily" and round.status != "superseded":
        return "daily"
    return "practice" if round.mode == "practice" and not round.is_over else None
