"""Connections to PostgreSQL. Whatever means "it is not there" comes out as `Unavailable`."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import asyncpg
from asyncpg.connect_utils import SessionAttribute

from domain.refusals import Unavailable
from domain.secret import Secret
from projections.projection import Connection
from services.store.dedicated_connection import DedicatedConnection, DirectConnection
from services.store.outages import AWAY, DEADLINE_S, IF_CLOSED, OUTAGES

POOL_SIZE = 12
MOST_CONNECTIONS = POOL_SIZE + 3
"""A process also has a dedicated connection each for tokens, loads and appends."""
_AHEAD_S = 0.05

RESTORE_LOCK = "hashtextextended('codebreak restore', 0)"

_SETTINGS = {
    "application_name": "codebreak",
    "synchronous_commit": "on",
    "default_transaction_isolation": "read committed",
    "timezone": "UTC",
    "jit": "off",
    # Frees the locks of a process that froze in mid-transaction.
    "idle_in_transaction_session_timeout": "60s",
    # Or else a firewall may forget a quiet connection, without telling either end.
    "tcp_keepalives_idle": "60s",
}


class Database:
    _pool: "asyncpg.Pool[asyncpg.Record]"

    def __init__(self, url: str) -> None:
        self.secret: Secret | None = None
        """Once set, connections are made only to the installation that has it."""
        self._url = url
        self._dedicated: list[DedicatedConnection] = []
        self._closed = False

    @classmethod
    async def open(cls, url: str, size: int = POOL_SIZE) -> "Database":
        database = cls(url)
        database._pool = await asyncpg.create_pool(
            url,
            min_size=1,
            max_size=size,
            timeout=DEADLINE_S,
            server_settings=_SETTINGS,
            init=database._recognise,
            reset=_no_reset,
        )
        return database

    def dedicated(self) -> DedicatedConnection:
        """A connection outside the pool, made when it is first used."""
        self._dedicated.append(connection := DedicatedConnection(self._connect))
        return connection

    async def _connect(self) -> DirectConnection:
        connection: DirectConnection = await asyncpg.connect(
            self._url,
            # Or else the server would go on waiting for the log's lock for each call that we gave up on.
            server_settings={**_SETTINGS, "lock_timeout": f"{DEADLINE_S}s"},
            # It is kept for long, and a standby would miss the latest writes all that time.
            target_session_attrs=SessionAttribute.primary,
        )
        try:
            await self._recognise(connection)
            if self._closed:
                raise Unavailable("The server is stopping.")
        except BaseException:
            connection.terminate()
            raise
        return connection

    async def _recognise(self, connection: DirectConnection) -> None:
        """A restore refuses to run beside a connected process. This stops one that was cut off meanwhile."""
        if self.secret is None:
            return
        try:
            await connection.execute(f"SELECT pg_advisory_xact_lock_shared({RESTORE_LOCK})")
            found = await connection.fetchval("SELECT secret FROM installation")
        except asyncpg.UndefinedTableError:
            found = None
        except asyncio.CancelledError:
            connection.terminate()  # closing would wait for a server that may be frozen
            raise
        if found != self.secret.key:
            raise Unavailable("The database now holds another installation. Restart this server.")

    def close(self) -> None:
        self._closed = True
        self._pool.terminate()
        for connection in self._dedicated:
            connection.close()

    @asynccontextmanager
    async def connection(self, deadline_s: float | None = DEADLINE_S) -> AsyncIterator[Connection]:
        """Lends a connection. The deadline covers both the wait for it and its use."""
        try:
            async with (
                asyncio.timeout(deadline_s) as deadline,
                self._pool.acquire(timeout=DEADLINE_S) as connection,
            ):
                watchdog = _discard_before(deadline.when(), connection)
                try:
                    yield connection
                except asyncio.CancelledError:
                    # Releasing would wait for a server that may be frozen to confirm the cancellation.
                    discard(connection)
                    raise
                except IF_CLOSED as error:
                    if _is_gone(connection):
                        raise ConnectionResetError from error
                    raise
                finally:
                    if watchdog:
                        watchdog.cancel()
        except OUTAGES as error:
            raise Unavailable(AWAY) from error

    @asynccontextmanager
    async def copying(self, *, readonly: bool = False) -> AsyncIterator[Connection]:
        """A transaction for COPY, with no deadline. Unless the block commits it, it ends with its connection.

        asyncpg can wait for ever on a connection whose COPY has failed at our end, even to roll back.
        """
        async with self.connection(deadline_s=None) as connection:
            try:
                isolation: Any = "repeatable_read" if readonly else "read_committed"
                await connection.transaction(isolation=isolation, readonly=readonly).start()
                # The dates read the same whatever the other server's settings are.
                await connection.execute("SET LOCAL datestyle = ISO; SET LOCAL statement_timeout = 0")
                yield connection
            finally:
                discard(connection)

    async def fetch(self, query: str, *args: Any) -> list[asyncpg.Record]:
        async with self.connection() as connection:
            return await connection.fetch(query, *args)


def discard(connection: Connection) -> None:
    """Closes a connection at once. The pool opens another when it needs one."""
    if not _is_gone(connection):
        connection.terminate()


def _discard_before(deadline: float | None, connection: Connection) -> asyncio.TimerHandle | None:
    """Gets in ahead of the cancellation, after which a transaction would wait to be rolled back."""
    return asyncio.get_running_loop().call_at(deadline - _AHEAD_S, discard, connection) if deadline else None


def _is_gone(connection: Connection) -> bool:
    try:
        return connection.is_closed()
    except asyncpg.InterfaceError:  # the pool has already taken it back
        return True


async def _no_reset(connection: object) -> None:
    """Saves a round trip on every release. Nothing here leaves session state behind."""
