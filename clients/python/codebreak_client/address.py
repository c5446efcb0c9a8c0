from contextlib import suppress
from ipaddress import ip_address

import httpx


class Address:
    """Where a server is. It may have a path, if a proxy serves it under one."""

    def __init__(self, typed: str) -> None:
        try:
            url = httpx.URL(typed.strip())
        except httpx.InvalidURL:
            url = httpx.URL()
        is_http = url.scheme in ("http", "https") and url.host and 0 <= (url.port or 0) < 2**16
        if not is_http or url.userinfo or url.query or url.fragment:
            raise ValueError("A server's URL is http://HOST[:PORT][/PATH], or the same with https.")
        self.url = str(url).rstrip("/")
        self.live_url = f"ws{self.url.removeprefix('http')}/v1/live"
        self.may_use_proxy = not _is_loopback(url.host)
        """False for a local server, which a proxy would look for on its own machine."""


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"
