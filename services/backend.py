"""Wires one process to PostgreSQL and Redis."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, aclosing, asynccontextmanager, closing, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Concatenate, ParamSpec, TypeVar

import asyncpg
from redis import RedisError
from redis.asyncio import Redis

from domain.keyed import Secret
from domain.refusals import Refusal, Unavailable
from services.background import repeating
from services.bus import Bus, connect_redis
from services.commands.change import Change
from services.commands.turns import Turns
from services.errors import SetupError
from services.limits import Limits
from services.passwords import Passwords
from services.presence import Presence
from services.projector.tables import install
from services.settings import Settings
from services.solving.queue import SolverQueue
from services.store.database import Database
from services.store.identity import Identities
from services.store.log import Conflict, EventLog
from services.store.migrate import migrate
from services.store.outages import DEADLINE_S, OUTAGES
from services.store.snapshot import Snapshot

Clock = Callable[[], datetime]
P = ParamSpec("P")
T = TypeVar("T")


def system_clock() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Backend:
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
    turns: Turns = field(default_factory=Turns)

    def snapshot(self, position: int | None = None) -> Snapshot:
        return Snapshot(self.log, position)

    async def run(
        self, command: Callable[Concatenate[Change, P], Awaitable[T]], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Loads, decides and appends. If what it read has moved on, the command decides again."""
        now, give_up_at = self.clock(), time.monotonic() + DEADLINE_S

        async def attempt() -> T:
            change = Change(self.log, self.identities, self.secret, now, self.solver)
            try:
                result = await command(change, *args, **kwargs)
            except Refusal:
                await change.commit_kept()
                raise
            await change.commit()
            return result

        # One conflict is common and passing: all who find a day unopened have it, and none twice.
        for _ in range(2):
            try:
                return await attempt()
            except Conflict as conflict:
                contested = conflict.written
        async with self.turns.at(contested):
            while time.monotonic() < give_up_at:
                with suppress(Conflict):
                    return await attempt()
        raise Unavailable("Too many requests are changing the same thing at once. Try again.")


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
        yield Backend(
            settings,
            clock,
            secret,
            database,
            log,
            Identities(database),
            passwords,
            bus,
            Presence(bus),
            solver,
            limits,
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
