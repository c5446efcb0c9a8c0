"""Says where PostgreSQL and Redis are, without any secret that their URLs hold.

Only the hosts and the database's name are taken from a URL, and only if they look like such. A password
with an unescaped `/` or `?` spills into those parts, so a URL in which that may have happened is not shown.
"""

import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

from services.local import PostgresServer, RedisServer
from services.store.database_url import hosts_and_ports

_HOST = re.compile(r"([\w.-]+|\[[0-9A-Fa-f:.]+\])?(:[0-9]+)?|/[\w ./:-]*")
_NAME = re.compile(r"[\w .-]*")
_CREDENTIAL = re.compile(r"(^|&)(user|username|password|sslpassword)=[^&]*")


def of_postgres(url: str, data_dir: Path) -> str:
    if url == (local := PostgresServer(data_dir.expanduser())).url:
        return f"local, in {local.folder}"
    if parts := _split(url):
        options = dict(parse_qsl(parts.query))
        name = options.get("dbname") or unquote(parts.path[1:]) or options.get("database", "")
        with suppress(ValueError):  # more hosts than ports, or fewer
            listed = hosts_and_ports(_hosts(parts), options)
            hosts = ",".join(f"{host}:{port}" if port else host for host, port in listed)
            if described := _describe(hosts, "", name):
                return described
    return "as given in CODEBREAK_DATABASE_URL"


def of_redis(url: str, data_dir: Path) -> str:
    if url == (local := RedisServer(data_dir.expanduser())).url:
        return f"local, in {local.folder}"
    if parts := _split(url):
        options = dict(parse_qsl(parts.query))
        host, path = (unquote(parts.path), "") if parts.scheme == "unix" else (_hosts(parts), parts.path)
        number = options.get("db") or path.strip("/") or "0"
        if number.isdigit() and (described := _describe(host, options.get("port", ""), number)):
            return described
    return "as given in CODEBREAK_REDIS_URL"


def _split(url: str) -> SplitResult | None:
    """None unless it is clear where the user and password end."""
    # urlsplit would refuse a list of hosts that has an IPv6 address in it.
    try:
        parts = urlsplit(url.replace("[", "%5B").replace("]", "%5D"))
    except ValueError:
        return None
    rest = parts.path + _CREDENTIAL.sub("", parts.query) + parts.fragment
    return parts if url.lower().startswith(f"{parts.scheme}://") and "@" not in rest else None


def _hosts(parts: SplitResult) -> str:
    return unquote(parts.netloc.rpartition("@")[2])


def _describe(hosts: str, ports: str, name: str) -> str | None:
    listed = hosts.split(",")
    if not (all(map(_HOST.fullmatch, listed)) and re.fullmatch(r"[0-9,]*", ports) and _NAME.fullmatch(name)):
        return None
    database = f"database {name}" if name else "the default database"
    return f"{database} at {', '.join(listed) or 'the default host'}{f', port {ports}' if ports else ''}"
