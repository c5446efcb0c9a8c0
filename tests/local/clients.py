"""The servers' users: the real drivers, and other processes on the same data folder."""

import asyncio
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import asyncpg
import redis.asyncio

from services.local import Servers

_HOLD_SERVERS = """
import pathlib, sys
from services.local import PostgresServer, RedisServer, servers

folder = pathlib.Path(sys.argv[1])
with servers(folder) as running:
    try:
        print(running.database_url, running.redis_url, flush=True)
        sys.stdin.read()
    except KeyboardInterrupt:
        print(PostgresServer(folder).answers(), RedisServer(folder).answers(), flush=True)
"""


def sql(url: str, query: str) -> Any:
    async def ask() -> Any:
        connection = await asyncpg.connect(url)
        try:
            return await connection.fetchval(query)
        finally:
            await connection.close()

    return asyncio.run(ask())


def redis_call(url: str, *command: str) -> Any:
    async def ask() -> Any:
        async with redis.asyncio.from_url(url) as client:
            return await client.execute_command(*command)

    return asyncio.run(ask())


def both_answer(running: Servers) -> bool:
    return bool(sql(running.database_url, "SELECT true") and redis_call(running.redis_url, "PING"))


@contextmanager
def another_process(data_dir: Path) -> Iterator[subprocess.Popen[str]]:
    """A process that uses the folder's servers until the block ends."""
    with subprocess.Popen(
        [sys.executable, "-c", _HOLD_SERVERS, data_dir],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        yield process


def servers_of(process: subprocess.Popen[str]) -> Servers:
    assert process.stdout
    return Servers(*process.stdout.readline().split())


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.005)
