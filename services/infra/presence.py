"""Who has a socket open, on any process.

Each process keeps its players' socket counts in a Redis hash that lapses unless it is renewed, so a process
that dies takes its players offline. Without Redis, a process knows only its own.
"""

import time
from collections import Counter
from collections.abc import Collection
from contextlib import suppress

from redis import RedisError

from services.infra.background import Signal
from services.infra.bus import Bus

EVERYONE = "*"
_BEAT_S = 1.0
_LAPSE_S = 5


class Presence:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._registry = f"{bus.namespace}:nodes"
        self._sockets: Counter[str] = Counter()
        self._changed: set[str] = set()
        self._came_or_went: set[str] = set()
        self._peers: frozenset[str] = frozenset()
        self._in_step = False
        self._wake = Signal()
        self._beat_at = 0.0
        bus.listen("presence", self._heard)

    async def sockets_of(self, player_id: str) -> int:
        """Exact for this process, and a moment old for the others."""
        elsewhere = await self._elsewhere([player_id])
        return elsewhere[player_id] + self._sockets[player_id]

    def arrive(self, player_id: str) -> None:
        self._sockets[player_id] += 1
        self._note(player_id, is_news=self._sockets[player_id] == 1)

    def depart(self, player_id: str) -> None:
        self._sockets[player_id] -= 1
        if self._sockets[player_id] == 0:
            del self._sockets[player_id]
        self._note(player_id, is_news=player_id not in self._sockets)

    async def online(self, player_ids: Collection[str]) -> set[str]:
        here = {id for id in player_ids if id in self._sockets}
        return here.union(await self._elsewhere([id for id in player_ids if id not in here]))

    async def _elsewhere(self, player_ids: list[str]) -> Counter[str]:
        found: Counter[str] = Counter()
        if player_ids and self._peers:
            pipeline = self._bus.redis.pipeline(transaction=False)
            for peer in self._peers:
                pipeline.hmget(self._key(peer), player_ids)
            with suppress(RedisError, OSError):
                for counts in await pipeline.execute():
                    found.update({id: int(n) for id, n in zip(player_ids, counts, strict=True) if n})
        return found

    async def share(self) -> None:
        """Writes this process's changes to Redis, renews its hash and notes which others are alive."""
        if self._in_step:
            await self._wake.wait(_BEAT_S)
        changed, self._changed = self._changed, set()
        news, self._came_or_went = self._came_or_went, set()
        try:
            await self._write(changed)
            if time.monotonic() >= self._beat_at:
                await self._beat()
        except (RedisError, OSError):
            self._in_step = False
            self._set_peers(frozenset())
            raise
        finally:
            for player_id in news:
                self._bus.publish("presence", player_id)

    async def _write(self, changed: set[str]) -> None:
        key = self._key(self._bus.node)
        pipeline = self._bus.redis.pipeline()
        pipeline.exists(key)
        if rewrite := not self._in_step:
            # The empty field keeps the hash in being, so that its absence means a flush or a lapse.
            pipeline.delete(key)
            pipeline.hset(key, mapping={id: self._sockets[id] for id in ("", *self._sockets)})
        for player_id in changed:
            if player_id in self._sockets:
                pipeline.hset(key, player_id, self._sockets[player_id])
            else:
                pipeline.hdel(key, player_id)
        pipeline.expire(key, _LAPSE_S)
        existed, *_ = await pipeline.execute()
        self._in_step = rewrite or bool(existed)
        if rewrite:
            await self._beat()
            self._bus.publish("presence", EVERYONE)

    async def _beat(self) -> None:
        now, _ = await self._bus.redis.time()
        pipeline = self._bus.redis.pipeline()
        pipeline.zadd(self._registry, {self._bus.node: now})
        pipeline.expire(self._registry, _LAPSE_S)
        pipeline.zremrangebyscore(self._registry, 0, now - _LAPSE_S)
        pipeline.zrange(self._registry, 0, -1)
        *_, nodes = await pipeline.execute()
        self._beat_at = time.monotonic() + _BEAT_S
        self._set_peers(frozenset(nodes) - {self._bus.node})

    def _set_peers(self, peers: frozenset[str]) -> None:
        if peers != self._peers:
            self._peers = peers
            self._bus.deliver("presence", EVERYONE)

    def _heard(self, subject: str) -> None:
        if subject == EVERYONE:  # perhaps from a process that has just started
            self._beat_at = 0.0
            self._wake.set()

    def _note(self, player_id: str, is_news: bool) -> None:
        if is_news:
            self._came_or_went.add(player_id)
        self._changed.add(player_id)
        self._wake.set()

    def _key(self, node: str) -> str:
        return f"{self._bus.namespace}:sockets:{node}"
