"""The games that can be played."""

from typing import Literal

from msgspec import Struct, convert

from domain import rulesets
from domain.streams import CATALOG
from services.store.stream_reader import StreamReader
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
    name: str
    length: int
    labels: Labels = Labels()


def show_ruleset(rules: rulesets.Ruleset) -> Ruleset:
    return convert(rules, Ruleset, from_attributes=True)


async def view_rulesets(streams: StreamReader) -> Page[Ruleset]:
    return Page([show_ruleset(rules) for rules in (await streams.get(CATALOG())).by_id.values()])
