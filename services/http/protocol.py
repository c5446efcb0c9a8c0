"""uvicorn's httptools protocol, with the limits on a request's size and pace that it lacks."""

import asyncio
from typing import Any

from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from services.http import headers, problems

MAX_HEAD = 64 * 1024
HEAD_S = 10.0
"""How long a head may take, from its first byte to its last."""
BODY_S = 30.0
"""How long a body may take, from the end of its head."""

# The parser does not say where in its input a request begins. Feeding it pieces bounds what goes uncounted
# of a head that shares a piece with the request before it.
_PIECE = 1024
# Closing with input unread resets the connection, which can destroy the answer before the client reads it.
_LINGER_S = 2.0


class _Paired:
    """Stands in for a response's transport, so that its head and its body leave in one packet."""

    __slots__ = ("_held", "_loop", "_transport", "is_closing")

    def __init__(self, transport: asyncio.Transport, loop: asyncio.AbstractEventLoop) -> None:
        self._transport = transport
        self._loop = loop
        self._held: bytes | None = None
        self.is_closing = transport.is_closing

    def write(self, data: bytes) -> None:
        if self._held is None:
            self._held = data
            self._loop.call_soon(self.flush)  # a stream's next part may be long in coming
        else:
            self._held += data
            self.flush()

    def flush(self) -> None:
        held, self._held = self._held, None
        if held and not self.is_closing():
            self._transport.write(held)

    def close(self) -> None:
        self.flush()
        self._transport.close()


class HttpProtocol(HttpToolsProtocol):
    """Refuses a head, or chunked trailers, over `MAX_HEAD` bytes, and a head or a body that is late."""

    _unfinished = 0
    """Bytes fed since the parser last gave a whole head, some body or the end of a request."""
    _in_head = False
    _in_body = False
    _timer: asyncio.TimerHandle | None = None
    _last_words: bytes | None = None
    """Once a request has been refused: what to send after the answers to those before it."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._paired = _Paired(transport, self.loop)
        self._close_if_idle()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        self._unset_keepalive_if_required()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        self.parser = None  # type: ignore[assignment]  # It refers back to this, which is now done with.

    def data_received(self, data: bytes) -> None:
        fed = 0
        while fed < len(data):
            if self._last_words is not None or (fed and not self._is_speaking_http()):
                return
            piece = data[fed : fed + min(_PIECE, MAX_HEAD - self._unfinished)]
            fed += len(piece)
            self._unfinished += len(piece)
            super().data_received(piece)
            if self._unfinished >= MAX_HEAD:
                self._refuse("headers_too_large", f"A request's headers are at most {MAX_HEAD} bytes.")
                return
        if self._in_head or (self._unfinished and not self._in_body):  # the latter: blank lines alone
            self._timer = self._timer or self.loop.call_later(HEAD_S, self._time_out)
        elif self._in_body and self._is_speaking_http():
            self._timer = self._timer or self.loop.call_later(BODY_S, self._time_out_body)
        elif self.cycle and self.cycle.response_complete and self._is_speaking_http():
            self._close_if_idle()  # after the rest of a body that was answered early

    def on_message_begin(self) -> None:
        self._in_head = True
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._unfinished, self._in_head, self._in_body = 0, False, True
        if self._timer:
            self._stop_timer()
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unfinished = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._unfinished, self._in_body = 0, False
        if self._timer:
            self._stop_timer()
        super().on_message_complete()

    def _start_asgi_task(self, cycle: Any, app: Any) -> None:
        cycle.transport = self._paired
        super()._start_asgi_task(cycle, app)

    def on_response_complete(self) -> None:
        self._paired.flush()
        was_last = not self.pipeline
        super().on_response_complete()
        if self._last_words is not None and was_last:
            self._hang_up(self._last_words)

    def _is_speaking_http(self) -> bool:
        protocol: Any = self.transport.get_protocol()
        return protocol is self and not self.transport.is_closing()

    def _is_answering(self) -> bool:
        return bool(self.cycle) and not self.cycle.response_complete

    def _close_if_idle(self) -> None:
        """uvicorn starts this timer only at the end of a response, and any input stops it."""
        self.timeout_keep_alive_task = self.loop.call_later(
            self.timeout_keep_alive, self.timeout_keep_alive_handler
        )

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _time_out(self) -> None:
        if self._is_answering():  # reading may be paused until then, which is not the client's fault
            self._timer = self.loop.call_later(HEAD_S, self._time_out)
        else:
            self._refuse("request_timeout", f"A request's headers must arrive within {HEAD_S:g} seconds.")

    def _time_out_body(self) -> None:
        if self.pipeline:  # reading is paused until this request has its turn
            self._timer = self.loop.call_later(BODY_S, self._time_out_body)
        else:
            self._refuse("request_timeout", f"A request's body must arrive within {BODY_S:g} seconds.")

    def _refuse(self, code: str, detail: str) -> None:
        self._stop_timer()
        self._last_words, must_wait = self._encode(code, detail), self._is_answering()
        if self._in_body:  # so the application has this request, or is about to
            if self.pipeline:
                self.pipeline.popleft()
            elif self.cycle.response_started:
                self._last_words = b""
            else:
                self.cycle.disconnected, must_wait = True, False
                self.cycle.waiting_for_100_continue = False
                self.cycle.message_event.set()
        if not must_wait:
            self._hang_up(self._last_words)

    def _encode(self, code: str, detail: str) -> bytes:
        answer = problems.with_code(code, detail)
        fields = [
            *self.server_state.default_headers,
            *headers.secured(answer.headers, "http"),
            (b"connection", b"close"),
        ]
        return b"".join(
            [STATUS_LINE[answer.status], *(b"%s: %s\r\n" % field for field in fields), b"\r\n", answer.body]
        )

    def _hang_up(self, last_words: bytes) -> None:
        if not self.transport.is_closing():
            self._paired.flush()
            self.transport.write(last_words)
            if self.transport.can_write_eof():
                self.transport.write_eof()
            self.flow.resume_reading()
            self._timer = self.loop.call_later(_LINGER_S, self.transport.abort)
