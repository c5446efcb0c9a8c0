from datetime import date, datetime
from functools import partial

from msgspec import Struct

from codebreak_client.decoding import convert
from codebreak_client.listing import Listing
from codebreak_client.shapes import Round
from codebreak_client.transport import Transport, key_or_new


class Daily(Struct, frozen=True, kw_only=True):
    day: date
    number: int
    ruleset: str
    now: datetime
    next_at: datetime
    round: Round | None
    unfinished: Round | None
    """Yesterday's round, if it is still open."""
    time_zone: str = "Australia/Sydney"
    """Where the day begins at midnight. A 0.1.0 server is always in Sydney, and does not say so."""


class ImportedResult(Struct, frozen=True, kw_only=True):
    day: date
    solved: bool
    guesses: int
    points: int
    counts: bool


class Record(Struct, frozen=True, kw_only=True):
    played: int
    solved: int
    best: int | None
    average: float | None
    last: int | None
    streak: int
    best_streak: int
    distribution: dict[str, int]
    recent_imports: tuple[ImportedResult, ...] = ()
    """Those of the last five weeks."""


class DailyRoutes:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def today(self) -> Daily:
        return await self._transport.get(Daily, "/v1/daily")

    async def start(self, *, day: date | None = None, key: str | None = None) -> Round:
        """One's round for today, started if need be. Raises `wrong_day` if `day` is not today."""
        return await self._transport.post(
            Round, "/v1/daily/round", key=key_or_new(key), day=day and day.isoformat()
        )

    async def record(self) -> Record:
        return await self._transport.get(Record, "/v1/me/record")

    def history(self) -> Listing[Round]:
        """One's Daily rounds, newest first."""
        return Listing(self._transport, partial(convert, shape=Round), "/v1/me/rounds")
