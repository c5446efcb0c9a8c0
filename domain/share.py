"""A finished round as text to paste to friends. It gives away no digit, nor more than its feedback did."""

from typing import NamedTuple

from domain.calendar import Calendar
from domain.refusals import RoundNotOver
from domain.round import Round, Row
from domain.rulesets import Ruleset

_SQUARES = {"exact": "🟩", "misplaced": "🟨", "absent": "⬜"}
_UNNUMBERED = {"race": "race", "practice": "Unlimited"}
_MOST_ROWS = 12


class ShareMessage(NamedTuple):
    text: str
    plain_text: str
    """In words, for screen readers and places without emoji."""


def share(round: Round, calendar: Calendar) -> ShareMessage:
    if not round.is_over:
        raise RoundNotOver("A round can be shared once it is over.")
    rows = round.rows[-_MOST_ROWS:]
    heading = [_headline(round, calendar), *(["…"] if len(rows) < len(round.rows) else [])]
    return ShareMessage(
        "\n".join([*heading, *(_symbols(round.rules, row) for row in rows)]),
        "\n".join([*heading, *(f"Guess {row.turn}: {_words(round.rules, row)}" for row in rows)]),
    )


def _headline(round: Round, calendar: Calendar) -> str:
    which = f"#{calendar.number_of(round.day)}" if round.day else _UNNUMBERED[round.mode]
    if round.archive_day:
        which = f"archive #{calendar.number_of(round.archive_day)}"
    score = f"{len(round.rows) if round.is_cracked else 'X'}/{round.rules.max_guesses or '∞'}"
    points = "" if round.points is None else f", {round.points} points"
    return f"{round.rules.share_title} {which} {score}{points}"


def _symbols(rules: Ruleset, row: Row) -> str:
    if row.marks:
        return "".join(_SQUARES[mark] for mark in row.marks)
    # Numbers, because a row of squares would be read as positions.
    return f"{rules.share_symbols.exact}{row.exact} {rules.share_symbols.misplaced}{row.misplaced}"


def _words(rules: Ruleset, row: Row) -> str:
    if row.marks:
        words = {"exact": rules.labels.exact, "misplaced": rules.labels.misplaced, "absent": "absent"}
        return ", ".join(words[mark] for mark in row.marks)
    return f"{row.exact} {rules.labels.exact}, {row.misplaced} {rules.labels.misplaced}"
