"""The analytics of a seeded installation equal what DuckDB makes of its export."""

from datetime import timedelta

import pytest

from domain.analysis import par
from domain.rulesets import RULESETS
from examples import analytics as example
from examples.analytics import analyse
from projections.analytics.fold import ANALYTICS
from services.commands import days, rulesets, withdrawals
from services.seed.simulation import seed
from services.workers.verify import verify
from tests.analytics.exporting import export
from tests.support.rulesets import FIVE, SIX, THREE, as_toml, ruleset
from tests.support.site import Visitor

SELECTIONS = [
    ("codebreak-4", "daily", "parquet"),
    ("codebreak-2", "practice", "csv"),
    ("gkai", "practice", "ndjson"),
    ("codebreak-1", "race", "csv"),
]


def served(answer):
    """An answer of the API, in the shape of the example's views."""
    return {
        "distribution": [(bar, rounds) for bar, rounds in answer["distribution"].items() if rounds],
        "openers": [tuple(opener.values()) for opener in answer["openers"]],
        "heatmap": [
            (row["position"], digit, n)
            for row in answer["heatmap"]
            for digit, n in row["counts"].items()
            if n
        ],
        "turns": [
            (
                *(
                    t["turn"],
                    t["guesses"],
                    t["median_thinking_s"],
                    t["drop_off"]["count"],
                    t["drop_off"]["of"],
                ),
                *(t["shown_guesses"], t["consistent"]["count"], t["average_codes_left"]),
            )
            for t in answer["turns"]
        ],
        "days": [
            (
                *(d["day"], d["rounds"], d["solved"]["of"], d["solved"]["count"], d["average_guesses"]),
                *(d["players"], d["new_players"], *(d[n] and d[n]["count"] for n in ("day_1", "day_7"))),
            )
            for d in answer["days"]
        ],
    }


def assert_equal(answer, duck):
    def one(query):
        return duck.sql(query).fetchall()[0]

    for figure, rows in served(answer).items():
        view = "(SELECT * REPLACE (day::text AS day) FROM days)" if figure == "days" else figure
        expected = duck.sql(f"FROM {view}").fetchall()
        assert expected, figure
        assert (sorted(rows) if figure == "distribution" else rows) == expected, figure
    assert (answer["rounds"], answer["guesses"], answer["average_guesses"]) == one(
        "SELECT count(*), sum(guesses), mean_of(sum(guesses) FILTER (solved), sum(solved::int)) FROM rounds"
    )
    assert (answer["shown_rounds"], answer["shown_guesses"]) == one(
        "SELECT count(DISTINCT round_id), count(*) FROM steps"
    )
    for share, count, of, source in (
        (answer["solved"], "solves", "finished", "days"),
        (answer["consistent"], "consistent", "shown_guesses", "turns WHERE turn > 1"),
        (answer["retention"]["day_1"], "back_on_day_1", "new_players", "days WHERE back_on_day_1 NOT NULL"),
        (answer["retention"]["day_7"], "back_on_day_7", "new_players", "days WHERE back_on_day_7 NOT NULL"),
    ):
        assert tuple(share.values()) == one(
            f"SELECT coalesce(sum({count}), 0), coalesce(sum({of}), 0),"
            f" mean_of(100 * sum({count}), sum({of})) FROM {source}"
        )


async def disturb(site, people):
    """Everything that takes rounds away or gives them to someone else, and rounds that must not count."""
    account, guest, banned, erased, cheat, racer = (Visitor(site, p.token, p.id) for p in people[:6])
    await account.register("ada")
    await guest.play_daily(2)
    await account.play_daily(4)
    await guest.log_in("ada")
    await site.node.backend.run(withdrawals.ban, banned.id)
    await erased.delete("/v1/me")
    await site.node.backend.run(withdrawals.void, (await cheat.play_daily(1))["id"])
    race = await racer.post("/v1/races", source="fresh", ruleset="codebreak-1", bot="easy", countdown_s=0)
    race = await racer.post(f"/v1/races/{race['id']}/ready")
    await racer.solve(race["racers"][0]["round"], misses=2)
    await racer.miss(await racer.practice("codebreak-2"), 2)
    return race


async def test_every_figure_equals_duckdbs_from_the_export(backend, start_site, clock, tmp_path):
    seeded = await seed(backend, players=40, days=10, seed=3)
    await backend.projector.catch_up()
    site = await start_site()
    race = await disturb(site, seeded.people)
    clock.now += timedelta(days=2)
    assert (await site.get(f"/v1/races/{race['id']}"))["status"] == "finished"

    for id, mode, format in SELECTIONS:
        answer = await site.get("/v1/analytics/guesses", ruleset=id, mode=mode)
        files = [tmp_path / f"{table}.{format}" for table in ("guesses", "rounds")]
        for file in files:
            await export(backend, file, table=file.stem)
        duck = analyse(*files, id, mode, clock.today)
        assert_equal(answer, duck)
        if mode == "daily":
            assert answer["rounds"] > 100 and answer["retention"]["day_7"]["count"]
            codes = duck.sql("SELECT DISTINCT day, code FROM rounds ORDER BY day").fetchall()
            assert [day["par"] for day in answer["days"]] == [par(RULESETS[id], c) for _, c in codes]

    reasons = duck.sql("SELECT DISTINCT withdrawn FROM all_rounds").fetchall()
    assert {reason for (reason,) in reasons} == {None, "superseded", "voided", "banned", "erased"}
    for page in (13, 5000):
        assert await verify(backend.database, ANALYTICS, page=page) == {}


async def test_seeded_play_of_an_operators_rulesets_equals_duckdbs(backend, start_site, clock, tmp_path):
    selections = (
        (FIVE, "daily"),
        (THREE, "practice"),
        (SIX | {"digits": "012345", "feedback": "counts"}, "practice"),
    )
    for definition, _ in selections:
        await backend.run(rulesets.define, ruleset(definition))
    await backend.run(days.change_schedule, ruleset(FIVE), clock.today)
    await seed(backend, players=25, days=6, seed=2)
    await backend.projector.catch_up()
    site = await start_site()
    clock.now += timedelta(days=2)
    files = [tmp_path / f"{table}.csv" for table in ("guesses", "rounds")]
    for file in files:
        await export(backend, file, table=file.stem)

    for definition, mode in selections:
        (rules := tmp_path / "rules.toml").write_text(as_toml(definition))
        answer = await site.get("/v1/analytics/guesses", ruleset=definition["id"], mode=mode)
        assert_equal(answer, analyse(*files, str(rules), mode, clock.today))


@pytest.mark.parametrize("format", ["ndjson", "csv"])
async def test_the_example_takes_an_empty_export_and_names_a_wrong_one(backend, clock, tmp_path, format):
    guesses, rounds = files = [tmp_path / f"{table}.{format}" for table in ("guesses", "rounds")]
    for file in files:
        await export(backend, file, table=file.stem)
    assert analyse(*files, "codebreak-4", "daily", clock.today).table("days").fetchall() == []

    await seed(backend, players=3, days=1)
    for file in files:
        await export(backend, file, table=file.stem)
    for file, other in (guesses, "rounds"), (rounds, "guesses"):
        with pytest.raises(example.WrongFile, match=f"{file.name} is not an export of {other}"):
            analyse(file, file, "codebreak-4", "daily", clock.today)


def test_the_example_offers_every_ruleset():
    known = [(rules.id, rules.length, rules.digits, rules.repeats) for rules in RULESETS.values()]
    assert list(example.RULESETS.values()) == known
