"""How uvicorn is set up, in production and in tests alike."""

from typing import Any

from litestar.types import ASGIApp
from uvicorn import Config

from services.http.protocol import HttpProtocol
from services.live.connection import Connection
from services.live.socket import MAX_FRAME


def server_config(app: ASGIApp | str, **overrides: Any) -> Config:
    return Config(
        app,
        factory=isinstance(app, str),
        lifespan="on",
        http=HttpProtocol,
        # With this implementation and no compression, an idle socket costs about half the memory.
        ws=Connection,
        ws_per_message_deflate=False,
        ws_max_size=MAX_FRAME,
        # Longer than common proxies and clients keep an idle connection, so that they close it first.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=10,
        proxy_headers=False,
        server_header=False,
        access_log=False,
        log_config=None,
        **overrides,
    )
