from collections.abc import Callable


class Buckets:
    """A token bucket for each key. One that has had time to fill up again is forgotten."""

    def __init__(self, per_second: float, burst: int, now: Callable[[], float]) -> None:
        self._per_second = per_second
        self._burst = burst
        self._now = now
        self._recent: dict[str, tuple[float, float]] = {}
        self._older: dict[str, tuple[float, float]] = {}
        self._turned_at = now()

    def __len__(self) -> int:
        return len(self._recent.keys() | self._older.keys())

    def take(self, key: str, cost: int = 1) -> bool:
        now = self._now()
        if abs(now - self._turned_at) * self._per_second >= self._burst:
            self._older, self._recent, self._turned_at = self._recent, {}, now
        left, then = self._recent.get(key) or self._older.get(key) or (self._burst, now)
        if now > then:  # the clock may have been set back
            left = min(self._burst, left + (now - then) * self._per_second)
        allowed = left >= 1
        self._recent[key] = left - cost if allowed else left, now
        return allowed
