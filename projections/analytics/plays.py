"""What one round adds to the counts. It depends on the round's state alone, so it can be taken back."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import lru_cache
from itertools import zip_longest

from msgspec import Struct

from domain.feedback import Feedback, Mark
from domain.round import Mode, Round
from domain.rulesets import Ruleset
from domain.solver import solver_for
from domain.spoilers import ViewerState, visibility
from projections.analytics.tallies import (
    LAST_TURN,
    LONGEST_THOUGHT_S,
    MOST_GUESSES,
    UNTIMED,
    Amount,
    Cell,
    Changes,
    Measure,
)

_OUTCOMES = {"playing": 0, "solved": 1, "uncracked": 2, "resigned": 3}
_SOLVING_GUESSES = 4
_FEW_CODES = 10_000

Clues = tuple[tuple[bool, int], ...]
"""Whether each guess could have been the code, and how many codes it left."""


class Play(Struct, frozen=True, array_like=True):
    """A person's round that has not been withdrawn."""

    round: Round
    day: date
    """The Daily's, or else the one on which it started."""
    race_finished: bool = False
    clues: Clues = ()
    """Empty until it is over."""

    @property
    def shows_digits(self) -> bool:
        """Who may see a Daily depends on the viewer, so its day is held back when it is read."""
        anyone = ViewerState(None, sealed=self.round.mode == "daily", race_over=self.race_finished)
        return self.round.is_over and visibility(self.round, anyone).guesses


async def clues_of(round: Round) -> Clues:
    """With many codes, cached sets would take too much memory, and narrowing too long for the event loop."""
    if round.rules.size <= _FEW_CODES:
        return _clues_from_cache(round)
    return await asyncio.to_thread(_clues_by_narrowing, round)


def _clues_by_narrowing(round: Round) -> Clues:
    solver = solver_for(round.rules)
    possible, clues = solver.all_codes, []
    for row in round.rows:
        consistent = solver.includes(possible, row.guess)
        possible = solver.narrow(possible, row.guess, Feedback(row.exact, row.misplaced, row.marks))
        clues.append((consistent, len(possible)))
    return tuple(clues)


def _clues_from_cache(round: Round) -> Clues:
    solver = solver_for(round.rules)
    possible, left, clues = -1, 0, []  # -1 has every bit set
    for row in round.rows:
        if row.guess == round.code or left == 1:
            clues.append((row.guess == round.code, 1))
        else:
            consistent = bool(possible & solver.bit_of(row.guess))
            possible &= _fitting(round.rules, row.guess, row.exact, row.misplaced, row.marks)
            clues.append((consistent, left := possible.bit_count()))
    return tuple(clues)


@lru_cache(maxsize=10_000)
def _fitting(rules: Ruleset, guess: str, exact: int, misplaced: int, marks: tuple[Mark, ...] | None) -> int:
    """On one day's code a guess always gets the same feedback, so a whole Daily fits in the cache."""
    return solver_for(rules).fitting(guess, Feedback(exact, misplaced, marks))


def count(plays: Iterable[Play], sign: int, changes: Changes) -> None:
    by_cell: defaultdict[tuple[str, Mode, date], list[Play]] = defaultdict(list)
    for play in plays:
        by_cell[play.round.ruleset, play.round.mode, play.day].append(play)
    for key, alike in by_cell.items():
        cell, rounds = Cell(*key), [play.round for play in alike]
        shown = [play for play in alike if play.round.rows and play.shows_digits]
        changes.add(cell, Measure.OUTCOMES, sign, _outcomes(rounds))
        changes.add(cell, Measure.THINKING, sign, _thinking(rounds))
        changes.add(cell, Measure.OPENERS, sign, _openers(shown))
        changes.add(cell, Measure.DIGITS, sign, _digits(shown, rounds[0].rules.length))
        changes.add(cell, Measure.CLUES, sign, _narrowing(shown))


def _outcomes(rounds: Sequence[Round]) -> Iterator[Amount]:
    for (status, guesses), times in Counter((round.status, len(round.rows)) for round in rounds).items():
        yield (row := min(guesses, MOST_GUESSES + 1)), _OUTCOMES[status], times
        if status == "solved":
            yield row, _SOLVING_GUESSES, times * guesses


def _thinking(rounds: Sequence[Round]) -> Iterator[Amount]:
    thoughts = [
        (UNTIMED, 0) if time is None else (turn, min(int(time.total_seconds()), LONGEST_THOUGHT_S))
        for round in rounds
        for turn, time in enumerate(round.thinking_times, 1)
    ]
    for (turn, seconds), times in Counter(thoughts).items():
        yield _row_for(turn), seconds, times


def _openers(plays: Sequence[Play]) -> Iterator[Amount]:
    for play in plays:
        rows = play.round.rows
        yield (opener := play.round.rules.index_of(rows[0].guess)), 0, 1
        if play.round.status == "solved":
            yield opener, 1, 1
            yield opener, 2, len(rows)


def _digits(plays: Sequence[Play], length: int) -> Iterator[Amount]:
    typed = "".join([row.guess for play in plays for row in play.round.rows])
    for at in range(length):
        for digit, times in Counter(typed[at::length]).items():
            yield at, int(digit), times


def _narrowing(plays: Sequence[Play]) -> Iterator[Amount]:
    for turn, clues in enumerate(zip_longest(*(play.clues for play in plays)), 1):
        consistent, left = zip(*filter(None, clues), strict=True)
        for column, amount in enumerate((len(left), sum(consistent), sum(left))):
            yield _row_for(turn), column, amount


def _row_for(turn: int) -> int:
    return min(turn, LAST_TURN + 1)
