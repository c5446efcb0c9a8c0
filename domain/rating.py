"""Ratings from rated races, by `openskill`'s Plackett-Luce model with its default settings."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

PROVISIONAL_RACES = 5
"""A rating is provisional until it rests on this many."""

_MODEL = PlackettLuce()
_SCALE = 60  # which puts a new player at 1,500
_DECIMALS = 6  # so that machines whose last bits differ store the same numbers


class Change(NamedTuple):
    """What one race does to a rating."""

    mu: float = 0
    sigma: float = 0
    races: int = 0


NO_CHANGE = Change()


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    races: int = 0

    @property
    def value(self) -> int:
        return round(_SCALE * self.mu)

    @property
    def deviation(self) -> int:
        return round(_SCALE * self.sigma)

    @property
    def is_provisional(self) -> bool:
        return self.races < PROVISIONAL_RACES

    def changed(self, change: Change, instead_of: Change = NO_CHANGE) -> "Rating":
        """A void swaps a race's change for another. The races since then are not rated again."""
        races = self.races + change.races - instead_of.races
        if not races:
            return Rating()
        mu, sigma = self.mu + change.mu - instead_of.mu, self.sigma + change.sigma - instead_of.sigma
        return Rating(round(mu, _DECIMALS), round(max(sigma, _MODEL.tau), _DECIMALS), races)


def rate(racers: Sequence[tuple[Rating, int]]) -> list[Change]:
    """From each racer's rating and place. Equal places are a draw, and one racer alone is no race."""
    if len(racers) < 2:
        return [NO_CHANGE] * len(racers)
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating, _ in racers]
    rated = _MODEL.rate(teams, ranks=[float(place) for _, place in racers])
    return [
        Change(round(after.mu - before.mu, _DECIMALS), round(after.sigma - before.sigma, _DECIMALS), 1)
        for (before, _), [after] in zip(racers, rated, strict=True)
    ]
