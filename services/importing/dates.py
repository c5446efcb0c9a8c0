"""Reads a date as a spreadsheet writes it, and never guesses between two readings."""

import re
from datetime import date
from functools import lru_cache
from typing import Literal, get_args

from domain.refusals import InvalidRequest
from services.importing.cells import quoted

DateOrder = Literal["dmy", "mdy", "ymd"]

_MONTH_NAMES = "january february march april may june july august september october november december"
_MONTHS = {
    name[:length]: number
    for number, name in enumerate(_MONTH_NAMES.split(), 1)
    for length in (3, 4, len(name))
}
_LONGEST = 64
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*")
_TIME = re.compile(r"[t\s]\s*(\d\d?:[\d:.]+)\s*([ap]m)?\s*(?:z|utc|gmt)?(?:[+-]\d\d:?(?:\d\d)?)?$")
_ORDINAL = re.compile(r"(?<=\d)(st|nd|rd|th)\b")
_SEPARATORS = re.compile(r"[\s,./年月日-]+")
_COMPACT = re.compile(r"(\d{4})(\d\d)(\d\d)")
_SERIAL = re.compile(r"\d{5}([.,]\d+)?")


@lru_cache(16_384)
def read_date(cell: str, order: DateOrder | None) -> date:
    """`order` is needed only where the cell leaves it open, but a cell of numbers may not contradict it."""
    if _SERIAL.fullmatch(cell):
        raise InvalidRequest(
            f"day {quoted(cell)} is a spreadsheet's count of days. Format the column as dates and save again."
        )
    parts = _parts(cell) if len(cell) <= _LONGEST else []
    readings: dict[DateOrder, date] = {
        each: day for each in get_args(DateOrder) if (day := _in_order(parts, each))
    }
    if not readings:
        raise InvalidRequest(f"day {quoted(cell)} is not a date. Write it as YYYY-MM-DD.")
    if order in readings:
        return readings[order]
    if len(parts[0]) == 4 or any(part in _MONTHS for part in parts):
        return next(iter(readings.values()))  # 01-Jul-26 has its day first
    if order:
        raise InvalidRequest(f"day {quoted(cell)} is not a date under --date-order {order}.")
    if len(set(readings.values())) > 1:
        choices = " or ".join(f"{day} (--date-order {each})" for each, day in readings.items())
        raise InvalidRequest(f"day {quoted(cell)} could be {choices}. Give the flag that is right.")
    return next(iter(readings.values()))


def _parts(cell: str) -> list[str]:
    """The words and numbers of the date, less any weekday and midnight."""
    text = cell.lower()
    if time := _TIME.search(text):
        clock, half = time.groups()
        if not re.fullmatch(r"(12|0+):[0:.]+" if half == "am" else r"0+:[0:.]+", clock) or half == "pm":
            raise InvalidRequest(
                f"day {quoted(cell)} has a time, so its day depends on a time zone. Write the day alone."
            )
        text = text[: time.start()]
    if compact := _COMPACT.fullmatch(text):
        return list(compact.groups())
    return [part for part in _SEPARATORS.split(_ORDINAL.sub("", _WEEKDAY.sub("", text))) if part]


def _in_order(parts: list[str], order: DateOrder) -> date | None:
    if len(parts) != len(order):
        return None
    year, month, day = (parts[order.index(letter)] for letter in "ymd")
    if not re.fullmatch(r"(\d\d){1,2} \d\d? \d\d?", f"{year} {_MONTHS.get(month, month)} {day}"):
        return None
    try:
        return date(int(year) + 2000 * (len(year) == 2), _MONTHS.get(month) or int(month), int(day))
    except ValueError:
        return None
