"""Keeps a socket open, by opening another whenever it drops."""

import asyncio
import logging
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from codebreak_client.errors import CodebreakError
from codebreak_client.live.connector import Connector, receive
from codebreak_client.live.multiplexer import Multiplexer
from codebreak_client.retry import Backoff, Retry, is_transient

# A socket that is lost sooner than this does not end a run of failures, so pauses keep growing.
_STABLE_S = 5.0

_log = logging.getLogger("codebreak_client")


class ReconnectingSocket:
    def __init__(self, connector: Connector, connect_retry: Retry, reconnect_retry: Retry) -> None:
        self.multiplexer = Multiplexer(reconnect_retry)
        self.clock_offset = timedelta()
        """How far the server's clock is ahead of this machine's."""
        self._connector = connector
        self._reconnect_retry = reconnect_retry
        self._backoff = Backoff(connect_retry)
        self._has_connected = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    async def open(self) -> None:
        if self._task:
            raise RuntimeError("A connection opens once. Ask the client for another.")
        self._task = asyncio.create_task(self._run())
        self._task.add_done_callback(self._on_stopped)
        connected = asyncio.create_task(self._has_connected.wait())
        try:
            await asyncio.wait([self._task, connected], return_when=asyncio.FIRST_COMPLETED)
            if self._task.done():
                self._task.result()
        except BaseException:
            connected.cancel()
            await self.aclose()
            raise

    async def aclose(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _run(self) -> None:
        while True:
            try:
                await self._run_one_socket()
            except CodebreakError as error:
                # At an address that has worked, even a 404 is likely a proxy in mid-deployment.
                if error.code == "unauthorized" or not (self._has_connected.is_set() or is_transient(error)):
                    raise
                pause_s = self._backoff.pause_after(error)
                _log.info("Reconnecting in %.1f s: %s", pause_s, error)
                await asyncio.sleep(pause_s)

    async def _run_one_socket(self) -> None:
        async with self._connector.connect() as (socket, ready):
            self.clock_offset = ready.now - datetime.now(UTC)
            is_first, since = not self._has_connected.is_set(), time.monotonic()
            writer = asyncio.create_task(_write(socket, self.multiplexer.attach()))
            self._has_connected.set()
            try:
                while True:
                    self.multiplexer.route(await receive(socket), ready.epoch)
            except asyncio.CancelledError:
                await socket.close()  # left to the library, the close code would report a fault
                raise
            finally:
                writer.cancel()
                self.multiplexer.detach()
                if is_first or time.monotonic() - since > _STABLE_S:
                    self._backoff = Backoff(self._reconnect_retry)

    def _on_stopped(self, task: asyncio.Task[None]) -> None:
        error = None if task.cancelled() else task.exception()
        if error is not None and not isinstance(error, CodebreakError):
            cause, error = error, CodebreakError("closed", f"The connection failed: {error!r}")
            error.__cause__ = cause
        self.multiplexer.close(error)


async def _write(socket: ClientConnection, outbox: asyncio.Queue[bytes]) -> None:
    with suppress(ConnectionClosed):  # the reader sees it too
        while True:
            await socket.send(await outbox.get(), text=True)
