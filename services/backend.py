"""Builds a process's parts and connects them to each other, to PostgreSQL and to Redis."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, aclosing, asynccontextmanager, closing
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Concatenate, ParamSpec, TypeVar

import asyncpg
from redis import RedisError
from redis.asyncio import Redis

from domain.calendar import Clock
from domain.secret import Secret
from services.commands import rounds
from services.commands.matchmaking import Matchmaker
from services.commands.runner import CommandRunner
from services.commands.unit_of_work import UnitOfWork
from services.infra.background import repeating
from services.infra.bus import Bus, connect_redis
from services.infra.limits import Limits
from services.infra.match_queue import MatchQueue
from services.infra.passwords import Passwords
from services.infra.presence import Presence
from services.infra.solver.queue import SolverQueue
from services.settings import Settings, SetupError
from services.store import reaction_checkpoints, username_keys
from services.store.database import Database
from services.store.identity import Caller, Identities
from services.store.log import EventLog
from services.store.migrate import migrate
from services.store.outages import OUTAGES
from services.store.projection_reader import ProjectionReader
from services.store.projection_tables import install
from services.store.stream_reader import StreamReader
from services.views import shapes
from services.views.context import ViewContext, ViewSources
from services.views.rounds import view_round
from services.workers.projector import Projector
from services.workers.reactions import REACTIONS
from services.workers.reactor import Reactor
from services.workers.timers import Timers

P = ParamSpec("P")
T = TypeVar("T")


def system_clock() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Backend:
    """The parts of one process. Only the packages above this module are given the whole of it."""

    settings: Settings
    clock: Clock
    secret: Secret
    database: Database
    log: EventLog
    identities: Identities
    passwords: Passwords
    bus: Bus
    presence: Presence
    solver: SolverQueue
    limits: Limits
    commands: CommandRunner
    matchmaker: Matchmaker
    projector: Projector
    sources: ViewSources

    async def run(
        self,
        command: Callable[Concatenate[UnitOfWork, P], Awaitable[T]],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        return await self.commands.run(command, *args, **kwargs)

    def streams(self, position: int | None = None) -> StreamReader:
        return StreamReader(self.log, position)

    async def guess(
        self, caller: Caller, round_id: str, typed: str | float, *, turn: int | None, key: str | None
    ) -> shapes.Round:
        """Makes a guess and gives the reply, for HTTP and sockets alike."""
        receipt = await self.commands.run(rounds.guess, caller.id, round_id, typed, turn, key)
        return await view_round(ViewContext(self.sources, caller, receipt.streams), round_id)

    @asynccontextmanager
    async def running_workers(self) -> AsyncIterator[None]:
        """Runs the projections, timers and reactions for as long as the block lasts."""
        await self.projector.retry_halted()
        timers = Timers(self.database, self.commands)
        reactors = [Reactor(each, self.database, self.bus, self.commands) for each in REACTIONS]
        async with repeating(
            self.projector.follow, self.projector.upgrade, timers.tick, *(each.follow for each in reactors)
        ):
            yield


@asynccontextmanager
async def open_backend(settings: Settings, clock: Clock = system_clock) -> AsyncIterator[Backend]:
    """Connects and migrates. A server that cannot be used is a `SetupError`."""
    async with AsyncExitStack() as stack:
        database = await open_database(settings.database_url)
        stack.callback(database.close)
        secret = database.secret = await _prepare(database)
        redis = await stack.enter_async_context(_open_redis(settings.redis_url))
        bus = Bus(redis, f"codebreak:{secret.id('redis')[:12]}")
        log = EventLog(database, on_growth=lambda: bus.publish("log"))
        await stack.enter_async_context(repeating(bus.send, bus.receive))
        stack.push_async_callback(log.finish)
        passwords = stack.enter_context(closing(Passwords()))
        solver = await stack.enter_async_context(aclosing(SolverQueue()))
        limits = Limits(bus, secret, lambda: clock().timestamp(), enabled=settings.rate_limits)
        identities, presence, projector = Identities(database), Presence(bus), Projector(database, bus)
        commands = CommandRunner(log, identities, secret, clock, solver)
        projections = ProjectionReader(database, projector.hurry)
        yield Backend(
            settings=settings,
            clock=clock,
            secret=secret,
            database=database,
            log=log,
            identities=identities,
            passwords=passwords,
            bus=bus,
            presence=presence,
            solver=solver,
            limits=limits,
            commands=commands,
            matchmaker=Matchmaker(commands, MatchQueue(bus), presence),
            projector=projector,
            sources=ViewSources(log, identities, projections, presence, solver, secret, clock),
        )


async def open_database(url: str) -> Database:
    try:
        return await Database.open(url)
    except (*OUTAGES, asyncpg.PostgresError, asyncpg.InterfaceError, ValueError, OverflowError) as error:
        raise _unreachable("PostgreSQL", "CODEBREAK_DATABASE_URL", error) from error


async def _prepare(database: Database) -> Secret:
    try:
        async with database.connection(deadline_s=None) as connection:
            secret = await migrate(connection)
            await install(connection)
            await username_keys.fill_in(connection)
            await reaction_checkpoints.install(connection, [each.name for each in REACTIONS])
            return secret
    except (asyncpg.InsufficientPrivilegeError, asyncpg.DuplicateTableError) as error:
        raise SetupError(
            f"Cannot set up the database ({error}). Point CODEBREAK_DATABASE_URL at a database"
            " that its user owns and that nothing else uses."
        ) from error


@asynccontextmanager
async def _open_redis(url: str) -> AsyncIterator[Redis]:
    async with AsyncExitStack() as stack:
        try:
            redis = connect_redis(url)
            stack.push_async_callback(redis.aclose)
            await redis.ping()
        except (RedisError, OSError, ValueError, TypeError) as error:  # the last: an unknown ?option
            raise _unreachable("Redis", "CODEBREAK_REDIS_URL", error) from error
        yield redis


def _unreachable(server: str, setting: str, error: Exception) -> SetupError:
    # A parser's message may quote a piece of the URL, and that may be a piece of the password.
    is_malformed = isinstance(error, ValueError | TypeError)
    cause = "the URL is malformed" if is_malformed else " ".join(str(error).split())
    return SetupError(
        f"Cannot connect to {server} ({cause or 'no answer'})."
        f" Correct {setting}, or unset it to run one locally."
    )
