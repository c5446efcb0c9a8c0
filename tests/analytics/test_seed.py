import json
import sys
from dataclasses import replace

import pytest

from services.backend import open_backend
from services.features.puzzles.commands import rulesets
from services.seed.simulation import seed
from services.setup_error import SetupError
from tests.support.databases import new_database
from tests.support.processes import CHECKOUT, installed
from tests.support.rulesets import FIVE, ruleset
from tests.support.site import Visitor


async def history(backend):
    return await backend.database.fetch(
        "SELECT stream, version, type, at, data FROM events ORDER BY stream, version"
    )


@pytest.mark.slow
async def test_a_seed_fixes_every_event_even_beside_a_running_server(site, servers, settings, clock):
    seeded = await seed(site.node.backend, players=25, days=4, seed=1)
    first = await history(site.node.backend)
    for number in 1, 2:
        async with (
            new_database(servers.database_url) as url,
            open_backend(replace(settings, database_url=url), clock) as other,
        ):
            await seed(other, players=25, days=4, seed=number)
            assert (await history(other) == first) == (number == 1)

    assert {"relation_changed", "race_finished", "code_dealt"} <= {event["type"] for event in first}
    assert max(event["at"] for event in first) < clock.now
    days = [await site.get(f"/v1/days/2026-06-{day}") for day in (27, 28, 29, 30)]
    assert [day["sealed"] for day in days] == [True, True, True, False]
    person = Visitor(site, seeded.people[0].token)
    assert (await person.get("/v1/me"))["name"] == "Simulated 1"
    assert (await person.play_daily(1))["points"] == 100


@pytest.mark.slow
async def test_the_token_of_a_simulated_account_works_however_long_ago_it_was_made(site):
    backend = site.node.backend
    seeded = await seed(backend, players=8, days=120)

    for person in seeded.people:
        assert (await Visitor(site, person.token).get("/v1/me"))["id"] == person.id

    old = "SELECT player_id FROM sessions WHERE created_at < $1::timestamptz - interval '90 days'"
    old_ids = {id for (id,) in await backend.database.fetch(old, backend.clock())}
    assert any(person.external_id and person.id in old_ids for person in seeded.people)


@pytest.mark.slow
async def test_a_seeded_fortnight_has_something_of_everything_to_analyse(backend):
    await backend.run(rulesets.define, rules := ruleset(FIVE))
    await seed(backend, players=60, days=14, ruleset=rules)

    async def found(column, table):
        return {each for (each,) in await backend.database.fetch(f"SELECT DISTINCT {column} FROM {table}")}

    assert await found("ruleset", "reporting.rounds WHERE mode = 'daily'") == {rules.id}
    assert await found("status", "reporting.races") == {"finished", "cancelled"}
    assert await found("kind", "reporting.races") >= {"invite", "quick_match"}
    assert await found("status", "reporting.race_entries") >= {"finished", "left_lobby", "left_race"}
    assert await found("status", "reporting.players") == {"active", "merged"}
    assert await found("ended_at IS NULL", "reporting.memberships") == {True, False}
    first_dailies = await backend.database.fetch(
        "SELECT DISTINCT ON (player_id) race_id IS NOT NULL FROM reporting.rounds"
        " WHERE mode = 'daily' ORDER BY player_id, day"
    )
    assert 15 < sum(is_raced for (is_raced,) in first_dailies) < 45
    assert "season_ended" in await found("type", "events")


async def test_with_one_day_everyone_plays_it(backend):
    await seed(backend, players=30, days=1)
    played = await backend.database.fetch("SELECT FROM reporting.rounds WHERE mode = 'daily'")
    assert len(played) == 30


async def test_no_day_comes_before_the_first(backend, clock):
    clock.go_to("2026-01-03")
    with pytest.raises(SetupError, match="only 2 past days"):
        await seed(backend, players=1, days=3)
    assert str((await seed(backend, players=1, days=2)).first_day) == "2026-01-01"


@pytest.mark.slow
async def test_seed_export_and_the_duckdb_example_as_commands(settings, tmp_path):
    async with installed(tmp_path, settings) as codebreak:
        seeded = await codebreak.run("seed", "--players", 8, "--days", 2)
        assert (seeded.code, "Simulated 8 players" in seeded.out) == (0, True), seeded
        again = await codebreak.run("seed")
        assert (again.code, "only an empty one" in again.err) == (1, True), again

        piped = await codebreak.run("export", "--out", "-", "--format", "CSV", "--to", "today")
        (tmp_path / "guesses.csv").write_text(piped.out)
        summary = json.loads(piped.err.splitlines()[-1])
        assert summary["rows"] == len(piped.out.splitlines()) - 1 > 0
        rounds = await codebreak.run(
            "export", "--out", "rounds.parquet", "--table", "rounds", "--epoch", summary["epoch"]
        )
        assert f"{json.loads(rounds.out)['position']} events" in seeded.out

        example = await codebreak.run(
            "guesses.csv", "rounds.parquet", program=(sys.executable, CHECKOUT / "examples/analytics.py")
        )
        assert (example.code, "1234" in example.out) == (0, True), example
        assert "shown)" not in example.out  # as DuckDB says of a table that it has cut short
