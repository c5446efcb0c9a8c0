"""The games that can be played."""

from typing import Literal

from msgspec import Struct, convert

from domain.rulesets import RULESETS
from services.views.shapes import Page


class Labels(Struct, frozen=True):
    exact: str = "right place"
    misplaced: str = "elsewhere"


class Ruleset(Struct, frozen=True):
    id: str
    digits: str
    repeats: bool
    feedback: Literal["counts", "marks"]
    max_guesses: int | None
    points: tuple[int, ...] | None
    labels: Labels = Labels()


def show_rulesets() -> Page[Ruleset]:
    return Page(convert(list(RULESETS.values()), list[Ruleset], from_attributes=True))
