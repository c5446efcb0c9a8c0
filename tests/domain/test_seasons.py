from datetime import date

import pytest

from domain import seasons
from domain.refusals import InvalidRequest, LimitReached
from domain.seasons import MAX_OPEN, Season, Seasons

TODAY = date(2026, 7, 1)


def season(first, last, **more):
    return Season("s", date.fromisoformat(first), date.fromisoformat(last), **more)


@pytest.mark.parametrize(
    ("repeat", "last_day", "following"),
    [
        ("weekly", "2026-07-05", ("2026-07-06", "2026-07-12")),
        ("monthly", "2026-11-30", ("2026-12-01", "2026-12-31")),
        ("monthly", "2028-01-31", ("2028-02-01", "2028-02-29")),
        ("monthly", "2026-12-14", ("2026-12-15", "2027-01-14")),
        ("monthly", "2027-01-30", ("2027-01-31", "2027-02-27")),
    ],
)
def test_the_next_season_begins_on_the_day_after_the_last(repeat, last_day, following):
    _, created = seasons.end(season(last_day, last_day, repeat=repeat), "g", "s", has_members=True)
    assert created.season == season(*following, repeat=repeat, number=2)


def test_no_season_follows_in_a_group_that_has_ended():
    assert (
        len(
            list(
                seasons.end(season("2026-07-01", "2026-07-07", repeat="weekly"), "g", "n", has_members=False)
            )
        )
        == 1
    )


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [
        (season("2026-06-30", "2026-07-07"), "`first_day` must be from today"),
        (season("9999-12-31", "9999-12-31"), "to a year ahead"),
        (season("2026-07-02", "2026-07-01"), "`last_day` cannot be before"),
        (season("2026-07-01", "2027-07-02"), "at most 366 days"),
        (season("2026-07-01", "2026-07-03", best_of=4), "from 1 to 3"),
        (season("2026-07-01", "2026-07-03", best_of=0, repeat="weekly"), "from 1 to 7"),
    ],
)
def test_a_bad_season_names_its_field(wanted, cause):
    with pytest.raises(InvalidRequest, match=cause):
        seasons.create(Seasons(), "g", wanted, TODAY)


def test_a_group_has_only_so_many_open_seasons():
    one = season("2026-07-01", "2026-07-01")
    with pytest.raises(LimitReached):
        seasons.create(Seasons({str(number): one for number in range(MAX_OPEN)}), "g", one, TODAY)
