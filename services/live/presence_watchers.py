"""Tells topics when the players that they show come and go."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable

from services.infra.background import Signal
from services.infra.bus import Bus
from services.infra.presence import EVERYONE, Presence

Listener = Callable[[str, bool], None]

# Nudges can be lost, so everyone is looked up again this often.
_RECHECK_S = 10.0


class PresenceWatchers:
    def __init__(self, presence: Presence, bus: Bus) -> None:
        self._presence = presence
        self._watchers: defaultdict[str, set[Listener]] = defaultdict(set)
        self._to_check: set[str] = set()
        self._nudged = Signal()
        self._recheck_at = 0.0
        bus.listen("presence", self._note)

    def add(self, player_ids: Iterable[str], listener: Listener) -> None:
        for player_id in player_ids:
            self._watchers[player_id].add(listener)
            self._note(player_id)

    def remove(self, player_ids: Iterable[str], listener: Listener) -> None:
        for player_id in player_ids:
            self._watchers[player_id].discard(listener)
            if not self._watchers[player_id]:
                del self._watchers[player_id]

    async def check(self) -> None:
        await self._nudged.wait(_RECHECK_S)
        due, self._to_check = self._to_check, set()
        if EVERYONE in due or time.monotonic() >= self._recheck_at:
            due, self._recheck_at = set(self._watchers), time.monotonic() + _RECHECK_S
        players = list(due)
        online = await self._presence.online(players)
        for player_id in players:
            for listener in self._watchers.get(player_id, ()):
                listener(player_id, player_id in online)

    def _note(self, player_id: str) -> None:
        if player_id == EVERYONE or player_id in self._watchers:
            self._to_check.add(player_id)
            self._nudged.set()
