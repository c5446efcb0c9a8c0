"""Which codes are still possible, and which guess tells them apart best.

Feedback is packed into one number, a *clue*, to which each distinct symbol of the guess adds a share.
A share depends only on that symbol's *placing*, the positions at which it stands, in the guess and in the
code. So a small table gives any clue in a few additions, with no table of every guess against every code.

A search is bounded by its *work*, which is guesses tried times codes and clues counted. Unlike a
deadline, that gives the same answer on every machine.

Two shortcuts treat symbols as interchangeable. They are false for words, so each asks `rules.is_symmetric`.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from fractions import Fraction
from functools import cache, cached_property, lru_cache, reduce
from operator import add
from typing import Literal, NamedTuple

import numpy as np
import numpy.ma  # or `np.unique` would import it while the first solver is made, on the event loop
from numpy.typing import NDArray

from domain.puzzles.feedback import Clue, Feedback, Mark
from domain.puzzles.hard_mode import revealed
from domain.puzzles.rulesets import Ruleset
from domain.puzzles.symbols import graphemes

Codes = NDArray[np.intp]
"""Some of a ruleset's codes or guesses, as ascending indexes into `Ruleset.allowed`."""
Strategy = Callable[[Codes, Codes], str]
"""Chooses a guess from the codes that are possible, and the guesses that may be played."""
Counts = NDArray[np.intp]
_Clues = NDArray[np.uint8 | np.uint16]

MOST_WORK = 400_000_000
"""About a second of CPU, and so two on a core that is shared. `./bench solver` measures it."""
FEW_CODES = 10_000
"""Up to here, a solver keeps a table of some hundred bytes a code, which makes a clue quicker."""
_MOST_SHARES = 6_000_000  # So does one whose table has no more cells, as with most five-letter word lists.
_MINIMAX_WORK = 100_000_000  # Less, because a race waits for a bot's whole game.
_SAMPLE_WORK = 20_000_000

_MARKS: tuple[Mark, ...] = ("absent", "misplaced", "exact")
_CELLS_AT_ONCE = 1 << 16  # Small enough to stay in the processor's cache.
_BOUNDED_AT_ONCE = 1 << 20  # Long words in a large alphabet would take hundreds of megabytes at once.
_TOO_FEW_TO_BOUND, _FAVOURITES = 16, 32
_FEW_POSSIBLE = 128  # Up to here, comparing each pair of codes can be quicker than counting each clue.


class Choice(NamedTuple):
    guess: str
    approximate: bool = False
    """Whether only a sample of the guesses was tried."""
    work: int = 0


class _Cost(NamedTuple):
    """What a guess costs, worked out in either of two ways."""

    by_sizes: Callable[[Counts], Counts]
    """From the sizes of each guess's feedback classes, a row for each with the win last."""
    by_matches: Callable[[NDArray[np.uint8], Counts], Counts]
    """From how many later codes share each code's clue, a column for each guess, and which guesses win."""
    power: int
    """It is at least n to this power, over 2 to the bits in the clue, less the win. n codes are possible."""


class Solver:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self._allowed = rules.allowed
        self.all_guesses: Codes = np.arange(len(self._allowed))
        self.all_codes = self.all_guesses
        if not rules.is_symmetric:
            self.all_codes = np.fromiter(map(self._allowed.index, rules.codes), np.intp)
        self.all_codes.flags.writeable = self.all_guesses.flags.writeable = False
        self._openers: dict[_Cost, Choice] = {}
        self._first_counts: dict[tuple[int, ...], list[int]] = {}
        self._win = _win(rules.feedback, rules.length)

        base, positions, guess = len(rules.alphabet), np.arange(rules.length), self.all_guesses[:, None]
        self._symbols = symbols = _symbol_indexes(rules)  # [guess, position]
        masks = np.zeros((base, len(symbols)), np.uint8)  # [symbol, guess], with a bit for each position
        for position in positions.tolist():
            masks[symbols[:, position], self.all_guesses] |= 1 << position
        # Placings are numbered among those that occur, which without repeats are few. 0 is nowhere.
        used = np.union1d(masks[symbols, guess], [0])
        stands = used[:, None] >> positions & 1  # [placing, position]
        self._placings = used.searchsorted(np.arange(256)).astype(np.uint8)[masks]  # [symbol, guess]
        self._shares = _shares(rules.feedback, stands)
        self._weights = stands @ base ** positions[::-1]  # [placing]
        self._first = np.where(used, stands.argmax(axis=1), rules.length).astype(np.uint8)[self._placings]
        # A term, of a symbol and a placing, for each position of each guess. A symbol's later copies take 0.
        terms = symbols.astype(np.uint16) * len(used) + self._placings[symbols, guess]
        terms[self._first[symbols, guess] != positions] = 0
        occurring = np.union1d(terms, [0])
        self._terms = occurring.searchsorted(terms).astype(np.uint16)
        self._parts = [divmod(term, len(used)) for term in occurring.tolist()]  # [term]
        self._shares_by_symbol = [
            self._shares[[placing for own, placing in self._parts if own == symbol]] for symbol in range(base)
        ]

    def at(self, index: int | np.integer) -> str:
        return self._allowed.at(int(index))

    def without(self, codes: Collection[str]) -> Codes:
        """All the others."""
        if not codes:
            return self.all_codes
        return np.setdiff1d(self.all_codes, list(map(self._allowed.index, codes)), assume_unique=True)

    def narrow(self, possible: Codes, guess: str, feedback: Feedback) -> Codes:
        """The codes that would have answered `guess` with `feedback`."""
        return possible.compress(self._clues(possible, guess) == self._clue(feedback))

    def narrow_counting(self, possible: Codes, guess: str, feedback: Feedback) -> tuple[Codes, list[int]]:
        """The same, and how many of the codes are at each `closeness` to the guess, from 0 to a win."""
        clues = self._clues(possible, guess)
        left = possible.compress(clues == self._clue(feedback))
        if len(possible) < len(self.all_codes) or not self.rules.is_symmetric:
            return left, self._by_closeness(clues)
        # All symbols are interchangeable at first, so it matters only which of the guess's are alike.
        symbols = graphemes(guess)
        if (alike := tuple(map(symbols.index, symbols))) not in self._first_counts:
            self._first_counts[alike] = self._by_closeness(clues)
        return left, self._first_counts[alike].copy()

    def heeding(self, playable: Codes, clue: Clue) -> Codes:
        """The guesses that may still be played after a clue, which outside hard mode is all of them."""
        if not self.rules.hard:
            return playable
        if clue.feedback.marks is None:
            return self.narrow(playable, *clue)
        (fixed, present), index = revealed(clue), self.rules.alphabet.index
        for position, symbol in fixed.items():
            playable = playable[self._symbols[playable, position] == index(symbol)]
        for symbol, count in present.items():
            playable = playable[(self._symbols[playable] == index(symbol)).sum(axis=1) >= count]
        return playable

    def after(self, clues: Iterable[Clue]) -> tuple[Codes, Codes]:
        """The codes that are possible, and the guesses that may be played."""
        possible, playable = self.all_codes, self.all_guesses
        for clue in clues:
            possible, playable = self.narrow(possible, *clue), self.heeding(playable, clue)
        return possible, playable

    def fitting(self, guess: str, feedback: Feedback) -> int:
        """What `narrow` gives of all guesses, as a bit for each, which is quicker to intersect and count."""
        return _bits(self._clues(self.all_guesses, guess) == self._clue(feedback))

    @cached_property
    def code_bits(self) -> int:
        """`all_codes`, in the same way."""
        return _bits(np.isin(self.all_guesses, self.all_codes))

    def includes(self, possible: Codes, code: str) -> bool:
        return self._allowed.index(code) in possible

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

    def least_expected_left(
        self, possible: Codes, playable: Codes | None = None, most_work: int = MOST_WORK
    ) -> Choice:
        return self._cheapest(possible, playable, _TOTAL_LEFT, most_work)

    def minimax(self, possible: Codes, playable: Codes | None = None) -> str:
        """The guess whose largest feedback class is smallest."""
        return self._cheapest(possible, playable, _LARGEST_CLASS, _MINIMAX_WORK).guess

    def play(self, code: str, choose: Strategy) -> Iterator[str]:
        """The guesses by which a strategy cracks `code`. It is shown only what its own feedback leaves."""
        possible, playable = self.all_codes, self.all_guesses
        while (guess := choose(possible, playable)) != code:
            yield guess
            clue = Clue(guess, self.rules.score(code, guess))
            possible, playable = self.narrow(possible, *clue), self.heeding(playable, clue)
        yield guess

    def par(self, code: str) -> int:
        """The guesses that minimax needs."""
        return len(list(self.play(code, self.minimax)))

    def solved_on(self, choose: Strategy) -> list[int]:
        """How many of all the codes a strategy cracks on its first guess, on its second, and so on."""
        solved, games = [], [(self.all_codes, self.all_guesses)]
        while games:
            moves = [(possible, playable, choose(possible, playable)) for possible, playable in games]
            solved.append(sum(self.includes(possible, guess) for possible, _, guess in moves))
            games = [
                (part, self.heeding(playable, Clue(guess, self.rules.score(self.at(part[0]), guess))))
                for possible, playable, guess in moves
                for part in self.partition(possible, guess)
            ]
        return solved

    def _clue(self, feedback: Feedback) -> int:
        return _packed(self.rules.feedback, self.rules.length, feedback)

    def _by_closeness(self, clues: _Clues) -> list[int]:
        counts: list[int] = np.bincount(clues, minlength=self._win + 1).dot(self._closeness).tolist()
        return counts

    def _shares_of(self, possible: Codes) -> _Clues:
        """A row for each term, and a column for each code."""
        by_symbol = zip(self._shares_by_symbol, self._placings_of(possible), strict=True)
        return np.concatenate([shares.take(placings, axis=1) for shares, placings in by_symbol])

    @cached_property
    def _all_shares(self) -> _Clues:
        return self._shares_of(self.all_guesses)

    @cached_property
    def _closeness(self) -> Counts:
        """A row for each clue, with a 1 at its closeness. Some numbers are clues that no code gives."""
        clues, length = np.arange(self._win + 1), self.rules.length
        if self.rules.feedback == "counts":
            closeness = 2 * (clues // (length + 1)) + clues % (length + 1)
        else:
            closeness = (clues[:, None] // 3 ** np.arange(length) % 3).sum(axis=1)
        return np.identity(2 * length + 1, np.intp).take(closeness, axis=0, mode="clip")

    def _placings_of(self, possible: Codes) -> NDArray[np.uint8]:
        is_all = len(possible) == len(self.all_guesses)
        return self._placings if is_all else self._placings.take(possible, axis=1)

    def _clues(self, possible: Codes, guess: str) -> _Clues:
        terms = filter(None, self._terms[self._allowed.index(guess)].tolist())
        if len(self.all_guesses) <= max(FEW_CODES, _MOST_SHARES // len(self._parts)):
            clues: _Clues = reduce(add, map(self._all_shares.__getitem__, terms))
            return clues if len(possible) == len(clues) else clues.take(possible)
        is_all, parts = len(possible) == len(self.all_guesses), (self._parts[term] for term in terms)
        shares = (
            self._shares[own].take(self._placings[symbol] if is_all else self._placings[symbol][possible])
            for symbol, own in parts
        )
        summed: _Clues = reduce(add, shares)
        return summed

    def _cheapest(self, possible: Codes, playable: Codes | None, cost: _Cost, most_work: int) -> Choice:
        playable = self.all_guesses if playable is None else playable
        if len(possible) < len(self.all_codes) or len(playable) < len(self.all_guesses):
            return self._search(possible, playable, cost, most_work)
        if cost not in self._openers:
            self._openers[cost] = self._search(possible, playable, cost, MOST_WORK)
        return self._openers[cost]

    def _search(self, possible: Codes, playable: Codes, cost: _Cost, most_work: int) -> Choice:
        """Out of all playable guesses, or of a sample if they would take more than `most_work`.

        Ties go to a possible code, which is one that can win, and then the lowest.
        """
        if len(possible) <= self._win + 1:
            # Nothing beats a possible code that tells all the others apart, and late in a game most do.
            largest = self._costs(possible, possible, _LARGEST_CLASS)
            if largest.min() == 1:
                return Choice(self.at(possible[largest.argmin()]))
        is_symmetric = self.rules.is_symmetric and len(playable) == len(self.all_guesses)
        guesses = self._distinct_guesses(possible) if is_symmetric else playable
        is_by_pairs = self._is_by_pairs(possible, guesses)
        work_each = len(possible) + (len(possible) if is_by_pairs and not is_symmetric else self._win + 1)
        if approximate := len(guesses) * work_each > max(most_work, _SAMPLE_WORK):
            half = _SAMPLE_WORK // work_each // 2
            guesses = np.union1d(_spread(possible, half), _spread(guesses, half))
        work = len(guesses) * work_each
        if not self.rules.is_symmetric and len(possible) > _TOO_FEW_TO_BOUND and len(guesses) > _FAVOURITES:
            guesses = self._contenders(possible, guesses, cost)
        return Choice(self.at(guesses[self._costs(possible, guesses, cost).argmin()]), approximate, work)

    def _contenders(self, possible: Codes, guesses: Codes, cost: _Cost) -> Codes:
        """Leaves out those that cannot be best, which most words cannot.

        A clue has no more bits than its shares have in all, and that puts a floor under its guess's cost.
        """
        shares, width = self._shares_of(possible), self._win + 1
        step = max(1, _BOUNDED_AT_ONCE // max(len(possible), width))
        by_term = np.concatenate(
            [_entropies(shares[at : at + step], width) for at in range(0, len(shares), step)]
        )
        bits = by_term.take(self._terms.take(guesses, axis=0)) @ np.ones(self.rules.length)
        favourites = guesses[np.argpartition(-bits, _FAVOURITES)[:_FAVOURITES]]
        to_beat = self._costs(possible, favourites, cost).min() / 2 + 2  # with room for a win and a tie
        return guesses.compress(bits >= np.log2(len(possible) ** cost.power / to_beat))

    def _is_by_pairs(self, possible: Codes, guesses: Codes) -> bool:
        return len(possible) <= min(_FEW_POSSIBLE, self._win // 2) and len(guesses) > 8 * _FEW_POSSIBLE

    def _costs(self, possible: Codes, guesses: Codes, cost: _Cost) -> Counts:
        """Doubled, and 1 less for a guess that can win, which settles a tie."""
        if not self._is_by_pairs(possible, guesses):
            parts = (2 * cost.by_sizes(sizes) - sizes[:, -1] for sizes in self._sizes(possible, guesses))
            return np.concatenate(list(parts))
        shares = self._shares_of(possible)
        terms = self._terms.take(guesses, axis=0).T
        clues = np.ascontiguousarray(reduce(add, (shares.take(each, axis=0) for each in terms)).T)
        matches = np.zeros(clues.shape, np.uint8)
        for later in range(1, len(clues)):
            matches[:later] += (clues[:later] == clues[later]).view(np.uint8)
        wins = (clues == self._win).any(axis=0).astype(np.intp)
        costs: Counts = 2 * cost.by_matches(matches, wins) - wins
        return costs

    def _sizes(self, possible: Codes, guesses: Codes) -> Iterator[Counts]:
        """How many codes give each clue, a row for each guess, some rows at a time. The win comes last."""
        shares, width = self._shares_of(possible), self._win + 1
        step = max(1, _CELLS_AT_ONCE // max(len(possible), width))
        for start in range(0, len(guesses), step):
            terms = self._terms.take(guesses[start : start + step], axis=0)
            clues = shares.take(terms.T, axis=0).sum(axis=0, dtype=shares.dtype)
            cells = clues + width * np.arange(len(terms))[:, None]
            yield np.bincount(cells.ravel(), minlength=len(terms) * width).reshape(-1, width)

    def _distinct_guesses(self, possible: Codes) -> Codes:
        """Leaves out each guess that is only a lower one with interchangeable symbols swapped.

        Two symbols are interchangeable if swapping them maps the possible codes onto themselves, as with
        two that nobody has tried. The guesses then split those codes alike, and the lower would win the tie.
        """
        weights = self._weights.take(self._placings_of(possible))
        values, totals = np.arange(len(weights)) @ weights, weights.sum(axis=1).tolist()

        def interchangeable(low: int, high: int) -> bool:
            if totals[low] != totals[high]:
                return False
            return np.array_equal(np.sort(values + (high - low) * (weights[low] - weights[high])), values)

        keep = np.ones(len(self.all_guesses), dtype=bool)
        for high in range(len(weights)):
            low = next((low for low in reversed(range(high)) if interchangeable(low, high)), high)
            keep &= self._first[low] <= self._first[high]
        return np.flatnonzero(keep)


@lru_cache(maxsize=16)  # of up to 5 MB each, or 25 MB for the longest word lists
def solver_for(rules: Ruleset) -> Solver:
    return Solver(rules)


@lru_cache
def is_quick(rules: Ruleset) -> bool:
    """Whether its solver can be made, and can narrow a round's codes, without holding up an event loop."""
    return rules.is_symmetric and rules.size <= FEW_CODES


def _symbol_indexes(rules: Ruleset) -> NDArray[np.uint8]:
    """A row for each guess, of where each of its symbols is in the alphabet."""
    indexes = {symbol: index for index, symbol in enumerate(rules.alphabet)}
    return np.fromiter(map(indexes.get, rules.allowed.symbols()), np.uint8).reshape(-1, rules.length)


def _bits(flags: NDArray[np.bool_]) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def _entropies(rows: _Clues, width: int) -> NDArray[np.float64]:
    """In bits, of each row of numbers below `width`."""
    cells = np.bincount((rows + width * np.arange(len(rows))[:, None]).ravel())
    seen = np.flatnonzero(cells > 0)
    chances = cells[seen] / rows.shape[1]
    return np.bincount(seen // width, -chances * np.log2(chances)).astype(np.float64)


def _spread(codes: Codes, most: int) -> Codes:
    """That many, evenly spaced."""
    return codes if len(codes) <= most else codes[np.arange(most) * len(codes) // most]


_LARGEST_CLASS = _Cost(
    lambda sizes: sizes.max(axis=1),
    lambda matches, _: 1 + matches.max(axis=0).astype(np.intp),
    1,
)
_TOTAL_LEFT = _Cost(
    lambda sizes: np.einsum("ij,ij->i", sizes, sizes) - sizes[:, -1],
    lambda matches, wins: len(matches) + 2 * matches.sum(axis=0, dtype=np.uint16).astype(np.intp) - wins,
    2,
)
"""The expected number left, times the number possible, so that ties are exact."""


@cache
def _packed(kind: Literal["counts", "marks"], length: int, feedback: Feedback) -> int:
    """Feedback as a number, of which a win is the highest."""
    if kind == "counts":
        return feedback.exact * (length + 1) + feedback.misplaced
    assert feedback.marks is not None
    return sum(_MARKS.index(mark) * 3**position for position, mark in enumerate(feedback.marks))


def _shares(kind: Literal["counts", "marks"], stands: Counts) -> _Clues:
    """What one symbol adds to a clue, by its placing in the guess and then in the code. As `score` does."""
    guess, code, length = stands[:, None], stands[None], stands.shape[1]
    exact, elsewhere = guess & code, guess & ~code
    misplaced = elsewhere * (elsewhere.cumsum(axis=2) <= (code & ~guess).sum(axis=2, keepdims=True))
    if kind == "counts":
        shares = ((length + 1) * exact + misplaced).sum(axis=2)
    else:
        shares = (2 * exact + misplaced) @ 3 ** np.arange(length)
    return np.asarray(shares, np.uint8 if _win(kind, length) < 256 else np.uint16)  # No sum exceeds a win.


def _win(kind: Literal["counts", "marks"], length: int) -> int:
    return _packed(kind, length, Feedback(length, 0, _MARKS[-1:] * length))
