"""A topic made of one view, which is sent again whenever it changes."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any, get_type_hints

import structlog

from domain.event import Event
from domain.identity import stream_of
from services.live.snapshot_state import SnapshotState
from services.live.topic_state import Onlooker, TopicKind
from services.views.context import ViewContext, refuse_stale

View = Callable[[ViewContext, str], Awaitable[object]]

_log = structlog.get_logger()


def view_topic(
    form: str, view: View, events: Any, concerns: Callable[[Any], Iterable[str]], *, public: bool = False
) -> TopicKind:
    """`concerns` is passed each of `events`, and gives the ids whose view it may have changed.

    The view is passed the id in the topic's name, or for a form without `:ID` the subscriber's own.
    """

    def keys_of(event: Event) -> list[str]:
        try:
            return [f"{form} {id}" for id in concerns(event)]
        except Exception:  # which would otherwise stop every topic
            _log.exception("a topic could not read an event", topic=form, type=event.tag())
            return []

    class ViewState(SnapshotState):
        _shown: object = None

        async def load(self) -> None:
            context = ViewContext(self.sources, None, on_stale=refuse_stale)
            self._shown = await view(context, self.id)
            self.streams.want([f"{form} {self.id}", *map(stream_of, context.named)])

        async def snapshot(self, viewer: Onlooker) -> object:
            return self._shown

        async def _changes(self, events: Sequence[Event]) -> bool:
            before = self._shown
            await self.load()
            return self._shown != before

    return TopicKind(
        form, ViewState, get_type_hints(view).get("return", Any), public=public, keys_of={events: keys_of}
    )
