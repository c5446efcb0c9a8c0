"""Halves round up wherever a player sees a figure; Python's `round` would send them to even."""


def mean(total: int, count: int) -> float | None:
    """To one decimal, or None of nothing."""
    return _half_up(10 * total, count) / 10 if count else None


def to_hundredths(total: int, count: int) -> float:
    return _half_up(100 * total, count) / 100


def percentage(part: int, whole: int) -> int:
    return _half_up(100 * part, whole)


def _half_up(numerator: int, denominator: int) -> int:
    return (2 * numerator + denominator) // (2 * denominator)
