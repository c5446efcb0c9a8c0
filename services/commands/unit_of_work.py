"""What one attempt at a command has read and is about to store."""

import asyncio
import secrets
from collections.abc import Iterable
from datetime import datetime
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import asyncpg

from domain.event import Event
from domain.recorded import Recorded
from domain.refusals import InvalidRequest, KeyReused
from domain.secret import id_from
from domain.streams import Stream
from projections.projection import as_json
from services.store.append import Append, NewEvent
from services.store.stream_reader import StreamReader
from services.store.writes import Write

if TYPE_CHECKING:
    from services.commands.runner import CommandRunner

S = TypeVar("S")

MAX_KEY = 128
_NOTED_A_TURN = 2000
"""A merge has an event for each round, and must let the event loop run."""


class Receipt(NamedTuple):
    """What a command acted on, and the streams as the command left them."""

    id: str
    streams: StreamReader
    created: bool = False


class UnitOfWork(StreamReader):
    """A stream reader that a command adds events to, and reads back as if they were stored.

    The commit succeeds only if no stream that was read has moved on. After it, this is therefore a
    reader at the position of the command's last event.
    """

    def __init__(self, runner: "CommandRunner", now: datetime) -> None:
        super().__init__(runner.log)
        self.tokens = runner.tokens
        self.profiles = runner.profiles
        self.hooks = runner.hooks
        self.secret = runner.secret
        self.calendar = runner.calendar
        self.solver = runner.solver
        self.languages = runner.languages
        self.locks = runner.locks
        self.now = now
        self.today = runner.calendar.day_of(now)
        self._events: list[NewEvent] = []
        self._versions: dict[str, int] = {}
        self._relied_on: dict[str, int] = {}
        self._writes: list[Write] = []
        self._if_taken: dict[str, Exception] = {}
        self._kept = 0
        self._stamp: tuple[str, bytes, bytes] | None = None

    @property
    def has_own_events(self) -> bool:
        """Whether the command has emitted anything beyond what was due anyway."""
        return len(self._events) > self._kept

    @property
    def event_count(self) -> int:
        return len(self._events)

    async def emit(self, stream: Stream[S], events: Iterable[Event]) -> S:
        """Adds events to a stream and returns its new state."""
        state = await self.find(stream)
        for event in events:
            # Or else the stream could never be read again.
            if stream.kind.types.get(event.tag()) is not type(event):
                raise TypeError(
                    f"{type(event).__name__} is not among the events of {stream.kind.name} streams."
                )
            version = self._versions.get(stream.name, _version(self._histories[stream.name])) + 1
            self._versions[stream.name] = version
            self._events.append(NewEvent(stream.name, version, event))
            self._states[stream.name] = state = stream.kind.fold(state, event)
        return await self.get(stream) if state is None else state

    def write(self, *writes: Write) -> None:
        """Changes tables beside the log in the same commit. The command must emit an event too."""
        self._writes.extend(writes)

    def if_taken(self, constraints: Iterable[str], error: Exception) -> None:
        """What the commit raises if a write would break one of these unique constraints."""
        self._if_taken |= dict.fromkeys(constraints, error)

    def keep(self) -> None:
        """What has been emitted so far was due anyway: store it even if the command is refused."""
        self._kept = len(self._events)

    def new_id(self, player_id: str, route: str, key: str | None) -> str:
        """An id for a new thing. A retry gets the same one, so it cannot create a second."""
        if key is None:
            return id_from(secrets.token_bytes(15))
        return self.secret.id("created", route, player_id, key)

    def assume_new(self, stream: Stream[Any]) -> None:
        """Saves loading a stream whose name was drawn at random. The commit still checks it."""
        self._histories[stream.name] = []

    def rely_on(self, stream: str, version: int) -> None:
        """For what was read before the command began: the commit fails if that stream has moved on."""
        self._relied_on[stream] = version

    async def done_before(
        self, stream: Stream[Any], key: str | None, request: object, *, by: str = ""
    ) -> StreamReader | None:
        """The streams as the first success under this idempotency key left them, if there was one.

        If there was none, the key will be stored with this command's last event in the stream.
        Where several players write to the stream, `by` is the one whose key it is.
        """
        if key is None:
            return None
        if not 1 <= len(key) <= MAX_KEY:
            raise InvalidRequest(f"An idempotency key has 1 to {MAX_KEY} characters.")
        hashed = self.secret.digest("key", stream.name + by, key)[:16]
        fingerprint = self.secret.digest("request", hashed.hex(), as_json(request))[:16]
        for recorded in await self.history(stream):
            if recorded.key == hashed:
                if recorded.fingerprint != fingerprint:
                    raise KeyReused("This idempotency key was already used for a different request.")
                return self.at(recorded.command_end)
        self._stamp = stream.name, hashed, fingerprint
        return None

    async def commit(self) -> None:
        if self._writes and not self._events:
            # Only an event's version keeps two writes from overtaking each other, or tells sockets of one.
            raise RuntimeError("A command that writes to a table must also emit an event.")
        if self._stamp:
            name, key, fingerprint = self._stamp
            if last := next((new for new in reversed(self._events) if new.stream == name), None):
                last.key, last.fingerprint = key, fingerprint
        await self._append(self._events, self._writes)

    async def commit_kept(self) -> None:
        await self._append(self._events[: self._kept], [])

    async def _append(self, events: list[NewEvent], writes: list[Write]) -> None:
        if not events:
            return
        expect = {name: _version(history) for name, history in self._histories.items()} | self._relied_on
        try:
            self._position = end = await self._log.append(Append(self.now, expect, events, writes or ()))
        except asyncpg.UniqueViolationError as error:
            raise self._if_taken.get(error.as_dict().get("constraint_name", ""), error) from None
        for position, new in enumerate(events, end - len(events) + 1):
            if (end - position) % _NOTED_A_TURN == _NOTED_A_TURN - 1:
                await asyncio.sleep(0)
            place = position, end, new.stream, new.version
            self._histories[new.stream].append(
                Recorded(
                    *place, new.data.tag(), self.now, "", new.key, new.fingerprint, type(new.data), new.data
                )
            )


def _version(history: list[Recorded]) -> int:
    return history[-1].version if history else 0
