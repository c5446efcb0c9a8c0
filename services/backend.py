"""Builds a process from its features, and connects it to PostgreSQL and Redis."""

from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from typing import Any, Concatenate, Literal, ParamSpec, TypeVar

import asyncpg
import structlog

from domain.calendar import Calendar, Clock
from domain.identity import PlayerStatus
from domain.refusals import Banned, Unavailable
from domain.secret import Secret
from projections.calendar import calendar_of
from projections.projection import Connection
from services.commands.runner import CommandRunner
from services.commands.unit_of_work import UnitOfWork
from services.feature import Features, load_features
from services.hooks import Hook
from services.infra.background import repeating
from services.infra.bus import Bus
from services.infra.limits import Limits
from services.infra.presence import Presence
from services.infra.redis_client import open_redis
from services.infra.redis_health import RedisHealth
from services.infra.solver.queue import SolverQueue
from services.languages import languages_of
from services.settings import Settings
from services.setup_error import SetupError
from services.store import feature_tables, handler_checkpoints, projection_tables
from services.store.calendar import settle_calendar
from services.store.database import Database
from services.store.growth import Growth
from services.store.health import DatabaseHealth
from services.store.log import EventLog
from services.store.migrate import migrate
from services.store.outages import cause_of
from services.store.profiles import Profiles
from services.store.projection_reader import ProjectionReader
from services.store.stream_reader import StreamReader
from services.store.tokens import Caller, Tokens
from services.views.context import ViewSources
from services.workers.handlers import HandlerRunner
from services.workers.projector import Projector
from services.workers.timers import Timers

P = ParamSpec("P")
T = TypeVar("T")
Start = Literal["began", "changed_clock", "resumed"]

STARTING = Hook[[Connection, Features], None]()
"""At every start, once the database has been migrated."""
BAN_ENDING = Hook[[UnitOfWork, str], None]()
"""A player has come back whose ban is over, and its timer is late."""

_log = structlog.get_logger()


def system_clock() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Backend(ViewSources):
    """The parts of one process."""

    features: Features
    start: Start
    """What opening this backend did to the installation."""
    database_health: DatabaseHealth
    growth: Growth
    bus: Bus
    redis_health: RedisHealth
    limits: Limits
    commands: CommandRunner
    projector: Projector
    _parts: dict[type, Any] = field(default_factory=dict)

    @property
    def sources(self) -> ViewSources:
        """Those that a view may use."""
        return self

    def part(self, kind: type[T]) -> T:
        """One of the features' `parts`."""
        found: T = self._parts[kind]
        return found

    def run(
        self,
        command: Callable[Concatenate[UnitOfWork, P], Awaitable[T]],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Coroutine[Any, Any, T]:
        return self.commands.run(command, *args, **kwargs)

    def streams(self, position: int | None = None) -> StreamReader:
        return StreamReader(self.log, position)

    async def authenticate(self, token: str, *, even_if: PlayerStatus = "active") -> Caller:
        """Whoever holds the token. A ban whose end has come is lifted first."""
        try:
            return await self.tokens.authenticate(token, even_if=even_if)
        except Banned as ban:
            if ban.until is None or self.clock() < ban.until:
                raise
            player_id = ban.player_id
        await self.run(lambda uow: uow.hooks.run(BAN_ENDING, uow, player_id))
        return await self.tokens.authenticate(token, even_if=even_if)

    @asynccontextmanager
    async def running_workers(self) -> AsyncIterator[None]:
        """Runs the timers, the handlers, the features' workers and the health checks until the block ends."""
        for caveat in self.database.caveats:
            _log.warning(f"CODEBREAK_DATABASE_URL: {caveat}")
        steps = (
            *(Timers(*each, self.commands).tick for each in self.features.timers_by_projection.items()),
            *(HandlerRunner(handler, self).follow for handler in self.features.handlers),
            self.tokens.sessions.use.keep_storing,
            self.database_health.watch,
            self.redis_health.watch,
        )
        async with repeating(*steps), AsyncExitStack() as stack:
            for worker in (worker for feature in self.features for worker in feature.workers):
                await stack.enter_async_context(worker(self))
            yield


@asynccontextmanager
async def open_backend(
    settings: Settings, clock: Clock = system_clock, features: Features | None = None
) -> AsyncIterator[Backend]:
    """Connects and migrates. A server that cannot be used is a `SetupError`, but Redis may be down.

    By default it has the built-in features, and the plug-ins that the settings name.
    """
    features = features or load_features(settings.plugins)
    async with AsyncExitStack() as stack:
        database = await Database.open(settings.database_url)
        stack.callback(database.close)
        database_health = DatabaseHealth(database)
        secret, calendar, start = await _prepare(database, database_health, features, settings, clock())
        database.secret = secret

        redis = await stack.enter_async_context(open_redis(settings.redis_url))
        bus = Bus(redis, f"codebreak:{secret.id('redis')[:12]}")
        log = EventLog(database, features.event_types, on_growth=lambda: bus.publish("log"))
        await stack.enter_async_context(repeating(bus.send, bus.receive))
        stack.push_async_callback(log.finish)

        solver = await stack.enter_async_context(aclosing(SolverQueue()))
        tokens, profiles, presence = Tokens(database, clock), Profiles(database), Presence(bus, clock)
        tell = bus.deliver if settings.projecting else bus.publish
        backend = Backend(
            settings=settings,
            features=features,
            start=start,
            calendar=calendar,
            clock=clock,
            secret=secret,
            database_health=database_health,
            log=log,
            growth=Growth(log, bus),
            tokens=tokens,
            bus=bus,
            redis_health=RedisHealth(bus),
            presence=presence,
            limits=Limits(bus, secret, lambda: clock().timestamp(), settings),
            commands=CommandRunner(
                log,
                tokens,
                profiles,
                features.hooks,
                secret,
                calendar,
                clock,
                solver,
                languages_of(settings.theme),
            ),
            projector=Projector(database, bus, features.projections),
            profiles=profiles,
            projections=ProjectionReader(database, partial(tell, "reading")),
            public_events=features.public_events,
            solver=solver,
        )
        for open_part in (part for feature in features for part in feature.parts):
            part = await stack.enter_async_context(open_part(backend))
            backend._parts[type(part)] = part
        yield backend


async def _prepare(
    database: Database, health: DatabaseHealth, features: Features, settings: Settings, now: datetime
) -> tuple[Secret, Calendar, Start]:
    try:
        async with repeating(health.watch_setup), database.connection(deadline_s=None) as connection:
            async with connection.transaction():
                secret, is_new = await migrate(connection, features.tables)
                await feature_tables.migrate(connection, features.migrations)
                start: Start = "began" if is_new else "resumed"
                if await settle_calendar(connection, features.hooks, settings, now) and not is_new:
                    start = "changed_clock"
                    await projection_tables.start_afresh(connection, features.projections)
                calendar = await calendar_of(connection)
            await projection_tables.install(connection, features.projections)
            await handler_checkpoints.install(connection, [each.name for each in features.handlers])
            await features.hooks.run(STARTING, connection, features)
            return secret, calendar, start
    except Unavailable as outage:
        raise SetupError(f"Cannot set up the database ({cause_of(outage)}).") from outage
    except asyncpg.PostgresError as error:
        raise SetupError(
            f"Cannot set up the database ({cause_of(error)}). Point CODEBREAK_DATABASE_URL at a database"
            " that its user owns and that nothing else uses."
        ) from error
