"""Each webhook endpoint's checkpoint, lease and last results. Times here are PostgreSQL's, not the game's."""

import asyncio
import secrets
from collections.abc import Collection
from datetime import datetime
from typing import Any, NamedTuple

import asyncpg

from domain.recorded import Recorded
from domain.webhooks import Interest
from projections.projection import Connection
from services.store import log
from services.store.database import Database

_HEAD = "(SELECT coalesce(max(position), 0) FROM events)"
_LEASE_END = "now() + interval '10 seconds'"
_HOLD_LOCK = "hashtextextended('codebreak webhooks', 0)"
_MOST_CONNECTIONS = 2

_CLAIM = f"""
    WITH renewed AS (
        UPDATE webhooks SET leased_until = {_LEASE_END}
        WHERE id IN (
            SELECT id FROM webhooks
            WHERE id = ANY($2) AND leased_to = $1 AND leased_until < {_LEASE_END} - interval '2 seconds'
            FOR UPDATE SKIP LOCKED)
    )
    UPDATE webhooks SET leased_to = $1, leased_until = {_LEASE_END}
    WHERE id IN (
        SELECT id FROM webhooks
        WHERE id <> ALL($2) AND NOT gone AND position < {_HEAD} AND coalesce(retry_at <= now(), true)
          AND (leased_to IS NULL OR leased_to = $1 OR leased_until < now())
          AND (SELECT pg_try_advisory_xact_lock_shared({_HOLD_LOCK}))
        FOR UPDATE SKIP LOCKED)
    RETURNING *, {_HEAD} AS head
"""
_ALL = f"""
    SELECT *, {_HEAD} AS head,
           (SELECT at FROM events WHERE events.position = webhooks.position + 1) AS waiting_since,
           group_id IS NOT NULL AND NOT EXISTS (SELECT FROM groups WHERE groups.id = group_id) AS group_closed
    FROM webhooks ORDER BY created_at, id
"""


class Endpoint(NamedTuple):
    id: str
    url: str
    interest: Interest
    created_at: datetime
    position: int
    head: int
    """Of the log, when the row was read."""
    failures: int


class EndpointReport(NamedTuple):
    endpoint: Endpoint
    waiting_since: datetime | None
    succeeded_at: datetime | None
    failed_at: datetime | None
    cause: str | None
    retry_at: datetime | None
    gone: bool
    group_closed: bool


class WebhookStore:
    """Every method is one statement, so nothing is held while a receiver is called."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._holder = secrets.token_hex(8)
        # However many endpoints wake together, the rest of the pool is left to players.
        self._share = asyncio.Semaphore(_MOST_CONNECTIONS)

    async def reports(self) -> list[EndpointReport]:
        return [
            EndpointReport(_endpoint(row), *(row[column] for column in EndpointReport._fields[1:]))
            for row in await self._database.fetch(_ALL)
        ]

    async def claim(self, busy: Collection[str]) -> list[Endpoint]:
        """Renews this process's leases on the `busy` endpoints, and takes one on each other that is due."""
        return [_endpoint(row) for row in await self._database.fetch(_CLAIM, self._holder, list(busy))]

    async def read(self, after: int, until: int, types: Collection[str]) -> list[Recorded]:
        async with self._share, self._database.connection() as connection:
            return await log.read_types(connection, after, until, types)

    async def succeed(self, id: str, position: int) -> bool:
        """Records a delivery. False if the endpoint has been removed, or another process has taken it."""
        changes = "position = $3, succeeded_at = now(), failures = 0, retry_at = NULL"
        return await self._update(id, changes, position)

    async def fail(self, id: str, position: int, cause: str, retry_in_s: float | None) -> None:
        """Records a failure and ends the lease. With no time for a retry, the endpoint is gone."""
        changes = (
            "position = greatest(position, $3), failed_at = now(), cause = $4, failures = failures + 1,"
            " retry_at = now() + make_interval(secs => $5), gone = $5 IS NULL, leased_to = NULL"
        )
        await self._update(id, changes, position, cause, retry_in_s)

    async def finish(self, id: str, position: int) -> None:
        """Ends the lease, with nothing left to send up to that position."""
        await self._update(id, "position = $3, failures = 0, retry_at = NULL, leased_to = NULL", position)

    async def release(self, ids: Collection[str]) -> None:
        await self._database.fetch(
            "UPDATE webhooks SET leased_to = NULL WHERE id = ANY($1) AND leased_to = $2",
            list(ids),
            self._holder,
        )

    async def _update(self, id: str, changes: str, *args: Any) -> bool:
        statement = f"UPDATE webhooks SET {changes} WHERE id = $1 AND leased_to = $2 RETURNING true"
        async with self._share:
            return bool(await self._database.fetch(statement, id, self._holder, *args))


async def hold(connection: Connection) -> None:
    """Until the transaction ends, no process takes up an endpoint, even one that is added meanwhile."""
    await connection.execute(f"SELECT pg_advisory_xact_lock({_HOLD_LOCK})")


async def skip_to_head(connection: Connection) -> None:
    """After a restore or a seed, whose events are history rather than news."""
    await connection.execute(
        f"UPDATE webhooks SET position = {_HEAD}, leased_to = NULL, failures = 0, retry_at = NULL"
    )


def _endpoint(row: asyncpg.Record) -> Endpoint:
    interest = Interest(tuple(row["events"]), row["group_id"], row["format"])
    return Endpoint(
        row["id"], row["url"], interest, row["created_at"], row["position"], row["head"], row["failures"]
    )
