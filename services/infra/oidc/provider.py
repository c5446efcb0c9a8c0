"""Checks the provider's ID tokens, and gets them for a browser by authorization code with PKCE.

Nothing is kept between the two steps of that flow but what the browser holds, so any process can take either.
"""

import hashlib
import secrets
import time
from base64 import urlsafe_b64encode
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, NamedTuple
from urllib.parse import quote

import httpx
from msgspec import Struct

from domain.refusals import Unauthorized
from services.infra.oidc.discovery import Discovery
from services.infra.oidc.id_tokens import Identity, UnknownKey, identity_in, key_id_of, signed_claims
from services.infra.oidc.requests import failure, fetch
from services.settings import Settings


class Authorization(NamedTuple):
    url: str
    state: str
    code_verifier: str


class _TokenReply(Struct):
    id_token: str | None = None
    error: str | None = None


class OidcProvider:
    def __init__(self, http: httpx.AsyncClient, settings: Settings) -> None:
        self._http = http
        self._client_id = settings.oidc_client_id
        self._client_secret = settings.oidc_client_secret
        self._discovery = Discovery(http, settings.oidc_issuer)

    async def identify(self, id_token: str) -> Identity:
        """Raises `Unauthorized` for a bad token, and `Unavailable` if the provider is needed and is down."""
        return (await self._check(id_token))[0]

    async def authorize(self, redirect_uri: str) -> Authorization:
        """Where to send the browser, and what it must keep until it is back."""
        metadata = (await self._discovery.recent()).metadata
        state, verifier = secrets.token_urlsafe(16), secrets.token_urlsafe(32)
        query = {
            "response_type": "code",
            "scope": "openid profile",
            "client_id": self._client_id,
            "redirect_uri": redirect_uri,
            "state": state,
            "nonce": _nonce_for(verifier),
            "code_challenge": _s256(verifier),
            "code_challenge_method": "S256",
        }
        url = httpx.URL(metadata.authorization_endpoint).copy_merge_params(query)
        return Authorization(str(url), state, verifier)

    async def redeem(self, *, code: str, code_verifier: str, redirect_uri: str) -> str:
        """Exchanges an authorization code for an ID token."""
        metadata = (await self._discovery.recent()).metadata
        form = {
            "grant_type": "authorization_code",
            "code": code,
            "code_verifier": code_verifier,
            "redirect_uri": redirect_uri,
        }
        auth = None
        if not self._client_secret:
            form["client_id"] = self._client_id
        elif "client_secret_basic" in metadata.token_endpoint_auth_methods_supported:
            auth = quote(self._client_id, safe=""), quote(self._client_secret, safe="")
        else:
            form |= {"client_id": self._client_id, "client_secret": self._client_secret}
        reply = await fetch(
            self._http,
            "POST",
            metadata.token_endpoint,
            _TokenReply,
            statuses=(200, 400, 401),
            data=form,
            auth=auth,
        )
        if reply.error == "invalid_grant":
            raise Unauthorized("This sign-in has expired, or has been used already. Sign in again.")
        if reply.id_token is None:
            raise failure(f"it gave no ID token (error {reply.error!r:.60}); check the client id and secret")
        if (await self._check(reply.id_token))[1].get("nonce") != _nonce_for(code_verifier):
            raise Unauthorized("This code is from another sign-in. Sign in again.")
        return reply.id_token

    async def _check(self, id_token: str) -> tuple[Identity, dict[str, Any]]:
        received_at, key_id = time.monotonic(), key_id_of(id_token)
        published = await self._discovery.recent()
        try:
            claims = signed_claims(id_token, key_id, published.keys)
        except UnknownKey:
            published = await self._discovery.since(received_at)
            claims = signed_claims(id_token, key_id, published.keys)
        return identity_in(claims, issuer=published.metadata.issuer, client_id=self._client_id), claims


@asynccontextmanager
async def open_oidc(settings: Settings) -> AsyncIterator[OidcProvider | None]:
    """Gives None if no provider is set."""
    if not settings.oidc_issuer:
        yield None
        return
    async with httpx.AsyncClient() as http:
        yield OidcProvider(http, settings)


def _nonce_for(verifier: str) -> str:
    """Derived from the verifier, so that a stolen code is useless even where the provider ignores PKCE."""
    return _s256(f"nonce {verifier}")


def _s256(text: str) -> str:
    return urlsafe_b64encode(hashlib.sha256(text.encode()).digest()).rstrip(b"=").decode()
