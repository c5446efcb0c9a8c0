"""Builds a projection afresh beside the live one: to replace it, or to check it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from operator import attrgetter

import asyncpg

from domain.recorded import Recorded
from projections.projection import Connection, Projection
from services.settings import SetupError
from services.store import log, projection_tables
from services.store.database import Database, discard
from services.store.projection_tables import PAGE

_LONG_PAGE = 5000

Progress = Callable[[int], None]
"""Is told the position reached."""


async def rebuild(
    database: Database,
    *projections: Projection,
    progress: Progress = lambda _: None,
    only_if_older: bool = False,
    page: int = _LONG_PAGE,
) -> None:
    """Fills new tables while the live ones go on serving, then swaps them in.

    The log is read and decoded once for all of them. Each has its own connection, so that
    PostgreSQL stores one's rows while Python works out the next one's.
    """
    async with AsyncExitStack() as stack:
        builds: dict[Projection, Connection] = {}
        for projection in sorted(projections, key=attrgetter("name")):  # so that two rebuilds cannot deadlock
            connection = await stack.enter_async_context(_alone_with(database, projection))
            stored = (await projection_tables.checkpoints(connection))[projection.name].version
            if not (only_if_older and stored >= projection.version):
                _require_version(projection, stored <= projection.version, stored)
                # Only the swap need wait for the disk: a crash before it starts the rebuild again.
                await connection.execute("SET synchronous_commit = off")
                async with connection.transaction():
                    await projection_tables.create(connection, projection, _shadow(projection))
                builds[projection] = connection
        position = await _fill_together(database, builds, page, progress) if builds else 0
        for projection, connection in builds.items():
            progress(await _swap_when_free(connection, projection, position, page))


async def verify(
    database: Database, projection: Projection, progress: Progress = lambda _: None, *, page: int = PAGE
) -> list[str] | None:
    """How the live tables differ from a fresh build up to their checkpoint. Nothing is changed.

    None if the fold reads tables that have moved on since that checkpoint, so that there is no telling.
    """
    async with _alone_with(database, projection) as connection:
        # One snapshot holds the live tables and their checkpoint still, and blocks no runner.
        # It is never committed, so the scratch schema goes when the connection does.
        await connection.transaction(isolation="repeatable_read").start()
        live = (await projection_tables.checkpoints(connection))[projection.name]
        _require_version(projection, live.version == projection.version, live.version)
        if not projection.is_pure and await log.read_types(
            connection, live.position, 2**62, projection.types
        ):
            return None
        scratch = f"verify_{projection.name}"
        await projection_tables.create(connection, projection, scratch)
        await _fill(connection, projection, scratch, 0, live.position, page, progress)
        halted = [f"halted at {live.halted}"] if live.halted else []
        return halted + await _differences(connection, projection, scratch)


@asynccontextmanager
async def _alone_with(database: Database, projection: Projection) -> AsyncIterator[Connection]:
    """A connection that has waited for any other rebuild or check of the projection to end."""
    async with database.connection(deadline_s=None) as connection:
        await connection.execute(
            "SELECT pg_advisory_lock(hashtextextended('codebreak rebuild ' || $1, 0))", projection.name
        )
        try:
            yield connection
        finally:
            discard(connection)  # and with it the lock, whatever state the connection is in


async def _fill_together(
    database: Database, builds: Mapping[Projection, Connection], size: int, progress: Progress
) -> int:
    """Applies the log's whole pages. Each projection goes at its own pace, within a page or two."""

    async def follow(projection: Projection, pages: asyncio.Queue[list[Recorded]]) -> None:
        while page := await pages.get():
            await _apply(builds[projection], projection, _shadow(projection), page)

    position, types = 0, {type for projection in builds for type in projection.types}
    queues = {projection: asyncio.Queue[list[Recorded]](1) for projection in builds}
    try:
        async with database.connection(deadline_s=None) as reader, asyncio.TaskGroup() as followers:
            for projection, pages in queues.items():
                followers.create_task(follow(projection, pages))
            while position + size <= await log.head(reader):
                if page := await log.read_types(reader, position, position + size, types):
                    for pages in queues.values():
                        await pages.put(page)
                progress(position := position + size)
            for pages in queues.values():
                await pages.put([])
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None
    return position


async def _apply(connection: Connection, projection: Projection, schema: str, page: list[Recorded]) -> None:
    try:
        async with connection.transaction():
            await projection_tables.apply(connection, projection, schema, page)
    except (*projection_tables.NO_FAULT_OF_THE_EVENTS, asyncpg.InterfaceError):
        raise
    except Exception as error:
        raise SetupError(
            f"Projection {projection.name} cannot apply one of events {page[0].position} to"
            f" {page[-1].position} ({type(error).__name__}: {error}). Its live tables are unchanged."
        ) from error


async def _fill(
    connection: Connection,
    projection: Projection,
    schema: str,
    position: int,
    until: int | None,
    size: int,
    progress: Progress,
) -> int:
    """Applies the log from `position` up to `until`, or until it has nearly caught up."""
    while True:
        events = await log.read(connection, position, size)
        page = [recorded for recorded in events if until is None or recorded.position <= until]
        if page:
            await _apply(connection, projection, schema, page)
            progress(position := page[-1].position)
        if len(page) < size:
            return position


async def _swap_when_free(connection: Connection, projection: Projection, position: int, size: int) -> int:
    await connection.execute("SET synchronous_commit = on")
    while True:
        position = await _fill(
            connection, projection, _shadow(projection), position, None, size, lambda _: None
        )
        with suppress(asyncpg.LockNotAvailableError, asyncpg.DeadlockDetectedError):
            return await _swap(connection, projection, position, size)


async def _swap(connection: Connection, projection: Projection, position: int, size: int) -> int:
    shadow = _shadow(projection)
    async with connection.transaction():
        await connection.execute("SELECT FROM checkpoints WHERE projection = $1 FOR UPDATE", projection.name)
        # From here the live tables stand still, so the new ones end up at least as far on.
        position = await _fill(connection, projection, shadow, position, None, size, lambda _: None)
        # Readers queue behind the drop, so it must not wait long for one that is slow.
        await connection.execute(
            "SET LOCAL lock_timeout = '200ms';"
            f" DROP SCHEMA IF EXISTS {projection.schema} CASCADE;"
            f" ALTER SCHEMA {shadow} RENAME TO {projection.schema}"
        )
        await connection.execute(
            "UPDATE checkpoints SET version = $2, position = $3, halted = NULL WHERE projection = $1",
            projection.name,
            projection.version,
            position,
        )
    return position


async def _differences(connection: Connection, projection: Projection, fresh: str) -> list[str]:
    found, live = [], projection.schema
    await connection.execute("SET LOCAL enable_seqscan = on")
    for table in projection.table_names:
        missing, extra = [
            await connection.fetchval(
                f"SELECT count(*) FROM (TABLE {a}.{table} EXCEPT ALL TABLE {b}.{table}) AS d"
            )
            for a, b in ((fresh, live), (live, fresh))
        ]
        if missing or extra:
            found.append(f"{live}.{table}: {missing} rows missing, {extra} rows that should not be there")
    return found


def _shadow(projection: Projection) -> str:
    return f"next_{projection.name}"


def _require_version(projection: Projection, acceptable: bool, stored: int) -> None:
    if not acceptable:
        advice = "Use the newer release" if stored > projection.version else "Rebuild it first"
        raise SetupError(
            f"Projection {projection.name} is at version {stored}"
            f" and this release has {projection.version}. {advice}."
        )
