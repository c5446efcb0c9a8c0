"""Follows the log, and hands each command's events to whoever in this process watches them."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from itertools import chain, groupby, takewhile
from operator import attrgetter
from typing import Any

import structlog
from msgspec import Raw, Struct, field, json

from domain.event import Event, EventTypes
from domain.recorded import Recorded
from domain.refusals import Unavailable
from projections.pacing import paced, slices
from services.infra.background import Signal, in_slices
from services.infra.bus import Bus
from services.live.frames import EventFrame
from services.store.outages import AWAY, DEADLINE_S
from services.views.context import ViewSources
from services.views.public_events import PublicEvents, named_in, show_event
from services.views.shapes import Player

_POLL_S = 0.5
_GATHER_S = 0.02
"""After a read, so that a busy log's events share the next."""
_PAGE = 1000
_REMEMBERED = 5000
_LONG_COMMIT = 200

NEW_DAY = "new-day"
"""The key of a day's opening. While it is watched, the hub has each day opened at midnight."""

_log = structlog.get_logger()


KeysOf = Mapping[Any, Callable[[Any], Iterable[str]]]
"""For some event classes or unions of them, what gives the keys of an event, besides its stream's name."""


class Keys:
    """Finds an event's keys. Most events have only their stream's, and so need not be decoded."""

    def __init__(self, types: EventTypes, keys_of: Sequence[KeysOf]) -> None:
        self._finders = {
            tag: {find for each in keys_of for events, find in each.items() if issubclass(kind, events)}
            for tag, kind in types.items()
        }

    def of(self, recorded: Recorded) -> list[str]:
        keys = [recorded.stream]
        for find in self._finders.get(recorded.type, ()):
            keys += find(recorded.event)
        return keys


class FeedEvent(Struct, eq=False, gc=False):
    """An event on its way out, encoded at most once with its digits and once without."""

    recorded: Recorded
    _forms: Sequence[PublicEvents]
    _players: Mapping[str, Player]
    _encoded: dict[bool, Raw | None] = field(default_factory=dict)
    _event: Event | None = None

    @property
    def event(self) -> Event:
        if self._event is None:
            # An event of a newer release, or of a plug-in that is off, stops only the topics that fold it.
            self._event = self.recorded.event if self.recorded.is_known else Event()
        return self._event

    def encoded(self, digits: bool) -> Raw | None:
        """None for an event that is not public."""
        if digits not in self._encoded:
            public = show_event(self._forms, self.recorded, self._players, digits=digits)
            self._encoded[digits] = Raw(json.encode(public)) if public else None
        return self._encoded[digits]

    def frame(self, topic: str, *, digits: bool) -> EventFrame:
        encoded = self.encoded(digits)
        assert encoded is not None
        return EventFrame(topic, encoded)


class Commit:
    """The events of one command. Its keys are their streams' names, and those of what else they concern."""

    __slots__ = ("end", "events", "keys")

    def __init__(self, events: list[FeedEvent], keys: Keys) -> None:
        self.events = events
        self.end = events[0].recorded.command_end
        self.keys = {key for each in events for key in keys.of(each.recorded)}

    async def wait_for_turn(self) -> None:
        """A topic calls this before it takes the commit in."""

    def events_for(self, *keys: Iterable[str]) -> list[FeedEvent]:
        """At least the events with any of the keys, and the streams that begin here, in order."""
        return self.events


class LongCommit(Commit):
    """A merge, a ban or an erasure has an event for each round, and concerns all the player's friends.

    So topics take it in one after another, and each goes through only its own part.
    """

    __slots__ = ("_begun", "_places", "_turn")

    def __init__(self, events: list[FeedEvent]) -> None:
        self.events = events
        self.end = events[0].recorded.command_end
        self._places: dict[str, tuple[int, ...]] = {}
        self._begun: list[int] = []
        self._turn = asyncio.Lock()

    @classmethod
    async def of(cls, events: list[FeedEvent], keys: Keys) -> "LongCommit":
        commit, begun, places = cls(events), set[str](), defaultdict[str, list[int]](list)
        async for place, each in paced(enumerate(events)):
            _ = each.event  # or a topic would decode all of its own at a stretch
            if each.recorded.version == 1:
                begun.add(each.recorded.stream)
            if each.recorded.stream in begun:
                commit._begun.append(place)
            for key in keys.of(each.recorded):
                places[key].append(place)
        # The feed keeps the commit, and the cycle collector would go through lists each time.
        commit._places = {key: tuple(own) async for key, own in paced(places.items())}
        commit.keys = set(commit._places)
        return commit

    async def wait_for_turn(self) -> None:
        async with self._turn:
            await asyncio.sleep(0)

    def events_for(self, *keys: Iterable[str]) -> list[FeedEvent]:
        places = set(self._begun).union(*(self._places.get(key, ()) for key in chain(*keys)))
        return [self.events[place] for place in sorted(places)]


class Watch:
    """Collects, once each and in order, the commits that have any of its keys."""

    __slots__ = ("_position", "is_open", "keys", "pending", "wake")

    def __init__(self, wake: Callable[[], None]) -> None:
        self.wake = wake
        """Is called when `pending` has grown. Its owner takes commits from the front."""
        self.keys: set[str] = set()
        self.pending: list[Commit] = []
        self.is_open = True
        self._position = 0

    def offer(self, commit: Commit) -> None:
        if commit.end > self._position:
            self._position = commit.end
            self.pending.append(commit)

    def refill(self, commits: list[Commit], position: int) -> None:
        """Replaces what is pending with all that concerns it up to the position."""
        self.pending, self._position = commits, position


class Feed:
    """Reads each new event once for a whole process, and remembers the latest for topics that are opening."""

    def __init__(self, sources: ViewSources, bus: Bus, keys_of: Sequence[KeysOf]) -> None:
        self._keys = Keys(sources.log.types, keys_of)
        self._sources = sources
        self._watches: defaultdict[str, set[Watch]] = defaultdict(set)
        self._cursor: int | None = None
        """None while nobody watches, when the log is not read at all."""
        self._recent: deque[Commit] = deque(maxlen=_REMEMBERED)
        self._grown = Signal()
        self._moved = asyncio.Event()
        bus.listen("log", lambda _: self._grown.set())

    async def add_keys(self, watch: Watch, keys: Set[str], after: int) -> None:
        """Has the watch collect these keys too, as if it had had them since the position."""

        def concerns(commit: Commit) -> bool:
            return not (commit.keys.isdisjoint(keys) and commit.keys.isdisjoint(watch.keys))

        missed: list[Commit] = []
        while not self._remembers(after):
            if not (commits := await self._commits(await self._sources.log.read(after, _PAGE))):
                raise Unavailable("The log has been restored. Subscribe afresh.")
            missed += filter(concerns, commits)
            after = commits[-1].end
        if not watch.is_open:
            return
        if self._cursor is None:
            self._cursor = after
            self._grown.set()
        watch.refill([*missed, *filter(concerns, self._recent_after(after))], max(after, self._cursor))
        watch.keys |= keys
        for key in keys:
            self._watches[key].add(watch)
        if watch.pending:
            watch.wake()

    def remove_keys(self, watch: Watch, keys: Set[str]) -> None:
        for key in keys:
            self._watches[key].discard(watch)
            if not self._watches[key]:
                del self._watches[key]
        watch.keys -= keys

    def close(self, watch: Watch) -> None:
        """The watch lets go of its owner, which can then be freed without the cycle collector."""
        watch.is_open, watch.wake = False, lambda: None
        self.remove_keys(watch, set(watch.keys))

    def is_watched(self, key: str) -> bool:
        return key in self._watches

    async def reach(self, position: int) -> None:
        """Returns once every watch has been offered the log up to the position."""
        try:
            async with asyncio.timeout(DEADLINE_S):
                while self._cursor is not None and self._cursor < position:
                    self._grown.set()
                    await self._moved.wait()
        except TimeoutError:
            raise Unavailable(AWAY) from None

    async def follow(self) -> None:
        await self._grown.wait(_POLL_S)
        if not self._watches:
            self.forget()
        while (cursor := self._cursor) is not None:
            commits = await self._commits(await self._sources.log.follow(cursor, _PAGE))
            if self._cursor != cursor:  # forgotten meanwhile
                return
            await self._dispatch(commits)
            if not commits or commits[-1].end - cursor < _PAGE:
                await asyncio.sleep(_GATHER_S if commits else 0)
                return

    def forget(self) -> None:
        """Drops the cursor. The next watch to be given keys sets it."""
        self._cursor = None
        self._recent.clear()

    async def events(self, history: Sequence[Recorded], known: Mapping[str, Player]) -> list[FeedEvent]:
        """Makes stored events ready to send. It looks up the players whom they name, except `known` ones."""
        named: set[str] = set()
        async for some in paced(slices(history, _PAGE)):
            named |= named_in(self._sources.public_events, some)
        players = {id: known[id] for id in named if id in known} | await self._sources.players(
            named - known.keys()
        )
        return [
            FeedEvent(recorded, self._sources.public_events, players) async for recorded in paced(history)
        ]

    async def _dispatch(self, commits: Iterable[Commit]) -> None:
        """Every watch has its commits before any is woken, so one that fails costs the others nothing."""
        concerned: set[Watch] = set()
        for commit in commits:
            self._cursor = commit.end
            self._recent.append(commit)
            for key in commit.keys:
                for watch in self._watches.get(key, ()):
                    watch.offer(commit)
                    concerned.add(watch)
        self._moved.set()
        self._moved.clear()
        async for watch in in_slices(concerned):
            try:
                if watch.is_open:
                    watch.wake()
            except Exception:
                _log.exception("a watcher failed")

    async def _commits(self, page: Sequence[Recorded]) -> list[Commit]:
        events = await self.events(page, {})
        commands = (list(command) for _, command in groupby(events, attrgetter("recorded.command_end")))
        return [
            await LongCommit.of(own, self._keys) if len(own) > _LONG_COMMIT else Commit(own, self._keys)
            for own in commands
        ]

    def _remembers(self, position: int) -> bool:
        if self._cursor is None or position >= self._cursor:
            return True
        return bool(self._recent) and position >= self._recent[0].events[0].recorded.position - 1

    def _recent_after(self, position: int) -> list[Commit]:
        return list(takewhile(lambda commit: commit.end > position, reversed(self._recent)))[::-1]
