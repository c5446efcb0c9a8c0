"""Passes frames between the open operations and whichever socket is up."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from codebreak_client.errors import CodebreakError
from codebreak_client.live.connector import Frame, encode
from codebreak_client.live.operation import Operation, OperationKey, closed, topic_key
from codebreak_client.retry import Backoff, Retry, is_transient

_LARGEST_FRAME = 4096


@dataclass
class _OpenOperation:
    operation: Operation
    backoff: Backoff | None = None
    timer: asyncio.TimerHandle | None = None

    def stop_timer(self) -> None:
        if self.timer:
            self.timer.cancel()


class Multiplexer:
    def __init__(self, retry: Retry) -> None:
        self.on_outdated: dict[str, Callable[[str], object]] = {}
        """By the id of a round that this socket will be told to follow."""
        self._retry = retry
        self._open: dict[OperationKey, _OpenOperation] = {}
        self._outbox: asyncio.Queue[bytes] | None = None
        self._closed_error: CodebreakError | None = closed()

    @property
    def is_attached(self) -> bool:
        return self._outbox is not None

    def add(self, operation: Operation) -> None:
        if self._closed_error:
            raise self._closed_error
        if operation.key in self._open:
            raise ValueError("The {} {!r} is already in use on this connection.".format(*operation.key))
        # The server would close the socket, and then each new one that the frame was repeated on.
        if len(encode(operation.request())) > _LARGEST_FRAME:
            raise CodebreakError("too_large", f"A frame is at most {_LARGEST_FRAME} bytes.")
        self._open[operation.key] = _OpenOperation(operation)
        self.send_request(operation)

    def remove(self, operation: Operation) -> bool:
        """Forgets an operation. Gives False if it had already ended."""
        entry = self._open.get(operation.key)
        if entry is None or entry.operation is not operation:
            return False
        self._open.pop(operation.key).stop_timer()
        return True

    def send_request(self, operation: Operation) -> None:
        self.send(operation.request())

    def send_request_after(self, operation: Operation, pause_s: float) -> None:
        entry = self._open[operation.key]
        entry.stop_timer()
        entry.timer = asyncio.get_running_loop().call_later(pause_s, self.send_request, operation)

    def send(self, frame: Frame) -> None:
        """Queues a frame, or drops it if no socket is up: the next one asks for everything afresh."""
        if self._outbox is not None:
            self._outbox.put_nowait(encode(frame))

    def attach(self) -> asyncio.Queue[bytes]:
        """Starts on a new socket. Gives its queue of frames, which begins with every open request."""
        self._closed_error = None
        self._outbox = outbox = asyncio.Queue[bytes]()
        for entry in self._open.values():
            self.send_request(entry.operation)
        for round_id in list(self.on_outdated):
            self._outdate(round_id)
        return outbox

    def detach(self) -> None:
        self._outbox = None
        for entry in self._open.values():
            entry.stop_timer()

    def close(self, error: CodebreakError | None) -> None:
        self._closed_error = error or closed()
        for entry in list(self._open.values()):
            self.remove(entry.operation)
            entry.operation.end(error)

    def route(self, frames: list[Frame], epoch: str) -> None:
        """Hands over one message. It never waits, so no reader sees a part of one."""
        by_key: dict[OperationKey, list[Frame]] = {}
        for frame in frames:
            topic = frame.get("topic")
            key = ("id", str(frame.get("id"))) if topic is None else topic_key(str(topic), frame.get("game"))
            by_key.setdefault(key, []).append(frame)
        for key, own in by_key.items():
            if entry := self._open.get(key):
                try:
                    self._hand_over(entry, own, epoch)
                except CodebreakError as error:
                    self.remove(entry.operation)
                    entry.operation.end(error)
        for frame in frames:
            if frame.get("type") == "round_changed":
                self._outdate(str(frame.get("round_id")))

    def _outdate(self, round_id: str) -> None:
        if tell := self.on_outdated.pop(round_id, None):
            asyncio.get_running_loop().call_soon(tell, round_id)  # so that its failure is not the socket's

    def _hand_over(self, entry: _OpenOperation, frames: list[Frame], epoch: str) -> None:
        try:
            for frame in frames:
                if frame.get("type") == "error":
                    self._retry_later(entry, _error_in(frame))
                else:
                    entry.backoff = None
                    entry.operation.handle(frame, epoch)
        finally:
            entry.operation.end_message()

    def _retry_later(self, entry: _OpenOperation, error: CodebreakError) -> None:
        if not is_transient(error):
            raise error
        entry.backoff = entry.backoff or Backoff(self._retry)
        self.send_request_after(entry.operation, entry.backoff.pause_after(error))


def _error_in(frame: Frame) -> CodebreakError:
    return CodebreakError(str(frame.get("code")), frame.get("detail", ""), None, frame.get("retry_after"))
