"""An ordinary guess skips Litestar. It must get the answer that the route would have given."""

import asyncio
import json

import pytest
from litestar.routes import HTTPRoute

from tests.support.site import Visitor

GOOD = b'{"guess": "1234"}'
BODIES = [
    b'\xef\xbb\xbf{"guess": "1 2 3 4", "unknown": 1}',
    b'{"guess": "5678"}',
    b'{"guess": 1234}',
    b'{"guess": "12"}',
    b'{"guess": "4321", "turn": 7}',
    b'{"guess": "4321", "turn": "2"}',
    b'{"guess": "\xff"}',
    b"{}",
    b"null",
    b"[" * 5000,
    b" ",
]
VARYING = ("date", "x-request-id")


@pytest.fixture
def routed(monkeypatch):
    """The paths of the requests that have reached a route of Litestar's."""
    paths, handle = [], HTTPRoute._call_handler_function

    def noting(self, scope, **more):
        paths.append(scope["path"])
        return handle(self, scope, **more)

    monkeypatch.setattr(HTTPRoute, "_call_handler_function", noting)
    return paths


async def test_the_shortcut_and_the_route_give_the_same_answers(site, routed):
    ada, bo, gone = await site.guests(3)
    await gone.delete("/v1/sessions/current")
    round = await ada.practice()
    path, key = f"/v1/rounds/{round['id']}/guesses", {"Idempotency-Key": "k"}
    cases = [
        (ada, path, GOOD, key),
        *(
            (ada, path, body, headers)
            for body in BODIES
            for headers in (key, {"Idempotency-Key": str(body)[:60]})
        ),
        *((ada, path, GOOD, {"Idempotency-Key": odd}) for odd in ("", "k" * 129, "clé".encode())),
        *(
            (who, path, body, {})
            for who in (ada, bo, gone, site, Visitor(site, "no"))
            for body in (GOOD, b"{")
        ),
        (site, path, GOOD, {"Authorization": "Basic YTpi"}),
        (ada, "/v1/rounds/nowhere/guesses", GOOD, {}),
    ]

    async def answer(who, path, content, headers):
        response = await who.request("POST", path, content=content, headers=headers)
        kept = {name: value for name, value in response.headers.items() if name not in VARYING}
        return response.status_code, kept, response.content

    async def chunked(body):
        yield body

    statuses = set()
    for who, path, body, headers in cases:
        routed.clear()
        direct = await answer(who, path, body, headers)
        assert routed == []
        assert await answer(who, path, chunked(body), headers) == direct
        assert routed == [path]
        statuses.add(direct[0])
    assert statuses == {200, 400, 401, 403, 404, 409, 422}


async def test_a_guess_whose_body_comes_in_pieces_counts_and_one_cut_short_does_not(site):
    ada = await site.guest()
    round = await ada.practice()

    async def begin(body):
        reader, writer = await asyncio.open_connection(*site.url.removeprefix("http://").split(":"))
        writer.write(
            f"POST /v1/rounds/{round['id']}/guesses HTTP/1.1\r\nHost: test\r\nConnection: close\r\n"
            f"Authorization: Bearer {ada.token}\r\nExpect: 100-continue\r\n"
            f"Content-Length: {len(body) + 1}\r\n\r\n".encode()
        )
        assert b"100 Continue" in await reader.readuntil(b"\r\n\r\n")
        writer.write(body)
        return reader, writer

    _, quitter = await begin(b'{"guess": "5678"}')
    quitter.close()
    reader, writer = await begin(GOOD[:-1])
    await ada.get("/v1/me")  # by when the server has read the first piece
    writer.write(b"}")
    reply = json.loads((await reader.read()).partition(b"\r\n\r\n")[2])
    writer.close()

    assert [row["guess"] for row in reply["rows"]] == ["1234"]
    assert await ada.get(f"/v1/rounds/{round['id']}") == reply
