"""A subscriber that records every event frame.

`codebreak_client` drops an event that it has already seen, which would hide a server that repeats one.
"""

import asyncio
from contextlib import asynccontextmanager

from codebreak_client import CodebreakError
from codebreak_client.address import Address
from codebreak_client.live.connector import Connector, encode, receive
from codebreak_client.retry import Backoff, is_transient
from tests.faults.checker import LAST_EVENT
from tests.faults.history import Watch


class Watcher:
    def __init__(self, connector, retry, topic):
        self.watch = Watch(topic)
        self.has_snapshot = asyncio.Event()
        self._connector = connector
        self._retry = retry
        self._backoff = Backoff(retry)
        self._place = {}

    async def follow_to_the_end(self):
        while True:
            try:
                async with self._connector.connect() as (socket, ready):
                    return await self._listen(socket, ready.epoch)
            except CodebreakError as error:
                if not is_transient(error):
                    raise
                await asyncio.sleep(self._backoff.pause_after(error))

    async def _listen(self, socket, epoch):
        watch = self.watch
        await socket.send(encode({"type": "subscribe", "topic": watch.topic, **self._place}), text=True)
        async for frame in _frames(socket):
            match frame:
                case {"type": "snapshot", "position": position}:
                    self._place = {"after": position, "epoch": epoch}
                    if not self.has_snapshot.is_set():
                        watch.since = position
                        self.has_snapshot.set()
                case {"type": "resumed"}:
                    watch.resumes += 1
                case {"type": "event", "event": event}:
                    self._place["after"] = event["position"]
                    watch.events.append(event)
                    if event["type"] == LAST_EVENT[watch.topic.partition(":")[0]]:
                        return
                case {"type": "error", "code": code, "detail": detail}:
                    raise CodebreakError(code, detail)
            self._backoff = Backoff(self._retry)


async def _frames(socket):
    while True:
        for frame in await receive(socket):
            yield frame


@asynccontextmanager
async def watched(url, topic, tokens, retry, history):
    """Subscribes once for each token before the block, and after it waits until all have seen the end."""
    watchers = [Watcher(Connector(Address(url), token, timeout_s=30), retry, topic) for token in tokens]
    async with asyncio.TaskGroup() as tasks:
        for watcher in watchers:
            history.watches.append(watcher.watch)
            tasks.create_task(watcher.follow_to_the_end())
        for watcher in watchers:
            await watcher.has_snapshot.wait()
        yield
