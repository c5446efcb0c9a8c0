"""What a feature adds to the server. Built-in features and plug-ins say it in the same way."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import KW_ONLY, dataclass, field
from importlib import import_module
from itertools import starmap
from typing import TYPE_CHECKING, Any

from domain.event import types_in
from domain.refusals import Refusal
from domain.streams import StreamKind
from projections.projection import Projection
from services.commands.unit_of_work import UnitOfWork
from services.hooks import Hook, Hooks, Step
from services.views.announcements import Announcement
from services.views.context import ViewContext
from services.views.public_events import PublicEvents
from services.workers.handlers import Handler
from services.workers.timers import Timer, projection_of

if TYPE_CHECKING:
    import click
    from litestar import Litestar
    from litestar.types import ASGIApp, ControllerRouterHandler

    from services.backend import Backend
    from services.live.frames import FrameHandler
    from services.live.topic_state import TopicKind

MERGE = Hook[[UnitOfWork, str, str], None]()
ERASURE = Hook[[UnitOfWork, str], None]()


@dataclass(frozen=True, eq=False)
class Feature:
    name: str
    _: KW_ONLY
    streams: Sequence[StreamKind[Any]] = ()
    projections: Sequence[Projection] = ()
    handlers: Sequence[Handler] = ()
    timers: Sequence[Timer] = ()
    routes: Sequence[ControllerRouterHandler] = ()
    """Routers. A plug-in may also list handlers."""
    topics: Sequence[TopicKind] = ()
    commands: Sequence[click.Command] = ()
    migrations: Sequence[str] = ()
    """SQL scripts, each run once and in order. The tables that they create are backed up."""
    on_merge: Callable[[UnitOfWork, str, str], Awaitable[None]] | None = None
    """Gives an account what a guest had. It is passed the guest's id, and then the account's."""
    on_erase: Callable[[UnitOfWork, str], Awaitable[None]] | None = None
    export: Callable[[ViewContext], Awaitable[object]] | None = None
    """What it holds about the caller. That goes under the feature's name, unless it is `Sections`."""
    refusals: Sequence[type[Refusal]] = ()
    """Its own error codes, for the API's documents."""
    actions: Sequence[str] = ()
    """The kinds of action that it records in the audit."""
    announcements: Sequence[Announcement] = ()
    export_tables: Mapping[str, str] = field(default_factory=dict)
    """Queries of `events`, by name. Each becomes a view in `reporting`, and a table of `codebreak export`.

    It needs the columns `position`, `started_position`, `day` and `game`, and must hold no code or guess.
    """

    tables: Sequence[str] = ()
    """Those of its tables that the store's own migrations create, each after those that it refers to."""
    hooks: Sequence[Step] = ()
    parts: Sequence[Callable[[Backend], AbstractAsyncContextManager[object]]] = ()
    """What it keeps for as long as a process runs. `Backend.part` finds each by its class."""
    workers: Sequence[Callable[[Backend], AbstractAsyncContextManager[object]]] = ()
    """Each is entered for as long as the process runs timers and handlers."""
    frames: Sequence[FrameHandler] = ()
    public_events: Sequence[PublicEvents] = ()
    direct_routes: Sequence[Callable[[Litestar, ASGIApp], ASGIApp]] = ()
    """Each answers some requests ahead of Litestar, and passes the rest to the app that it is given."""


class Features:
    """The features of one process, and all that they add together."""

    def __init__(self, *features: Feature) -> None:
        self._features = features
        self.streams = [kind for each in features for kind in each.streams]
        self.event_types = types_in(*(kind.events for kind in self.streams))
        self.handlers = [handler for each in features for handler in each.handlers]
        self.topics = [kind for each in features for kind in each.topics]
        self.frames = [handler for each in features for handler in each.frames]
        self.public_events = [forms for each in features for forms in each.public_events]
        self.refusals = [refusal for each in features for refusal in each.refusals]
        self.actions = [action for each in features for action in each.actions]
        self.announcements = [announcement for each in features for announcement in each.announcements]
        self.export_tables = {name: query for each in features for name, query in each.export_tables.items()}
        self.commands = [command for each in features for command in each.commands]
        self.tables = [table for each in features for table in each.tables]
        self.migrations = {each.name: each.migrations for each in features if each.migrations}
        self.timers = [timer for each in features for timer in each.timers]
        self.timers_by_projection = {
            name: [timer for timer in self.timers if timer.projection == name]
            for name in dict.fromkeys(timer.projection for timer in self.timers)
        }
        self.projections = [projection for each in features for projection in each.projections]
        self.projections += starmap(projection_of, self.timers_by_projection.items())
        self.hooks = Hooks(
            [
                *(step for each in features for step in each.hooks),
                *(MERGE.runs(each.on_merge) for each in features if each.on_merge),
                *(ERASURE.runs(each.on_erase) for each in features if each.on_erase),
            ]
        )

    def __iter__(self) -> Iterator[Feature]:
        return iter(self._features)


def load_features(plugins: tuple[str, ...]) -> Features:
    """The built-in features and these plug-ins. They import the core, so it can load them only by name."""
    loaded: Features = import_module("services.plugins").with_plugins(plugins)
    return loaded
