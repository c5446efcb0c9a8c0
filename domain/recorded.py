from datetime import datetime

from msgspec import Struct, json

from domain.event import Event
from domain.refusals import Unavailable
from domain.streams import EVENT_CLASSES

_DECODERS = {tag: json.Decoder(event) for tag, event in EVENT_CLASSES.items()}


def decode_event(type: str, data: str) -> Event:
    if (decoder := _DECODERS.get(type)) is None:
        raise Unavailable(f"A newer release wrote a {type} event, which this one cannot read.")
    return decoder.decode(data)


class Recorded(Struct, gc=False):
    """An event with its place in the log. It is decoded only if someone looks inside."""

    position: int
    command_end: int
    """The position of the last event that was stored with this one, all or none."""
    stream: str
    version: int
    type: str
    at: datetime
    data: str
    """The event as JSON. Empty if this process has just stored it, and so has it decoded."""
    key: bytes | None = None
    fingerprint: bytes | None = None
    _event: Event | None = None

    @property
    def is_known(self) -> bool:
        return self.type in _DECODERS

    @property
    def event(self) -> Event:
        if self._event is None:
            self._event = decode_event(self.type, self.data)
        return self._event
