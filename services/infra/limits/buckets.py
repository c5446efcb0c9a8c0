import math
from collections.abc import Callable


class Buckets:
    """A token bucket for each key. One that has had time to fill up again is forgotten."""

    def __init__(self, per_second: float, burst: float, now: Callable[[], float]) -> None:
        self.per_second = per_second
        self.burst = burst
        self._now = now
        self._recent: dict[str, tuple[float, float]] = {}
        self._older: dict[str, tuple[float, float]] = {}
        self._overdrawn: set[str] = set()
        """Keys that may need more than one turn to fill up."""
        self._turned_at = now()

    def __len__(self) -> int:
        return len(self._recent.keys() | self._older.keys())

    def take(self, key: str, cost: float = 1) -> bool:
        """Takes the cost if at least one token is left."""
        left, now = self._refill(key)
        allowed = left >= 1
        self._keep(key, left - cost if allowed else left, now)
        return allowed

    def charge(self, key: str, cost: float) -> None:
        """Takes the cost even if that leaves a debt, which must then be waited out."""
        left, now = self._refill(key)
        self._keep(key, left - cost, now)

    def wait_s(self, key: str) -> int:
        """The whole seconds until a token is left."""
        if key not in self._recent and key not in self._older:
            return 0
        return max(0, math.ceil((1 - self._refill(key)[0]) / self.per_second))

    def _refill(self, key: str) -> tuple[float, float]:
        now = self._now()
        if abs(now - self._turned_at) * self.per_second >= self.burst:
            self._turn(now)
        left, then = self._recent.get(key) or self._older.get(key) or (self.burst, now)
        if now > then:  # the clock may have been set back
            left = min(self.burst, left + (now - then) * self.per_second)
        return left, now

    def _keep(self, key: str, left: float, now: float) -> None:
        self._recent[key] = left, now
        if left < 0:
            self._overdrawn.add(key)

    def _turn(self, now: float) -> None:
        self._older, self._recent, self._turned_at = self._recent, {}, now
        overdrawn, self._overdrawn = self._overdrawn, set()
        for key in overdrawn:
            self._keep(key, *self._refill(key))
