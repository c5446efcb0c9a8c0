"""The vectors pin what `openskill` gives. If an upgrade changes one, raise the projection's version."""

from math import exp, hypot

import pytest

from domain.rating import Change, Rating, rate

NEW, STRONG, WEAK = Rating(), Rating(30, 4, 20), Rating(20, 5, 9)


def after(*racers):
    rated = (rating.changed(change) for (rating, _), change in zip(racers, rate(racers), strict=True))
    return [(rating.value, rating.deviation) for rating in rated]


@pytest.mark.parametrize(
    ("racers", "expected"),
    [
        ([(NEW, 1), (NEW, 2)], [(1658, 484), (1342, 484)]),
        ([(NEW, 1), (NEW, 1)], [(1500, 484), (1500, 484)]),
        ([(STRONG, 1), (WEAK, 2)], [(1827, 238), (1159, 295)]),
        ([(STRONG, 2), (WEAK, 1)], [(1716, 238), (1331, 295)]),
        ([(STRONG, 1), (WEAK, 1)], [(1771, 238), (1245, 295)]),
        ([(NEW, 1), (STRONG, 2), (WEAK, 2), (NEW, 4)], [(1700, 493), (1783, 239), (1208, 298), (1351, 485)]),
    ],
)
def test_vectors(racers, expected):
    assert after(*racers) == expected


def test_a_win_between_two_follows_the_published_formula():
    variances = [rating.sigma**2 + (25 / 300) ** 2 for rating in (WEAK, STRONG)]
    spread = hypot(*(variance**0.5 for variance in variances), 25 / 6, 25 / 6)
    chance = 1 / (1 + exp((STRONG.mu - WEAK.mu) / spread))

    assert rate([(WEAK, 1), (STRONG, 2)])[0].mu == pytest.approx(
        variances[0] / spread * (1 - chance), abs=1e-6
    )


def test_taking_back_a_players_only_race_leaves_them_new():
    won, _ = rate([(NEW, 1), (NEW, 2)])
    assert NEW.changed(won).changed(Change(), instead_of=won) == NEW
    assert rate([(STRONG, 1)]) == [Change()]
