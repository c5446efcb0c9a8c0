"""Which code each day gets. Test vectors pin this: a change here would change days to come."""

from collections import deque
from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from threading import Lock

from domain.calendar import ONE_DAY
from domain.rulesets import Ruleset
from domain.schedule import Schedule
from domain.secret import Secret

_ordering = Lock()


@lru_cache(maxsize=8)
def rotation(secret: Secret, rules: Ruleset, number: int) -> tuple[str, ...]:
    return tuple(sorted(rules.codes, key=lambda code: secret.digest(rules.space, number, code)))


def daily_codes(secret: Secret, schedule: Schedule, first_day: date) -> Iterator[tuple[date, str]]:
    """Every day from the first, with its code.

    A day takes its code whether or not anyone plays, so the secret and the schedule fix them all.
    """
    waiting: dict[str, deque[str]] = {}
    rotations: dict[str, int] = {}
    day, code = first_day, None
    while True:
        rules = schedule.ruleset_on(day)
        queue = waiting.setdefault(rules.space, deque())
        if len(queue) < 2:
            rotations[rules.space] = rotations.get(rules.space, -1) + 1
            queue.extend(rotation(secret, rules, rotations[rules.space]))
        # Where a new rotation or ruleset would repeat yesterday's code, that code waits a day.
        code = next(candidate for candidate in queue if candidate != code)
        queue.remove(code)
        yield day, code
        day += ONE_DAY


def daily_code(secret: Secret, schedule: Schedule, first_day: date, day: date) -> str:
    """At midnight thousands ask, on several threads, before the first has stored it. One works it out."""
    with _ordering:
        return _daily_code(secret, schedule, first_day, day)


@lru_cache(maxsize=8)
def _daily_code(secret: Secret, schedule: Schedule, first_day: date, day: date) -> str:
    return next(code for candidate, code in daily_codes(secret, schedule, first_day) if candidate >= day)
