"""The games: five that are built in, and the shape of those that an operator defines."""

from typing import Literal

from msgspec import Struct

from domain.puzzles import feedback
from domain.puzzles.arrangements import Arrangements
from domain.puzzles.feedback import Feedback
from domain.puzzles.symbols import Symbol, graphemes
from domain.puzzles.word_lists import SHELF, WordList, Words

Kind = Literal["digits", "symbols", "words"]
_NOUNS: dict[Kind, str] = {"digits": "digit", "symbols": "symbol", "words": "letter"}


class Labels(Struct, frozen=True):
    exact: str = "right place"
    misplaced: str = "elsewhere"


class Ruleset(Struct, frozen=True, cache_hash=True):
    """One game's rules. They never change, since rounds name them by id: add another."""

    id: str
    digits: str
    """In ascending order. Empty for a game of symbols or words."""
    repeats: bool
    """Whether a symbol may occur twice in a code or a guess."""
    feedback: Literal["counts", "marks"]
    """`counts` gives two totals, and `marks` adds a verdict for each symbol."""
    max_guesses: int | None
    """None for no limit."""
    points: tuple[int, ...] | None
    """For a solve on the first guess, the second, and so on."""
    labels: Labels = Labels()
    """The words for the two counts."""
    length: int = 4
    """How many symbols a code has."""
    name: str = ""
    share_title: str = "Codebreak"
    """What shared text begins with."""
    share_symbols: Labels = Labels("✓", "↔")
    """What stands before each count in shared text."""
    symbols: tuple[Symbol, ...] = ()
    """In place of `digits`."""
    words: Words | None = None
    """In place of `digits`."""
    folds: tuple[tuple[str, str], ...] = ()
    """Pairs of what may be typed, and the symbol that it stands for."""
    hard: bool = False
    """Whether a guess must heed the clues before it."""

    @property
    def kind(self) -> Kind:
        return "words" if self.words else "symbols" if self.symbols else "digits"

    @property
    def noun(self) -> str:
        """What a player calls one symbol."""
        return _NOUNS[self.kind]

    @property
    def alphabet(self) -> tuple[str, ...]:
        if self.words:
            return tuple(graphemes(self.words.letters))
        return tuple(self.digits or [each.symbol for each in self.symbols])

    @property
    def space(self) -> str:
        """Names the set of codes, which rulesets may share. It orders their rotation, so it never changes."""
        if self.words:
            return f"words/{self.words.answers}"
        symbols = self.digits or f"symbols/{''.join(self.alphabet)}"
        name = f"{symbols}/{'repeats' if self.repeats else 'distinct'}"
        return name if self.length == 4 else f"{name}/{self.length}"

    @property
    def answers(self) -> Arrangements | WordList:
        """What the code can be."""
        return SHELF[self.words.answers] if self.words else self.allowed

    @property
    def allowed(self) -> Arrangements | WordList:
        """What can be guessed, which includes every answer."""
        if self.words:
            return SHELF[self.words.allowed]
        return Arrangements(self.alphabet, self.repeats, self.length)

    @property
    def is_symmetric(self) -> bool:
        """Whether renaming symbols, or reordering positions, turns every code into another."""
        return self.words is None

    @property
    def weighs_past_codes(self) -> bool:
        """Whether fair play allows for knowing the Dailies so far. Evidence on digits stays as it was."""
        return not self.digits

    @property
    def size(self) -> int:
        """How many codes there are."""
        return self.words.size if self.words else len(self.answers)

    @property
    def codes(self) -> tuple[str, ...]:
        """Every code, in order. Listing 100,000 takes too long for an event loop."""
        return self.answers.listed

    def code_at(self, index: int) -> str:
        """`codes[index]`, without listing them."""
        return self.answers.at(index)

    def index_of(self, code: str) -> int:
        """`codes.index(code)`, without listing them."""
        return self.answers.index(code)

    def has_code(self, code: str) -> bool:
        return code in self.answers

    def spoken(self, symbol: str) -> str:
        """With its name, if it has one."""
        name = next((each.name for each in self.symbols if each.symbol == symbol), None)
        return f"{symbol} ({name})" if name else symbol

    @property
    def definition(self) -> "Ruleset | None":
        """What an event holds beside the id, so that it can be read alone. None for one that is built in."""
        return None if self.id in RULESETS else self

    def score(self, code: str, guess: str) -> Feedback:
        scored = feedback.score(graphemes(code), graphemes(guess))
        return scored if self.feedback == "marks" else scored._replace(marks=None)

    def points_for(self, *, solved: bool, guesses: int) -> int | None:
        if self.points is None:
            return None
        return self.points[guesses - 1] if solved else 0


def _codebreak(level: int, digits: str, feedback: Literal["counts", "marks"], *points: int) -> Ruleset:
    return Ruleset(f"codebreak-{level}", digits, True, feedback, 8, points, name=f"Codebreak {level}")


RULESETS = {
    rules.id: rules
    for rules in (
        _codebreak(1, "123456", "counts", 100, 100, 100, 90, 80, 70, 60, 50),
        _codebreak(2, "0123456789", "marks", 100, 100, 100, 100, 100, 90, 80, 70),
        _codebreak(3, "123456789", "marks", 100, 100, 100, 100, 90, 80, 70, 60),
        _codebreak(4, "123456789", "marks", 100, 100, 100, 100, 80, 60, 40, 20),
        Ruleset(
            "gkai",
            "123456789",
            repeats=False,
            feedback="counts",
            max_guesses=None,
            points=None,
            labels=Labels("killed", "injured"),
            name="GKAI",
            share_title="GKAI",
            share_symbols=Labels("💀", "🤕"),
        ),
    )
}
"""The rulesets that are built in. `domain.catalog` has the others."""
DEFAULT_RULESET = RULESETS["codebreak-4"]


def rules_of(id: str, definition: Ruleset | None) -> Ruleset:
    """The ruleset that an event names."""
    return definition or RULESETS[id]
