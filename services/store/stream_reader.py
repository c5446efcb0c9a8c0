"""Loads streams and folds them into their states."""

import asyncio
import weakref
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from msgspec import Struct

from domain.language import Phrase
from domain.recorded import Recorded
from domain.refusals import NotFound
from domain.streams import Stream
from projections.pacing import slices
from projections.projection import as_json
from services.infra.limits.costs import EVENT_MS
from services.infra.limits.meter import note_work
from services.store.database import Database
from services.store.log import EventLog
from services.store.saved_states import LEFT_UNSAVED, MOST_UNSAVED, SavedState

S = TypeVar("S")

_LONGEST_RELOAD = 2000
# Each of these is a few milliseconds of work.
_STREAMS_A_LOAD = 250
_READS_A_TURN = 400
_FREED_AT_ONCE = 100
_TOO_MANY_TO_FREE = 1000


class Known(Struct, frozen=True):
    """One stream as it stood at a position."""

    name: str
    position: int
    history: list[Recorded]
    state: Any


class StreamReader:
    """Streams as they stood at one position, however many round trips it takes to load them.

    Unless a position is given, it is the head of the log at the first load.
    """

    def __init__(self, log: EventLog, position: int | None = None) -> None:
        self._log = log
        self._position = position
        self._histories: dict[str, list[Recorded]] = {}
        """Each stream's latest events, which for most kinds are all that it has."""
        self._states: dict[str, Any] = {}
        self._reads = 0
        """States asked for, and events folded, since `find` last let the event loop run."""

    @property
    def database(self) -> Database:
        """For the tables beside the log. They are read as they are now, whatever the position."""
        return self._log.database

    @property
    def position(self) -> int:
        assert self._position is not None, "nothing has been loaded yet"
        return self._position

    def at(self, position: int) -> "StreamReader":
        """A reader at an earlier position, which reuses what this one has loaded."""
        return _EarlierReader(self, position)

    def known(self, stream: Stream[Any]) -> Known:
        return Known(stream.name, self.position, self._histories[stream.name], self._states[stream.name])

    def begin_from(self, known: Known) -> None:
        """Makes a new reader one at that position, which need not load that stream."""
        self._position = known.position
        self._histories[known.name], self._states[known.name] = known.history.copy(), known.state

    async def preload(self, streams: Iterable[Stream[Any]]) -> None:
        """Loads several streams, a few hundred to a round trip."""
        missing = [stream for stream in streams if stream.name not in self._histories]
        if len(missing) > _STREAMS_A_LOAD:
            if len(missing) > _TOO_MANY_TO_FREE:
                loop = asyncio.get_running_loop()
                weakref.finalize(self, _free_in_steps, loop, self._histories, self._states)
            for some in slices(missing, _STREAMS_A_LOAD):
                await self._load(some)
        elif missing or self._position is None:
            await self._load(missing)

    async def history(self, stream: Stream[Any]) -> list[Recorded]:
        """Every event of the stream, however long it is."""
        if not _is_whole(await self._latest(stream)):
            self._histories[stream.name] = _until(self.position, await self._load_whole(stream))
        return self._histories[stream.name]

    async def since(self, stream: Stream[Any], position: int) -> list[Recorded] | None:
        """The events of the commands that end at or after a position. None if that takes a very long load."""
        history = await self._latest(stream)
        if not _is_whole(history) and history[0].command_end >= position:
            if history[0].version > _LONGEST_RELOAD:
                return None
            history = await self.history(stream)
        return [recorded for recorded in history if recorded.command_end >= position]

    async def find(self, stream: Stream[S]) -> S | None:
        self._reads += 1
        if self._reads > _READS_A_TURN:  # or a command over all of a player's rounds would never wait
            self._reads = 0
            await asyncio.sleep(0)
        if stream.name not in self._states:
            history = await self._latest(stream)
            self._reads += len(history)
            if stream.name not in self._states:
                self._states[stream.name] = _fold(stream, stream.kind.blank, history)
        found: S | None = self._states[stream.name]
        return found

    async def get(self, stream: Stream[S]) -> S:
        state = await self.find(stream)
        if state is None:
            raise NotFound(Phrase("refusal-no-such", thing=stream.kind.name))
        return state

    async def find_all(self, streams: Iterable[Stream[S]]) -> list[S]:
        """The states of those that exist, loaded together."""
        wanted = list(streams)
        await self.preload(wanted)
        return [state for stream in wanted if (state := await self.find(stream)) is not None]

    async def last_change(self, *streams: Stream[Any]) -> int:
        latest = 0
        for stream in streams:
            if history := await self._latest(stream):
                latest = max(latest, history[-1].position)
        return latest

    async def _latest(self, stream: Stream[Any]) -> list[Recorded]:
        if stream.name not in self._histories:
            await self.preload([stream])
        return self._histories[stream.name]

    async def _load(self, streams: Sequence[Stream[Any]]) -> None:
        loaded = await self._log.load(streams)
        if self._position is None:
            self._position = loaded.head
        for stream in streams:
            history, saved = loaded.streams[stream.name], loaded.saved.get(stream.name)
            if not _is_whole(history) and history[0].position > self._position:
                history, saved = await self._load_whole(stream), None
            note_work(EVENT_MS * (1 + len(history)))
            history = _until(self._position, history)
            if saved or (len(history) > MOST_UNSAVED and stream.kind.saved):
                self._states[stream.name] = await self._fold_and_save(stream, saved, history)
            self._histories[stream.name] = history

    async def _load_whole(self, stream: Stream[Any]) -> list[Recorded]:
        history = (await self._log.load([stream], whole=True)).streams[stream.name]
        note_work(EVENT_MS * len(history))
        return history

    async def _fold_and_save(self, stream: Stream[Any], saved: str | None, history: list[Recorded]) -> Any:
        format, older = stream.kind.saved, history[:-LEFT_UNSAVED]
        assert format is not None
        state = _fold(stream, format.decode(saved) if saved else stream.kind.blank, older)
        if len(history) > MOST_UNSAVED:
            await self._log.save(SavedState(stream.name, format.name, older[-1].version, as_json(state)))
        return _fold(stream, state, history[-LEFT_UNSAVED:])


class _EarlierReader(StreamReader):
    def __init__(self, later: StreamReader, position: int) -> None:
        super().__init__(later._log, position)
        self._later = later

    async def preload(self, streams: Iterable[Stream[Any]]) -> None:
        wanted = [stream for stream in streams if stream.name not in self._histories]
        for name in (stream.name for stream in wanted):
            history = self._later._histories.get(name)
            if history is not None and _is_whole(history):
                self._histories[name] = _until(self.position, history)
        await super().preload(wanted)


def _free_in_steps(loop: asyncio.AbstractEventLoop, *held: dict[str, Any]) -> None:
    """Empties what a reader has left. Years of rounds are a million objects, which are slow to free."""
    if not loop.is_closed() and (left := next(filter(None, held), None)):
        for _ in range(min(len(left), _FREED_AT_ONCE)):
            left.popitem()
        loop.call_soon_threadsafe(_free_in_steps, loop, *held)


def _fold(stream: Stream[S], state: S | None, history: list[Recorded]) -> S | None:
    for recorded in history:
        state = stream.kind.fold(state, recorded.event)
    return state


def _is_whole(history: list[Recorded]) -> bool:
    return not history or history[0].version == 1


def _until(position: int, history: list[Recorded]) -> list[Recorded]:
    """Always a new list, since others in the same batch of loads were given the same one."""
    return [recorded for recorded in history if recorded.position <= position]
