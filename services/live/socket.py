"""One client's conversation with `/v1/live`."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

import structlog
from msgspec import Raw

from domain.language import Language
from domain.refusals import Forbidden, InvalidRequest, LimitReached, Refusal, TryLater, Unauthorized
from services.infra import metrics
from services.infra.decoding import decode
from services.infra.limits import costs
from services.languages import languages_of
from services.live import frames
from services.live.auth import SocketAuth
from services.live.connection import Connection
from services.live.hub import Hub
from services.live.own_commands import OwnCommands
from services.live.send_queue import Close, SendQueue
from services.live.subscription import Subscription
from services.live.topic import Topic

F = TypeVar("F")

MAX_FRAME = 4096
MAX_TOPICS = 32
HELLO_S = 10.0

_NO_CLOSE_FRAME = 1006
_FIRST_PRIVATE_CODE = 3000
# It is also the reason for the close, which has room for 123 bytes.
_WRONG_PROTOCOL = (
    'This server speaks only protocol 2. Upgrade the client, or send "protocol": 2 in hello'
    " and apply change frames."
)

_log = structlog.get_logger()

for _code in Close:  # a series must be there at 0 for its first rise to be seen
    metrics.SOCKET_CLOSES.labels(int(_code))


class Socket:
    def __init__(self, hub: Hub, address: str, connection: Connection, language: Language) -> None:
        self._hub = hub
        self._backend = hub.backend
        self._spender = address
        """Whom frames count against: the address, until a token names a player."""
        self._connection = connection
        self._send_queue = SendQueue(connection, language)
        self._auth = SocketAuth(hub, self._send_queue, connection.ping)
        self._commands = OwnCommands(hub, self._auth, self._send_queue)
        self._subscriptions: dict[tuple[str, str], tuple[Topic, Subscription]] = {}
        self._parting_code = _NO_CLOSE_FRAME

    async def serve(self) -> None:
        self._hub.send_queues.add(self._send_queue)
        metrics.SOCKETS.inc()
        reader = asyncio.create_task(self._read())
        try:
            await asyncio.shield(self._send_queue.closing)
        finally:
            reader.cancel()
            self._send_queue.lose()
            self._hub.send_queues.discard(self._send_queue)
            metrics.SOCKETS.dec()
            self._count_close()
            for name, game in list(self._subscriptions):
                self._unsubscribe(name, game)
            self._auth.release()
            self._commands.release()
        await self._send_queue.finish()

    def _count_close(self) -> None:
        why = self._send_queue.closing.result()
        # A client may close with any of 2,000 codes of its own, which must not each become a series.
        theirs = self._parting_code if self._parting_code < _FIRST_PRIVATE_CODE else "other"
        metrics.SOCKET_CLOSES.labels(int(why[0]) if why else theirs).inc()

    async def _read(self) -> None:
        try:
            await self._greet()
            while True:
                for data in _frames_in(await self._next()):
                    self._backend.limits.spend(self._spender)
                    await self._answer(data)
        except ConnectionResetError:
            self._send_queue.lose()
        except Refusal as refusal:
            self._send_queue.refuse(refusal)
        except Exception as error:
            _log.exception("socket failed")
            self._send_queue.fail(error)

    async def _next(self) -> bytes:
        message: Any = await self._connection.receive()
        if message["type"] != "websocket.receive":
            if message["type"] == "websocket.disconnect":
                self._parting_code = int(message["code"])
            raise ConnectionResetError
        text = message.get("text")
        return (message.get("bytes") or b"") if text is None else text.encode()

    async def _greet(self) -> None:
        try:
            hello = await self._hello()
            if language := languages_of(self._backend.settings.theme).accepted(hello.language):
                self._send_queue.language = language
            if hello.token is not None:
                self._spender = (await self._auth.authenticate(hello.token)).id
        except (Unauthorized, Forbidden):
            self._backend.limits.spend(self._spender)
            raise
        self._backend.limits.spend(self._spender)
        self._send_queue.put(frames.ReadyFrame(self._hub.epoch, self._backend.clock(), frames.PROTOCOL))

    async def _hello(self) -> frames.HelloFrame:
        with suppress(TimeoutError, InvalidRequest):
            async with asyncio.timeout(HELLO_S):
                message = await self._next()
            first = decode(message, frames.Opening)
            if first.type == "hello":
                if first.protocol == frames.PROTOCOL:
                    return decode(message, frames.HelloFrame)
                self._send_queue.put(frames.ErrorFrame(InvalidRequest.code, _WRONG_PROTOCOL))
                raise Unauthorized(_WRONG_PROTOCOL)  # whose close code tells a client not to try again
        raise Unauthorized(f"The first frame must be a hello, within {HELLO_S:g} seconds.")

    async def _answer(self, data: bytes) -> None:
        try:
            match frame := decode(data, self._hub.inbound):
                case frames.SubscribeFrame():
                    await self._metered(self._hub.kind_of(frame.topic).cost, self._subscribe, frame)
                case frames.UnsubscribeFrame():
                    self._unsubscribe(frame.topic, self._hub.game_of(frame))
                case frames.PingFrame():
                    self._send_queue.put(frames.PongFrame(self._backend.clock()))
                case frames.HelloFrame():
                    raise InvalidRequest("This socket has already said hello.")
                case _:
                    await self._metered(self._hub.handlers[type(frame)].cost, self._commands.answer, frame)
        except Refusal as refusal:
            subject = frames.Subject()
            with suppress(InvalidRequest):
                subject = decode(data, frames.Subject)
            wait = refusal.retry_after if isinstance(refusal, TryLater) else None
            detail = self._send_queue.language.word(refusal.words)
            error = frames.ErrorFrame(refusal.code, detail, subject.id, subject.topic, wait)
            self._send_queue.put(frames.in_game(subject.game, error))

    async def _metered(self, cost: costs.Cost, answer: Callable[[F], Awaitable[None]], frame: F) -> None:
        meter = await self._backend.limits.start_work(self._spender, cost)
        try:
            await answer(frame)
        finally:
            if meter:
                meter.close()

    async def _subscribe(self, frame: frames.SubscribeFrame) -> None:
        self._unsubscribe(frame.topic, game := self._hub.game_of(frame))
        if len(self._subscriptions) >= MAX_TOPICS:
            raise LimitReached(f"A socket carries at most {MAX_TOPICS} topics. Unsubscribe from one.")
        viewer_id = self._auth.viewer.id if self._auth.viewer else None
        topic = self._hub.topic(frame.topic, viewer_id, game)
        after = frame.after if frame.epoch == self._hub.epoch else None
        subscription = Subscription(frame.topic, self._send_queue, viewer_id, after, self._unsubscribe, game)
        self._subscriptions[frame.topic, game] = topic, subscription
        try:
            await topic.join(subscription)
        except Refusal:
            self._unsubscribe(frame.topic, game)
            raise
        # Many resumes at once must not overflow the queue of a client that is reading well.
        await self._send_queue.drain()

    def _unsubscribe(self, name: str, game: str) -> None:
        if (name, game) in self._subscriptions:
            topic, subscription = self._subscriptions.pop((name, game))
            topic.leave(subscription)


def _frames_in(message: bytes) -> list[bytes]:
    if message.lstrip().startswith(b"["):
        with suppress(InvalidRequest):  # which `_answer` then reports
            return [bytes(frame) for frame in decode(message, list[Raw])] or [message]
    return [message]
