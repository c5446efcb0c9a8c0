"""Temporary PostgreSQL and Redis, fresh databases, and server processes on them."""

import asyncio
import os
import secrets
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import asyncpg
import psutil
import uvloop

from projections.catalog import PROJECTIONS
from services import local
from services.backend import Backend, open_backend
from services.infra.gc_tuning import tune_gc
from services.settings import Settings
from services.store import projection_tables

SERVE = ("services.cli", "serve", "--port", "0")


@dataclass(frozen=True)
class Server:
    port: int
    process: psutil.Process

    def cpu_s(self) -> float:
        return sum(self.process.cpu_times()[:2])

    def memory(self) -> int:
        return self.process.memory_info().rss


@dataclass(frozen=True)
class Stage:
    """One empty installation. `backend` is this process's own connection to it, and runs no projector."""

    backend: Backend

    @property
    def environment(self) -> dict[str, str]:
        """Points a process at this installation."""
        return os.environ | {
            "CODEBREAK_DATABASE_URL": self.backend.settings.database_url,
            "CODEBREAK_REDIS_URL": self.backend.settings.redis_url,
            "CODEBREAK_RATE_LIMITS": "off",
        }

    async def command(self, *module: str, stderr: int | None = None) -> asyncio.subprocess.Process:
        """Starts a Python module, with its arguments, on this installation."""
        return await asyncio.create_subprocess_exec(
            sys.executable, "-m", *module, env=self.environment, stdout=asyncio.subprocess.PIPE, stderr=stderr
        )

    @asynccontextmanager
    async def server(self, module: Sequence[str] = SERVE) -> AsyncIterator[Server]:
        """Runs `codebreak serve`, or another module whose first line ends with its port."""
        process = await self.command(*module)
        try:
            assert process.stdout is not None
            port = int((await process.stdout.readline()).rpartition(b":")[2])
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            writer.write(b"GET /healthz HTTP/1.1\r\nHost: bench\r\n\r\n")
            await reader.readline()
            writer.close()
            yield Server(port, psutil.Process(process.pid))
        finally:
            process.terminate()
            await process.wait()

    async def caught_up(self) -> None:
        """Waits until a server's projector has brought every projection to the head of the log."""
        head = await self.backend.log.head()
        async with asyncio.timeout(1800):
            while True:
                async with self.backend.database.connection() as connection:
                    stored = await projection_tables.checkpoints(connection)
                if all(stored[projection.name].position >= head for projection in PROJECTIONS):
                    return
                await asyncio.sleep(0.02)

    async def count(self, event_type: str) -> int:
        async with self.backend.database.connection(deadline_s=None) as connection:
            return int(await connection.fetchval("SELECT count(*) FROM events WHERE type = $1", event_type))


@asynccontextmanager
async def new_stage(servers: local.Servers) -> AsyncIterator[Stage]:
    name = f"bench_{secrets.token_hex(4)}"
    admin = await asyncpg.connect(servers.database_url)
    await admin.execute(f"CREATE DATABASE {name}")
    try:
        url = urlsplit(servers.database_url)._replace(path=f"/{name}").geturl()
        async with open_backend(Settings(url, servers.redis_url)) as backend:
            yield Stage(backend)
    finally:
        await admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
        await admin.close()


def run(benchmark: Callable[[local.Servers], Awaitable[None]]) -> None:
    """Runs a benchmark on a PostgreSQL and a Redis of its own."""

    async def measure(servers: local.Servers) -> None:
        await benchmark(servers)

    tune_gc()
    with TemporaryDirectory(prefix="codebreak-bench-") as folder, local.servers(Path(folder)) as servers:
        uvloop.run(measure(servers))
