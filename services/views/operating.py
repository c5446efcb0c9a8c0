"""What probes and operators are told."""

from collections.abc import Sequence
from datetime import datetime

from msgspec import Raw, Struct, json

from domain.recorded import Recorded


class Health(Struct):
    status: str = "ok"


class LogLine(Struct):
    """An event as it is stored. Only operators see these."""

    position: int
    stream: str
    version: int
    type: str
    at: datetime
    data: Raw


def show_log(events: Sequence[Recorded]) -> bytes:
    lines = [LogLine(e.position, e.stream, e.version, e.type, e.at, Raw(e.data)) for e in events]
    return json.Encoder().encode_lines(lines)
