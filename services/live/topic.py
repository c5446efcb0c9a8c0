from abc import ABC, abstractmethod
from collections.abc import Mapping

from msgspec import Struct

from domain.event import Event
from domain.recorded import Recorded
from services.backend import Backend
from services.store.stream_reader import StreamReader
from services.views.context import ViewContext
from services.views.events import Digits


class TopicState(Struct, frozen=True):
    """A topic as one viewer sees it at one position."""

    state: Struct
    outline: object
    """The part of the state that events do not convey. When it changes, a new snapshot is sent."""
    keys: frozenset[str]
    """Which events to watch for: see `feed.Watch`."""
    digits: Digits
    online: Mapping[str, bool] = {}


class Topic(ABC):
    """Something to subscribe to. One is made for each viewer."""

    @abstractmethod
    async def settle(self, backend: Backend) -> StreamReader:
        """The head of the log, once any overdue timer has had its effect."""

    @abstractmethod
    async def state_for(self, context: ViewContext) -> TopicState:
        """Refuses a viewer who may not look."""

    @abstractmethod
    async def history(self, context: ViewContext) -> list[Recorded]:
        """Every event that the topic has carried, in order."""

    @abstractmethod
    def carries(self, event: Event) -> bool:
        """Whether a watched event is sent to subscribers."""

    @abstractmethod
    def needs_refresh(self, event: Event, topic_state: TopicState) -> bool:
        """Whether a watched event might change the scene's outline, keys or digits."""

    async def reaches_back_to(self, context: ViewContext, position: int) -> bool:
        """Whether a client that stopped at that position can carry on from it."""
        return True
