"""A socket that comes back."""

import asyncio
import logging
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from codebreak_client.errors import CodebreakError
from codebreak_client.live.dialing import Dialer, receive
from codebreak_client.live.switchboard import Switchboard
from codebreak_client.retry import Backoff, Retry, may_pass

# A socket that is lost sooner than this does not end a run of failures, so pauses keep growing.
_STEADY_S = 5.0

_log = logging.getLogger("codebreak_client")


class Link:
    def __init__(self, dialer: Dialer, at_first: Retry, once_up: Retry) -> None:
        self.switchboard = Switchboard(once_up)
        self.clock_lead = timedelta()
        """How far the server's clock is ahead of this machine's."""
        self._dialer = dialer
        self._once_up = once_up
        self._backoff = Backoff(at_first)
        self._has_been_up = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    async def open(self) -> None:
        if self._task:
            raise RuntimeError("A connection opens once. Ask the client for another.")
        self._task = asyncio.create_task(self._keep_up())
        self._task.add_done_callback(self._shut)
        came_up = asyncio.create_task(self._has_been_up.wait())
        try:
            await asyncio.wait([self._task, came_up], return_when=asyncio.FIRST_COMPLETED)
            if self._task.done():
                self._task.result()
        except BaseException:
            came_up.cancel()
            await self.aclose()
            raise

    async def aclose(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _keep_up(self) -> None:
        while True:
            try:
                await self._converse()
            except CodebreakError as error:
                # At an address that has worked, even a 404 is likely a proxy in mid-deployment.
                if error.code == "unauthorized" or not (self._has_been_up.is_set() or may_pass(error)):
                    raise
                pause_s = self._backoff.pause_after(error)
                _log.info("Reconnecting in %.1f s: %s", pause_s, error)
                await asyncio.sleep(pause_s)

    async def _converse(self) -> None:
        async with self._dialer.dial() as (socket, ready):
            self.clock_lead = ready.now - datetime.now(UTC)
            is_first, since = not self._has_been_up.is_set(), time.monotonic()
            writer = asyncio.create_task(_write(socket, self.switchboard.plug()))
            self._has_been_up.set()
            try:
                while True:
                    self.switchboard.route(await receive(socket), ready.epoch)
            except asyncio.CancelledError:
                await socket.close()  # left to the library, the close code would report a fault
                raise
            finally:
                writer.cancel()
                self.switchboard.unplug()
                if is_first or time.monotonic() - since > _STEADY_S:
                    self._backoff = Backoff(self._once_up)

    def _shut(self, task: asyncio.Task[None]) -> None:
        error = None if task.cancelled() else task.exception()
        if error is not None and not isinstance(error, CodebreakError):
            cause, error = error, CodebreakError("closed", f"The connection failed: {error!r}")
            error.__cause__ = cause
        self.switchboard.shut(error)


async def _write(socket: ClientConnection, outbox: asyncio.Queue[bytes]) -> None:
    with suppress(ConnectionClosed):  # the reader sees it too
        while True:
            await socket.send(await outbox.get(), text=True)
