"""When to try again, and how soon."""

import random
import time
from dataclasses import dataclass

from codebreak_client.errors import CodebreakError, Unreachable


@dataclass(frozen=True, kw_only=True)
class Retry:
    patience_s: float = 30.0
    """How long to keep trying after the first failure. 0 never retries."""
    first_pause_s: float = 0.1
    longest_pause_s: float = 5.0


def is_transient(error: CodebreakError) -> bool:
    return (
        isinstance(error, Unreachable)
        or error.code in ("unavailable", "rate_limited")
        or error.status in (429, 502, 503, 504)
    )


class Backoff:
    """The pauses in one run of failures."""

    def __init__(self, retry: Retry) -> None:
        self._retry = retry
        self._ceiling_s = retry.first_pause_s
        self._give_up_at: float | None = None

    def pause_after(self, error: CodebreakError) -> float:
        """The seconds to wait. Raises the error if that would be longer than patience lasts."""
        now = time.monotonic()
        if self._give_up_at is None:
            self._give_up_at = now + self._retry.patience_s
        # Jitter comes on top of Retry-After too, or everyone told to wait would return together.
        pause_s = (error.retry_after or 0) + self._ceiling_s * random.uniform(0.5, 1)
        self._ceiling_s = min(2 * self._ceiling_s, self._retry.longest_pause_s)
        if now + pause_s > self._give_up_at:
            raise error
        return pause_s
