"""Opens connections to whichever of a URL's hosts is the primary, and sets up their sessions."""

import asyncio
from collections.abc import Mapping
from enum import IntEnum
from typing import Any, NamedTuple, TypeAlias
from weakref import WeakSet

import asyncpg

from services.store.database_url import DatabaseUrl
from services.store.outages import CannotConnect, cause_of

DirectConnection: TypeAlias = "asyncpg.Connection[asyncpg.Record]"

_HEAD_START_S = 0.5

_SETTINGS = {
    "synchronous_commit": "on",
    "default_transaction_isolation": "read committed",
    "timezone": "UTC",
    "jit": "off",
    # Frees the locks of a process that froze in mid-transaction.
    "idle_in_transaction_session_timeout": "60s",
    # Or else a firewall may forget a quiet connection, without telling either end.
    "tcp_keepalives_idle": "60s",
}

# Settings are made after connecting, because a pooler refuses or drops them as startup parameters.
# The tables are in whichever schema they were created in, even if another has since come before it.
_SET_UP = """
    SELECT pg_is_in_recovery(), current_setting('transaction_read_only')::boolean,
        (SELECT count(set_config(name, value, false)) FROM unnest($1::text[], $2::text[]) AS _ (name, value)),
        set_config('search_path', set_config('codebreak.schema', coalesce(
            (SELECT relnamespace::regnamespace::text FROM pg_class WHERE oid = to_regclass('installation')),
            quote_ident(current_schema()), 'public'), false), false)
"""


class Role(IntEnum):
    """What a server is, from the most wanted to the least."""

    PRIMARY = 0
    READ_ONLY_PRIMARY = 1
    STANDBY = 2


class _Answer(NamedTuple):
    role: Role
    host: int
    connection: DirectConnection


class Connector:
    def __init__(self, url: DatabaseUrl, *, standby_will_do: bool = False) -> None:
        self._url = url
        self._worst = Role.STANDBY if standby_will_do else Role.READ_ONLY_PRIMARY
        self._host = 0
        """The index of the host that was last chosen."""
        self._opened: WeakSet[DirectConnection] = WeakSet()

    async def connect(self, settings: Mapping[str, str] = {}) -> DirectConnection:
        """Any failure is a `CannotConnect`, which says what each host answered.

        The hosts are asked at once, after a head start for the last one used, so a silent one costs little.
        """
        hosts = sorted(range(len(self._url.hosts)), key=lambda host: host != self._host)
        attempts = {hosts[0]: asyncio.create_task(self._ask(hosts[0], settings))}
        best = None
        try:
            await asyncio.wait(attempts.values(), timeout=_HEAD_START_S)
            if not _has_primary(attempts):
                attempts |= {host: asyncio.create_task(self._ask(host, settings)) for host in hosts[1:]}
            while not _has_primary(attempts) and (waiting := [a for a in attempts.values() if not a.done()]):
                await asyncio.wait(waiting, return_when=asyncio.FIRST_COMPLETED)
            best = min((each for each in _answers(attempts) if each.role <= self._worst), default=None)
            if best is None:
                raise CannotConnect(_explain(attempts))
        finally:
            for attempt in attempts.values():
                attempt.cancel()
            for answer in _answers(attempts):
                if answer is not best:
                    answer.connection.terminate()
        self._adopt(best)
        return best.connection

    def _adopt(self, answer: _Answer) -> None:
        """After a failover, the connections to the old primary would hang, or give stale reads."""
        if answer.host != self._host:
            self._host = answer.host
            for connection in list(self._opened):
                connection.terminate()
        self._opened.add(answer.connection)

    async def _ask(self, host: int, settings: Mapping[str, str]) -> _Answer:
        async with asyncio.timeout(self._url.connect_timeout_s):
            connection: Any = await asyncpg.connect(
                self._url.hosts[host],
                timeout=None,  # type: ignore[call-overload]
                server_settings={"application_name": "codebreak"},
            )
            try:
                if not isinstance(connection._addr, str):  # asyncpg has no public way to its socket
                    for option in self._url.socket_options:
                        connection._transport.get_extra_info("socket").setsockopt(*option)
                wanted = _SETTINGS | dict(settings)
                is_standby, is_read_only, *_ = await connection.fetchrow(
                    _SET_UP, [*wanted], [*wanted.values()]
                )
            except BaseException:
                connection.terminate()
                raise
        role = Role.STANDBY if is_standby else Role.READ_ONLY_PRIMARY if is_read_only else Role.PRIMARY
        return _Answer(role, host, connection)

    async def shares_sessions(self, connection: DirectConnection) -> bool:
        """Whether a pooler is in between that lends a session to others between transactions."""
        session = await _session_of(connection)
        if session == connection.get_server_pid():  # a pooler makes up the number that it announces
            return False
        other = await self.connect()
        try:
            return await _session_of(other) == session or await _session_of(connection) != session
        except asyncpg.InvalidSQLStatementNameError:  # it was prepared in another session
            return True
        finally:
            other.terminate()


async def _session_of(connection: DirectConnection) -> int:
    return int(await connection.fetchval("SELECT pg_backend_pid()"))


def _answers(attempts: Mapping[int, asyncio.Task[_Answer]]) -> list[_Answer]:
    ended = (each for each in attempts.values() if each.done() and not each.cancelled())
    return [each.result() for each in ended if not each.exception()]


def _has_primary(attempts: Mapping[int, asyncio.Task[_Answer]]) -> bool:
    return any(answer.role is Role.PRIMARY for answer in _answers(attempts))


def _explain(attempts: Mapping[int, asyncio.Task[_Answer]]) -> str:
    """Hosts go by number, as a mistyped URL may have a piece of the password where a name should be."""
    causes = [
        cause_of(error) if (error := attempt.exception()) else "it is a standby, not the primary"
        for _, attempt in sorted(attempts.items())
    ]
    return causes[0] if len(causes) == 1 else "; ".join(f"host {n}: {c}" for n, c in enumerate(causes, 1))
