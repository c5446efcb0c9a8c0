"""The quick-match queue: one ticket for each waiting player, in a Redis hash that may be lost."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from msgspec import json
from redis import RedisError

from domain.race.pairing import TICKET_LIFE, Ticket
from domain.refusals import Unavailable
from services.infra.bus import Bus


class MatchQueue:
    def __init__(self, bus: Bus) -> None:
        self._redis = bus.redis
        self._key = f"{bus.namespace}:tickets"

    async def add(self, player_id: str, ticket: Ticket, now: datetime) -> dict[str, Ticket]:
        """Stores a player's ticket, and returns everyone else's."""
        pipeline = self._redis.pipeline()
        pipeline.hset(self._key, player_id, json.encode(ticket))
        pipeline.expire(self._key, TICKET_LIFE)
        pipeline.hgetall(self._key)
        with _needing_redis():
            *_, stored = await pipeline.execute()
        tickets = {id: json.decode(text, type=Ticket) for id, text in stored.items() if id != player_id}
        if lapsed := [id for id, ticket in tickets.items() if ticket.expires_at <= now]:
            await self.remove(*lapsed)
        return tickets

    async def remove(self, *player_ids: str) -> None:
        with _needing_redis():
            await self._redis.hdel(self._key, *player_ids)


@contextmanager
def _needing_redis() -> Iterator[None]:
    try:
        yield
    except (RedisError, OSError) as error:
        raise Unavailable("Quick match is unavailable just now. Races by invite still work.") from error
