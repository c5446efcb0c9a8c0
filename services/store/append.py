"""A batch of commands as one call of the SQL function `append_events`, which says what its rows mean."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import islice

from msgspec import Struct
from msgspec.structs import asdict

from domain.event import Event
from projections.pacing import paced
from projections.projection import Connection, as_json
from services.store.dedicated_connection import DedicatedConnection
from services.store.writes import Write

_ROWS_AT_ONCE = 250


class NewEvent(Struct, gc=False):
    stream: str
    version: int
    data: Event
    key: bytes | None = None
    fingerprint: bytes | None = None


class Append(Struct):
    at: datetime
    expect: dict[str, int]
    """The version of each stream that was read, as every one that is written must have been."""
    events: Sequence[NewEvent]
    writes: Sequence[Write] = ()


async def hold_appends(connection: Connection) -> None:
    """Until the transaction ends, only this connection can append."""
    await connection.execute("SELECT pg_advisory_xact_lock(hashtextextended('codebreak append', 0))")


async def append(
    connection: "DedicatedConnection | Connection", commands: Sequence[Append]
) -> list[int | None]:
    """For each command, the position of its last event, or None if a stream that it read has moved on."""
    numbered = list(enumerate(commands))
    expected = [(n, *read) for n, command in numbered for read in command.expect.items()]
    overlap = len({stream for _, stream, _ in expected}) < len(expected)
    rivals = [(n, list(c.expect), [new.stream for new in c.events]) for n, c in numbered] if overlap else []
    writes = [(n, write.sql, write.args) for n, command in numbered for write in command.writes]
    rows = (
        (n, -i, c.at, new.version, new.stream, new.data.tag(), asdict(new.data), new.key, new.fingerprint)
        for n, c in numbered
        for i, new in enumerate(c.events, 1 - len(c.events))
    )
    arrays: list[Iterable[object]] = [expected, rivals, writes, rows]
    arguments = [await _json_array(each) async for each in paced(arrays)]
    [(position, refused)] = await connection.fetch("SELECT * FROM append_events($1, $2, $3, $4)", *arguments)
    stale = set(refused)
    return [None if n in stale else (position := position + len(c.events)) for n, c in numbered]


async def _json_array(rows: Iterable[object]) -> str:
    """In steps, since a merge or a ban has megabytes of them."""
    left = iter(rows)
    steps = iter(lambda: list(islice(left, _ROWS_AT_ONCE)), [])
    return f"[{','.join([as_json(some)[1:-1] async for some in paced(steps)])}]"
