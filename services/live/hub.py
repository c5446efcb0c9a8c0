"""The feed, the open topics and the sockets of one process."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import date
from functools import partial, reduce
from operator import or_
from typing import Any

from msgspec import UNSET

from domain.games import MAIN, within
from domain.refusals import NotFound, Unauthorized
from services.backend import Backend
from services.commands.unit_of_work import UnitOfWork
from services.hooks import Hook
from services.infra.background import repeating
from services.live import frames
from services.live.feed import NEW_DAY, Feed
from services.live.pings import Pings
from services.live.presence_watchers import PresenceWatchers
from services.live.send_queue import Close, SendQueue
from services.live.topic import Topic
from services.live.topic_state import TopicKind

DAY_BEGINNING = Hook[[UnitOfWork], object]()
"""At midnight, if anyone here watches for `NEW_DAY`."""

_EPOCH_POLL_S = 1.0
_MIDNIGHT_POLL_S = 0.25


class Hub:
    """What the sockets of one process share."""

    def __init__(self, backend: Backend, epoch: str) -> None:
        self.backend = backend
        self.epoch = epoch
        self.handlers = {handler.frame: handler for handler in backend.features.frames}
        self.feed = Feed(backend.sources, backend.bus, [kind.keys_of for kind in backend.features.topics])
        self.inbound: Any = reduce(or_, frames.inbound(backend.features))
        self.presence_watchers = PresenceWatchers(backend.presence, backend.bus)
        self.pings = Pings(backend.bus)
        self.send_queues: set[SendQueue] = set()
        self.topics: dict[str | tuple[str, str], Topic] = {}
        """By name within their game, with the player's id for those of which each has their own."""
        self._today: date | None = None

    def kind_of(self, name: str) -> TopicKind:
        kinds = self.backend.features.topics
        if kind := next((kind for kind in kinds if kind.id_in(name) is not None), None):
            return kind
        raise NotFound(f"There is no such topic. Topics are {', '.join(kind.form for kind in kinds)}.")

    def game_of(self, frame: frames.SubscribeFrame | frames.UnsubscribeFrame) -> str:
        kinds = self.backend.features.topics
        has_game = any(kind.per_game and kind.id_in(frame.topic) is not None for kind in kinds)
        return frame.game if has_game and frame.game is not UNSET else MAIN

    def topic(self, name: str, viewer_id: str | None, game: str = MAIN) -> Topic:
        """The topic of that name, which is opened if nobody in this process has it open."""
        kind = self.kind_of(name)
        if viewer_id is None and not kind.public:
            raise Unauthorized("This is for players: send a token.")
        id = kind.id_in(name) or ""
        key: str | tuple[str, str] = within(game, name)
        if viewer_id and not (id or kind.public):
            id, key = viewer_id, (within(game, name), viewer_id)
        if key not in self.topics:
            on_close = partial(self.topics.pop, key)
            state = kind.open(name, id)
            state.game = game
            self.topics[key] = Topic(state, self.backend, self.feed, self.presence_watchers, on_close)
        return self.topics[key]

    def close_all(self, reason: str) -> None:
        for send_queue in self.send_queues:
            send_queue.close(Close.RESTARTING, reason)
        for topic in list(self.topics.values()):
            topic.close()

    async def watch_midnight(self) -> None:
        """Opens the new day for those who watch a Table, which is how they come to be sent it."""
        await asyncio.sleep(_MIDNIGHT_POLL_S)
        if self.feed.is_watched(NEW_DAY) and self._today != (today := self.backend.sources.today):
            await self.backend.run(lambda uow: uow.hooks.run(DAY_BEGINNING, uow))
            self._today = today

    async def watch_epoch(self) -> None:
        await asyncio.sleep(_EPOCH_POLL_S)
        if (epoch := await self.backend.log.epoch()) != self.epoch:
            self.epoch = epoch
            self.close_all("The log has been restored. Subscribe afresh.")
            self.feed.forget()


@asynccontextmanager
async def open_hub(backend: Backend) -> AsyncIterator[Hub]:
    hub = Hub(backend, await backend.log.epoch())
    async with repeating(
        hub.feed.follow,
        hub.presence_watchers.check,
        hub.watch_epoch,
        hub.watch_midnight,
        backend.presence.share,
    ):
        yield hub
