"""Game days, which run from midnight to midnight in Sydney."""

from collections.abc import Callable
from datetime import UTC, date, datetime, time, timedelta
from importlib.resources import files
from zoneinfo import ZoneInfo

Clock = Callable[[], datetime]

FIRST_DAY = date(2026, 1, 1)
ONE_DAY = timedelta(days=1)

# Read from the `tzdata` package, not the host, so that every node agrees on when midnight is.
with files("tzdata.zoneinfo").joinpath("Australia/Sydney").open("rb") as _file:
    SYDNEY = ZoneInfo.from_file(_file, key="Australia/Sydney")


def day_of(moment: datetime) -> date:
    return moment.astimezone(SYDNEY).date()


def number_of(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def start_of(day: date) -> datetime:
    return datetime.combine(day, time(), SYDNEY).astimezone(UTC)


def end_of(day: date) -> datetime:
    return start_of(day + ONE_DAY)


def sealing_of(day: date) -> datetime:
    """A round can be finished until the end of the day after its own."""
    return end_of(day + ONE_DAY)
