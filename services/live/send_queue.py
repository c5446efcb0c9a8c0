"""A socket's way out. Sending never waits, so a reader that stalls slows nobody else."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum

from msgspec import json

from domain.games import MAIN
from domain.language import Language
from domain.refusals import LimitReached, RateLimited, Refusal, Unavailable
from services.live.connection import Connection
from services.live.frames import Frame, in_game

_MAX_FRAMES = 2000
_MAX_BYTES = 4 << 20
FLUSH_BYTES = 32 << 10
_SEND_S = 10.0
_LONGEST_REASON = 123


class Close(IntEnum):
    SERVER_ERROR = 1011
    RESTARTING = 1012
    TRY_LATER = 1013
    UNAUTHORIZED = 4401
    TOO_SLOW = 4408
    TOO_MANY = 4429


def encode(*frames: Frame, game: str = MAIN) -> list[bytes]:
    """Frames as they are sent, which any number of queues may share."""
    return [json.encode(in_game(game, frame)) for frame in frames]


class SendQueue:
    __slots__ = ("_bytes", "_connection", "_frames", "_writer", "closing", "language", "sources")

    def __init__(self, connection: Connection, language: Language) -> None:
        self.language = language
        self.sources: list[Callable[[], list[bytes]]] = []
        """Each gives the frames that a topic has had for this socket since it was last asked."""
        self._connection = connection
        self._frames: list[bytes] = []
        self._bytes = 0
        self._writer: asyncio.Task[None] | None = None
        self.closing: asyncio.Future[tuple[Close, str] | None] = asyncio.get_running_loop().create_future()
        """Resolves to why the socket must be closed, or to None if the client has gone."""

    def put(self, frame: Frame) -> None:
        self.add(encode(frame))
        self.flush()

    def add(self, frames: list[bytes]) -> None:
        """Queues frames until the next `flush`, so that several share a message."""
        self.collect()
        self._append(frames)
        if self._bytes >= FLUSH_BYTES:
            self.flush()

    def collect(self) -> None:
        for source in self.sources:
            if frames := source():
                self._append(frames)

    def flush(self) -> None:
        self.collect()
        if self._frames and self._writer is None:
            if self._connection.writable.is_set():
                self._write()
            else:
                self._writer = asyncio.create_task(self._write_once_read())

    async def drain(self) -> None:
        if self._writer:
            await asyncio.wait([self._writer])

    def close(self, code: Close, reason: str) -> None:
        self._end((code, reason))

    def refuse(self, refusal: Refusal) -> None:
        codes = {Unavailable: Close.TRY_LATER, RateLimited: Close.TOO_MANY, LimitReached: Close.TOO_MANY}
        self.close(codes.get(type(refusal), Close.UNAUTHORIZED), self._reason(refusal))

    def fail(self, error: Exception) -> None:
        """Tells the client to reconnect, since whatever went wrong may have cost it a frame."""
        if isinstance(error, Unavailable):
            self.close(Close.TRY_LATER, self._reason(error))
        else:
            self.close(Close.SERVER_ERROR, "The server failed. Reconnect and resume.")

    def lose(self) -> None:
        self._end(None)

    async def finish(self) -> None:
        if self._writer:
            self._writer.cancel()
        if why := await self.closing:
            with suppress(OSError, RuntimeError):
                await self._connection.send(
                    {"type": "websocket.close", "code": int(why[0]), "reason": why[1]}
                )

    def _reason(self, refusal: Refusal) -> str:
        """In English, if a close frame has no room for it in the socket's language."""
        reason = self.language.word(refusal.words)
        return reason if len(reason.encode()) <= _LONGEST_REASON else str(refusal)

    def _append(self, frames: list[bytes]) -> None:
        if len(self._frames) >= _MAX_FRAMES or self._bytes >= _MAX_BYTES:
            self.close(Close.TOO_SLOW, "Too many frames are unread.")
        elif not self.closing.done():
            self._frames += frames
            self._bytes += sum(map(len, frames))

    def _end(self, why: tuple[Close, str] | None) -> None:
        if not self.closing.done():
            self.closing.set_result(why)
        self._frames.clear()

    async def _write_once_read(self) -> None:
        try:
            async with asyncio.timeout(_SEND_S):
                await self._connection.writable.wait()
            self._write()
        except TimeoutError:
            self.close(Close.TOO_SLOW, "Frames are not being read.")
        finally:
            self._writer = None

    def _write(self) -> None:
        frames, self._frames, self._bytes = self._frames, [], 0
        if frames:
            self._connection.write(frames[0] if len(frames) == 1 else b"[%b]" % b",".join(frames))
