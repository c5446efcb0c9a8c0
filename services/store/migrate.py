"""Applies the numbered files in `migrations/`. A released file never changes: add the next one."""

import secrets
from importlib.resources import files
from typing import NamedTuple

from domain.secret import Secret
from projections.projection import Connection
from services.settings import SetupError

_OLDEST_POSTGRESQL = 15


def migrations() -> dict[int, str]:
    scripts = files("services.store").joinpath("migrations").iterdir()
    return {
        int(script.name[:4]): script.read_text("utf-8") for script in scripts if script.name.endswith(".sql")
    }


class Migrated(NamedTuple):
    secret: Secret
    is_new: bool
    """Whether the installation has just been created."""


async def migrate(connection: Connection) -> Migrated:
    """Brings the schema up to date, and makes the installation's secret on first use.

    Processes that start together take turns. Migrations only add, so one that finds a newer
    schema than its own carries on, as it must during a rolling upgrade.
    """
    if (found := connection.get_server_version().major) < _OLDEST_POSTGRESQL:
        raise SetupError(f"The database is PostgreSQL {found}. Use {_OLDEST_POSTGRESQL} or later.")
    if (encoding := await connection.fetchval("SHOW server_encoding")) != "UTF8":
        raise SetupError(f"The database's encoding is {encoding}. Create it with ENCODING 'UTF8'.")
    async with connection.transaction():
        await connection.execute("SELECT pg_advisory_xact_lock(hashtextextended('codebreak migrate', 0))")
        await connection.execute("CREATE TABLE IF NOT EXISTS migrations (version integer PRIMARY KEY)")
        applied = {row["version"] for row in await connection.fetch("SELECT version FROM migrations")}
        for version, script in sorted(migrations().items()):
            if version not in applied:
                await connection.execute(script)
                await connection.execute("INSERT INTO migrations VALUES ($1)", version)
        is_new = await connection.fetchval(
            "INSERT INTO installation (secret) VALUES ($1) ON CONFLICT DO NOTHING RETURNING true",
            secrets.token_bytes(32),
        )
        return Migrated(Secret(await connection.fetchval("SELECT secret FROM installation")), bool(is_new))
