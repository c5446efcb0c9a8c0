"""The analytics of a seeded installation equal what DuckDB makes of its export."""

from datetime import timedelta
from random import Random
from typing import get_args

import pytest

from domain.puzzles.analysis import par
from domain.puzzles.round import ROUND
from domain.puzzles.rulesets import RULESETS
from examples import analytics as example
from examples.analytics import OTHER_TABLES, analyse, choose
from projections.analytics.fold import ANALYTICS
from projections.analytics.race_funnel import RACE_FUNNEL
from services.features.analytics.export.extract import Table
from services.features.daily.commands import days, round_starts
from services.features.players.commands import bans
from services.features.puzzles.commands import rounds, rulesets, withdrawals
from services.seed.simulation import seed
from services.workers.verify import verify
from tests.analytics.exporting import export
from tests.analytics.worked_answers import check_worked_questions
from tests.support.rulesets import FIVE, SIX, THREE, as_toml, ruleset
from tests.support.site import Visitor

PATH = "/v1/analytics/guesses"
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
        "ranked_openers": [tuple(opener.values()) for opener in answer["ranked_openers"]],
        "cohorts": [
            (c["week"], c["players"], [week["count"] for week in c["weeks"]]) for c in answer["cohorts"]
        ],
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
        dated = {"days": "day", "cohorts": "week"}.get(figure)
        view = f"(SELECT * REPLACE ({dated}::text AS {dated}) FROM {figure})" if dated else figure
        expected = duck.sql(f"FROM {view}").fetchall()
        assert expected, figure
        assert (sorted(rows) if figure == "distribution" else rows) == expected, figure
    assert (answer["rounds"], answer["guesses"], answer["average_guesses"]) == one(
        "SELECT count(*), sum(guesses), mean_of(sum(guesses) FILTER (solved), sum(solved::int)) FROM rounds"
    )
    assert (answer["shown_rounds"], answer["shown_guesses"]) == one(
        "SELECT count(DISTINCT round_id), count(*) FROM steps"
    )
    assert all(week["of"] == cohort["players"] for cohort in answer["cohorts"] for week in cohort["weeks"])
    funnel = duck.table("race_funnel")
    assert [answer["race_funnel"]] == (
        [dict(zip(funnel.columns, row, strict=True)) for row in funnel.fetchall()] or [None]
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


def assert_narrowing_equal(guesses, duck):
    """For every guess under the ruleset and mode, whether or not its round is over or still counts."""
    columns = "round_id, turn, codes_before, codes_after, consistent"
    written = duck.sql(f"SELECT {columns} FROM '{guesses}' SEMI JOIN games USING (round_id) ORDER BY ALL")
    expected = duck.sql(f"SELECT {columns} FROM narrowing ORDER BY ALL").fetchall()
    assert expected and written.fetchall() == expected


async def disturb(site, people):
    """Everything that takes rounds away or gives them to someone else, and rounds that must not count."""
    account, guest, banned, erased, cheat, racer = (Visitor(site, p.token, p.id) for p in people[:6])
    await account.register("ada")
    await guest.play_daily(2)
    await account.play_daily(4)
    await guest.log_in("ada")
    await site.node.backend.run(bans.ban, banned.id)
    await erased.delete("/v1/me")
    await site.node.backend.run(withdrawals.void, (await cheat.play_daily(1))["id"])
    race = await racer.post("/v1/races", source="fresh", ruleset="codebreak-1", bot="easy", countdown_s=0)
    race = await racer.post(f"/v1/races/{race['id']}/ready")
    await racer.solve(race["racers"][0]["round"], misses=2)
    await racer.miss(await racer.practice("codebreak-2"), 2)
    await racer.befriend(account, cheat)
    await racer.call("PUT", f"/v1/blocks/{cheat.id}")
    leaver, *members = (Visitor(site, p.token, p.id) for p in people[6:24])
    group = await site.group(racer, account, leaver, *members)
    await leaver.post(f"/v1/groups/{group['id']}/leave")
    return race, racer, group["id"]


async def disturb_races(site):
    """Seats that are left and taken again or change hands, a race that is running, and a lobby that waits."""
    terms = {"source": "fresh", "ruleset": "codebreak-1"}
    host, fickle, in_lobby, in_race, *others = await site.guests(7)
    await site.account("bea")
    await site.account("cyd")
    lobby = await site.lobby(host, fickle, in_lobby, **terms)
    await fickle.post(f"/v1/races/{lobby['id']}/leave")
    await fickle.post("/v1/races/join", invite=lobby["invite"])
    bea = await in_lobby.log_in("bea")
    await bea.post(f"/v1/races/{lobby['id']}/leave")
    race, _, round = await site.race(in_race, others[0], **terms)
    cyd = await in_race.log_in("cyd")
    await cyd.post(f"/v1/races/{race['id']}/leave")
    await others[0].solve(round, misses=1)
    await site.race(*others[1:], **terms)
    await fickle.post(f"/v1/races/{lobby['id']}/leave")
    await fickle.post(f"/v1/races/{(await site.lobby(fickle, **terms))['id']}/leave")


async def compare_segments(asker, group_id, duck, today):
    """Of the Daily. The asker has lost a friend, and their group a member."""
    some_days = {"first_day": today - timedelta(10), "last_day": today - timedelta(5)}
    sizes = []
    for segment in (
        *({"played": played} for played in ("solo", "raced")),
        *({"scope": scope} for scope in ("me", "friends", f"group:{group_id}")),
        {"scope": f"group:{group_id}", "played": "raced"},
        {"scope": f"group:{group_id}", "played": "solo", **some_days},
        some_days,
    ):
        asked = {{"first_day": "from", "last_day": "to"}.get(k, k): str(v) for k, v in segment.items()}
        answer = await asker.get(PATH, **asked)
        choose(duck, today, player=asker.id, **segment)
        assert_equal(answer, duck)
        sizes.append(answer["rounds"])
    solo, raced, own, friends, members, *_ = sizes
    assert own < friends < members < solo + raced == (await asker.get(PATH))["rounds"]
    choose(duck, today)


@pytest.mark.slow
async def test_every_figure_equals_duckdbs_from_the_export(
    backend, start_site, clock, tmp_path, monkeypatch, capsys
):
    seeded = await seed(backend, players=40, days=10, seed=3)
    await backend.projector.catch_up()
    site = await start_site()
    race, racer, group_id = await disturb(site, seeded.people)
    forgotten = await site.lobby(*await site.guests(2), source="fresh", ruleset="codebreak-1")
    clock.now += timedelta(days=2)
    assert (await site.get(f"/v1/races/{forgotten['id']}"))["status"] == "cancelled"
    assert (await site.get(f"/v1/races/{race['id']}"))["status"] == "finished"
    await disturb_races(site)
    await site.get(PATH)  # which seals the days that are due
    for table in get_args(Table):
        for format in "parquet", "csv", "ndjson":
            analysis = (table, format) == ("guesses", "parquet")
            await export(backend, tmp_path / f"{table}.{format}", table=table, analysis=analysis)

    ducks, funnels = {}, []
    for id, mode, format in SELECTIONS:
        answer = await site.get(PATH, ruleset=id, mode=mode)
        guesses, *_ = files = [tmp_path / f"{table}.{format}" for table in ("guesses", "rounds")]
        others = {table: tmp_path / f"{table}.{format}" for table in OTHER_TABLES}
        ducks[id, mode] = duck = analyse(*files, id, mode, clock.today, **others)
        assert_equal(answer, duck)
        assert_narrowing_equal(guesses, duck)
        funnels += filter(None, [answer["race_funnel"]])
    for stage in set(funnels[0]) - {"created", "seats_taken"}:
        assert any(0 < funnel[stage]["count"] < funnel[stage]["of"] for funnel in funnels), stage

    answer, duck = await site.get(PATH), ducks["codebreak-4", "daily"]
    assert answer["rounds"] > 100 and answer["retention"]["day_7"]["count"]
    codes = duck.sql("SELECT DISTINCT day, code FROM rounds ORDER BY day").fetchall()
    assert [day["par"] for day in answer["days"]] == [par(RULESETS["codebreak-4"], c) for _, c in codes]
    reasons = duck.sql("SELECT DISTINCT withdrawn FROM all_rounds").fetchall()
    assert {reason for (reason,) in reasons} == {None, "superseded", "voided", "banned", "erased"}
    await compare_segments(racer, group_id, duck, clock.today)
    await check_worked_questions(site, tmp_path, monkeypatch, capsys)

    # On a Sunday a week is not yet over, and on the Monday it is. A cohort is followed for twelve.
    for day, weeks in ("2026-07-05", [1, 0, 0]), ("2026-07-06", [2, 1, 0]), ("2026-09-21", [12, 12, 11]):
        clock.go_to(day)
        choose(duck, clock.today)
        assert_equal(answer := await site.get(PATH), duck)
        assert [len(cohort["weeks"]) for cohort in answer["cohorts"]] == weeks
    for page in (13, 5000):
        assert await verify(backend.database, ANALYTICS, RACE_FUNNEL, page=page) == {}
    monkeypatch.setattr("projections.analytics.fold._STREAMS_AT_ONCE", 7)
    assert await verify(backend.database, ANALYTICS) == {}


async def practise(backend, person, rules):
    chance = Random(person.number)
    started = await backend.run(round_starts.start_practice, person.id, rules, f"practice of {rules.id}")
    round = await started.streams.get(ROUND(started.id))
    while not round.is_over:
        guessed = await backend.run(rounds.guess, person.id, round.id, person.guess(round, chance))
        round = await guessed.streams.get(ROUND(round.id))


@pytest.mark.slow
async def test_seeded_play_of_an_operators_rulesets_equals_duckdbs(backend, start_site, clock, tmp_path):
    selections = (
        (FIVE, "daily"),
        (THREE, "practice"),
        (SIX | {"digits": "012345", "feedback": "counts"}, "practice"),
    )
    for definition, _ in selections:
        await backend.run(rulesets.define, ruleset(definition))
    await backend.run(days.change_schedule, ruleset(FIVE), clock.today)
    seeded = await seed(backend, players=25, days=6, seed=2)
    # The seed spreads a few practice rounds over all rulesets by chance, and so may give one none.
    for definition, _ in selections[1:]:
        for person in seeded.people[:5]:
            await practise(backend, person, ruleset(definition))
    await backend.projector.catch_up()
    site = await start_site()
    clock.now += timedelta(days=2)
    files = {table: tmp_path / f"{table}.csv" for table in ("guesses", "rounds", *OTHER_TABLES)}
    for table, file in files.items():
        await export(backend, file, table=table)

    for definition, mode in selections:
        (rules := tmp_path / "rules.toml").write_text(as_toml(definition))
        duck = analyse(ruleset=str(rules), mode=mode, today=clock.today, **files)
        assert_equal(await site.get(PATH, ruleset=definition["id"], mode=mode), duck)
        assert_narrowing_equal(files["guesses"], duck)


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
