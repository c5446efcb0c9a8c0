"""Loads streams and folds them into their states."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from domain.recorded import Recorded
from domain.refusals import NotFound
from domain.streams import Stream
from services.store.log import EventLog

S = TypeVar("S")


class StreamReader:
    """Streams as they stood at one position, however many round trips it takes to load them.

    Unless a position is given, it is the head of the log at the first load.
    """

    def __init__(self, log: EventLog, position: int | None = None) -> None:
        self._log = log
        self._position = position
        self._histories: dict[str, list[Recorded]] = {}
        self._states: dict[str, Any] = {}

    @property
    def position(self) -> int:
        assert self._position is not None, "nothing has been loaded yet"
        return self._position

    def at(self, position: int) -> "StreamReader":
        """A reader at an earlier position, which reuses what this one has loaded."""
        earlier = StreamReader(self._log, position)
        earlier._histories = {name: _until(position, history) for name, history in self._histories.items()}
        return earlier

    async def preload(self, streams: Iterable[Stream[Any]]) -> None:
        """Loads several streams in one round trip."""
        missing = [stream for stream in streams if stream.name not in self._histories]
        if missing or self._position is None:
            loaded = await self._log.load(missing)
            if self._position is None:
                self._position = loaded.head
            for stream in missing:
                history = loaded.streams[stream.name]
                if history and history[-1].position > self._position:
                    if stream.kind.latest_only:
                        whole = Stream(replace(stream.kind, latest_only=False), stream.name)
                        history = (await self._log.load([whole])).streams[stream.name]
                    history = _until(self._position, history)
                self._histories[stream.name] = history.copy()  # others in the batch have the same list

    async def history(self, stream: Stream[Any]) -> list[Recorded]:
        if stream.name not in self._histories:
            await self.preload([stream])
        return self._histories[stream.name]

    async def find(self, stream: Stream[S]) -> S | None:
        if stream.name not in self._states:
            state = stream.kind.blank
            for recorded in await self.history(stream):
                state = stream.kind.fold(state, recorded.event)
            self._states[stream.name] = state
        found: S | None = self._states[stream.name]
        return found

    async def get(self, stream: Stream[S]) -> S:
        state = await self.find(stream)
        if state is None:
            raise NotFound(f"There is no such {stream.kind.name}.")
        return state

    async def find_all(self, streams: Iterable[Stream[S]]) -> list[S]:
        """The states of those that exist, loaded in one round trip."""
        wanted = list(streams)
        await self.preload(wanted)
        return [state for stream in wanted if (state := await self.find(stream)) is not None]

    async def begun_by(self, player_ids: Sequence[str]) -> list[str]:
        """The names of the streams of the rounds that these players started and the races they joined."""
        return await self._log.begun_by(player_ids)

    async def last_change(self, *streams: Stream[Any]) -> int:
        latest = 0
        for stream in streams:
            if history := await self.history(stream):
                latest = max(latest, history[-1].position)
        return latest


def _until(position: int, history: list[Recorded]) -> list[Recorded]:
    return [recorded for recorded in history if recorded.position <= position]
