"""Tells whether Redis takes writes and messages now, and logs why not."""

import asyncio

import structlog
from redis.exceptions import ReadOnlyError, RedisError

from services.infra.bus import Bus
from services.infra.redis_client import require_standalone

_WATCH_PAUSE_S = 1.0

_log = structlog.get_logger()


class RedisHealth:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._logged: str | None = None

    async def fault(self) -> str | None:
        """Why Redis cannot be used, if it cannot."""
        redis, namespace = self._bus.redis, self._bus.namespace
        try:
            await require_standalone(redis)
            await redis.set(f"{namespace}:heartbeat", "", ex=10)
            await redis.publish(namespace, self._bus.node)  # a message with nothing in it
        except ReadOnlyError:
            # After a failover the address leads to the new primary, but open connections stay where they are.
            await redis.connection_pool.disconnect()
            return "it is a read-only replica"
        except (RedisError, OSError) as error:
            return str(error) or type(error).__name__
        return None

    async def watch(self) -> None:
        if (cause := await self.fault()) != self._logged:
            if cause:
                _log.warning("Redis cannot be used", cause=cause)
            else:
                _log.info("Redis can be used again")
        self._logged = cause
        await asyncio.sleep(_WATCH_PAUSE_S)
