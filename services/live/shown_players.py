"""The names and presence of the players that one topic shows."""

from collections.abc import Collection, Iterable

from domain.event import Event
from domain.identity import ProfileChanged, stream_of
from services.live.presence_watchers import Listener, PresenceWatchers
from services.store.profiles import Profile
from services.views.context import ViewSources, show_profile
from services.views.shapes import Player


class ShownPlayers:
    """Holds a topic's names and presence. Neither is in the log, so each is looked up and kept current."""

    __slots__ = ("_last_change", "_listener", "_profiles", "_sources", "_watchers", "by_id", "online")

    def __init__(self, sources: ViewSources, watchers: PresenceWatchers, listener: Listener) -> None:
        self.by_id: dict[str, Player] = {}
        self.online: dict[str, bool] = {}
        """Only for those whose presence the topic shows."""
        self._profiles: dict[str, Profile] = {}
        self._last_change: int | None = None
        self._sources = sources
        self._watchers = watchers
        self._listener = listener

    @property
    def keys(self) -> list[str]:
        """The streams in which a change to any of the names is recorded."""
        return [stream_of(profile.named_after) for profile in self._profiles.values()]

    async def show(self, ids: Collection[str], with_presence: Collection[str] = ()) -> None:
        """Keeps these players from now on, and no others."""
        for id in self.by_id.keys() - ids:
            del self.by_id[id], self._profiles[id]
        await self._look_up(id for id in ids if id not in self.by_id)
        self._drop_presence(self.online.keys() - with_presence)
        if new := [id for id in with_presence if id not in self.online]:
            online = await self._sources.presence.online(new)
            self.online |= {id: id in online for id in new}
            self._watchers.add(new, self._listener)

    async def last_change(self) -> int:
        """A position after which none of the names has changed."""
        if self._last_change is None:
            self._last_change = await self._sources.log.last_position(self.keys)
        return self._last_change

    async def update(self, events: Iterable[Event], position: int) -> list[Player]:
        """Returns those whose name a command's events have changed."""
        ids = {e.player_id for e in events if isinstance(e, ProfileChanged)}
        if not ids:
            return []
        if self._last_change is not None:
            self._last_change = max(self._last_change, position)
        before = {id: self.by_id[id] for id, profile in self._profiles.items() if profile.named_after in ids}
        await self._look_up(before)
        return [now for id, old in before.items() if (now := self.by_id[id]) != old and now.id == old.id]

    def close(self) -> None:
        self._drop_presence(list(self.online))
        self._listener = lambda *_: None  # or only the cycle collector could free its topic

    async def _look_up(self, ids: Iterable[str]) -> None:
        found = await self._sources.profiles.of(ids)
        self._profiles |= found
        self.by_id |= {id: show_profile(profile) for id, profile in found.items()}

    def _drop_presence(self, ids: Collection[str]) -> None:
        self._watchers.remove(ids, self._listener)
        for id in ids:
            del self.online[id]
