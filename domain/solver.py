"""Which codes are still possible, and which guess tells them apart best.

Feedback is packed into one byte, a *clue*, to which each distinct digit of the guess adds a share of its own.
A share depends only on where that digit stands in the guess and in the code. So a table of shares, under
2 MB, gives any clue in three additions, where a table of every guess against every code would take 100 MB.
"""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, reduce
from operator import add
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from domain.feedback import Feedback, Mark, score
from domain.rulesets import CODE_LENGTH, Ruleset

Codes = NDArray[np.intp]
"""Some of a ruleset's codes, as ascending indexes into `Ruleset.codes`."""
Counts = NDArray[np.intp]
_Cost = Callable[[Counts], Counts]
"""From the sizes of each guess's feedback classes, a row for each with the win last, to what it costs."""

_MARKS: tuple[Mark, ...] = ("absent", "misplaced", "exact")
_PLACINGS = 1 << CODE_LENGTH  # The ways in which one digit can stand in a code: a bit for each position.
_CELLS_AT_ONCE = 1 << 16  # Small enough to stay in the processor's cache.


class Solver:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.all_codes: Codes = np.arange(len(rules.codes))
        self.all_codes.flags.writeable = False
        self._index = {code: index for index, code in enumerate(rules.codes)}
        self._openers: dict[_Cost, str] = {}
        self._win = _clue(rules.feedback, score(rules.codes[0], rules.codes[0]))

        base = len(rules.digits)
        digits = np.array([[rules.digits.index(digit) for digit in code] for code in rules.codes])
        stands = digits == np.arange(base)[:, None, None]  # [digit, code, position]
        placings = stands @ (1 << np.arange(CODE_LENGTH))  # [digit, code]
        self._first = np.where(placings, stands.argmax(axis=2), CODE_LENGTH).astype(np.uint8)
        self._weights = stands @ base ** np.arange(CODE_LENGTH)[::-1]

        # A row for each digit and placing in a guess, a column for each code.
        self._shares = np.vstack([_shares(rules.feedback).take(placing, axis=1) for placing in placings])
        # The rows that add up to each guess's clues. A digit's later copies take row 0, which is all zeros.
        code = self.all_codes[:, None]
        is_first = self._first[digits, code] == np.arange(CODE_LENGTH)
        self._rows = np.where(is_first, digits * _PLACINGS + placings[digits, code], 0)

    def narrow(self, possible: Codes, guess: str, feedback: Feedback) -> Codes:
        """The codes that would have answered `guess` with `feedback`."""
        return possible.compress(self._clues(possible, guess) == _clue(self.rules.feedback, feedback))

    def fitting(self, guess: str, feedback: Feedback) -> int:
        """The same out of all codes, as a bit for each, which is quicker to intersect and to count."""
        fits = self._all_clues(guess) == _clue(self.rules.feedback, feedback)
        return int.from_bytes(np.packbits(fits, bitorder="little").tobytes(), "little")

    def bit_of(self, code: str) -> int:
        return 1 << self._index[code]

    def includes(self, possible: Codes, code: str) -> bool:
        return self._index[code] in possible

    def partition(self, possible: Codes, guess: str) -> list[Codes]:
        """The codes grouped by the feedback that they would give, without the one that `guess` cracks."""
        clues = self._clues(possible, guess)
        return [possible[clues == clue] for clue in np.unique(clues) if clue != self._win]

    def outcomes(self, possible: Codes, guess: str) -> Counts:
        """For each code, how many `guess` would leave if that were the one. A win leaves none."""
        clues = self._clues(possible, guess)
        sizes = np.bincount(clues)
        sizes[self._win :] = 0
        return sizes.take(clues)

    def expected_left(self, possible: Codes, guess: str) -> Fraction:
        return Fraction(int(self.outcomes(possible, guess).sum()), len(possible))

    def least_expected_left(self, possible: Codes) -> str:
        return self._cheapest(possible, _total_left)

    def minimax(self, possible: Codes) -> str:
        """The guess whose largest feedback class is smallest."""
        return self._cheapest(possible, _largest_class)

    def play(self, code: str, choose: Callable[[Codes], str]) -> Iterator[str]:
        """The guesses by which a strategy cracks `code`. It is shown only what its own feedback leaves."""
        possible = self.all_codes
        while (guess := choose(possible)) != code:
            yield guess
            possible = self.narrow(possible, guess, self.rules.score(code, guess))
        yield guess

    def par(self, code: str) -> int:
        """The guesses that minimax needs."""
        return len(list(self.play(code, self.minimax)))

    def solved_on(self, choose: Callable[[Codes], str]) -> list[int]:
        """How many of all the codes a strategy cracks on its first guess, on its second, and so on."""
        solved, games = [], [self.all_codes]
        while games:
            moves = [(possible, choose(possible)) for possible in games]
            solved.append(sum(self.includes(*move) for move in moves))
            games = [part for move in moves for part in self.partition(*move)]
        return solved

    def _clues(self, possible: Codes, guess: str) -> NDArray[np.uint8]:
        return self._all_clues(guess).take(possible)

    def _all_clues(self, guess: str) -> NDArray[np.uint8]:
        clues: NDArray[np.uint8] = reduce(
            add, (self._shares[row] for row in self._rows[self._index[guess]].tolist())
        )
        return clues

    def _cheapest(self, possible: Codes, cost: _Cost) -> str:
        if len(possible) < len(self.all_codes):
            return self._search(possible, cost)
        if cost not in self._openers:
            self._openers[cost] = self._search(possible, cost)
        return self._openers[cost]

    def _search(self, possible: Codes, cost: _Cost) -> str:
        """Out of all guesses. Ties go to a possible code, which is one that can win, and then the lowest."""
        if len(possible) <= self._win + 1:
            # Nothing beats a possible code that tells all the others apart, and late in a game most do.
            largest = np.concatenate([_largest_class(sizes) for sizes in self._sizes(possible, possible)])
            if largest.min() == 1:
                return self.rules.codes[int(possible[largest.argmin()])]
        guesses = self._distinct_guesses(possible)
        costs = np.concatenate([2 * cost(sizes) - sizes[:, -1] for sizes in self._sizes(possible, guesses)])
        return self.rules.codes[int(guesses[costs.argmin()])]

    def _sizes(self, possible: Codes, guesses: Codes) -> Iterator[Counts]:
        """How many codes give each clue, a row for each guess, some rows at a time. The win comes last."""
        shares, width = self._shares.take(possible, axis=1), self._win + 1
        step = max(1, _CELLS_AT_ONCE // max(len(possible), width))
        for start in range(0, len(guesses), step):
            rows = self._rows[guesses[start : start + step]]
            clues = shares.take(rows.T, axis=0).sum(axis=0, dtype=np.uint8)
            cells = clues + width * np.arange(len(rows))[:, None]
            yield np.bincount(cells.ravel(), minlength=len(rows) * width).reshape(-1, width)

    def _distinct_guesses(self, possible: Codes) -> Codes:
        """Leaves out each guess that is only a lower one with interchangeable digits swapped.

        Two digits are interchangeable if swapping them maps the possible codes onto themselves, as with
        two that nobody has tried. The guesses then split those codes alike, and the lower would win the tie.
        """
        weights = self._weights.take(possible, axis=1)
        values, totals = np.arange(len(weights)) @ weights, weights.sum(axis=1).tolist()

        def interchangeable(low: int, high: int) -> bool:
            if totals[low] != totals[high]:
                return False
            return np.array_equal(np.sort(values + (high - low) * (weights[low] - weights[high])), values)

        keep = np.ones(len(self.all_codes), dtype=bool)
        for high in range(len(weights)):
            low = next((low for low in reversed(range(high)) if interchangeable(low, high)), high)
            keep &= self._first[low] <= self._first[high]
        return np.flatnonzero(keep)


@cache
def solver_for(rules: Ruleset) -> Solver:
    return Solver(rules)


def _largest_class(sizes: Counts) -> Counts:
    largest: Counts = sizes.max(axis=1)
    return largest


def _total_left(sizes: Counts) -> Counts:
    """The expected number left, times the number possible, so that ties are exact."""
    squares: Counts = np.einsum("ij,ij->i", sizes, sizes)
    return squares - sizes[:, -1]


@cache
def _clue(kind: Literal["counts", "marks"], feedback: Feedback) -> int:
    """Feedback as a number, of which a win is the highest."""
    if kind == "counts":
        return feedback.exact * (CODE_LENGTH + 1) + feedback.misplaced
    assert feedback.marks is not None
    return sum(_MARKS.index(mark) * 3**position for position, mark in enumerate(feedback.marks))


@cache
def _shares(kind: Literal["counts", "marks"]) -> NDArray[np.uint8]:
    """What one digit adds to a clue, by its placing in the guess and then in the code."""

    def spelt(placing: int, filler: str) -> str:
        return "".join("x" if placing >> position & 1 else filler for position in range(CODE_LENGTH))

    codes = [spelt(placing, "-") for placing in range(_PLACINGS)]
    guesses = [spelt(placing, "+") for placing in range(_PLACINGS)]
    return np.array([[_clue(kind, score(code, guess)) for code in codes] for guess in guesses], np.uint8)
