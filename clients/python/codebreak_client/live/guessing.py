import asyncio
from collections.abc import Callable

from codebreak_client.decoding import convert
from codebreak_client.errors import CodebreakError
from codebreak_client.live.connector import Frame
from codebreak_client.live.operation import Operation, closed
from codebreak_client.shapes import Round


class GuessOperation(Operation):
    """A guess that awaits its reply. Its id is its idempotency key, so it is stored only once."""

    def __init__(self, frame: Frame, on_reply: Callable[[Round], None]) -> None:
        self.key = "id", frame["id"]
        self.reply: asyncio.Future[Round] = asyncio.get_running_loop().create_future()
        self._frame = frame
        self._on_reply = on_reply

    def request(self) -> Frame:
        return self._frame

    def handle(self, frame: Frame, epoch: str) -> None:
        if frame.get("type") == "reply" and not self.reply.done():
            self.reply.set_result(convert(frame.get("round"), Round))
            self._on_reply(self.reply.result())

    def end(self, error: CodebreakError | None) -> None:
        if not self.reply.done():
            self.reply.set_exception(error or closed())
