"""Nudges between processes, through Redis. Any of them may be lost, so every listener also polls."""

import asyncio
import secrets
from collections import defaultdict
from collections.abc import Callable
from typing import Literal

from redis.asyncio import Redis
from redis.exceptions import TimeoutError as RedisTimeout

from services.infra.background import Signal

Channel = Literal["log", "presence", "reading", "roll_call", "here"]
"""The log has grown; a player has come or gone; a reader is waiting for a projection;
a player's sockets are to be pinged; one of them has answered."""

_QUIET_S = 2.0
_GATHER_S = 0.02
"""After a message, so that a busy process wakes the others at most fifty times a second."""


class Bus:
    def __init__(self, redis: Redis, namespace: str) -> None:
        self.redis = redis
        self.namespace = namespace
        """Starts every Redis key and channel, so that installations can share a server."""
        self.node = secrets.token_hex(8)
        self._listeners: defaultdict[str, list[Callable[[str], None]]] = defaultdict(list)
        self._outbox: set[str] = set()
        self._posted = Signal()

    def listen(self, channel: Channel, listener: Callable[[str], None]) -> None:
        self._listeners[channel].append(listener)

    def publish(self, channel: Channel, subject: str = "") -> None:
        """Tells this process at once and the others soon. It never waits for Redis."""
        self.deliver(channel, subject)
        self._outbox.add(f"{channel}:{subject}")
        self._posted.set()

    async def send(self) -> None:
        await self._posted.wait()
        messages, self._outbox = self._outbox, set()
        await self.redis.publish(self.namespace, " ".join((self.node, *messages)))
        await asyncio.sleep(_GATHER_S)

    async def receive(self) -> None:
        async with self.redis.pubsub() as subscription:
            await subscription.subscribe(self.namespace)
            pinged = False
            while True:
                message = await subscription.get_message(timeout=_QUIET_S)
                if message is None:  # a frozen server looks like a quiet one, until it is pinged
                    if pinged:
                        raise RedisTimeout("Redis does not answer a ping")
                    await subscription.ping()
                elif message["type"] == "message":
                    self._unpack(message["data"])
                pinged = message is None

    def _unpack(self, data: str) -> None:
        node, *messages = data.split(" ")
        if node != self.node:
            for message in messages:
                channel, _, subject = message.partition(":")
                self.deliver(channel, subject)

    def deliver(self, channel: str, subject: str) -> None:
        """Tells this process alone."""
        for listener in self._listeners[channel]:
            listener(subject)
