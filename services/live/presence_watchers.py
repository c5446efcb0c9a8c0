"""Tells subscriptions when the players that they show come and go."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable

from services.backend import Backend
from services.infra.background import Signal
from services.infra.presence import EVERYONE

Tell = Callable[[str, bool], None]

# Nudges can be lost, so everyone is looked up again this often.
_RECHECK_S = 10.0


class PresenceWatchers:
    def __init__(self, backend: Backend) -> None:
        self._presence = backend.presence
        self._watchers: defaultdict[str, set[Tell]] = defaultdict(set)
        self._doubted: set[str] = set()
        self._nudged = Signal()
        self._recheck_at = 0.0
        backend.bus.listen("presence", self._doubt)

    def add(self, player_ids: Iterable[str], tell: Tell) -> None:
        for player_id in player_ids:
            self._watchers[player_id].add(tell)
            self._doubt(player_id)

    def remove(self, player_ids: Iterable[str], tell: Tell) -> None:
        for player_id in player_ids:
            self._watchers[player_id].discard(tell)
            if not self._watchers[player_id]:
                del self._watchers[player_id]

    async def check(self) -> None:
        await self._nudged.wait(_RECHECK_S)
        doubted, self._doubted = self._doubted, set()
        if EVERYONE in doubted or time.monotonic() >= self._recheck_at:
            doubted, self._recheck_at = set(self._watchers), time.monotonic() + _RECHECK_S
        players = list(doubted)
        online = await self._presence.online(players)
        for player_id in players:
            for tell in self._watchers.get(player_id, ()):
                tell(player_id, player_id in online)

    def _doubt(self, player_id: str) -> None:
        if player_id == EVERYONE or player_id in self._watchers:
            self._doubted.add(player_id)
            self._nudged.set()
