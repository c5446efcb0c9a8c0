import asyncio
import json
from contextlib import AsyncExitStack

import asyncpg
import pytest

from domain.players.player import PLAYER, PlayerRenamed
from domain.refusals import Unavailable
from services.backend import open_backend
from services.store import log as event_log
from services.store import writes
from services.store.append import Append, NewEvent, append
from services.store.database import POOL_SIZE
from services.store.log import Conflict
from services.store.migrate import migrations
from services.store.profiles import PLAYERS
from services.store.tokens import CALLERS
from services.store.writes import Write
from tests.support.boards import NOW
from tests.support.databases import connected
from tests.support.waiting import eventually


def command(*streams, version=1, read=None, note="", writes=()):
    events = [NewEvent(PLAYER(stream).name, version, PlayerRenamed(note)) for stream in streams]
    expect = {
        PLAYER(stream).name: at for stream, at in (dict.fromkeys(streams, version - 1) | (read or {})).items()
    }
    return Append(NOW, expect, events, writes)


async def outcomes(*appends):
    results = await asyncio.gather(*appends, return_exceptions=True)
    return [type(result) if isinstance(result, Exception) else result for result in results]


async def stored(backend):
    return [
        (each.position, each.stream.removeprefix("player:")) for each in await backend.log.read(0, 10_000)
    ]


@pytest.mark.parametrize(
    "statement", ["UPDATE events SET type = 'x'", "DELETE FROM events", "TRUNCATE events"]
)
async def test_events_are_immutable(backend, statement):
    await backend.log.append(command("a"))
    with pytest.raises(asyncpg.RestrictViolationError, match="immutable"):
        await backend.database.fetch(statement)


async def test_commands_that_arrive_together_commit_together(backend):
    assert await outcomes(*(backend.log.append(command(f"s{n}")) for n in range(64))) == list(range(1, 65))
    assert len(await backend.database.fetch("SELECT DISTINCT xmin::text FROM events")) == 1


@pytest.mark.parametrize("count", [250, 251, 600])
async def test_a_long_command_is_stored_whole_and_in_order(backend, count):
    streams = [f"s{n}" for n in range(count)]
    assert await backend.log.append(command(*streams)) == count
    assert await stored(backend) == list(enumerate(streams, 1))


async def test_a_conflict_stores_none_of_its_command_and_leaves_no_gap(backend):
    batch = [command("a"), command("b", "a"), command("c", read={"a": 0}), command("d", "e", read={"b": 0})]
    assert await outcomes(*map(backend.log.append, batch)) == [1, Conflict, Conflict, 3]
    batch = [
        command("f", read={"a": 0}),
        command("g", "a"),
        command("h", read={"a": 1}),
        command("a", version=2),
    ]
    assert await outcomes(*map(backend.log.append, batch)) == [Conflict, Conflict, 4, 5]
    assert await stored(backend) == [(1, "a"), (2, "d"), (3, "e"), (4, "h"), (5, "a")]


async def test_bad_data_fails_only_its_own_command(backend):
    broken = Write("INSERT INTO migrations VALUES (1)", {})
    batch = [command("a"), command("b", note="\x00"), command("c", writes=[broken]), command("d")]
    assert await outcomes(*map(backend.log.append, batch)) == [
        1,
        asyncpg.UntranslatableCharacterError,
        asyncpg.UniqueViolationError,
        2,
    ]
    assert await stored(backend) == [(1, "a"), (2, "d")]


async def test_a_write_commits_only_with_its_events(backend):
    def marking(number):
        return [Write("INSERT INTO migrations VALUES (($1 ->> 'n')::int)", {"n": number})]

    await outcomes(*(backend.log.append(command("a", writes=marking(n))) for n in (901, 902)))
    assert [
        row[0] for row in await backend.database.fetch("SELECT * FROM migrations WHERE version > 900")
    ] == [901]


async def test_a_caller_that_hangs_up_cancels_nobody_elses_append(backend):
    leaver, stayer = (asyncio.ensure_future(backend.log.append(command(stream))) for stream in "ab")
    await asyncio.sleep(0)
    leaver.cancel()
    assert await stayer == 2


async def test_of_many_writers_on_one_stream_exactly_those_acknowledged_are_stored(backend, settings):
    async def write(log, name):
        acknowledged = []
        for attempt in range(10):
            version = len((await log.load([PLAYER("hot")])).streams["player:hot"]) + 1
            if await outcomes(log.append(command("hot", version=version, note=f"{name}.{attempt}"))) != [
                Conflict
            ]:
                acknowledged.append(f"{name}.{attempt}")
        return acknowledged

    async with open_backend(settings) as other:
        results = await asyncio.gather(*(write((backend, other)[n % 2].log, n) for n in range(20)))

    events = await backend.log.read(0, 1000)
    assert 10 <= len(events) < 200
    assert sorted(each.event.player_id for each in events) == sorted(
        note for notes in results for note in notes
    )
    assert [(each.position, each.version) for each in events] == [(n, n) for n in range(1, len(events) + 1)]


async def test_a_slow_commit_is_not_overtaken(backend, settings):
    async with connected(settings.database_url) as slow:
        async with slow.transaction():
            await append(slow, [command("slow")])
            quick = asyncio.ensure_future(backend.log.append(command("quick")))
            await eventually(lambda: slow.fetchval("SELECT count(*) FROM pg_locks WHERE NOT granted"))
            assert await stored(backend) == []
        await quick
    assert await stored(backend) == [(1, "slow"), (2, "quick")]


async def test_an_append_that_was_given_up_on_stops_waiting_for_the_lock(settings):
    async def none_waits():
        return not await slow.fetchval(
            "SELECT count(*) FROM pg_locks WHERE NOT granted AND database = $1", oid
        )

    async with open_backend(settings) as backend, connected(settings.database_url) as slow:
        oid = await slow.fetchval("SELECT oid FROM pg_database WHERE datname = current_database()")
        async with slow.transaction():
            await append(slow, [command("slow")])
            assert await outcomes(backend.log.append(command("late"))) == [Unavailable]
            await eventually(none_waits)
        assert await backend.log.append(command("next")) == 2


async def test_appending_refuses_another_isolation_level(backend, settings):
    async with connected(settings.database_url) as connection:
        await connection.execute("SET default_transaction_isolation = 'repeatable read'")
        with pytest.raises(asyncpg.InvalidTransactionStateError, match="READ COMMITTED"):
            await append(connection, [command("a")])


async def test_a_databases_own_defaults_do_not_weaken_commits(settings):
    async with connected(settings.database_url) as connection:
        name = await connection.fetchval("SELECT current_database()")
        await connection.execute(f"ALTER DATABASE {name} SET synchronous_commit = off")
        await connection.execute(f"ALTER DATABASE {name} SET default_transaction_isolation = serializable")
    async with open_backend(settings) as backend:
        assert await backend.log.append(command("a")) == 1
        assert (await backend.database.fetch("SHOW synchronous_commit"))[0][0] == "on"


async def test_a_page_never_ends_inside_a_command(backend):
    await outcomes(*map(backend.log.append, [command("a"), command("b", "c", "d"), command("e")]))
    assert [each.position for each in await backend.log.read(0, 2)] == [1, 2, 3, 4]
    assert await backend.log.read(5, 2) == []


@pytest.mark.parametrize(
    ("query", "args"), [(event_log.READ, (19_990, 1000)), (event_log.LOAD, (["s7"], [None], [None]))]
)
async def test_the_poll_and_the_load_use_an_index(backend, query, args):
    await backend.database.fetch(
        "INSERT INTO events SELECT n, n, now(), 1, 's' || n, 'x', '{}' FROM generate_series(1, 20000) AS n"
    )
    await backend.database.fetch("ANALYZE events")
    plan = json.dumps((await backend.database.fetch(f"EXPLAIN (FORMAT JSON) {query}", *args))[0][0])
    assert "Index" in plan and "Seq Scan" not in plan


async def test_starting_together_migrates_once_and_agrees_on_the_secret(settings):
    async def start():
        async with open_backend(settings) as backend:
            return backend.secret, len(await backend.database.fetch("SELECT * FROM migrations"))

    [(_, applied)] = set(await asyncio.gather(*(start() for _ in range(5))))
    assert applied == len(migrations())


async def test_guesses_do_not_wait_for_a_pool_that_slow_reads_have_taken(site):
    ada = await site.guest()
    round = await ada.practice()
    async with AsyncExitStack() as reads:
        for _ in range(POOL_SIZE):
            await reads.enter_async_context(site.node.backend.database.connection(None))
        assert len((await ada.guess(round, "1234"))["rows"]) == 1


@pytest.mark.parametrize(("query", "key"), [(CALLERS, "bytea"), (PLAYERS, "text")])
async def test_identities_are_looked_up_by_index_even_while_there_are_few(backend, query, key):
    async with backend.database.connection() as connection:
        await connection.execute(f"SET plan_cache_mode = force_generic_plan; PREPARE found AS {query}")
        plan = await connection.fetchval(f"EXPLAIN (FORMAT JSON) EXECUTE found(ARRAY['a']::{key}[])")
    assert "Index" in plan and "Seq Scan" not in plan and "Hash" not in plan


@pytest.mark.parametrize("guests", [0, 1, 3, 60])
async def test_plans_that_are_kept_read_no_whole_index_even_if_made_for_small_tables(site, guests):
    def scans(node, parent=None):
        if "Relation Name" in node:
            takes_first = parent == "Limit" and "Filter" not in node
            yield node["Relation Name"], takes_first or "Index Cond" in node or "Recheck Cond" in node
        for each in node.get("Plans", ()):
            yield from scans(each, node["Node Type"])

    await site.guests(guests)
    line = site.node.backend.database.dedicated()
    await line.fetch("ANALYZE sessions, players, events, saved_states")
    queries = {CALLERS: "'{}'", PLAYERS: "'{}'", event_log.READ: "0, 1", event_log.LOAD: "'{}', '{}', '{}'"}
    for n, (query, args) in enumerate(queries.items()):
        await line._connection.execute(f"PREPARE kept_{n} AS {query}")
        [(plan,)] = await line.fetch(f"EXPLAIN (FORMAT JSON) EXECUTE kept_{n}({args})")
        found = list(scans(json.loads(plan)[0]["Plan"]))
        assert found and [name for name, is_bounded in found if not is_bounded] == []


async def test_a_connection_closed_between_two_steps_of_a_call_is_an_outage(backend, monkeypatch):
    line, introspect = backend.database.dedicated(), asyncpg.Connection._introspect_types

    def close_first(connection, *args):
        connection.terminate()  # as the deadline does
        return introspect(connection, *args)

    with monkeypatch.context() as patch:
        patch.setattr(asyncpg.Connection, "_introspect_types", close_first)
        calls = [each.fetch("SELECT $1::point[]", []) for each in (line, backend.database)]
        assert await outcomes(*calls) == [Unavailable, Unavailable]
    assert len(await line.fetch("SELECT $1::point[]", [])) == 1


async def test_a_write_with_no_event_is_an_error_and_not_dropped_in_silence(backend):
    async def rename_quietly(uow):
        uow.write(writes.update("players", {"id": "ada"}, name="Ada"))

    with pytest.raises(RuntimeError, match="must also emit an event"):
        await backend.run(rename_quietly)
