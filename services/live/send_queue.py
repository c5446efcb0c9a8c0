"""A socket's way out. Sending never waits, so a reader that stalls slows nobody else."""

import asyncio
from collections import deque
from contextlib import suppress
from enum import IntEnum

from litestar.types import Send
from msgspec import json

from domain.refusals import LimitReached, RateLimited, Refusal, Unavailable
from services.views.frames import Frame

_MAX_FRAMES = 2000
_MAX_BYTES = 4 << 20
_SEND_S = 10.0
_CLOSE_S = 2.0


class Close(IntEnum):
    SERVER_ERROR = 1011
    RESTARTING = 1012
    TRY_LATER = 1013
    UNAUTHORIZED = 4401
    TOO_SLOW = 4408
    TOO_MANY = 4429


class SendQueue:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._queue: deque[bytes] = deque()
        self._bytes = 0
        self._writer: asyncio.Task[None] | None = None
        self.closing: asyncio.Future[tuple[Close, str] | None] = asyncio.get_running_loop().create_future()
        """Resolves to why the socket must be closed, or to None if the client has gone."""

    def put(self, *frames: Frame) -> None:
        for frame in frames:
            self._put(frame)

    def _put(self, frame: Frame) -> None:
        if self.closing.done():
            return
        if len(self._queue) >= _MAX_FRAMES or self._bytes >= _MAX_BYTES:
            self.close(Close.TOO_SLOW, "Too many frames are unread.")
            return
        self._queue.append(encoded := json.encode(frame))
        self._bytes += len(encoded)
        if self._writer is None:
            self._writer = asyncio.create_task(self._write())

    async def drain(self) -> None:
        if self._writer:
            await asyncio.wait([self._writer])

    def close(self, code: Close, reason: str) -> None:
        self._end((code, reason))

    def refuse(self, refusal: Refusal) -> None:
        codes = {Unavailable: Close.TRY_LATER, RateLimited: Close.TOO_MANY, LimitReached: Close.TOO_MANY}
        self.close(codes.get(type(refusal), Close.UNAUTHORIZED), str(refusal))

    def lose(self) -> None:
        self._end(None)

    async def finish(self) -> None:
        if self._writer:
            self._writer.cancel()
        if why := await self.closing:
            with suppress(OSError, RuntimeError):
                async with asyncio.timeout(_CLOSE_S):
                    await self._send({"type": "websocket.close", "code": int(why[0]), "reason": why[1]})

    def _end(self, why: tuple[Close, str] | None) -> None:
        if not self.closing.done():
            self.closing.set_result(why)
        self._queue.clear()

    async def _write(self) -> None:
        try:
            while self._queue:
                self._bytes -= len(encoded := self._queue.popleft())
                async with asyncio.timeout(_SEND_S):
                    await self._send({"type": "websocket.send", "text": encoded.decode(), "bytes": None})
        except TimeoutError:
            self.close(Close.TOO_SLOW, "Frames are not being read.")
        except (OSError, RuntimeError):
            self.lose()
        finally:
            self._writer = None
