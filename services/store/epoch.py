"""Names one history of the log. The name changes whenever positions may have been used again."""

import asyncpg

from services.store.database import Database

# The first eight characters of a WAL file's name are the timeline, which a failover changes.
_BY_TIMELINE = """
    SELECT left(md5(concat(epoch, system_identifier, left(pg_walfile_name(pg_current_wal_lsn()), 8))), 16)
    FROM installation, pg_control_system()
"""
# A promoted standby or a recovered copy started at another time. So did a mere restart, which does no harm.
_BY_START = "SELECT left(md5(concat(epoch, pg_postmaster_start_time())), 16) FROM installation"


class Epoch:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._can_read_timeline = True

    async def read(self) -> str:
        if self._can_read_timeline:
            try:
                return str((await self._database.fetch(_BY_TIMELINE))[0][0])
            except asyncpg.PostgresError:  # hosts refuse these functions, each with an error of its own
                self._can_read_timeline = False
        return str((await self._database.fetch(_BY_START))[0][0])
