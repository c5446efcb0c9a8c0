"""Tells whether PostgreSQL can store a guess now, and logs why not."""

import asyncio
import time

import asyncpg
import structlog

from domain.refusals import Unavailable
from services.infra.background import Signal
from services.store.batcher import Batcher
from services.store.database import Database
from services.store.outages import AWAY, DEADLINE_S, cause_of

NO_STANDBY = "commits are waiting for a synchronous standby"

_WATCH_PAUSE_S = 2.0
_REMINDER_S = 60.0
_DISK_FULL_FOR_S = 5.0

_MAY_OVERFLOW = "pg_size_bytes(current_setting('temp_file_limit')) NOT BETWEEN 0 AND 256 * 1024"
# The series overflows into a file, which takes free space. Rewriting a row in place takes none.
# A commit that waits for a standby keeps the row's lock, so only one check at a time is left waiting.
_HEARTBEAT = f"""
    SET LOCAL work_mem = '64kB'; SET LOCAL lock_timeout = '{DEADLINE_S / 2}s';
    SELECT count(*) FROM generate_series(1, 5000) WHERE {_MAY_OVERFLOW};
    UPDATE heartbeat SET at = now()
"""
_WAITING_FOR_STANDBY = """
    SELECT FROM pg_stat_activity
    WHERE datname = current_database() AND wait_event = 'SyncRep' AND query_start < now() - interval '1 s'
"""

_log = structlog.get_logger()


class DatabaseHealth:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._checks = Batcher(self._beat)
        self._outage: Exception | None = None
        """The latest since the watch last looked."""
        self._troubled = Signal()
        self._disk_full_until = 0.0
        self._logged: str | None = None
        self._remind_at = 0.0
        database.on_outage = self._note

    async def check(self) -> None:
        """Commits a write, or raises `Unavailable`. However many ask at once, PostgreSQL is asked once."""
        await self._checks.submit(None)

    async def fault(self) -> str | None:
        """Why a guess cannot be stored, if it cannot."""
        try:
            await self.check()
        except Unavailable as outage:
            return NO_STANDBY if await self._lacks_standby() else cause_of(outage)
        return None

    async def watch(self) -> None:
        """After a query has failed, logs the cause, and later that all is well again."""
        passing_cause = None
        if self._logged is None:
            await self._troubled.wait()
            passing_cause = cause_of(self._outage) if self._outage else None
        cause, self._outage = await self.fault() or passing_cause, None
        if cause and (cause != self._logged or time.monotonic() > self._remind_at):
            _log.warning("PostgreSQL cannot be used", cause=cause)
            self._remind_at = time.monotonic() + _REMINDER_S
        elif self._logged and not cause:
            _log.info("PostgreSQL can be used again")
        self._logged = cause
        await asyncio.sleep(_WATCH_PAUSE_S)

    async def watch_setup(self) -> None:
        """Migrations have no deadline, so this says what they are waiting for."""
        await asyncio.sleep(DEADLINE_S)
        if await self._lacks_standby():
            _log.warning("waiting for PostgreSQL", cause=NO_STANDBY)

    def _note(self, error: Exception) -> None:
        if isinstance(error, asyncpg.DiskFullError):
            self._disk_full_until = time.monotonic() + _DISK_FULL_FOR_S
        self._outage = error
        self._troubled.set()

    async def _beat(self, askers: list[None]) -> list[None]:
        if time.monotonic() < self._disk_full_until:  # the log may be on another disk than the check's file
            raise Unavailable(AWAY) from asyncpg.DiskFullError()
        try:
            async with self._database.connection() as connection:
                await connection.execute(_HEARTBEAT)
        except asyncpg.PostgresError as error:
            self._note(error)
            raise Unavailable(AWAY) from error
        return askers

    async def _lacks_standby(self) -> bool:
        try:
            return bool(await self._database.fetch(_WAITING_FOR_STANDBY))
        except (Unavailable, asyncpg.PostgresError):
            return False
