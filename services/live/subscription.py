"""One socket's subscription to one topic."""

import asyncio
from collections.abc import Callable, Sequence

import structlog
from msgspec.structs import replace

from domain.recorded import Recorded
from domain.refusals import NotFound, Refusal, Unavailable
from services.live.auth import SocketAuth
from services.live.feed import Item, Watch
from services.live.hub import Hub
from services.live.send_queue import Close, SendQueue
from services.live.topic import Topic, TopicState
from services.views import frames
from services.views.context import ViewContext

MAX_MISSED = 500

_log = structlog.get_logger()


class Subscription:
    """Sends a snapshot, then each later event once and in order.

    When an event may change what the viewer sees, the subscription leaves the feed, looks at the
    topic as it stood right after that event, and rejoins the feed from there.
    """

    _state: TopicState

    def __init__(
        self,
        hub: Hub,
        send_queue: SendQueue,
        auth: SocketAuth,
        name: str,
        topic: Topic,
        on_end: Callable[[str], None],
    ) -> None:
        self._hub = hub
        self._send_queue = send_queue
        self._auth = auth
        self._name = name
        self._topic = topic
        self._on_end = on_end
        self._watch: Watch | None = None
        self._online: dict[str, bool] = {}
        self._resumed = False
        self._task: asyncio.Task[None] | None = None

    async def open(self, after: int | None) -> None:
        context = ViewContext(
            self._hub.backend.sources, self._auth.viewer, await self._topic.settle(self._hub.backend)
        )
        self._state = await self._topic.state_for(context)
        if after is None or not await self._resume(context, after):
            self._send_snapshot(context.streams.position)
        await self._follow(context.streams.position)

    def close(self) -> None:
        self._pause()
        if self._task:
            self._task.cancel()

    async def _resume(self, context: ViewContext, after: int) -> bool:
        """Sends what was missed, if it can. False if a snapshot is needed as well, or instead."""
        if after > context.streams.position or not await self._topic.reaches_back_to(context, after):
            return False
        history = await self._topic.history(context)
        later = [recorded for recorded in history if recorded.position > after]
        missed = [item for item in await self._hub.feed.items(later) if item.encoded(False)]
        if len(missed) > MAX_MISSED:
            return False
        try:
            then = await self._topic.state_for(
                ViewContext(
                    context.sources, self._auth.viewer, context.streams.at(_surely_seen(history, after))
                )
            )
        except NotFound:  # the client asks for everything from before the beginning
            then = self._state
        except Unavailable:
            raise
        except Refusal:
            return False
        self._send_queue.put(frames.ResumedFrame(self._name))
        self._resumed = True  # presence is not in the log, so whatever the client knew may be out of date
        self._send_queue.put(*self._frames_for(missed))
        return then.outline == self._state.outline

    async def _follow(self, position: int) -> None:
        self._hub.presence_watchers.add(self._state.online, self._tell)
        self._watch = Watch(self._state.keys, position, self._hear)
        await self._hub.feed.attach(self._watch)

    def _pause(self) -> None:
        if self._watch:
            self._hub.feed.detach(self._watch)
            self._hub.presence_watchers.remove(self._state.online, self._tell)
            self._watch = None

    def _hear(self, items: list[Item]) -> None:
        if any(self._topic.needs_refresh(item.event, self._state) for item in items):
            self._pause()
            self._task = asyncio.create_task(self._look_again(items))
        else:
            self._send_queue.put(*self._frames_for(items))

    async def _look_again(self, items: list[Item]) -> None:
        position = items[0].recorded.command_end
        try:
            news = self._frames_for(items)
            topic_state = await self._state_at(position)
            # These go out together, so that a drop cannot easily part an event from its snapshot.
            self._send_queue.put(*news)
            before, self._state = self._state, topic_state
            if topic_state.outline != before.outline:
                self._send_snapshot(position)
            await self._follow(position)
        except Unavailable as outage:
            self._send_queue.close(Close.TRY_LATER, str(outage))
        except Refusal as refusal:
            self._send_queue.put(frames.ErrorFrame(refusal.code, str(refusal), topic=self._name))
            self._on_end(self._name)
        except Exception:
            _log.exception("subscription failed", topic=self._name.partition(":")[0])
            self._send_queue.close(Close.SERVER_ERROR, "The server failed. Reconnect and resume.")

    async def _state_at(self, position: int) -> TopicState:
        backend = self._hub.backend
        return await self._topic.state_for(
            ViewContext(backend.sources, self._auth.viewer, backend.streams(position))
        )

    def _send_snapshot(self, position: int) -> None:
        self._send_queue.put(
            frames.SnapshotFrame(self._name, position, replace(self._state.state, position=position))
        )
        self._online |= self._state.online

    def _frames_for(self, items: Sequence[Item]) -> list[frames.EventFrame]:
        carried = (item for item in items if self._topic.carries(item.event))
        encoded = (item.encoded(self._state.digits.shown_in(item.event)) for item in carried)
        return [frames.EventFrame(self._name, event) for event in encoded if event]

    def _tell(self, player_id: str, online: bool) -> None:
        if self._online.get(player_id, None if self._resumed else False) != online:
            self._online[player_id] = online
            self._send_queue.put(frames.PresenceFrame(self._name, player_id, online))


def _surely_seen(history: Sequence[Recorded], after: int) -> int:
    """A client that stopped at an event may have missed the snapshot that followed its command."""
    end = next((recorded.command_end for recorded in history if recorded.position == after), None)
    return min((recorded.position - 1 for recorded in history if recorded.command_end == end), default=after)
