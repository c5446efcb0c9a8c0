"""One client's conversation with `/v1/live`."""

import asyncio
from contextlib import suppress

import structlog
from litestar.types import Receive, Send

from domain.refusals import Forbidden, InvalidRequest, LimitReached, Refusal, TryLater, Unauthorized
from services import metrics
from services.decoding import decode
from services.guessing import make_guess
from services.live import frames
from services.live.bearer import Bearer
from services.live.hub import Hub
from services.live.outbox import Close, Outbox
from services.live.subscription import Subscription
from services.live.topics import topic_named

MAX_FRAME = 4096
MAX_TOPICS = 32
HELLO_S = 10.0

_NO_CLOSE_FRAME = 1006
_FIRST_PRIVATE_CODE = 3000

_log = structlog.get_logger()

for _code in Close:  # a series must be there at 0 for its first rise to be seen
    metrics.SOCKET_CLOSES.labels(int(_code))


class Socket:
    def __init__(self, hub: Hub, address: str, receive: Receive, send: Send) -> None:
        self._hub = hub
        self._backend = hub.backend
        self._spender = address
        """Whom frames count against: the address, until a token names a player."""
        self._receive = receive
        self._outbox = Outbox(send)
        self._bearer = Bearer(hub, self._outbox)
        self._subscriptions: dict[str, Subscription] = {}
        self._parting_code = _NO_CLOSE_FRAME

    async def serve(self) -> None:
        self._hub.outboxes.add(self._outbox)
        metrics.SOCKETS.inc()
        reader = asyncio.create_task(self._read())
        try:
            await asyncio.shield(self._outbox.closing)
        finally:
            reader.cancel()
            self._outbox.lose()
            self._hub.outboxes.discard(self._outbox)
            metrics.SOCKETS.dec()
            self._count_close()
            for name in list(self._subscriptions):
                self._unsubscribe(name)
            self._bearer.release()
        await self._outbox.finish()

    def _count_close(self) -> None:
        why = self._outbox.closing.result()
        # A client may close with any of 2,000 codes of its own, which must not each become a series.
        theirs = self._parting_code if self._parting_code < _FIRST_PRIVATE_CODE else "other"
        metrics.SOCKET_CLOSES.labels(int(why[0]) if why else theirs).inc()

    async def _read(self) -> None:
        try:
            await self._greet()
            while True:
                data = await self._next()
                self._backend.limits.spend(self._spender)
                await self._answer(data)
        except ConnectionResetError:
            self._outbox.lose()
        except Refusal as refusal:
            self._outbox.refuse(refusal)
        except Exception:
            _log.exception("socket failed")
            self._outbox.close(Close.SERVER_ERROR, "The server failed. Reconnect and resume.")

    async def _next(self) -> bytes:
        message = await self._receive()
        if message["type"] != "websocket.receive":
            if message["type"] == "websocket.disconnect":
                self._parting_code = int(message["code"])
            raise ConnectionResetError
        text = message.get("text")
        return (message.get("bytes") or b"") if text is None else text.encode()

    async def _greet(self) -> None:
        try:
            async with asyncio.timeout(HELLO_S):
                hello = decode(await self._next(), frames.Inbound)
        except (TimeoutError, InvalidRequest):
            hello = None
        try:
            if not isinstance(hello, frames.Hello):
                raise Unauthorized(f"The first frame must be a hello, within {HELLO_S:g} seconds.")
            if hello.token is not None:
                self._spender = (await self._bearer.present(hello.token)).id
        except (Unauthorized, Forbidden):
            self._backend.limits.spend(self._spender)
            raise
        self._backend.limits.spend(self._spender)
        self._outbox.put(frames.Ready(self._hub.epoch, self._backend.clock()))

    async def _answer(self, data: bytes) -> None:
        try:
            match frame := decode(data, frames.Inbound):
                case frames.Guess():
                    await self._guess(frame)
                case frames.Subscribe():
                    await self._subscribe(frame)
                case frames.Unsubscribe():
                    self._unsubscribe(frame.topic)
                case frames.Ping():
                    self._outbox.put(frames.Pong(self._backend.clock()))
                case frames.Hello():
                    raise InvalidRequest("This socket has already said hello.")
        except Refusal as refusal:
            subject = frames.Subject()
            with suppress(InvalidRequest):
                subject = decode(data, frames.Subject)
            wait = refusal.retry_after if isinstance(refusal, TryLater) else None
            self._outbox.put(frames.Error(refusal.code, str(refusal), subject.id, subject.topic, wait))

    async def _guess(self, frame: frames.Guess) -> None:
        if self._bearer.viewer is None:
            raise Unauthorized("A spectator cannot guess. Send a token in hello.")
        round = await make_guess(
            self._backend, self._bearer.viewer, frame.round_id, frame.guess, frame.turn, frame.id
        )
        self._outbox.put(frames.Reply(frame.id, round))

    async def _subscribe(self, frame: frames.Subscribe) -> None:
        self._unsubscribe(frame.topic)
        if len(self._subscriptions) >= MAX_TOPICS:
            raise LimitReached(f"A socket carries at most {MAX_TOPICS} topics. Unsubscribe from one.")
        topic = topic_named(frame.topic, self._bearer.viewer.id if self._bearer.viewer else None)
        subscription = Subscription(
            self._hub, self._outbox, self._bearer, frame.topic, topic, self._unsubscribe
        )
        self._subscriptions[frame.topic] = subscription
        try:
            await subscription.open(frame.after if frame.epoch == self._hub.epoch else None)
        except Refusal:
            self._unsubscribe(frame.topic)
            raise
        # Many resumes at once must not overflow the queue of a client that is reading well.
        await self._outbox.drain()

    def _unsubscribe(self, name: str) -> None:
        if subscription := self._subscriptions.pop(name, None):
            subscription.close()
