"""uvicorn's websocket protocol, with what ASGI lacks: a ping, and a write that need not be awaited."""

from collections.abc import Callable
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.exceptions import InvalidState
from websockets.frames import Frame
from websockets.protocol import State

_ROLL_CALL = b"there?"


class Connection(WebSocketsSansIOProtocol):
    """The app finds it in its scope's state, as `connection`."""

    _on_pong: Callable[[], None] | None = None

    async def run_asgi(self) -> None:
        self.scope["state"]["connection"] = self
        try:
            await super().run_asgi()
        finally:
            del self.scope["state"]["connection"]  # or only the cycle collector could free it

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()  # likewise

    async def send(self, message: Any) -> None:
        # A close frame joins what is unread without waiting, so a reader that wakes up learns why.
        if message["type"] == "websocket.close":
            self.writable.set()
        await super().send(message)
        if message["type"] == "websocket.accept":
            # The handshake's headers would be kept as long as the socket, and are a seventh of its memory.
            self.request.headers.clear()
            self.response.headers.clear()
            self.scope["headers"] = []

    def write(self, text: bytes) -> None:
        """Sends a message, whatever is still unread. It is dropped if the socket is closing."""
        if self._is_open():
            self.conn.send_text(text)
            self.transport.write(b"".join(self.conn.data_to_send()))

    def ping(self, on_pong: Callable[[], None]) -> None:
        """Every websocket library answers one by itself, so clients need no code for it."""
        if self._is_open():
            self._on_pong = on_pong
            self.conn.send_ping(_ROLL_CALL)
            self.transport.write(b"".join(self.conn.data_to_send()))

    def handle_pong(self, event: Frame) -> None:
        if self._on_pong and event.data == _ROLL_CALL:
            on_pong, self._on_pong = self._on_pong, None
            on_pong()
        super().handle_pong(event)

    def send_receive_event_to_app(self) -> None:
        """uvicorn stops reading at each message, until it is taken. Here only a second one does that."""
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
        else:
            self.read_paused = True
            super().send_receive_event_to_app()
            self.read_paused = False

    def shutdown(self) -> None:
        try:
            super().shutdown()
        except InvalidState:  # The client has just closed it. uvicorn would give up its whole shutdown.
            self.transport.close()

    def _is_open(self) -> bool:
        return self.conn.state is State.OPEN and not self.transport.is_closing()
