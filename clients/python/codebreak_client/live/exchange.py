from abc import ABC, abstractmethod

from codebreak_client.errors import CodebreakError
from codebreak_client.live.dialing import Frame

Subject = tuple[str, str]
"""The field by which the server's frames refer to an exchange, and its value: ("topic", "race:…")."""


class Exchange(ABC):
    """Something asked of the server, which can be asked again without harm."""

    subject: Subject

    @abstractmethod
    def ask(self) -> Frame:
        """The frame to send now, be it the first time or not."""

    @abstractmethod
    def hear(self, frame: Frame, epoch: str) -> None: ...

    @abstractmethod
    def end(self, error: CodebreakError | None) -> None:
        """Nothing more will be heard. Without an error, that is because the connection was closed."""


def closed() -> CodebreakError:
    return CodebreakError("closed", "This connection or subscription is not open.")
