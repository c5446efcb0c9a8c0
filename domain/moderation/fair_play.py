"""Evidence that a player knows more of the code than their clues have told them.

To an honest player, however skilled, every code that fits their clues is equally likely. So before each
guess the chance of every clue is known, and we can bet on a luckier one at fair odds. A player's evidence is
what a stake of 1 has grown to. Under fair odds, it ever reaches N with a chance of at most 1 in N.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache, partial
from math import exp, log
from operator import mul

from msgspec import Struct

from domain.event import Event
from domain.games import MAIN
from domain.players.player import FlagDismissed, GuestAbsorbed
from domain.puzzles.round import RoundFinished, Row
from domain.puzzles.rulesets import Ruleset
from domain.puzzles.solver import Codes, solver_for

LEAST_THRESHOLD = 2
"""The lowest that `CODEBREAK_FLAG_THRESHOLD` can be."""

_MOST_IN_A_DAY = 100.0
"""So that one lucky day flags nobody. Turning winnings down can only help an honest player."""
_MOST_WEALTH = 1e300
_RESERVE, _RESERVE_HALF_LIFE = 0.2, 20
"""Honest play loses the stake, so this part is held back and fed in. Half is in after that many rounds."""


class Turn(Struct, frozen=True, cache_hash=True):
    """A guess's luck. Closeness is 2 for each exact symbol and 1 for each misplaced one."""

    number: int
    codes: Sequence[int]
    """How many of the codes that were possible are at each closeness to the guess. The last is a win."""
    closeness: int


Payouts = tuple[float, ...]
"""What a round has multiplied each bet's stake by."""


def _leans_close(strength: float, turn: Turn) -> float:
    """Bets that each clue is more likely the closer it is."""
    weights = _weights(strength, len(turn.codes))
    return weights[turn.closeness] * sum(turn.codes) / sum(map(mul, weights, turn.codes))


@cache
def _weights(strength: float, count: int) -> list[float]:
    return [exp(strength * closeness / 2) for closeness in range(count)]


def _knows_the_code(chance: float, first_turn: int, turn: Turn) -> float:
    """Bets on that added chance that a guess wins, if it is one that could."""
    if turn.number < first_turn or not turn.codes[-1]:
        return 1
    return 1 - chance + (chance * sum(turn.codes) if turn.closeness == len(turn.codes) - 1 else 0)


def _picks_the_closest(choices: int, turn: Turn) -> float:
    """Bets that the clue is the closest of that many drawn at random."""
    total = sum(turn.codes)
    below, share = sum(turn.codes[: turn.closeness]) / total, turn.codes[turn.closeness] / total
    return ((below + share) ** choices - below**choices) / share


BETS: tuple[Callable[[Turn], float], ...] = (
    *(partial(_leans_close, strength) for strength in (0.25, 0.5, 1)),
    *(partial(_knows_the_code, chance, 1) for chance in (0.03, 0.1, 0.3)),
    partial(_knows_the_code, 0.6, 3),  # after two guesses made for show
    *(partial(_picks_the_closest, choices) for choices in (2, 3)),
)
"""Each gives what a turn pays. Averaged over the possible codes, that is exactly 1."""


def turns_of(rules: Ruleset, rows: Sequence[Row], possible: Codes | None = None) -> list[Turn]:
    """The guesses that left anything to luck. By default, every code was `possible` at first."""
    solver, turns = solver_for(rules), list[Turn]()
    possible = solver.all_codes if possible is None else possible
    for row in rows:
        if len(possible) == 1:
            break
        possible, codes = solver.narrow_counting(possible, *row.clue)
        turns.append(Turn(row.turn, tuple(codes), 2 * row.exact + row.misplaced))
    return turns


def payouts_of(turns: Iterable[Turn]) -> Payouts:
    payouts = [1.0] * len(BETS)
    for turn in turns:
        payouts = list(map(mul, payouts, _payouts(turn)))
    return tuple(min(payout, _MOST_IN_A_DAY) for payout in payouts)


def weigh(rules: Ruleset, rows: Sequence[Row], possible: Codes | None = None) -> Payouts:
    return payouts_of(turns_of(rules, rows, possible))


def luckiest(turns: Iterable[Turn]) -> Turn:
    """A rotation's last code leaves nothing to luck."""
    return max(turns, key=lambda turn: weight(_payouts(turn)), default=Turn(1, (1,), 0))


@lru_cache(4096)  # Most first turns are alike, and so are most last ones.
def _payouts(turn: Turn) -> Payouts:
    return tuple(bet(turn) for bet in BETS)


def weight(payouts: Payouts) -> float:
    """The evidence of one round taken alone."""
    return sum(payouts) / len(payouts)


class Evidence(Struct, frozen=True):
    """One player's, over their rounds so far."""

    wealth: tuple[float, ...] = (1 - _RESERVE,) * len(BETS)
    rounds: int = 0
    peak: float = 1.0
    """A flag goes by this, so it stays until an operator has seen it."""

    @property
    def current(self) -> float:
        return sum(self.wealth) / len(BETS) + _reserve_after(self.rounds)

    def after(self, payouts: Payouts) -> "Evidence":
        added = _reserve_after(self.rounds) - _reserve_after(self.rounds + 1)
        wealth = tuple(
            min((stake + added) * payout, _MOST_WEALTH)
            for stake, payout in zip(self.wealth, payouts, strict=True)
        )
        return Evidence(wealth, self.rounds + 1, max(self.peak, Evidence(wealth, self.rounds + 1).current))


def _reserve_after(rounds: int) -> float:
    return _RESERVE * _RESERVE_HALF_LIFE / (_RESERVE_HALF_LIFE + rounds)


def plain_fact(rounds: Sequence[tuple[int | None, float]]) -> str:
    """What the evidence chiefly rests on, from each round's winning guess, if it had one, and its weight."""
    lucky: defaultdict[int | None, float] = defaultdict(float)
    for cracked_on, round_weight in rounds:
        lucky[cracked_on] += log(max(1.0, round_weight))
    out_of = f"of {len(rounds)} round{'s' * (len(rounds) != 1)}"
    if (guess := max(lucky, key=lucky.__getitem__, default=None)) is None:
        return f"had luckier clues than expected in {sum(each > 1 for _, each in rounds)} {out_of}"
    return f"cracked it on guess {guess} in {sum(each == guess for each, _ in rounds)} {out_of}"


def dismiss(player_id: str, history: Iterable[Event], game: str = MAIN) -> list[FlagDismissed]:
    """`history` has the events of the player and of their Dailies, in order.

    It changes nothing unless a finish or a merge has brought evidence since the last dismissal.
    """
    marks = [
        event
        for event in history
        if isinstance(event, GuestAbsorbed)
        or (isinstance(event, FlagDismissed | RoundFinished) and event.game == game)
    ]
    return [FlagDismissed(player_id, game)] if marks and not isinstance(marks[-1], FlagDismissed) else []
