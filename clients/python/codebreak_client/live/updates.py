"""What a topic tells its subscribers."""

from typing import Any, TypeVar

from msgspec import Struct

from codebreak_client.changes import Change
from codebreak_client.decoding import convert
from codebreak_client.events import Event

T = TypeVar("T")


class Snapshot(Struct, frozen=True, kw_only=True):
    """A topic's whole state. It replaces everything heard before it."""

    position: int
    epoch: str
    state: Any
    """Decoded JSON, whose shape depends on the topic."""

    def read(self, shape: type[T]) -> T:
        """The state as a `Race`, `Round`, `Table`, or any type that msgspec can convert to."""
        return convert(self.state, shape)


class Presence(Struct, frozen=True, kw_only=True):
    player_id: str
    online: bool


Delta = Event | Change | Presence
"""An update that is folded into a state, where a snapshot replaces it."""

Update = Snapshot | Delta
