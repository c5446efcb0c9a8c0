import gc
import json
import weakref

import pytest

from services.live import socket
from services.live.connection import Connection
from tests.support.databases import connected
from tests.support.waiting import eventually


@pytest.mark.parametrize(
    "first", ['{"type": "ping"}', '{"type": "hello", "protocol": 2, "token": "wrong"}', "hello", None]
)
async def test_a_socket_must_begin_with_a_good_hello(site, first, monkeypatch):
    monkeypatch.setattr(socket, "HELLO_S", 0.2 if first is None else 10)
    live = await site.socket()
    if first:
        await live.connection.send(first)
    assert await live.close_code() == 4401


@pytest.mark.parametrize("named", [{}, *({"protocol": each} for each in (None, 0, 1, 3, "2"))])
async def test_a_hello_that_does_not_name_protocol_2_is_told_what_to_change(site, named):
    live = await site.socket()
    await live.send("hello", token=(await site.guest()).token, **named)

    [error] = await live.expect("error")

    assert error["code"] == "invalid_request" and '"protocol": 2' in error["detail"]
    assert (await live.close_code(), live.connection.close_reason) == (4401, error["detail"])


async def test_ready_names_the_protocol_and_comes_alone(site):
    live = await site.socket()
    await live.hello()
    await live.send("ping")
    assert json.loads(await live.connection.recv())["protocol"] == 2


async def test_a_client_may_send_an_array_of_frames(site):
    live = await site.live()
    await live.connection.send(json.dumps([{"type": "ping"}, {"type": "dance"}, {"type": "ping"}]))
    await live.expect("pong", "error", "pong")


async def test_a_socket_is_not_read_while_its_frames_wait_and_none_is_lost(site, settings):
    ada = await site.guest()
    round, live = await ada.practice(), await ada.live()
    [transport] = (each._connection.transport for each in site.node.hub.send_queues)

    async def is_paused():
        return not transport.is_reading()

    async with connected(settings.database_url) as gate:
        await gate.execute("SELECT pg_advisory_lock(hashtextextended('codebreak append', 0))")
        await live.send("guess", id="held", round_id=round["id"], guess="1234")
        for _ in range(3):
            await live.send("ping")
        await eventually(is_paused)

    await live.expect("reply", "pong", "pong", "pong")
    await live.send("ping")
    await live.expect("pong")


async def test_a_frame_over_4_kib_closes_the_socket(site):
    live = await site.live()
    await live.send("ping", padding="x" * 4096)
    assert await live.close_code() == 1009


async def test_a_bad_frame_gets_an_error_and_the_socket_stays_open(site):
    live = await site.live()
    for frame, expected in [
        ("{", {"code": "invalid_request"}),
        (b"\xff", {"code": "invalid_request"}),
        ("[" * 4000, {"code": "invalid_request"}),
        ('{"type": "dance"}', {"code": "invalid_request"}),
        ('{"type": "hello", "protocol": 2}', {"code": "invalid_request"}),
        ('{"type": "guess", "id": "k"}', {"code": "invalid_request", "id": "k"}),
        (
            '{"type": "guess", "id": "k", "round_id": "r", "guess": "1234"}',
            {"code": "unauthorized", "id": "k"},
        ),
        ('{"type": "subscribe", "topic": "news"}', {"code": "not_found", "topic": "news"}),
        ('{"type": "subscribe", "topic": "race:\\u0000"}', {"code": "not_found", "topic": "race:\x00"}),
        ('{"type": "subscribe", "topic": "x", "after": -1}', {"code": "invalid_request", "topic": "x"}),
    ]:
        await live.connection.send(frame)
        [error] = await live.expect("error")
        assert error == {"type": "error", "detail": error["detail"], **expected}
    await live.send("ping")
    assert await live.next() == {"type": "pong", "now": "2026-07-01T02:00:00Z"}


async def test_a_frames_id_is_the_same_idempotency_key_as_over_http(site):
    ada = await site.guest()
    round, live = await ada.practice(), await ada.live()
    guess = "1234" if await site.code_of(round) != "1234" else "5678"
    first = await ada.guess(round, guess, "k1")

    await live.send("guess", id="k1", round_id=round["id"], guess=guess)
    await live.send("guess", id="k2", round_id=round["id"], guess=guess)

    reply, error = await live.expect("reply", "error")
    assert (reply["round"], error["id"], error["code"]) == (first, "k2", "duplicate_guess")


async def test_nothing_arrives_after_unsubscribing_and_subscribing_twice_doubles_nothing(site):
    ada = await site.guest()
    dropped, kept = await ada.practice(), await ada.practice()
    live = await site.live()
    for round in (dropped, kept, kept):
        await live.subscribe(f"round:{round['id']}")
    await live.send("unsubscribe", topic=f"round:{dropped['id']}")
    await live.send("ping")
    await live.expect("pong")

    await ada.miss(dropped)
    await ada.solve(kept)

    hidden, _, revealed = frames = await live.expect("guess_scored", "round_finished", "digits_revealed")
    assert {frame["topic"] for frame in frames} == {f"round:{kept['id']}"}
    assert hidden["event"]["row"]["guess"] is None
    assert revealed["guesses"][kept["id"]][0] == revealed["code"] == await site.code_of(kept)


async def test_a_socket_carries_at_most_32_topics(site):
    ada = await site.guest()
    live = await ada.live()
    for _ in range(33):
        await live.send("subscribe", topic=f"round:{(await ada.practice())['id']}")
    assert "32 topics" in (await live.expect(*["snapshot"] * 32, "error"))[-1]["detail"]


async def test_a_watched_daily_is_unveiled_by_ones_own_finish_or_by_sealing(site, clock):
    ada, bo = await site.guests(2)
    round = await ada.miss(await ada.daily())
    player, spectator = await bo.live(), await site.live()
    for live in (player, spectator):
        assert (await live.subscribe(f"round:{round['id']}"))["state"]["rows"][0]["guess"] is None

    await bo.play_daily(2)
    [revealed] = await player.expect("digits_revealed")
    assert revealed["guesses"] == {round["id"]: [round["rows"][0]["guess"]]}

    clock.advance(days=2)
    [snapshot] = await spectator.expect("snapshot")
    assert (snapshot["state"]["status"], snapshot["state"]["rows"]) == ("expired", round["rows"])


async def test_a_closed_socket_and_its_topics_are_freed_without_the_cycle_collector(site):
    """Or a busy worker's sockets would pile up, and hold it for seconds when they were collected."""
    ada = await site.guest()
    round = await ada.daily()
    gc.disable()
    try:
        live = await ada.live()
        for topic in "me", "friends", f"round:{round['id']}":
            await live.subscribe(topic)
        await live.send("guess", id="1", round_id=round["id"], guess="1234")
        await live.until("reply")
        [connection] = (each for each in site.connections if isinstance(each, Connection))
        parts = list(map(weakref.ref, (connection, connection.conn, *site.node.hub.topics.values())))
        assert len(parts) == 5
        del connection
        await live.connection.close()
        await eventually(lambda: not any(part() for part in parts))
    finally:
        gc.enable()
