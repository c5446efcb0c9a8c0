"""Random days of playing, racing, befriending and merging, checked against a plain model."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from itertools import count

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule, run_state_machine_as_test

from projections.catalog import PROJECTIONS
from services.settings import Settings
from services.workers.verify import verify
from tests.support.clock import Clock
from tests.support.databases import new_database
from tests.support.site import ADMIN_TOKEN, serving

POINTS = {1: 100, 2: 100, 3: 100, 4: 100, 5: 80, 6: 60, 7: 40, 8: 20, "X": 0}
ONE_DAY = timedelta(days=1)
anyone, outcomes = st.integers(0, 11), st.sampled_from([5, 2, "X", 8, 6])


@dataclass
class Daily:
    round: dict
    guesses: int = 0
    outcome: int | str | None = None
    order: int | None = None


@dataclass(eq=False)
class Person:
    visitor: object
    username: str | None = None
    dailies: dict[date, Daily] = field(default_factory=dict)
    friends: set = field(default_factory=set)
    places: dict[str, int] = field(default_factory=dict)

    @property
    def points(self):
        return {day: POINTS[daily.outcome] for day, daily in sorted(self.dailies.items()) if daily.outcome}


def head_to_head(own, other):
    leads = [own[key] - other[key] for key in own.keys() & other.keys()]
    return {"wins": sum(n > 0 for n in leads), "draws": leads.count(0), "losses": sum(n < 0 for n in leads)}


def ranked(points):
    return {
        person.visitor.id: (1 + sum(n > own for n in points.values()), own) for person, own in points.items()
    }


class Game(RuleBasedStateMachine):
    def __init__(self, servers):
        super().__init__()
        self.runner, self.stack, self.clock, self.order = (
            asyncio.Runner(),
            AsyncExitStack(),
            Clock(),
            count(),
        )
        self.run = self.runner.run
        url = self.run(self.stack.enter_async_context(new_database(servers.database_url)))
        using = Settings(url, servers.redis_url, admin_token=ADMIN_TOKEN, rate_limits=False)
        self.site = self.run(self.stack.enter_async_context(serving(using, self.clock)))
        self.people = [Person(self.run(self.site.account(name)), name) for name in ("ada", "bob")]
        self.people += [Person(guest) for guest in self.run(self.site.guests(2))]

    def teardown(self):
        try:
            self.compare()
            assert self.run(verify(self.site.node.backend.database, *PROJECTIONS)) == {}
        finally:
            self.run(self.stack.aclose())
            self.runner.close()

    def person(self, index):
        return self.people[index % len(self.people)]

    def finish(self, person, daily, outcome):
        self.clock.advance(seconds=1)
        if outcome == "X":
            self.run(person.visitor.miss(daily.round, 8 - daily.guesses))
        else:
            outcome = max(outcome, daily.guesses + 1)
            self.run(person.visitor.solve(daily.round, outcome - 1 - daily.guesses))
        daily.outcome, daily.order = outcome, next(self.order)

    @rule(who=anyone, outcome=outcomes | st.none())
    def play_today(self, who, outcome):
        person = self.person(who)
        daily = person.dailies.setdefault(self.clock.today, Daily(self.run(person.visitor.daily())))
        if daily.outcome is None and outcome:
            self.finish(person, daily, outcome)
        elif daily.outcome is None and daily.guesses < 7:
            self.run(person.visitor.miss(daily.round))
            daily.guesses += 1

    @rule(outcome=outcomes)
    def finish_yesterdays(self, outcome):
        for person in self.people:
            if (daily := person.dailies.get(self.clock.today - ONE_DAY)) and daily.outcome is None:
                self.finish(person, daily, outcome)

    @rule(who=anyone, results=st.tuples(outcomes, outcomes))
    def race(self, who, results):
        pair, today = (self.person(who), self.person(who + 1)), self.clock.today
        source = "fresh" if any(today in person.dailies for person in pair) else "daily"
        race, *rounds = self.run(self.site.race(*(person.visitor for person in pair), source=source))
        for seat, (person, round, outcome) in enumerate(zip(pair, rounds, results, strict=True)):
            self.finish(person, daily := Daily(round), outcome)
            person.places[race["id"]] = -99 if outcome == "X" else -10 * outcome - seat
            if source == "daily":
                person.dailies[today] = daily

    @rule(who=anyone, step=st.integers(1, 3))
    def befriend(self, who, step):
        one, other = self.person(who), self.person(who + step)
        self.run(one.visitor.befriend(other.visitor))
        one.friends.add(other)
        other.friends.add(one)

    @precondition(lambda self: any(person.dailies for person in self.people[2:]))
    @rule(which_guest=st.integers(2, 3), which_account=st.integers(0, 1))
    def merge(self, which_guest, which_account):
        guest, account = self.people[which_guest], self.people[which_account]
        account.visitor = self.run(guest.visitor.log_in(account.username))
        for day, daily in guest.dailies.items():
            both = [account.dailies.get(day, daily), daily]
            done = [each for each in both if each.outcome]
            account.dailies[day] = (
                min(done, key=lambda d: d.order) if done else max(both, key=lambda d: d.guesses)
            )
        for race_id, place in guest.places.items():
            account.places[race_id] = max(place, account.places.get(race_id, place))
        for friend in guest.friends:
            friend.friends.discard(guest)
            if friend is not account:
                friend.friends.add(account)
                account.friends.add(friend)
        self.people[which_guest] = Person(self.run(self.site.guest()))

    @rule(days=st.sampled_from([1, 1, 1, 2]))
    def sleep(self, days):
        self.clock.advance(days=days)

    @rule()
    def compare(self):
        for person in self.people:
            self.run(self.compare_record(person))
            self.run(self.compare_with_friends(person))
        self.run(self.compare_tables())

    async def compare_record(self, person):
        points, streak = person.points, 0
        day = self.clock.today if self.clock.today in points else self.clock.today - ONE_DAY
        while day - streak * ONE_DAY in points:
            streak += 1
        scores = list(points.values())
        mean = scores and (Decimal(sum(scores)) / len(scores)).quantize(Decimal("0.1"), ROUND_HALF_UP)
        record = await person.visitor.get("/v1/me/record")
        assert [record[key] for key in ("played", "streak")] == [len(scores), streak]
        assert [record[key] for key in ("best", "average", "last")] == (
            [max(scores), float(mean), scores[-1]] if scores else [None] * 3
        )

    async def compare_with_friends(self, person):
        circle, today = {person, *person.friends}, self.clock.today
        table = (await person.visitor.get("/v1/days/today/friends"))["items"]
        assert {entry["player"]["id"] for entry in table} == {each.visitor.id for each in circle}
        assert {e["player"]["id"]: (e["rank"], e["round"]["points"]) for e in table if e["rank"]} == ranked(
            {each: each.points[today] for each in circle if today in each.points}
        )
        for friend in person.friends:
            versus = await person.visitor.get(f"/v1/friends/{friend.visitor.id}/versus")
            assert versus["dailies"] == head_to_head(person.points, friend.points)
            assert versus["races"] == head_to_head(person.places, friend.places)

    async def compare_tables(self):
        for day in {day for person in self.people for day in person.points}:
            table = (await self.site.get(f"/v1/days/{day}/leaderboard"))["items"]
            assert {e["player"]["id"]: (e["rank"], e["round"]["points"]) for e in table} == ranked(
                {person: person.points[day] for person in self.people if day in person.points}
            )
        monday = self.clock.today - self.clock.today.weekday() * ONE_DAY
        for period, since in (("week", monday), ("all", date.min)):
            within = {p: [n for day, n in p.points.items() if day >= since] for p in self.people}
            board = (await self.site.get(f"/v1/leaderboards/{period}"))["items"]
            assert {e["player"]["id"]: (e["rank"], e["points"]) for e in board} == ranked(
                {person: sum(scores) for person, scores in within.items() if scores}
            )


def test_records_and_tables_match_the_model(servers):
    quick = settings(max_examples=5, stateful_step_count=40, phases=[Phase.generate])
    run_state_machine_as_test(lambda: Game(servers), settings=quick)
