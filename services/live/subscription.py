"""A topic's subscribers, and the sending of frames to all of them."""

import asyncio
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager

import structlog

from domain.refusals import Refusal, Unavailable
from domain.spoilers import ViewerState, Visibility, visibility
from services.infra.background import in_slices
from services.live.send_queue import Encoded, SendQueue, encode
from services.live.topic_state import Broadcast, Outline
from services.views.frames import ErrorFrame

# A send costs far more than a frame does. So after sending to a crowd, a topic lets frames gather for a
# time that grows with the crowd. The first frame after a quiet spell never waits.
_FEW_SUBSCRIBERS = 16
_GATHER_S_EACH = 0.001
_LONGEST_GATHER_S = 0.5

_log = structlog.get_logger()


class Subscription:
    """One socket's place on one topic."""

    __slots__ = ("after", "is_open", "on_end", "outline", "queue", "topic", "viewer", "viewer_id")

    viewer: ViewerState
    outline: Outline

    def __init__(
        self,
        topic: str,
        queue: SendQueue,
        viewer_id: str | None,
        after: int | None,
        on_end: Callable[[str], None],
    ) -> None:
        self.topic = topic
        self.queue = queue
        self.viewer_id = viewer_id
        self.after = after
        """Where the client asks to resume from."""
        self.on_end = on_end
        self.is_open = True

    @contextmanager
    def isolated(self) -> Iterator[None]:
        """For work on this subscriber's behalf: an error in it ends this subscription, and no other."""
        try:
            yield
        except Exception as error:
            log_failure(self.topic, error)
            self.fail(error)

    def fail(self, error: Exception) -> None:
        """A refusal ends this subscription. Anything else closes its socket, so that the client resumes."""
        if not self.is_open:
            return
        if isinstance(error, Refusal) and not isinstance(error, Unavailable):
            self.queue.put(ErrorFrame(error.code, str(error), topic=self.topic))
        else:
            self.queue.fail(error)
        self.on_end(self.topic)


def log_failure(topic: str, error: Exception) -> None:
    if not isinstance(error, Refusal):
        _log.error("subscription failed", topic=topic.partition(":")[0], exc_info=error)


class Subscribers:
    __slots__ = ("_all", "_by_viewer", "_flusher", "_has_unsent")

    def __init__(self) -> None:
        self._all: dict[Subscription, None] = {}
        self._by_viewer: dict[str, list[Subscription]] = {}
        self._has_unsent = False
        self._flusher: asyncio.Task[None] | None = None

    def __len__(self) -> int:
        return len(self._all)

    def __iter__(self) -> Iterator[Subscription]:
        """Over a copy, since a subscription may end meanwhile."""
        return iter(list(self._all))

    def of(self, viewer_ids: Collection[str] | None) -> list[Subscription]:
        """Those players' subscriptions, or everyone's."""
        if viewer_ids is None:
            return list(self)
        return [each for id in viewer_ids for each in self._by_viewer.get(id, ())]

    def add(self, subscription: Subscription) -> None:
        self._all[subscription] = None
        if subscription.viewer_id:
            self._by_viewer.setdefault(subscription.viewer_id, []).append(subscription)

    def discard(self, subscription: Subscription) -> None:
        if subscription in self._all:
            del self._all[subscription]
            if subscription.viewer_id:
                self._by_viewer[subscription.viewer_id].remove(subscription)
                if not self._by_viewer[subscription.viewer_id]:
                    del self._by_viewer[subscription.viewer_id]

    def send(
        self, broadcasts: Sequence[Broadcast], only: Callable[[Subscription], bool] | None = None
    ) -> None:
        """Queues one command's frames for each subscriber. They are encoded once for each visibility."""
        rounds = [each.round for each in broadcasts if each.round]
        encoded: dict[tuple[Visibility, ...], Encoded] = {}
        for subscription in filter(only, self) if only else self:
            try:
                seen: tuple[Visibility, ...] = ()
                for round in rounds:
                    seen += (visibility(round, subscription.viewer),)
                if (frames := encoded.get(seen)) is None:
                    frames = encoded[seen] = encode(*(each.build(subscription.viewer) for each in broadcasts))
                subscription.queue.add(frames)
            except Exception as error:  # as `isolated` does, which would cost more than all the rest
                log_failure(subscription.topic, error)
                subscription.fail(error)

    def flush(self) -> None:
        if len(self) <= _FEW_SUBSCRIBERS:
            for subscription in self:
                subscription.queue.flush()
            return
        self._has_unsent = True
        if self._flusher is None:
            self._flusher = asyncio.create_task(self._flush_crowd())

    async def _flush_crowd(self) -> None:
        try:
            while self._has_unsent:
                self._has_unsent = False
                async for subscription in in_slices(self):
                    subscription.queue.flush()
                await asyncio.sleep(min(len(self) * _GATHER_S_EACH, _LONGEST_GATHER_S))
        finally:
            self._flusher = None
