"""Serves the game page and the console: the files of clients/web and clients/js, as they are."""

import gzip
import hashlib
import re
from functools import cache
from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from litestar import Response, Router, get
from litestar.params import FromPath
from litestar.response import Redirect

import clients
from domain.refusals import NotFound
from services.api.request import NO_TOKEN, ApiRequest

WEB = Path(clients.__file__).parent / "web"
JS = WEB.parent / "js"

# They are neighbours in the address as on disk, so the page's imports of ../js resolve in both.
_FOLDERS = {"assets": WEB, "js": JS}

# Our own table, because the system's differs between machines and browsers refuse a mistyped module.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Vary": "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}
_ASK_EACH_TIME = "no-cache"
_KEEP = "public, max-age=31536000, immutable"

_VERSIONED = re.compile(r"v-(?P<version>\w+)/(?P<address>.+)")
_SCRIPT_OR_STYLE = re.compile(r'="/(assets/[^"]+\.(?:js|css))"')


SECTIONS = (
    "account",
    "analytics",
    "archive",
    "friends",
    "groups",
    "help",
    "join",
    "leaders",
    "match",
    "race",
    "races",
    "record",
    "rounds",
    "unlimited",
    "yesterday",
)
"""How the addresses of the page's screens begin."""


class Asset(NamedTuple):
    media_type: str
    digest: str
    plain: bytes
    gzipped: bytes


@get("/")
async def get_page(request: ApiRequest) -> Response[bytes]:
    return _served_page(request, "assets/index.html")


@get("/admin")
async def get_console(request: ApiRequest) -> Response[bytes]:
    """Anyone may load it. All that it shows comes from the admin API, which needs a key."""
    return _served_page(request, "assets/console/index.html")


@get("/assets/{path:path}")
async def get_asset(request: ApiRequest, path: FromPath[str]) -> Response[bytes]:
    path = path.removeprefix("/")
    if versioned := _VERSIONED.fullmatch(path):
        # In a rolling upgrade it may be another release's version, under which our file must not be kept.
        caching = _KEEP if versioned["version"] == _version() else _ASK_EACH_TIME
        return _served(request, _assets().get(versioned["address"]), caching)
    return _served(request, _assets().get(f"assets/{path}"))


@get("/js/{path:path}")
async def get_client_module(request: ApiRequest, path: FromPath[str]) -> Response[bytes]:
    return _served(request, _assets().get(f"js/{path.removeprefix('/')}"))


# What follows these is a shared link, which `links` answers.
_SHARED = ("rounds", "join", "groups/join", "friends/add")


@get(
    [f"/{section}" for section in {*SECTIONS, *_SHARED}]
    + [f"/{section}/{{rest:path}}" for section in SECTIONS if section not in _SHARED]
)
async def to_screen(request: ApiRequest) -> Redirect:
    """For an address that has lost its `#`."""
    return Redirect(screen_address(request))


def screen_address(request: ApiRequest) -> str:
    """The request's address as the page has it, after a `#`."""
    prefix, path, query = request.backend.settings.path_prefix, request.scope["path"], request.url.query
    return f"{prefix}/#{quote(path)}{'?' if query else ''}{quote(query, safe='=&%')}"


def _served_page(request: ApiRequest, address: str) -> Response[bytes]:
    if request.node.reread_page:
        _assets.cache_clear()
        _version.cache_clear()
        _page.cache_clear()
    settings = request.backend.settings
    sign_in_label = settings.oidc_label if settings.oidc_issuer else ""
    return _served(request, _page(address, settings.path_prefix, settings.page_url or "", sign_in_label))


def _served(request: ApiRequest, asset: Asset | None, caching: str = _ASK_EACH_TIME) -> Response[bytes]:
    if asset is None:
        raise NotFound("There is nothing at this address.")
    headers = {**_HEADERS, "Cache-Control": caching, "ETag": f'W/"{asset.digest}"'}
    if asset.digest in request.headers.get("if-none-match", ""):
        return Response(b"", status_code=304, media_type=asset.media_type, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        headers["Content-Encoding"] = "gzip"
        return Response(asset.gzipped, media_type=asset.media_type, headers=headers)
    return Response(asset.plain, media_type=asset.media_type, headers=headers)


@cache
def _assets() -> dict[str, Asset]:
    """Every file, by its address. They are read once, so no part of a request reaches the file system."""
    return {
        f"{prefix}/{path.relative_to(folder).as_posix()}": _asset(
            _MEDIA_TYPES[path.suffix], path.read_bytes()
        )
        for prefix, folder in _FOLDERS.items()
        for path in folder.rglob("*")
        if path.suffix in _MEDIA_TYPES
    }


@cache
def _version() -> str:
    """Changes with any file. Imports are relative, so the version in one script's address covers them all."""
    listing = sorted(f"{address} {asset.digest}" for address, asset in _assets().items())
    return _digest("\n".join(listing).encode())


@cache
def _page(address: str, prefix: str, page_url: str, sign_in_label: str) -> Asset:
    """The page with its addresses under the prefix. Relative ones would need the address's final slash."""
    source = _assets()[address]
    html = _SCRIPT_OR_STYLE.sub(rf'="/assets/v-{_version()}/\1"', source.plain.decode())
    html = html.replace('="/', f'="{prefix}/')
    for name, content in (("public-url", page_url), ("sign-in-label", sign_in_label)):
        html = html.replace(f'"{name}" content=""', f'"{name}" content="{escape(content)}"')
    return _asset(source.media_type, html.encode())


def _asset(media_type: str, plain: bytes) -> Asset:
    return Asset(media_type, _digest(plain), plain, gzip.compress(plain, mtime=0))


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:20]


router = Router(
    "/",
    route_handlers=[get_page, get_console, to_screen, get_asset, get_client_module],
    opt=NO_TOKEN,
    include_in_schema=False,
)
