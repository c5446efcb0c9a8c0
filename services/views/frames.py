"""What travels over a socket."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Raw, Struct

from services.views import shapes

Position = Annotated[int, Meta(ge=0)]


class Frame(Struct, tag_field="type"):
    pass


class HelloFrame(Frame, tag="hello"):
    token: str | None = None


class SubscribeFrame(Frame, tag="subscribe"):
    topic: str
    after: Position | None = None
    epoch: str | None = None


class UnsubscribeFrame(Frame, tag="unsubscribe"):
    topic: str


class GuessFrame(Frame, tag="guess"):
    id: str
    round_id: str
    guess: str | int | float
    turn: int | None = None


class PingFrame(Frame, tag="ping"):
    pass


Inbound = HelloFrame | SubscribeFrame | UnsubscribeFrame | GuessFrame | PingFrame


class Subject(Struct):
    """What an error is about, read even from a frame that is otherwise malformed."""

    id: str | int | None = None
    topic: str | None = None


class ReadyFrame(Frame, tag="ready"):
    epoch: str
    now: datetime


class SnapshotFrame(Frame, tag="snapshot"):
    topic: str
    position: int
    state: object


class ResumedFrame(Frame, tag="resumed"):
    topic: str


class EventFrame(Frame, tag="event"):
    topic: str
    event: Raw


class PresenceFrame(Frame, tag="presence"):
    topic: str
    player_id: str
    online: bool


class ReplyFrame(Frame, tag="reply"):
    id: str
    round: shapes.Round


class PongFrame(Frame, tag="pong"):
    now: datetime


class ErrorFrame(Frame, tag="error", omit_defaults=True):
    code: str
    detail: str
    id: str | int | None = None
    topic: str | None = None
    retry_after: int | None = None
