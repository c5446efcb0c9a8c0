"""Passes frames between the open exchanges and whichever socket is up."""

import asyncio
from dataclasses import dataclass

from codebreak_client.errors import CodebreakError
from codebreak_client.live.dialing import Frame, encode
from codebreak_client.live.exchange import Exchange, Subject, closed
from codebreak_client.retry import Backoff, Retry, may_pass

_LARGEST_FRAME = 4096


@dataclass
class _Line:
    exchange: Exchange
    backoff: Backoff | None = None
    timer: asyncio.TimerHandle | None = None

    def stop_timer(self) -> None:
        if self.timer:
            self.timer.cancel()


class Switchboard:
    def __init__(self, retry: Retry) -> None:
        self._retry = retry
        self._lines: dict[Subject, _Line] = {}
        self._outbox: asyncio.Queue[bytes] | None = None
        self._why_shut: CodebreakError | None = closed()

    @property
    def is_plugged(self) -> bool:
        return self._outbox is not None

    def add(self, exchange: Exchange) -> None:
        if self._why_shut:
            raise self._why_shut
        if exchange.subject in self._lines:
            raise ValueError("The {} {!r} is already in use on this connection.".format(*exchange.subject))
        # The server would close the socket, and then each new one that the frame was repeated on.
        if len(encode(exchange.ask())) > _LARGEST_FRAME:
            raise CodebreakError("too_large", f"A frame is at most {_LARGEST_FRAME} bytes.")
        self._lines[exchange.subject] = _Line(exchange)
        self.ask(exchange)

    def remove(self, exchange: Exchange) -> bool:
        """False if it had already ended."""
        line = self._lines.get(exchange.subject)
        if line is None or line.exchange is not exchange:
            return False
        self._lines.pop(exchange.subject).stop_timer()
        return True

    def ask(self, exchange: Exchange) -> None:
        self.send(exchange.ask())

    def send(self, frame: Frame) -> None:
        """Drops the frame if no socket is up, because the next one asks for everything afresh."""
        if self._outbox is not None:
            self._outbox.put_nowait(encode(frame))

    def plug(self) -> asyncio.Queue[bytes]:
        """The frames to send on a new socket, now and from now on."""
        self._why_shut = None
        self._outbox = outbox = asyncio.Queue[bytes]()
        for line in self._lines.values():
            self.ask(line.exchange)
        return outbox

    def unplug(self) -> None:
        self._outbox = None
        for line in self._lines.values():
            line.stop_timer()

    def shut(self, error: CodebreakError | None) -> None:
        self._why_shut = error or closed()
        for line in list(self._lines.values()):
            self.remove(line.exchange)
            line.exchange.end(error)

    def route(self, frame: Frame, epoch: str) -> None:
        field = "topic" if frame.get("topic") is not None else "id"
        if (line := self._lines.get((field, str(frame.get(field))))) is None:
            return
        try:
            if frame.get("type") == "error":
                self._ask_later(line, _error_in(frame))
            else:
                line.backoff = None
                line.exchange.hear(frame, epoch)
        except CodebreakError as error:
            self.remove(line.exchange)
            line.exchange.end(error)

    def _ask_later(self, line: _Line, error: CodebreakError) -> None:
        if not may_pass(error):
            raise error
        line.stop_timer()
        line.backoff = line.backoff or Backoff(self._retry)
        pause_s = line.backoff.pause_after(error)
        line.timer = asyncio.get_running_loop().call_later(pause_s, self.ask, line.exchange)


def _error_in(frame: Frame) -> CodebreakError:
    return CodebreakError(str(frame.get("code")), frame.get("detail", ""), None, frame.get("retry_after"))
