"""Plays one day for one group of simulated friends."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import combinations
from random import Random

from domain.race.events import Source
from domain.race.terms import RaceOptions
from domain.round import Round
from domain.rulesets import Ruleset
from domain.streams import RACE, ROUND
from services.commands import friends, lobbies, players, races, round_starts, rounds
from services.commands.runner import CommandRunner
from services.commands.unit_of_work import Receipt
from services.seed.people import FriendGroup, Person

_RACES_THE_DAILY = 0.2
_RACES_AFTERWARDS = 0.08
_PRACTISES = 0.12
_GIVES_UP = 0.015  # before each guess
_PATIENCE = 20  # guesses, where the ruleset allows more
_RACE_LIMIT_S = 3600  # more than the slowest racer's patience lasts


class SimulatedDay:
    """It has a clock and dice of its own, so what happens does not depend on who else is playing."""

    def __init__(
        self,
        commands: CommandRunner,
        group: FriendGroup,
        day: date,
        *,
        rulesets: Sequence[Ruleset],
        seed: int,
    ) -> None:
        self._rulesets = rulesets
        self._group = group
        self._key = f"{day}/{group.number}"
        self._chance = Random(f"{seed}/{self._key}")
        # Early enough for the longest day of play to end before midnight.
        self.now = commands.calendar.start_of(day) + timedelta(hours=self._chance.triangular(0, 18, 12))
        self._commands = replace(commands, clock=lambda: self.now)

    async def join(self) -> None:
        friend_codes = {}
        for person in self._group.people:
            caller, person.token = await self._commands.run(
                players.join_as_guest, person.name, key=str(person.number)
            )
            person.id, friend_codes[caller.id] = caller.id, caller.friend_code
        for one, other in combinations(self._group.people, 2):
            await self._commands.run(friends.befriend, one.id, friend_code=friend_codes[other.id])

    async def play(self, *, everyone: bool) -> None:
        present = [person for person in self._group.people if everyone or self._odds(self._group.keenness)]
        if len(present) > 1 and self._odds(_RACES_THE_DAILY):
            await self._race(present, "daily", None)
        else:
            for person in present:
                await self._alone(
                    person, await self._commands.run(round_starts.start_daily, person.id, self._key)
                )
        if len(present) > 1 and self._odds(_RACES_AFTERWARDS):
            await self._race(present, "fresh", self._any_ruleset().id)
        for person in present:
            if self._odds(_PRACTISES):
                rules = self._any_ruleset()
                await self._alone(
                    person, await self._commands.run(round_starts.start_practice, person.id, rules, self._key)
                )

    async def _alone(self, person: Person, started: Receipt) -> None:
        round = await started.streams.get(ROUND(started.id))
        while not round.is_over and not self._gives_up(round):
            self.now += timedelta(seconds=person.think(round, self._chance))
            round = await self._guess(person, round)
        if not round.is_over and round.mode == "practice" and self._odds(0.5):
            await self._commands.run(rounds.resign, person.id, round.id)

    async def _race(self, racers: list[Person], source: Source, ruleset: str | None) -> None:
        wish = RaceOptions(source, ruleset, seats=len(racers), limit_s=_RACE_LIMIT_S)
        receipt = await self._commands.run(lobbies.create, racers[0].id, wish, f"{self._key}/{source}")
        race = await receipt.streams.get(RACE(receipt.id))
        for person in racers[1:]:
            await self._commands.run(lobbies.join, person.id, race.invite)
        for person in racers:
            receipt = await self._commands.run(lobbies.ready, person.id, race.id)
        race = await receipt.streams.get(RACE(race.id))
        self.now += timedelta(seconds=wish.countdown_s)
        boards = await receipt.streams.find_all(ROUND(racer.round_id) for racer in race.racers)
        await self._run_race(race.id, list(zip(racers, boards, strict=True)))

    async def _run_race(self, race_id: str, lanes: list[tuple[Person, Round]]) -> None:
        """Whoever has finished thinking first goes next."""
        start = self.now
        due = [(person.think(round, self._chance), person, round) for person, round in lanes]
        while due:
            due.sort(key=lambda lane: lane[0])
            elapsed_s, person, round = due.pop(0)
            self.now = start + timedelta(seconds=elapsed_s)
            if self._gives_up(round):
                await self._commands.run(races.leave, person.id, race_id)
            elif not (round := await self._guess(person, round)).is_over:
                due.append((elapsed_s + person.think(round, self._chance), person, round))

    async def _guess(self, person: Person, round: Round) -> Round:
        receipt = await self._commands.run(
            rounds.guess, person.id, round.id, person.guess(round, self._chance)
        )
        return await receipt.streams.get(ROUND(round.id))

    def _gives_up(self, round: Round) -> bool:
        return len(round.rows) >= _PATIENCE or self._odds(_GIVES_UP)

    def _any_ruleset(self) -> Ruleset:
        return self._chance.choice(self._rulesets)

    def _odds(self, probability: float) -> bool:
        return self._chance.random() < probability
