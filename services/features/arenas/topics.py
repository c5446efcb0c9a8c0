"""`arena:ID`: the top of the standings and the leaders' race, at a size and a pace that no crowd changes."""

from collections.abc import Sequence
from datetime import datetime

from msgspec import Raw, json

from domain.arenas.arena import ARENA, InArena, due
from domain.event import Event
from domain.identity import ProfileChanged
from domain.puzzles.round import ROUND, RoundRestored, RoundWithdrawn
from domain.races.state import RACE
from domain.refusals import Unavailable
from projections.players.hiding import HidingEvent
from services.commands.runner import CommandRunner
from services.features.arenas.commands import arenas
from services.features.arenas.lookups import require_access
from services.features.arenas.views.arenas import view_arena
from services.features.arenas.views.shapes import LiveArena
from services.features.social.live.frames import members_in
from services.infra.limits import costs
from services.live.feed import KeysOf
from services.live.topic_state import Onlooker, Outline, TopicKind, TopicState, Update
from services.store.stream_reader import StreamReader
from services.views.context import ViewContext

SHOWN = 20
_ROOMFUL, _ROOM_PACE_S, _CROWD_PACE_S = 50, 1.0, 2.0
_AMENDED = "any-arena-amended"
"""Something has happened outside arenas that may show in one."""


_KEYS: KeysOf = {
    InArena: lambda event: [ARENA(event.arena_id).name],
    RoundWithdrawn | RoundRestored: lambda event: [] if event.day else [_AMENDED],
    ProfileChanged | HidingEvent: lambda _: [_AMENDED],
}


class ArenaState(TopicState[Onlooker]):
    def __init__(self, name: str, arena_id: str) -> None:
        super().__init__(name)
        self._arena_id = arena_id
        self._encoded = b""
        self._race_id: str | None = None
        """The race on show, which stays until it ends even if others take the lead."""
        self._race_keys: list[str] = []

    async def settle(self, commands: CommandRunner) -> StreamReader:
        await commands.run(arenas.settle, self._arena_id)
        return StreamReader(commands.log, await commands.log.head())

    async def is_overdue(self, now: datetime) -> bool:
        return bool(due(await self.streams.get(ARENA(self._arena_id)), now))

    async def viewer(self, streams: StreamReader, viewer_id: str | None) -> tuple[Onlooker, Outline]:
        await self.require_access(viewer_id)  # so that a sweep keeps the group's stream
        return Onlooker(), Outline(revealed=False)

    async def require_access(self, viewer_id: str | None) -> None:
        await require_access(self.streams, await self.streams.get(ARENA(self._arena_id)), viewer_id)

    async def load(self) -> None:
        await self.streams.get(ARENA(self._arena_id))
        if not self._encoded:
            await self._read()
        self.streams.want([_AMENDED, *self._race_keys])

    async def refresh(self) -> bool:
        before = self._encoded
        try:
            await self._read()
        except Unavailable:
            self._note_stale()
        return self._encoded != before

    async def snapshot(self, viewer: Onlooker) -> Raw:
        return Raw(self._encoded)

    async def update(self, events: Sequence[Event]) -> Update:
        self._note_stale()
        return Update(viewers=members_in(events))

    def _note_stale(self) -> None:
        self.is_stale = True

    async def _read(self) -> None:
        context = ViewContext(self.sources, None, on_stale=self._note_stale)
        is_on = self._race_id and (await context.streams.get(RACE(self._race_id))).is_live
        arena = await view_arena(context, self._arena_id, None, SHOWN, self._race_id if is_on else None)
        self._encoded = json.encode({name: getattr(arena, name) for name in LiveArena.__struct_fields__})
        self.pace_s = _ROOM_PACE_S if arena.players <= _ROOMFUL else _CROWD_PACE_S
        race = arena.leaders_race
        self._race_id = race.id if race else None
        self._race_keys = [ROUND(each.round.id).name for each in race.racers if each.round] if race else []
        self.streams.want(self._race_keys)


TOPIC = TopicKind("arena:ID", ArenaState, LiveArena, public=True, keys_of=_KEYS, cost=costs.TOPIC)
