"""Checks the live projections against a fresh build. Nothing is changed."""

from projections.projection import Connection, Projection, types_of
from services.store import log, projection_tables
from services.store.database import Database
from services.store.projection_tables import PAGE
from services.workers.rebuild import Progress, alone_with, apply, require_version


async def verify(
    database: Database, *projections: Projection, progress: Progress = lambda _: None, page: int = PAGE
) -> dict[str, list[str] | None]:
    """How each projection that does not match the log differs. The log is read once for all of them.

    None stands for one whose fold reads tables that have moved on since its checkpoint: there is no telling.
    """
    async with alone_with(database, *projections) as connection:
        # One snapshot holds the live tables and their checkpoints still, and blocks no runner.
        # It is never committed, so the scratch schemas go when the connection does.
        await connection.transaction(isolation="repeatable_read").start()
        live, head = await projection_tables.checkpoints(connection), await log.head(connection)
        found: dict[str, list[str] | None] = {}
        ends: dict[Projection, int] = {}
        for projection in projections:
            _, version, position, _ = live[projection.name]
            require_version(projection, version == projection.version, version)
            if not projection.is_pure and await log.read_types(connection, position, head, projection.types):
                found[projection.name] = None
            else:
                await projection_tables.create(connection, projection, _scratch(projection))
                ends[projection] = position
        await _fill(connection, ends, page, progress)
        await connection.execute("SET LOCAL enable_seqscan = on")
        for projection in ends:
            halted = [f"halted at {cause}"] if (cause := live[projection.name].halted) else []
            if differences := halted + await _differences(connection, projection):
                found[projection.name] = differences
        return found


async def _fill(connection: Connection, ends: dict[Projection, int], size: int, progress: Progress) -> None:
    """Builds each projection up to its own position."""
    position = 0
    while position < max(ends.values(), default=0):
        events, position = await log.read_page(connection, position, size, types_of(ends))
        for projection, end in ends.items():
            own = [recorded for recorded in events if recorded.position <= end]
            await apply(connection, projection, _scratch(projection), own)
        progress(position)


async def _differences(connection: Connection, projection: Projection) -> list[str]:
    found, live, fresh = [], projection.schema, _scratch(projection)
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


def _scratch(projection: Projection) -> str:
    return f"verify_{projection.name}"
