"""The columns of an exported guess that take the solver, and so are not in `reporting.guesses`."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from domain.analysis import Clue, analyse
from domain.narrowing import narrowings
from domain.rulesets import Ruleset

NARROWING = (("codes_before", "int4"), ("codes_after", "int4"), ("consistent", "bool"))
ANALYSIS = (("skill", "int4"), ("luck", "int4"))

ALL_GUESSES = """(
    SELECT string_agg(data #>> '{row,guess}', ' ' ORDER BY version) FROM events
    WHERE stream = 'round:' || round_id AND type = 'guess_scored'
) AS all_guesses"""
"""For each row, so that nothing need be remembered of a round while other rounds' guesses go by."""


class GuessFacts:
    def __init__(self, rulesets: Mapping[str, Ruleset], *, with_analysis: bool) -> None:
        self._rulesets = rulesets
        self._with_analysis = with_analysis
        self.columns = NARROWING + ANALYSIS * with_analysis
        self._of_round = lru_cache(5000)(self._work_out)

    def of(self, ruleset: str, code: str, all_guesses: str, turn: int) -> Sequence[object]:
        return self._of_round(ruleset, code, all_guesses)[turn - 1]

    def _work_out(self, ruleset: str, code: str, all_guesses: str) -> list[tuple[object, ...]]:
        rules, guesses = self._rulesets[ruleset], all_guesses.split()
        facts: list[tuple[object, ...]] = []
        before = rules.size
        for consistent, left in narrowings(rules, code, guesses):
            facts.append((before, left, consistent))
            before = left
        if not self._with_analysis:
            return facts
        turns = analyse(rules, [Clue(guess, rules.score(code, guess)) for guess in guesses]).turns
        return [(*own, turn.skill, turn.luck) for own, turn in zip(facts, turns, strict=True)]
