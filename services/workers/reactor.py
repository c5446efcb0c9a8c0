"""Runs a reaction: a follower of the log that answers events with commands or outside calls."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any

from domain.recorded import Recorded
from domain.streams import tags_in
from services.commands.runner import CommandRunner
from services.infra.background import Signal
from services.infra.bus import Bus
from services.store import log, reaction_checkpoints
from services.store.database import Database

_PAGE = 2000
_POLL_S = 0.5
# Events gather this long, so that a busy log costs a few queries a second rather than a few an event.
_GATHER_S = 0.25
_STEP_DEADLINE_S = 50.0


@dataclass(frozen=True)
class Reaction:
    name: str
    """Names its checkpoint. Under a new name it starts again, at the head of the log."""
    events: Any
    """The union of the event classes that `react` is given."""
    react: Callable[[CommandRunner, Sequence[Recorded]], Awaitable[None]]
    """Is given events in order. After a crash or an error they come again, so it must be safe to repeat."""
    condition: str = "true"
    """SQL over `events`, to spare it those that are many and of no interest."""


class Reactor:
    """Keeps one reaction up with the log. Every process may run one: they take turns."""

    def __init__(self, reaction: Reaction, database: Database, bus: Bus, commands: CommandRunner) -> None:
        self._reaction = reaction
        self._types = list(tags_in(reaction.events))
        self._database = database
        self._commands = commands
        self._grown = Signal()
        bus.listen("log", lambda _: self._grown.set())

    async def follow(self) -> None:
        if not await self.step():
            await asyncio.sleep(_GATHER_S)
            await self._grown.wait(_POLL_S)

    async def step(self) -> bool:
        """Reacts to a page of the log, and then moves the checkpoint past it. True if there is more."""
        name = self._reaction.name
        async with self._database.connection(_STEP_DEADLINE_S) as connection, connection.transaction():
            backlog = await reaction_checkpoints.claim(connection, name)
            if backlog is None:
                return False
            end = min(backlog.head, backlog.position + _PAGE)
            condition = self._reaction.condition
            if page := await log.read_types(connection, backlog.position, end, self._types, condition):
                await self._reaction.react(self._commands, page)
            # A crash that loses this only repeats the step.
            await connection.execute("SET LOCAL synchronous_commit = off")
            await reaction_checkpoints.move(connection, name, end)
        return end < backlog.head
