"""Tokens and faults that a real provider cannot be made to produce, from a stand-in on a real socket."""

import asyncio
import hashlib
import hmac
import json
import re
import time
from base64 import b64encode, urlsafe_b64encode

import httpx
import pytest
from joserfc import jwt
from joserfc.jwk import ECKey, RSAKey

from domain.refusals import Unauthorized, Unavailable
from services.infra.oidc import discovery, requests
from services.infra.oidc.provider import OidcProvider
from services.settings import Settings

DISCOVERY = "/.well-known/openid-configuration"
KEY, NEXT_KEY = (ECKey.generate_key("P-256", {"kid": kid}) for kid in ("first", "next"))


def encoded(data):
    return urlsafe_b64encode(data).rstrip(b"=").decode()


class StandIn:
    """Answers a path with what `replies` has for it: JSON, a status, or None for silence."""

    def begin(self, url, http):
        self.url, self._http, self.asked = url, http, []
        addresses = {"authorization_endpoint": f"{url}/authorize?tenant=1", "token_endpoint": f"{url}/token"}
        self.replies = {DISCOVERY: {"issuer": f"{url}/", "jwks_uri": f"{url}/keys", **addresses}}
        self.publish(KEY)

    def client(self, secret=""):
        settings = Settings(oidc_issuer=self.url, oidc_client_id="game", oidc_client_secret=secret)
        return OidcProvider(self._http, settings)

    def publish(self, *keys):
        self.replies["/keys"] = {"keys": [{"kty": "RSA"}, *(key.as_dict(private=False) for key in keys)]}

    def token(self, key=KEY, header=None, **changes):
        claims = {"iss": f"{self.url}/", "aud": "game", "sub": "u1", "exp": time.time() + 600, **changes}
        header = {"alg": "ES256", "kid": key.kid} if header is None else header
        present = {name: value for name, value in claims.items() if value is not None}
        return jwt.encode(header, present, key, [header["alg"]])

    async def answer(self, reader, writer):
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        length = re.search(r"(?i)content-length: (\d+)", head)
        form = httpx.QueryParams((await reader.readexactly(int(length[1]) if length else 0)).decode())
        self.asked.append((path := head.split()[1], head, form))
        if (reply := self.replies[path]) is None:
            await reader.read()
        else:
            status = reply if isinstance(reply, int) else 200
            writer.write(f"HTTP/1.0 {status} \r\n\r\n{json.dumps(reply)}".encode())
        writer.close()


@pytest.fixture
async def stand_in(monkeypatch):
    monkeypatch.setattr(discovery, "PAUSE_S", 0.05)
    made = StandIn()
    async with (
        await asyncio.start_server(made.answer, "127.0.0.1", 0) as server,
        httpx.AsyncClient(verify=False, trust_env=False) as http,
    ):
        made.begin(f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}", http)
        yield made


async def test_each_claim_is_checked(stand_in):
    client, now = stand_in.client(), time.time()
    for fine in ({}, {"aud": ["game"]}, {"aud": ["game", "shop"], "azp": "game"}, {"iat": now + 20}):
        assert await client.identify(stand_in.token(name="Ada", **fine)) == ("u1", "Ada")
    assert await client.identify(stand_in.token(name="x" * 99)) == ("u1", None)

    for claim, values in {
        "iss": (None, stand_in.url, [f"{stand_in.url}/"]),
        "aud": (None, "shop", "gamer", [], 7),
        "azp": ("shop",),
        "sub": (None, "", 7, "x" * 256, "a\0"),
        "exp": (None, "never"),
        "nbf": (now + 600,),
    }.items():
        for value in values:
            with pytest.raises(Unauthorized, match=f"`{claim}`"):
                await client.identify(stand_in.token(**{claim: value}))
    with pytest.raises(Unauthorized, match="`azp`"):
        await client.identify(stand_in.token(aud=["game", "shop"]))
    with pytest.raises(Unauthorized, match="expired"):
        await client.identify(stand_in.token(exp=now - 31))


async def test_only_the_providers_own_signature_on_an_id_token_counts(stand_in):
    rsa = RSAKey.generate_key(2048, {"kid": "rsa"})
    stand_in.publish(KEY, rsa)
    client = stand_in.client()
    for header in ({"alg": "RS256", "kid": "rsa"}, {"alg": "PS256"}):
        assert (await client.identify(stand_in.token(rsa, header))).external_id == "u1"
    _, claims, signature = stand_in.token().split(".")
    headers = ({"alg": "none"}, {"alg": ["ES256"]}, {"alg": "ES256", "kid": {}}, ["alg"], "alg", 7)
    headers += ({"alg": "ES256", "crit": 7}, {"alg": "ES256", "typ": None}, {"alg": "ES256", "crit": [[]]})
    unsigned = [f"{encoded(json.dumps(header).encode())}.{claims}." for header in headers]
    by_hmac = encoded(b'{"alg": "HS256", "kid": "rsa"}') + f".{claims}"

    for bad in (
        *("", "..", "é.é.é", f"{encoded(b'[' * 5000)}.{claims}.{signature}"),
        *unsigned,
        *(each + signature for each in unsigned),
        f"{by_hmac}.{encoded(hmac.digest(rsa.as_pem(private=False), by_hmac.encode(), 'sha256'))}",
        stand_in.token(NEXT_KEY, {"alg": "ES256", "kid": "first"}),
        stand_in.token(NEXT_KEY, {"alg": "ES256", "jwk": NEXT_KEY.as_dict(private=False)}),
        stand_in.token(KEY, {"alg": "ES256", "kid": "rsa"}),
        stand_in.token(KEY, {"alg": "ES256", "kid": "first", "typ": "at+jwt"}),
    ):
        with pytest.raises(Unauthorized):
            await client.identify(bad)


async def test_unknown_keys_share_a_fetch_and_a_withdrawn_key_lapses(stand_in, monkeypatch):
    client, began = stand_in.client(), time.monotonic()
    for _ in range(3):
        crowd = (client.identify(stand_in.token(NEXT_KEY)) for _ in range(20))
        assert all(
            isinstance(each, Unauthorized) for each in await asyncio.gather(*crowd, return_exceptions=True)
        )
    fetches = sum(path == "/keys" for path, *_ in stand_in.asked)
    assert 3 <= fetches <= 6 and time.monotonic() - began >= (fetches - 1.1) * discovery.PAUSE_S

    stand_in.publish(KEY, NEXT_KEY)
    assert await client.identify(stand_in.token(NEXT_KEY))
    stand_in.replies["/keys"] = 500
    assert await client.identify(stand_in.token(KEY))
    with pytest.raises(Unavailable):
        await client.identify(stand_in.token(KEY, {"alg": "ES256", "kid": "third"}))

    stand_in.publish(NEXT_KEY)
    monkeypatch.setattr(discovery, "MAX_AGE_S", 0)
    with pytest.raises(Unauthorized):
        await client.identify(stand_in.token(KEY))


async def test_a_provider_that_misbehaves_is_unavailable(stand_in, monkeypatch):
    good = stand_in.replies
    for path, reply in (
        (DISCOVERY, 302),
        (DISCOVERY, ["nonsense"]),
        (DISCOVERY, good[DISCOVERY] | {"issuer": f"{stand_in.url}/another"}),
        (DISCOVERY, good[DISCOVERY] | {"authorization_endpoint": "javascript:void(0)"}),
        ("/keys", {"keys": []}),
        ("/keys", good["/keys"] | {"padding": "x" * requests.MAX_REPLY}),
        ("/keys", None),
    ):
        stand_in.replies = good | {path: reply}
        if reply is None:
            monkeypatch.setattr(requests, "TIMEOUT_S", 0.2)
        with pytest.raises(Unavailable):
            await stand_in.client().identify(stand_in.token())


@pytest.mark.parametrize("method", ["none", "client_secret_basic", "client_secret_post"])
async def test_a_code_is_redeemed_with_its_verifier_and_the_clients_credentials(stand_in, method):
    stand_in.replies[DISCOVERY]["token_endpoint_auth_methods_supported"] = [method]
    client = stand_in.client("" if method == "none" else "a+b:c")
    url, state, verifier = await client.authorize(stand_in.url)
    query = httpx.URL(url).params
    stand_in.replies["/token"] = {"id_token": (id_token := stand_in.token(nonce=query["nonce"]))}

    assert await client.redeem(code="c", code_verifier=verifier, redirect_uri=stand_in.url) == id_token

    _, head, form = stand_in.asked[-1]
    assert (query["tenant"], query["state"], query["code_challenge_method"]) == ("1", state, "S256")
    assert query["code_challenge"] == encoded(hashlib.sha256(form["code_verifier"].encode()).digest())
    assert verifier not in url
    assert (
        b64encode(b"game:a%2Bb%3Ac").decode() in head,
        form.get("client_id"),
        form.get("client_secret"),
    ) == {
        "none": (False, "game", None),
        "client_secret_basic": (True, None, None),
        "client_secret_post": (False, "game", "a+b:c"),
    }[method]

    stand_in.replies["/token"] = {"error": "invalid_client"}
    with pytest.raises(Unavailable):
        await client.redeem(code="c", code_verifier=verifier, redirect_uri=stand_in.url)
