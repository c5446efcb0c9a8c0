"""Checks `examples/questions.py` against the route, and against plain Python over the same export."""

import sys
from collections import defaultdict
from datetime import timedelta
from fractions import Fraction
from statistics import mean

import pytest
from matplotlib.image import imread
from pyarrow.parquet import read_table

from domain.calendar import ONE_DAY
from examples import questions


def summarised(cases, scale=100, places=1):
    """From a series, a place and a value for each case, to the rows of an answer."""
    values = defaultdict(list)
    for *key, value in cases:
        values[tuple(key)].append(value)
    return [
        (*key, len(each), pytest.approx(scale * mean(each), abs=0.501 / 10**places))
        for key, each in sorted(values.items())
    ]


def expected_answers(folder, calendar):
    guesses, rounds, players, entries, friendships, memberships = (
        read_table(folder / f"{table}.parquet").to_pylist() for table in questions.TABLES
    )
    dailies = {r["round_id"]: r for r in rounds if r["mode"] == "daily" and not r["withdrawn"]}
    played = {(r["player_id"], r["day"]) for r in dailies.values()}
    last_day = max(day for _, day in played)
    by_friends, by_group = [], []
    for player in (each for each in players if each["status"] == "active"):
        id, soon = player["player_id"], player["joined_at"] + ONE_DAY
        befriended = any(
            id in (f["player_id"], f["friend_id"]) and f["started_at"] < soon for f in friendships
        )
        for age in range(1, (last_day - player["day"]).days):
            day = player["day"] + timedelta(age)
            is_member = any(
                m["player_id"] == id
                and m["day"] <= day
                and not (m["ended_at"] and calendar.day_of(m["ended_at"]) <= day)
                for m in memberships
            )
            by_friends.append(
                ("A friend within a day" if befriended else "No early friend", age, (id, day) in played)
            )
            by_group.append(
                ("In a group" if is_member else "In none", (age - 1) // 7 + 1, (id, day) in played)
            )

    endings = {"left_lobby": "Left the lobby", "cancelled": "Lobby closed", "left_race": "Forfeited",
               "out_of_time": "Out of time", "finished": "Finished"}  # fmt: skip
    seats = summarised(
        ("The Daily" if entry["source"] == "daily" else "A fresh code", step, entry["status"] == status)
        for entry in entries
        if entry["status"] in endings
        for step, status in enumerate(endings)
    )

    made = defaultdict(list)
    for guess in guesses:
        if dailies.get(guess["round_id"], {}).get("status") in ("solved", "uncracked"):
            made[guess["round_id"]].append(guess)
    solves, quarters = [id for id in made if dailies[id]["status"] == "solved"], []
    for measure in "luck", "skill":
        ranked = sorted((Fraction(sum(g[measure] for g in made[id]), len(made[id])), id) for id in solves)
        numbers = sorted(at % 4 + 1 for at in range(len(ranked)))
        quarters += [(f"By {measure}", n, len(made[id])) for n, (_, id) in zip(numbers, ranked, strict=True)]

    return [
        summarised(by_friends),
        [(race, [*endings.values()][step], *rest) for race, step, *rest in seats],
        summarised(quarters, scale=1, places=2),
        summarised(
            ("Raced" if guess["race_id"] else "Solo", guess["turn"], guess["consistent"])
            for own in made.values()
            for guess in own[1:6]
        ),
        summarised(by_group),
    ]


async def check_worked_questions(site, folder, monkeypatch, capsys):
    calendar = site.node.backend.calendar
    database = questions.open_tables(folder, "Australia/Sydney")
    answers = [database.sql(question.query).fetchall() for question in questions.QUESTIONS]
    assert answers == expected_answers(folder, calendar)
    assert [len({row[0] for row in rows}) for rows in answers] == [2] * 5

    _, seats, quarters, care, _ = answers
    assert quarters[0][-1] > quarters[3][-1] + 0.5, "the luckiest solves are the quickest"
    funnel = (await site.get("/v1/analytics/guesses"))["race_funnel"]
    finished = pytest.approx(100 * funnel["racers_finished"]["count"] / funnel["seats_taken"], abs=0.051)
    assert seats[-1] == ("The Daily", "Finished", funnel["seats_taken"], finished)
    turns = (await site.get("/v1/analytics/guesses", played="raced"))["turns"][1:6]
    assert [row[2] for row in care if row[0] == "Raced"] == [turn["shown_guesses"] for turn in turns]

    charts = folder / "charts.png"
    monkeypatch.setattr(sys, "argv", ["questions.py", str(folder), "--charts", str(charts)])
    questions.main()
    printed = capsys.readouterr().out
    assert all(question.title in printed for question in questions.QUESTIONS)
    assert f" {quarters[0][-1]} " in printed
    red, _, blue, _ = imread(charts).T
    assert (red - blue > 0.5).any() and (blue - red > 0.5).any(), "both series are drawn"
