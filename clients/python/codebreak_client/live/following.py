from collections.abc import AsyncIterator, Callable
from typing import Generic, Self, TypeVar

from codebreak_client.events import Event, RaceFinished, RaceStarted, RoundFinished
from codebreak_client.folding import fold_race, fold_round, fold_table
from codebreak_client.live.channel import Channel
from codebreak_client.live.multiplexer import Multiplexer
from codebreak_client.live.operation import closed
from codebreak_client.live.updates import Presence, Snapshot, Update
from codebreak_client.shapes import Race, Round, Table

T = TypeVar("T")


class Following(Generic[T]):
    """A value that keeps itself current, whether or not anyone is reading it."""

    _value: T

    def __init__(
        self,
        multiplexer: Multiplexer,
        topic: str,
        shape: type[T],
        fold: Callable[[T, Event | Presence], T | None],
    ) -> None:
        """`fold` gives None for an event after which only a new snapshot can tell the value."""
        self._multiplexer = multiplexer
        self._shape = shape
        self._fold = fold
        # After an outage only the present matters, and a snapshot says it in one frame.
        self._channel = Channel(multiplexer, topic, self._apply, resumes=False)

    async def __aenter__(self) -> Self:
        await self._channel.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        self._channel.close()

    @property
    def value(self) -> T:
        return self._value

    async def __aiter__(self) -> AsyncIterator[T]:
        """The value now, and again after each change. A slow reader skips to the latest."""
        seen: T | None = None

        def has_changed() -> bool:
            return self._value != seen

        while await self._channel.wait_for(has_changed):
            yield (seen := self._value)

    async def until(self, condition: Callable[[T], object]) -> T:
        """The value, once the condition holds for it."""
        if not await self._channel.wait_for(lambda: condition(self._value)):
            raise closed()
        return self._value

    def _apply(self, update: Update) -> None:
        if isinstance(update, Snapshot):
            self._value = update.read(self._shape)
        elif (folded := self._fold(self._value, update)) is not None:
            self._value = folded
        else:
            self._multiplexer.send_request(self._channel)


def next_race(race: Race, update: Event | Presence) -> Race | None:
    match update:
        # No event says when a Daily was opened before its race, or gives the code to one who knows it.
        case RaceStarted() if race.source == "daily":
            return None
        # Whoever waits for the end should get the digits that it unveils.
        case RaceFinished():
            return None
    return fold_race(race, update)


def next_round(round: Round, update: Event | Presence) -> Round | None:
    if isinstance(update, RoundFinished):  # which does not carry the code
        return None
    return fold_round(round, update)


def next_table(table: Table, update: Event | Presence) -> Table | None:
    # A finish may bring in someone from beyond the first page.
    if isinstance(update, RoundFinished) and table.next:
        return None
    return fold_table(table, update)
