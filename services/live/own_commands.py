"""The commands that one socket's frames run for its player."""

from collections.abc import Awaitable, Callable, Set
from contextlib import suppress
from typing import Any, TypeVar

from domain.identity import stream_of
from domain.refusals import Refusal, Unauthorized
from domain.streams import Stream
from services.commands.unit_of_work import UnitOfWork
from services.live.auth import SocketAuth
from services.live.feed import Watch
from services.live.frames import Frame
from services.live.hub import Hub
from services.live.send_queue import SendQueue
from services.store.log import Conflict
from services.store.stream_reader import Known, StreamReader
from services.views.context import ViewContext

T = TypeVar("T")


class OwnCommands:
    """A command's first attempt rests on what the socket knows: its token, and the stream that it last wrote.

    The commit checks that neither has changed. Any outcome but a commit is worked out again from the log.
    """

    __slots__ = ("_auth", "_hub", "_is_busy", "_known", "_news", "_position", "_send_queue", "_watch")

    def __init__(self, hub: Hub, auth: SocketAuth, send_queue: SendQueue) -> None:
        self._hub = hub
        self._auth = auth
        self._send_queue = send_queue
        self._known: Known | None = None
        self._is_busy = False
        self._watch: Watch | None = None
        self._news: Frame | None = None
        """What to send once the watch finds a change, or without a watch after the reply."""
        self._position = 0
        """Up to here, the client has been told of the streams that are watched."""

    async def answer(self, frame: Frame) -> None:
        """News waits for the reply, so that the client never takes a reply to be newer than the news."""
        self._is_busy = True
        try:
            self._send_queue.put(await self._hub.handlers[type(frame)].answer(self, frame))
        finally:
            self._is_busy = False
            self._look()

    async def run(
        self, command: Callable[[UnitOfWork, str], Awaitable[T]], stream: Stream[Any] | None = None
    ) -> T:
        """Passes the command the player's id. `stream` is the one that it adds to, if that is known."""
        viewer, known = self._auth.viewer, self._known
        if viewer is None:
            raise Unauthorized("A spectator cannot guess. Send a token in hello.")
        last: UnitOfWork | None = None

        async def attempt(uow: UnitOfWork) -> T:
            nonlocal last
            is_first, last = last is None, uow
            caller = viewer if is_first else await self._auth.check_now()
            uow.rely_on(stream_of(caller.id), caller.version)
            if not (is_first and known and stream and known.name == stream.name):
                return await command(uow, caller.id)
            uow.begin_from(known)
            with suppress(Refusal):
                result = await command(uow, caller.id)
                if uow.has_own_events:
                    return result
            raise Conflict(set())

        result = await self._hub.backend.run(attempt)
        if stream and last and last.has_own_events:
            self.remember(last, stream)
            if self._watch and stream.name in self._watch.keys:
                self._position = last.position
        return result

    def remember(self, streams: StreamReader, stream: Stream[Any]) -> None:
        self._known = streams.known(stream)

    def context(self, streams: StreamReader) -> ViewContext:
        return ViewContext(self._hub.backend.sources, self._auth.viewer, streams)

    async def tell_of_change(self, keys: Set[str], after: int, news: Frame) -> None:
        """Sends the frame once, when anything but this socket adds to one of those streams.

        It costs far less than a topic, which would also send each of the socket's own events back.
        """
        self.tell(news)
        self._watch, self._position = Watch(self._look), after
        await self._hub.feed.add_keys(self._watch, keys, after)

    def tell(self, news: Frame) -> None:
        """Sends the frame after the reply. Any other is sent now, as its streams are no longer watched."""
        if self._news and self._news != news:
            self._send_queue.put(self._news)
        self.release()
        self._news = news

    def release(self) -> None:
        if self._watch:
            self._hub.feed.close(self._watch)
        self._watch = self._news = None

    def _look(self) -> None:
        if self._news and not self._is_busy:
            watch = self._watch
            if watch is None or (watch.pending and watch.pending[-1].end > self._position):
                self._send_queue.put(self._news)
                self.release()
            else:
                watch.pending.clear()
