"""Who the simulated players are, when they turn up and how they guess."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from domain.feedback import Feedback
from domain.parsing import read_guess
from domain.refusals import InvalidGuess
from domain.round import Round
from domain.solver import solver_for

_GROUP_SIZES = (1, 1, 2, 2, 3, 4)
_THERE_FROM_THE_START = 0.4
_LONGEST_THOUGHT_S = 120
_OPENS_BY_HABIT = 0.75
_FAVOURITES = ("1234", "1234", "1234", "1122", "1123", "5678", "1357", "2468", "4321", "9876", "0123", "0012")


@dataclass
class Person:
    number: int
    care: float
    """The chance that a guess heeds every clue, rather than only the last."""
    pace_s: float
    opener: str
    id: str = ""
    token: str = ""

    @property
    def name(self) -> str:
        return f"Simulated {self.number}"

    def guess(self, round: Round, chance: Random) -> str:
        """Goes by the feedback alone, never by the code."""
        rules, solver = round.rules, solver_for(round.rules)
        if not round.rows and chance.random() < _OPENS_BY_HABIT:
            with suppress(InvalidGuess):
                return read_guess(rules, (2 * self.opener)[: rules.length])
        possible = solver.all_codes
        for row in round.rows if chance.random() < self.care else round.rows[-1:]:
            possible = solver.narrow(possible, row.guess, Feedback(row.exact, row.misplaced, row.marks))
        tried = {row.guess for row in round.rows}
        while (guess := rules.code_at(int(possible[chance.randrange(len(possible))]))) in tried:
            pass
        return guess

    def think(self, round: Round, chance: Random) -> float:
        """Seconds. An opener needs little thought."""
        return min(
            _LONGEST_THOUGHT_S, self.pace_s * chance.lognormvariate(0, 0.5) * (1 if round.rows else 0.3)
        )


@dataclass(frozen=True)
class FriendGroup:
    """Friends who join together. They deal with nobody else, so groups can play at once."""

    number: int
    people: list[Person]
    first_day: int
    last_day: int
    keenness: float
    """The chance that a member plays on a day after the first."""


def friend_groups(players: int, days: int, chance: Random) -> Iterator[FriendGroup]:
    number = 0
    while number < players:
        size = min(chance.choice(_GROUP_SIZES), players - number)
        people = [
            Person(
                number + seat, chance.betavariate(2, 1.3), chance.uniform(8, 45), chance.choice(_FAVOURITES)
            )
            for seat in range(1, size + 1)
        ]
        first_day = 0 if not number or chance.random() < _THERE_FROM_THE_START else chance.randrange(days)
        stay = days if chance.random() < 0.7 else int(chance.expovariate(1 / 4))
        yield FriendGroup(number, people, first_day, first_day + stay, chance.uniform(0.45, 0.95))
        number += size
