"""Subscribes to one topic, and remembers its position so that a new socket can resume it."""

import asyncio
from collections.abc import Callable

from codebreak_client.decoding import convert
from codebreak_client.errors import CodebreakError
from codebreak_client.events import read_event
from codebreak_client.live.connector import Frame
from codebreak_client.live.multiplexer import Multiplexer
from codebreak_client.live.operation import Operation, closed
from codebreak_client.live.updates import Presence, Snapshot, Update


class Channel(Operation):
    def __init__(
        self,
        multiplexer: Multiplexer,
        topic: str,
        deliver: Callable[[Update], None],
        *,
        resumes: bool = True,
        after: int | None = None,
        epoch: str | None = None,
    ) -> None:
        self.key = "topic", topic
        self._multiplexer = multiplexer
        self._topic = topic
        self._deliver = deliver
        self._resumes = resumes
        self._position = after
        self._epoch = epoch
        self._answered = False
        self._ended = False
        self._error: CodebreakError | None = None
        self._changed = asyncio.Event()

    async def open(self) -> None:
        self._multiplexer.add(self)
        try:
            if not await self.wait_for(lambda: self._answered):
                raise closed()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        if self._multiplexer.remove(self):
            self._multiplexer.send({"type": "unsubscribe", "topic": self._topic})
            self.end(None)

    async def wait_for(self, condition: Callable[[], object]) -> bool:
        """Waits until the condition holds. Gives False if the channel closes first; raises if it fails."""
        while not condition():
            if self._error:
                raise self._error
            if self._ended:
                return False
            self._changed.clear()
            await self._changed.wait()
        return True

    def request(self) -> Frame:
        self._answered = False
        place = {"after": self._position, "epoch": self._epoch} if self._resumes else {}
        return {"type": "subscribe", "topic": self._topic, **place}

    def handle(self, frame: Frame, epoch: str) -> None:
        match frame.get("type"):
            case "snapshot":
                snapshot = convert({**frame, "epoch": epoch}, Snapshot)
                # The epoch moves with the position, not with the socket: they make sense only together.
                self._position, self._epoch, self._answered = snapshot.position, epoch, True
                self._deliver(snapshot)
            case "resumed":
                self._answered = True
            # Until the server has answered, events are strays from an earlier subscription.
            case "event" if self._answered:
                event = read_event(frame.get("event"))
                if event.position > (self._position or 0):
                    self._position = event.position
                    self._deliver(event)
            case "presence" if self._answered:
                self._deliver(convert(frame, Presence))
        self._changed.set()

    def end(self, error: CodebreakError | None) -> None:
        self._ended, self._error = True, error
        self._changed.set()
