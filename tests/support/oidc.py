"""A real OpenID Connect provider, `oidc-provider-mock`, in a process of its own."""

import asyncio
import socket
import sys
from asyncio.subprocess import DEVNULL
from contextlib import suppress
from dataclasses import replace

import httpx
import pytest

from tests.support.processes import PATIENCE_S
from tests.support.waiting import eventually

CLIENT_ID, CLIENT_SECRET, LABEL = "codebreak", "client-secret-for-tests", "Sign in with Acme"


class Provider:
    """It has the same address each time that it starts, and a new key."""

    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as held:
            self._port = held.getsockname()[1]
        self.url = f"http://127.0.0.1:{self._port}"
        self.http = httpx.AsyncClient(base_url=self.url, timeout=30, verify=False, trust_env=False)
        self.environment = {
            "CODEBREAK_OIDC_ISSUER": self.url,
            "CODEBREAK_OIDC_CLIENT_ID": CLIENT_ID,
            "CODEBREAK_OIDC_CLIENT_SECRET": CLIENT_SECRET,
            "CODEBREAK_OIDC_LABEL": LABEL,
        }
        self._process = None

    def added_to(self, settings):
        """The settings of a server in this process. For one in another, there is `environment`."""
        fields = {name.removeprefix("CODEBREAK_").lower(): value for name, value in self.environment.items()}
        return replace(settings, **fields)

    async def start(self):
        command = sys.executable, "-m", "oidc_provider_mock", "--port", str(self._port)
        self._process = await asyncio.create_subprocess_exec(*command, stdout=DEVNULL, stderr=DEVNULL)

        async def is_up():
            assert self._process.returncode is None, "oidc-provider-mock has ended"
            with suppress(httpx.TransportError):
                return await self.http.get("/jwks")

        await eventually(is_up, PATIENCE_S)

    async def stop(self):
        if self._process and self._process.returncode is None:
            self._process.kill()
            await self._process.wait()

    async def add_user(self, sub, **claims):
        (await self.http.put(f"/users/{sub}", json=claims)).raise_for_status()

    async def approve(self, url, sub):
        """Signs in at an authorization URL. Gives the query with which a browser would be sent back."""
        reply = await self.http.post(url, data={"sub": sub})
        return httpx.URL(reply.headers["location"]).params

    async def id_token(self, sub, *, client_id=CLIENT_ID, **claims):
        """An ID token for a user, with claims such as `name`."""
        await self.add_user(sub, **claims)
        back = {"redirect_uri": f"{self.url}/unused"}
        query = {"client_id": client_id, "response_type": "code", "scope": "openid profile", **back}
        code = (await self.approve(httpx.URL("/oauth2/authorize", params=query), sub))["code"]
        form = {"grant_type": "authorization_code", "code": code, **back}
        reply = await self.http.post("/oauth2/token", data=form, auth=(client_id, CLIENT_SECRET))
        return reply.raise_for_status().json()["id_token"]


@pytest.fixture
async def oidc_provider():
    running = Provider()
    try:
        await running.start()
        yield running
    finally:
        await running.stop()
        await running.http.aclose()
