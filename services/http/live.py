from typing import Any

from litestar import Router, WebSocket, websocket

from services.http.language import language_of
from services.http.request import NO_TOKEN
from services.infra.limits import address_of
from services.live.socket import Socket


@websocket("/live", opt=NO_TOKEN)
async def live(socket: WebSocket[Any, Any, Any]) -> None:
    language = language_of(socket.scope)  # first, as accepting drops the headers
    await socket.accept()
    del socket.receive, socket.send  # Each refers back to it, and the connection is used in their place.
    state = socket.scope["state"]
    await Socket(state["node"].hub, address_of(socket.scope["client"]), state["connection"], language).serve()


router = Router("/v1", route_handlers=[live])
