"""The guess's plain ASGI route answers as Litestar does, which serves the same path with a final slash."""

import asyncio

import pytest

from services.features.puzzles.direct_guess import DirectGuess

GOOD = b'{"guess": "1234"}'
ORIGIN = "https://game.example"
CASES = {
    "a guess": (200, {}),
    "a key": (200, {"headers": [("Idempotency-Key", b"caf\xe9")]}),
    "two keys": (200, {"headers": [("Idempotency-Key", "one"), ("Idempotency-Key", "x" * 129)]}),
    "an empty key": (400, {"headers": [("Idempotency-Key", "")]}),
    "another site": (200, {"headers": [("Origin", ORIGIN)]}),
    "a form's type": (200, {"headers": [("Content-Type", "application/x-www-form-urlencoded")]}),
    "a game in the query": (400, {"params": {"game": "main"}}),
    "no token": (401, {"token": None}),
    "no token and no JSON": (401, {"token": None, "content": b"{"}),
    "no JSON": (400, {"content": b"{"}),
    "null": (400, {"content": b"null"}),
    "no guess": (400, {"content": b"{}"}),
    "a turn as text": (400, {"content": b'{"guess": "1234", "turn": "1"}'}),
    "the wrong turn": (409, {"content": b'{"guess": "1234", "turn": 2}'}),
    "a refusal in German": (422, {"content": b'{"guess": "12"}', "headers": [("Accept-Language", "de")]}),
}


@pytest.fixture
def taken(monkeypatch):
    """The paths of the requests that the plain route has taken."""
    paths, answer = [], DirectGuess._answer

    def noting(self, scope, *rest):
        paths.append(scope["path"])
        return answer(self, scope, *rest)

    monkeypatch.setattr(DirectGuess, "_answer", noting)
    return paths


async def test_both_routes_give_the_same_answers(site_with, taken):
    site = await site_with(cors_origins=(ORIGIN,))
    ada = await site.guest()

    async def answer(end, token=ada.token, content=GOOD, headers=(), params=None):
        while await site.code_of(round := await ada.practice()) == "1234":
            pass
        path, before = f"/v1/rounds/{round['id']}/guesses{end}", len(taken)
        signed = [*headers, ("Authorization", f"Bearer {token}")] if token else headers
        response = await site.http.post(path, content=content, headers=signed, params=params)
        assert taken[before:] == ([] if end else [path])
        body = response.json()
        if response.is_success:
            assert body == await ada.get(f"/v1/rounds/{round['id']}")
        varying = "date", "x-request-id", "content-length"
        sent = {name: name in varying or value for name, value in response.headers.items()}
        return response.status_code, sent, response.is_success or body

    for name, (status, request) in CASES.items():
        direct = await answer("", **request)
        assert direct == await answer("/", **request) and direct[0] == status, name


@pytest.mark.parametrize(
    ("content", "status"), [(b"", 400), (GOOD.ljust(1000), 200), (GOOD.ljust(17_000), 413)]
)
async def test_a_body_that_is_empty_or_long_is_left_to_litestar(site, taken, content, status):
    ada = await site.guest()
    path, headers = (
        f"/v1/rounds/{(await ada.practice())['id']}/guesses",
        {"Authorization": f"Bearer {ada.token}"},
    )
    assert (await site.http.post(path, content=content, headers=headers)).status_code == status
    assert taken == []


async def test_a_body_may_come_in_parts_and_half_of_one_is_no_guess(site, taken):
    ada = await site.guest()
    round = await ada.practice()

    async def begin(length):
        reader, writer = await asyncio.open_connection("127.0.0.1", site.http.base_url.port)
        head = f"POST /v1/rounds/{round['id']}/guesses HTTP/1.1\r\nHost: a\r\nContent-Length: {length}\r\n"
        writer.write(f"{head}Authorization: Bearer {ada.token}\r\nExpect: 100-continue\r\n\r\n".encode())
        assert b"100 Continue" in await reader.readuntil(b"\r\n\r\n")
        return reader, writer

    reader, writer = await begin(len(GOOD) + 1)
    writer.write(b'{"guess": "4321"}')
    writer.write_eof()
    assert await reader.read() == b""
    writer.close()

    reader, writer = await begin(len(GOOD))
    writer.write(GOOD[:5])
    await site.get("/healthz")
    writer.write(GOOD[5:])
    assert b"200 OK" in await reader.readline()
    writer.close()
    assert [row["guess"] for row in (await ada.get(f"/v1/rounds/{round['id']}"))["rows"]] == ["1234"]
    assert len(taken) == 2
