"""How often a client may ask, sign up and fail to log in."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network

from domain.names import login_key
from domain.refusals import Forbidden, RateLimited, Unauthorized
from domain.secret import Secret
from services.infra.bus import Bus
from services.infra.limits.buckets import Buckets
from services.infra.limits.windows import Window

PER_SECOND = 20
BURST = 100
SIGN_UPS, SIGN_UP_WINDOW_S = 120, 60
FAILED_LOGINS, LOGIN_WINDOW_S = 10, 300


class Limits:
    def __init__(self, bus: Bus, secret: Secret, now: Callable[[], float], *, enabled: bool) -> None:
        self._enabled = enabled
        self._secret = secret
        self._requests = Buckets(PER_SECOND, BURST, now)
        self._sign_ups = Window(
            bus, SIGN_UPS, SIGN_UP_WINDOW_S, now, "Too many new players have come from this address."
        )
        self._logins = Window(bus, FAILED_LOGINS, LOGIN_WINDOW_S, now, "Too many attempts have failed.")

    def spend(self, spender: str, cost: int = 1) -> None:
        """Counts a request or a frame against a player's id or an address, in this process alone.

        A cost of 0 only checks that there is room for one.
        """
        if self._enabled and not self._requests.take(spender, cost):
            raise RateLimited(f"Too many requests. The limit is {PER_SECOND} a second, in bursts of {BURST}.")

    def signing_up(self, address: str) -> AbstractAsyncContextManager[None]:
        """Counts the block if it succeeds."""
        if not self._enabled:
            return nullcontext()
        return self._sign_ups.attempt(self._secret.id("sign-ups", address), lambda error: error is None)

    def proving(self, username: str, address: str) -> AbstractAsyncContextManager[None]:
        """Counts the block if it refuses a password or a recovery code."""
        if not self._enabled:
            return nullcontext()
        key = self._secret.id("logins", f"{address} {login_key(username)}")
        return self._logins.attempt(key, lambda error: isinstance(error, Unauthorized | Forbidden))


def address_of(client: tuple[str, int] | None) -> str:
    """What is limited as one client. Whoever has an IPv6 address has the whole of its /64."""
    host = client[0] if client else ""
    return f"@{_network_of(host) if ':' in host else host}"


@lru_cache(4096)
def _network_of(host: str) -> str:
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
