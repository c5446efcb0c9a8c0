"""Which rows an export holds, read from one snapshot of the log."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

from asyncpg import Record

from services.backend import Backend
from services.settings import SetupError
from services.store import log

Table = Literal["guesses", "rounds"]

PAGE = 5000

# The planner cannot estimate filters on JSON, and would sort the whole log before giving a row: have it walk
# the log in order instead. And whoever reads a pipe may take their time.
SETTINGS = (
    "SET LOCAL enable_sort = off; SET LOCAL enable_seqscan = off;"
    " SET LOCAL idle_in_transaction_session_timeout = 0"
)

_ORDER: dict[Table, str] = {"guesses": "position", "rounds": "started_position"}

# The position from which `domain.spoilers` shows a row's round to everyone, or null if it does not yet.
_PUBLIC_SINCE = """
    SELECT min(position) AS since FROM events
    WHERE stream = CASE mode
            WHEN 'daily' THEN 'day:' || to_char(day, 'YYYY-MM-DD')
            WHEN 'race' THEN 'race:' || race_id
            ELSE 'round:' || round_id END
      AND (type IN ('day_sealed', 'race_finished', 'round_finished') OR data ->> 'reason' = 'voided')
"""


@dataclass(frozen=True)
class ExportOptions:
    table: Table = "guesses"
    first_day: date = date.min
    last_day: date = date.max
    after: int = 0
    epoch: str | None = None
    """The epoch in which `after` was reported."""
    sealed_only: bool = False


class Column(NamedTuple):
    name: str
    type: str
    """As PostgreSQL names it."""


class LogPosition(NamedTuple):
    """Where the log stood. The next export goes on from here."""

    position: int
    epoch: str


class Chunk(NamedTuple):
    rows: Sequence[Record]
    reached: int


class Extract(NamedTuple):
    mark: LogPosition
    columns: list[Column]
    pages: AsyncIterator[Chunk]


@asynccontextmanager
async def extract(backend: Backend, wanted: ExportOptions, page: int = PAGE) -> AsyncIterator[Extract]:
    async with (
        backend.database.connection(deadline_s=None) as connection,
        connection.transaction(isolation="repeatable_read", readonly=True),
    ):
        await connection.execute(SETTINGS)
        mark = LogPosition(await log.head(connection), await backend.log.epoch())
        _require_same_log(wanted, mark)
        statement = await connection.prepare(query(wanted))
        cursor = await statement.cursor(wanted.first_day, wanted.last_day, wanted.after)

        async def pages() -> AsyncIterator[Chunk]:
            while rows := await cursor.fetch(page):
                yield Chunk(rows, rows[-1][_ORDER[wanted.table]])

        yield Extract(
            mark, [Column(each.name, each.type.name) for each in statement.get_attributes()], pages()
        )


def query(wanted: ExportOptions) -> str:
    source, is_new = f"reporting.{wanted.table} AS exported", "position > $3"
    if wanted.sealed_only:
        # A row that an earlier export held back is new when it is released, so none is missed.
        source += f", LATERAL ({_PUBLIC_SINCE}) AS released"
        is_new = "since IS NOT NULL AND greatest(position, since) > $3"
    return (
        f"SELECT exported.* FROM {source} WHERE day BETWEEN $1 AND $2 AND {is_new}"
        f" ORDER BY {_ORDER[wanted.table]}"
    )


def _require_same_log(wanted: ExportOptions, mark: LogPosition) -> None:
    advice = "Export again from the start, without --after and --epoch."
    if wanted.epoch not in (None, mark.epoch):
        raise SetupError(
            f"The epoch is {mark.epoch}, not {wanted.epoch!r}: after a restore or a failover,"
            f" positions may have been used again. {advice}"
        )
    if wanted.after > mark.position:
        raise SetupError(f"The log ends at position {mark.position}, before {wanted.after}. {advice}")
