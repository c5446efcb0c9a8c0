"""What each kind of topic must say about itself. `Topic` does the rest."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from datetime import datetime
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from domain.event import Event
from domain.games import MAIN
from domain.recorded import Recorded
from services.commands.runner import CommandRunner
from services.infra.limits import costs
from services.infra.limits.costs import Cost
from services.live.feed import FeedEvent, KeysOf
from services.live.frames import ChangeFrame, Frame
from services.live.shown_players import ShownPlayers
from services.store.live_streams import LiveStreams
from services.store.stream_reader import StreamReader
from services.views.context import ViewSources


class Viewer(Protocol):
    """Where someone stands towards the secret that a topic holds."""

    @property
    def is_revealed(self) -> bool: ...


class Onlooker(NamedTuple):
    """The viewer of a topic that has no secret."""

    is_revealed: bool = False


V = TypeVar("V", bound=Viewer)


class Broadcast(NamedTuple):
    """A frame for many viewers. If it holds a secret, it is built once for each sight of it."""

    build: Callable[[Any], Frame]
    sight: Callable[[Any], Hashable] | None = None
    """How much of the secret a viewer sees."""
    owner_id: str | None = None
    """The one viewer who may see it otherwise than a stranger who is as `is_revealed` as they are."""
    hidden_from: Collection[str] = ()
    """The players who are not sent it. Only an Update's changes may have any."""

    @classmethod
    def of(cls, frame: Frame) -> "Broadcast":
        return cls(lambda viewer: frame)


class Update(Struct, frozen=True):
    """What a command has done to a topic, besides the events that the topic carries."""

    changes: Sequence[Broadcast] = ()
    presence: Sequence[str] = ()
    """New players who are online."""
    needs_snapshot: bool = False
    """Whether every subscriber needs a new snapshot."""
    viewers: Collection[str] | None = ()
    """The players whose access or outline may have changed. None is everyone."""


class Outline(NamedTuple):
    """The part of one viewer's state that events do not convey."""

    revealed: bool
    """Whether they see every digit. A small frame tells them when they come to."""
    other_facts: object = None
    """When any of these changes, they are sent a snapshot."""


class TopicState(ABC, Generic[V]):
    """One topic's state in one process, which all its viewers share.

    Whatever it reads through `streams` is kept current from then on, with no further load.
    """

    streams: LiveStreams
    players: ShownPlayers
    sources: ViewSources
    game: str = MAIN
    """For a kind that is `per_game`. It is as the subscriber gave it, so `settle` must look it up."""
    strangers: Mapping[bool, Viewer] = {False: Onlooker(), True: Onlooker(True)}
    """A viewer with no stake in the topic, by `is_revealed`."""
    is_stale = False
    """A state that changes too often to send each change sets this in `update`, and has `refresh` called."""
    pace_s = 1.0
    """The least time between the snapshots that `refresh` causes."""

    def __init__(self, name: str) -> None:
        self.name = name

    @abstractmethod
    async def settle(self, commands: CommandRunner) -> StreamReader:
        """Does whatever has fallen due, and returns a reader at the head of the log."""

    @abstractmethod
    async def is_overdue(self, now: datetime) -> bool:
        """Whether `settle` would do anything."""

    @abstractmethod
    async def load(self) -> None:
        """Reads every stream, and names every player, that the topic now needs."""

    @abstractmethod
    async def update(self, events: Sequence[Event]) -> Update:
        """Is called once `streams` has moved past a command's events."""

    @abstractmethod
    async def viewer(self, streams: StreamReader, viewer_id: str | None) -> tuple[V, Outline]:
        """Where a viewer stands at that reader's position."""

    @abstractmethod
    async def snapshot(self, viewer: V) -> object:
        """The public state, at the position of `streams`."""

    async def refresh(self) -> bool:
        """Brings a stale state up to date, and says whether that changed it."""
        return False

    async def require_access(self, viewer_id: str | None) -> None:
        """Refuses a viewer who may not look."""

    def carries(self, event: Event) -> bool:
        """Whether subscribers are sent an event, if it has a public form."""
        return False

    async def revelation(self) -> Frame | None:
        """For a viewer whose outline has come to be `revealed`. None if there is nothing to show."""
        return None

    async def history(self, after: int) -> list[Recorded] | None:
        """The topic's stored events in order, from the command at a position on.

        None if a client cannot resume from there.
        """
        return None

    async def needs_refresh(self, after: int, missed: Sequence[Event]) -> bool:
        """Whether, since a position, the topic has changed for everyone in a way that events do not tell."""
        return False

    async def preload_viewers(self, viewer_ids: Collection[str]) -> None:
        """Loads at once what `viewer` would load for each of them."""

    def presence_changed(self) -> None:
        """Drops anything that the topic has made from `players.online`."""

    async def broadcast_of(self, carried: FeedEvent) -> Broadcast:
        """An event that the topic carries."""
        return Broadcast.of(carried.frame(self.name, digits=False))


@dataclass(frozen=True)
class TopicKind:
    form: str
    """Such as `race:ID`, which its viewers share. Without `:ID`, each player has their own."""
    open: Callable[[str, str], TopicState[Any]]
    """Is passed the topic's name, and the id in it or else the viewer's."""
    state: Any
    """The shape of its snapshots."""
    _: KW_ONLY
    public: bool = False
    """It needs no token, and so is shared even without `:ID`."""
    per_game: bool = False
    """Each game has its own. Other kinds ignore a subscription's game."""
    changes: Sequence[type[ChangeFrame]] = ()
    keys_of: KeysOf = field(default_factory=dict)
    """For the keys that its state asks for with `streams.want`."""
    cost: Cost = costs.TABLE_TOPIC

    def id_in(self, name: str) -> str | None:
        """None if the name is not of this kind, and empty if the kind has no id."""
        if not self.form.endswith(":ID"):
            return "" if name == self.form else None
        prefix = self.form.removesuffix("ID")
        return name.removeprefix(prefix) or None if name.startswith(prefix) else None
