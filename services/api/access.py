"""Who is asking, and whether they may."""

import hmac
from typing import Literal

from domain.refusals import Forbidden, NotFound, Unauthorized
from services.backend import Backend
from services.store.identity import Caller

Access = Literal["player", "optional", "login", "open", "admin"]

NEEDS_A_TOKEN = "This needs a token: send `Authorization: Bearer TOKEN`."


async def admit(backend: Backend, access: Access, authorization: str | None, address: str) -> Caller | None:
    """Checks a request's token, and counts the request against its player or else its address.

    A token that is sent must be valid, even where it is optional.
    """
    caller = None
    try:
        if access == "admin":
            _require_admin(backend, authorization, address)
            return None
        if access != "open" and (token := bearer(authorization)):
            caller = await backend.identities.authenticate(token, even_if_merged=access == "login")
        elif access == "player":
            raise Unauthorized(NEEDS_A_TOKEN)
    except (Unauthorized, Forbidden):
        backend.limits.spend(address)
        raise
    backend.limits.spend(caller.id if caller else address)
    return caller


def bearer(authorization: str | None) -> str | None:
    if authorization is None:
        return None
    scheme, _, token = authorization.strip().partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Unauthorized("The Authorization header must read `Bearer TOKEN`.")
    return token.strip()


def _require_admin(backend: Backend, authorization: str | None, address: str) -> None:
    if backend.settings.admin_token is None:
        raise NotFound("There is nothing at this address.")
    # Before the comparison, or else an address over its limit could go on guessing.
    backend.limits.spend(address, cost=0)
    if (token := bearer(authorization)) is None:
        raise Unauthorized(NEEDS_A_TOKEN)
    if not hmac.compare_digest(token.encode(), backend.settings.admin_token.encode()):
        raise Unauthorized("This is not the admin token.")
