"""Follows the log and hands each command's events to whoever in this process watches them."""

from collections import defaultdict, deque
from collections.abc import Callable, Mapping, Sequence, Set
from itertools import groupby
from operator import attrgetter

from msgspec import Raw, json

from domain.day import DayOpened
from domain.event import Event
from domain.recorded import Recorded
from domain.round import InRound
from services.backend import Backend
from services.infra import metrics
from services.infra.background import Signal
from services.views.events import named_in, show_event
from services.views.shapes import Player

_POLL_S = 0.5
_PAGE = 1000
_REMEMBERED = 5000


NEW_DAY = "new-day"


def rounds_of(player_id: str) -> str:
    return f"rounds-of:{player_id}"


class Item:
    """An event on its way out, encoded at most once with its digits and once without."""

    __slots__ = ("_encoded", "_players", "event", "keys", "recorded")

    def __init__(self, recorded: Recorded, players: Mapping[str, Player]) -> None:
        self.recorded = recorded
        # What a newer release wrote is nobody's news here, but it must not stop the feed.
        self.event = event = recorded.event if recorded.is_known else Event()
        self.keys = [recorded.stream]
        if isinstance(event, InRound):
            self.keys.append(rounds_of(event.player_id))
            if event.race_id:
                self.keys.append(f"race:{event.race_id}")
        elif isinstance(event, DayOpened):
            self.keys.append(NEW_DAY)
        self._players = players
        self._encoded: dict[bool, Raw | None] = {}

    def encoded(self, digits: bool) -> Raw | None:
        if digits not in self._encoded:
            public = show_event(self.recorded, self._players, digits=digits)
            self._encoded[digits] = Raw(json.encode(public)) if public else None
        return self._encoded[digits]


class Bundle:
    """The events of one command."""

    __slots__ = ("end", "items", "keys")

    def __init__(self, items: list[Item]) -> None:
        self.items = items
        self.end = items[0].recorded.command_end
        self.keys = {key for item in items for key in item.keys}


class Watch:
    """Hears once, and in order, of each command after `position` that touches any of its keys.

    A key is a stream's name, `rounds_of(player)` or `NEW_DAY`. A race's key also covers its boards.
    """

    __slots__ = ("active", "hear", "keys", "position")

    def __init__(self, keys: Set[str], position: int, hear: Callable[[list[Item]], None]) -> None:
        self.keys = keys
        self.position = position
        self.hear = hear
        self.active = True

    def offer(self, command: Bundle) -> None:
        if self.active and command.end > self.position:
            self.position = command.end
            if items := [item for item in command.items if not self.keys.isdisjoint(item.keys)]:
                self.hear(items)


class Feed:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._watches: defaultdict[str, set[Watch]] = defaultdict(set)
        self._cursor: int | None = None
        """None while nobody watches, when the log is not read at all."""
        self._recent: deque[Bundle] = deque(maxlen=_REMEMBERED)
        self._grown = Signal()
        backend.bus.listen("log", lambda _: self._grown.set())

    async def attach(self, watch: Watch) -> None:
        """Offers the watch what it has missed since its position, and then everything new."""
        while watch.active and not self._remembers(watch.position):
            for command in await self._read(watch.position):
                watch.offer(command)
        if self._cursor is None:
            self._cursor = watch.position
            self._grown.set()
        for command in self._missed_by(watch):
            watch.offer(command)
        if watch.active:
            for key in watch.keys:
                self._watches[key].add(watch)

    def detach(self, watch: Watch) -> None:
        watch.active = False
        for key in watch.keys:
            self._watches[key].discard(watch)
            if not self._watches[key]:
                del self._watches[key]

    async def follow(self) -> None:
        await self._grown.wait(_POLL_S)
        if not self._watches:
            self.forget()
        while (cursor := self._cursor) is not None:
            commands = await self._read(cursor)
            if self._cursor != cursor:  # forgotten meanwhile
                return
            for command in commands:
                self._dispatch(command)
            if not commands or commands[-1].end - cursor < _PAGE:
                return

    def is_watched(self, key: str) -> bool:
        return key in self._watches

    def forget(self) -> None:
        """Drops the cursor. The next watch to attach sets it."""
        self._cursor = None
        self._recent.clear()

    async def items(self, history: Sequence[Recorded]) -> list[Item]:
        players = await self._backend.sources.players(named_in(history))
        return [Item(recorded, players) for recorded in history]

    def _dispatch(self, command: Bundle) -> None:
        self._cursor = command.end
        self._recent.append(command)
        keys = [key for key in command.keys if key in self._watches]
        for watch in {watch for key in keys for watch in self._watches[key]}:
            watch.offer(command)
        if keys:
            delay = self._backend.clock() - command.items[0].recorded.at
            metrics.DELIVERY_SECONDS.observe(max(0.0, delay.total_seconds()))

    async def _read(self, after: int) -> list[Bundle]:
        items = await self.items(await self._backend.log.read(after, _PAGE))
        return [Bundle(list(command)) for _, command in groupby(items, attrgetter("recorded.command_end"))]

    def _remembers(self, position: int) -> bool:
        if self._cursor is None or position >= self._cursor:
            return True
        return bool(self._recent) and position >= self._recent[0].items[0].recorded.position - 1

    def _missed_by(self, watch: Watch) -> list[Bundle]:
        """The further behind a busy process falls, the more there is to go through, so this must be cheap."""
        missed, position, ignores = [], watch.position, watch.keys.isdisjoint
        for command in reversed(self._recent):
            if command.end <= position:
                break
            if not ignores(command.keys):
                missed.append(command)
        return missed[::-1]
