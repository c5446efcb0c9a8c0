"""Real `codebreak` commands and servers, each in a process of its own and on the real clock."""

import asyncio
import os
import re
import signal
import sys
from asyncio.subprocess import DEVNULL, PIPE
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

from services.local import PostgresServer, RedisServer
from tests.support.site import ADMIN_TOKEN, Site
from tests.support.waiting import eventually

CHECKOUT = Path(__file__).parents[2]
PYTHONPATH = os.pathsep.join(map(str, (CHECKOUT, CHECKOUT / "clients/python")))
CODEBREAK = (sys.executable, "-m", "services.cli")
PATIENCE_S = 90
_NOT_INHERITED = ("CODEBREAK_", "DATABASE_URL", "REDIS_URL")


class Process:
    """A program and its children. `out` and `err` hold what they have printed so far."""

    def __init__(self, process):
        self._process = process
        self._out, self._err = bytearray(), bytearray()
        self._reading = asyncio.gather(_read(process.stdout, self._out), _read(process.stderr, self._err))

    def __repr__(self):
        return f"<process {self._process.pid}, exit {self.code}>\n{self.out}\n{self.err}"

    @property
    def out(self):
        return self._out.decode(errors="replace")

    @property
    def err(self):
        return self._err.decode(errors="replace")

    @property
    def code(self):
        return self._process.returncode

    async def printed(self, pattern):
        """Waits for standard output to match."""
        await eventually(lambda: re.search(pattern, self.out) or self._reading.done(), PATIENCE_S)
        match = re.search(pattern, self.out)
        assert match, self
        return match

    async def finished(self):
        """Waits for the program and all its children, and gives its exit code."""
        async with asyncio.timeout(PATIENCE_S):
            await asyncio.shield(self._reading)
            return await self._process.wait()

    def send_signal(self, number):
        self._process.send_signal(number)

    async def terminate(self):
        self._process.terminate()
        return await self.finished()

    async def interrupt(self):
        """Ctrl-C, which a terminal sends to the children too."""
        os.killpg(self._process.pid, signal.SIGINT)
        return await self.finished()

    async def kill(self):
        """`kill -9` of the program alone, leaving its children to notice."""
        os.kill(self._process.pid, signal.SIGKILL)
        await eventually(lambda: self.code is not None)

    async def aclose(self):
        # While a member holds the pipes open, the group's id cannot have passed to anyone else.
        if not self._reading.done():
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
        await self.finished()


class ServerProcess(Site):
    """A `Site` that can be killed and started again. Its visitors stay valid across that."""

    def __init__(self, url, process, launch):
        super().__init__(url)
        self.port = self.http.base_url.port
        self.process = process
        self._launch = launch

    async def start_again(self):
        self.process, _ = await self._launch(self.port)
        await self.get("/readyz")


class Installation:
    """Runs commands with one data folder and one set of `CODEBREAK_*` settings."""

    def __init__(self, folder, environment, stack):
        self.data_dir = folder / "data"
        self.local_servers = PostgresServer(self.data_dir), RedisServer(self.data_dir)
        self._folder = folder
        self._stack = stack
        self._environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith(_NOT_INHERITED)},
            "PYTHONPATH": PYTHONPATH,
            "CODEBREAK_DATA_DIR": str(self.data_dir),
            "CODEBREAK_ADMIN_TOKEN": ADMIN_TOKEN,
            "CODEBREAK_RATE_LIMITS": "off",
            **environment,
        }

    async def start(self, *args, program=CODEBREAK, **environment):
        started = await asyncio.create_subprocess_exec(
            *map(str, (*program, *args)),
            stdin=DEVNULL,
            stdout=PIPE,
            stderr=PIPE,
            cwd=self._folder,
            env=self._environment | environment,
            start_new_session=True,
        )
        process = Process(started)
        self._stack.push_async_callback(process.aclose)
        return process

    async def run(self, *args, **options):
        process = await self.start(*args, **options)
        await process.finished()
        return process

    async def serve(self, *flags, **options):
        """A server on a free port, once it is ready."""

        async def launch(port):
            process = await self.start("serve", "--port", port, *flags, **options)
            return process, (await process.printed(r"(http://\S+)\n"))[1]

        process, url = await launch(0)
        server = ServerProcess(url, process, launch)
        self._stack.push_async_callback(server.aclose)
        await server.get("/readyz")
        return server

    def stop_local_servers(self):
        for server in self.local_servers:
            if server.folder.is_dir() and server.is_running:
                server.stop()


@asynccontextmanager
async def installed(folder, settings=None):
    """An installation on the servers that `settings` names, or else on local ones under the folder.

    Whatever was started through it has ended when the block does.
    """
    urls = settings and {
        "CODEBREAK_DATABASE_URL": settings.database_url,
        "CODEBREAK_REDIS_URL": settings.redis_url,
    }
    async with AsyncExitStack() as stack:
        installation = Installation(folder, urls or {}, stack)
        stack.callback(installation.stop_local_servers)
        yield installation


async def _read(stream, into):
    while chunk := await stream.read(65536):
        into += chunk
