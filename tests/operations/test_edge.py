import asyncio
import socket

import pytest

from services.settings import Settings, SetupError
from tests.support.databases import connected
from tests.support.site import refusal
from tests.support.waiting import eventually

FRIEND, STRANGER = "https://game.example", "https://other.example"


async def test_overload_is_refused_at_once_and_passes(site_with, settings):
    site = await site_with(max_in_flight=3)
    async with connected(settings.database_url) as gate:
        await gate.execute("SELECT pg_advisory_lock(hashtextextended('codebreak append', 0))")
        held = [asyncio.create_task(site.guest()) for _ in range(3)]

        async def shed():
            response = await site.request("GET", "/v1/rulesets")
            return response.status_code == 503 and response

        response = await eventually(shed)
        assert (response.json()["code"], response.headers["retry-after"]) == ("unavailable", "1")
        await site.get("/readyz")
        assert not any(task.done() for task in held)

    assert len(await asyncio.gather(*held)) == 3
    await site.get("/v1/rulesets")


async def test_a_client_that_never_sends_its_body_takes_no_room(site_with):
    site = await site_with(max_in_flight=1)
    reader, writer = await asyncio.open_connection("127.0.0.1", site.http.base_url.port)
    writer.write(b"POST /v1/guests HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\nExpect: 100-continue\r\n\r\n")
    assert b"100 Continue" in await reader.readline()

    await site.guest()
    writer.close()


async def test_a_socket_that_stops_reading_is_closed_and_holds_up_nobody(site):
    ada = await site.guest()
    round = await ada.practice()
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", site.http.base_url.port))
    stalled, reading = await site.socket(sock=narrow), await ada.live()
    await stalled.send("hello")
    await stalled.expect("ready")
    for each in (stalled, reading):
        await each.subscribe(f"round:{round['id']}")

    async def ask_for_long_errors(count):
        for _ in range(count):
            await stalled.send("hello", id="x" * 4000)

    stalled.connection.transport.pause_reading()
    await ask_for_long_errors(500)
    await ada.miss(round)
    await reading.expect("guess_scored")
    for _ in range(50):
        if len(site.node.hub.send_queues) == 2:
            await ask_for_long_errors(100)
            await site.get("/healthz")
    await eventually(lambda: len(site.node.hub.send_queues) == 1)

    await ada.miss(round)
    await reading.expect("guess_scored")
    stalled.connection.transport.resume_reading()
    assert await stalled.close_code() == 4408


async def test_listed_origins_may_call_the_api_and_read_its_errors(site_with):
    site = await site_with(cors_origins=(FRIEND,))

    async def preflight(origin):
        asked = {"Origin": origin, "Access-Control-Request-Method": "POST"}
        return await site.request("OPTIONS", "/v1/daily/round", headers=asked)

    allowed, denied = await preflight(FRIEND), await preflight(STRANGER)
    assert (allowed.status_code, allowed.headers["access-control-allow-origin"]) == (204, FRIEND)
    assert "Idempotency-Key" in allowed.headers["access-control-allow-headers"]
    assert denied.status_code == 403 and "access-control-allow-origin" not in denied.headers
    for path in ("/v1/rulesets", "/v1/me", "/nowhere"):
        ours, theirs = [
            await site.request("GET", path, headers={"Origin": each}) for each in (FRIEND, STRANGER)
        ]
        assert ours.headers["access-control-allow-origin"] == FRIEND
        assert "Retry-After" in ours.headers["access-control-expose-headers"]
        assert "access-control-allow-origin" not in theirs.headers and theirs.headers["vary"] == "Origin"


@pytest.mark.parametrize(("origins", "allowed"), [((), None), (("*",), "*")])
async def test_no_origin_is_allowed_unless_all_are(site_with, origins, allowed):
    site = await site_with(cors_origins=origins)

    response = await site.request("GET", "/v1/rulesets", headers={"Origin": STRANGER})

    assert response.headers.get("access-control-allow-origin") == allowed


async def test_every_response_has_an_id_and_one_of_each_security_header(site):
    responses = [
        await site.request("GET", path) for path in ("/", "/docs", "/v1/daily", "/v1/me", "/nowhere")
    ]

    assert len({response.headers["x-request-id"] for response in responses}) == len(responses)
    for response in responses:
        assert response.headers.get_list("x-content-type-options") == ["nosniff"]
        [policy] = response.headers.get_list("content-security-policy")
        assert "frame-ancestors" in policy
    assert responses[2].headers["cache-control"] == "no-store"
    assert await refusal(site.get("/nowhere")) == "not_found"


def test_settings_are_read_as_people_write_them():
    settings = Settings.read(
        {
            "CODEBREAK_RATE_LIMITS": " OFF ",
            "CODEBREAK_CORS_ORIGINS": "https://Game.example:443/, http://localhost:3000,",
            "CODEBREAK_TRUSTED_PROXIES": "10.1.2.3/8, ::1",
            "CODEBREAK_DRAIN_S": "",
        }
    )

    assert settings == Settings(
        rate_limits=False,
        cors_origins=(FRIEND, "http://localhost:3000"),
        trusted_proxies=("10.0.0.0/8", "::1/128"),
    )
    assert Settings.read({}).rate_limits


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("RATE_LIMITS", "no\nthanks"),
        ("CORS_ORIGINS", "game.example"),
        ("CORS_ORIGINS", "https://game.example/play"),
        ("TRUSTED_PROXIES", "*"),
        ("TRUSTED_PROXIES", "10.0.0.0/33"),
        ("DRAIN_S", "-1"),
        ("MAX_IN_FLIGHT", "0"),
        ("ADMIN_TOKEN", "hunter2é"),
    ],
)
def test_a_bad_setting_is_named_in_one_line(name, value):
    with pytest.raises(SetupError, match=rf"\ACODEBREAK_{name}: [^\n]+\Z") as raised:
        Settings.read({f"CODEBREAK_{name}": value})
    assert "hunter2" not in str(raised.value)


async def test_a_bad_setting_starts_nothing(codebreak):
    process = await codebreak.run("serve", "--port", 0, CODEBREAK_DRAIN_S="soon", CODEBREAK_DATABASE_URL="")

    assert (process.code, len(process.err.splitlines())) == (1, 1) and "CODEBREAK_DRAIN_S" in process.err
    assert not codebreak.data_dir.exists()
