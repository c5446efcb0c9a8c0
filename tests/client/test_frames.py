"""The live connection, against a server whose every frame the test chooses."""

import asyncio

import pytest

from codebreak_client import Snapshot
from codebreak_client.events import UnknownEvent
from tests.client.playing import error_of, take
from tests.client.stand_ins import ROUND, Answer, answering, scripted_server


@pytest.fixture
async def server(stack):
    return await stack.enter_async_context(scripted_server())


@pytest.fixture
async def live(server, stack, connect):
    return await stack.enter_async_context((await connect(server.url)).live())


async def test_unknown_topics_frames_and_events_are_tolerated(server, live, stack):
    inbox = await server.accept(stack, live.subscribe("me"), state={"challenges": []})

    await server.say("fireworks")
    await server.say("fireworks", topic="me")
    await server.say("error", code="novel", detail="About nothing in particular.")
    await server.tell("another", 2)
    await server.tell("me", 3, "badge_won")
    snapshot, event = await take(inbox, 2)

    assert snapshot == Snapshot(position=1, epoch="first", state={"challenges": []})
    assert (type(event), event.type, event.fields["position"]) == (UnknownEvent, "badge_won", 3)
    assert server.hellos == 1


@pytest.mark.parametrize("close_code", [1001, 1011, 1012, 1013, 4408, 4429, 4999])
async def test_every_topic_resumes_from_its_own_position(server, live, stack, close_code):
    friends = await server.accept(stack, live.subscribe("friends"), position=4)
    await server.accept(stack, live.subscribe("group:g"), position=5)
    await server.tell("friends", 9)

    await server.socket.close(close_code)

    assert [await server.hear(), await server.hear()] == [
        {"type": "subscribe", "topic": "friends", "after": 9, "epoch": "first"},
        {"type": "subscribe", "topic": "group:g", "after": 5, "epoch": "first"},
    ]
    await server.say("resumed", topic="friends")
    await server.tell("friends", 9)
    await server.tell("friends", 12)
    assert [update.position for update in await take(friends, 3)] == [4, 9, 12]


async def test_a_position_is_never_paired_with_another_epoch(server, live, stack):
    friends = await server.accept(stack, live.subscribe("friends"), position=90)
    server.epoch = "restored"

    for _ in range(2):
        await server.socket.close(1012)
        assert (await server.hear())["epoch"] == "first"
    await server.say("snapshot", topic="friends", position=7, state={})
    await server.tell("friends", 8)
    await server.socket.close(1012)

    assert await server.hear() == {"type": "subscribe", "topic": "friends", "after": 8, "epoch": "restored"}
    assert [update.position for update in await take(friends, 3)] == [90, 7, 8]


async def test_a_topic_is_asked_for_again_only_after_an_error_that_may_pass(server, live, stack):
    group = await server.accept(stack, live.subscribe("group:g"), position=4)

    await server.say("error", topic="group:g", code="unavailable", detail="Later.")
    assert await server.hear() == {"type": "subscribe", "topic": "group:g", "after": 4, "epoch": "first"}
    await server.say("resumed", topic="group:g")
    await server.tell("group:g", 6)
    await server.say("error", topic="group:g", code="expelled", detail="Never.")

    assert [update.position for update in await take(group, 2)] == [4, 6]
    assert (await error_of(anext(group))).code == "expelled"


async def test_a_guess_is_sent_again_under_its_id_until_it_is_answered(server, live):
    guessing = asyncio.create_task(live.guess("r", "1234"))
    first = await server.hear()

    await server.say("error", id=first["id"], code="rate_limited", detail="Slower.")
    assert await server.hear() == first
    await server.socket.close(1012)
    assert await server.hear() == first
    await server.say("reply", id=first["id"], round=ROUND)

    assert (await guessing).id == "r"


async def test_a_revoked_token_stops_the_connection(server, live, stack):
    following = await server.accept(stack, live.follow_round("r"))

    await server.socket.close(4401, "The token was revoked.")
    error = await error_of(following.until(lambda round: round.is_over))

    assert (error.code, error.detail) == ("unauthorized", "The token was revoked.")
    assert (await error_of(live.guess("r", "1234"))).code == "unauthorized"
    assert server.hellos == 1


async def test_a_handshake_is_retried_through_a_proxy_but_not_at_a_wrong_address(connect):
    async with answering(Answer(502), Answer(404)) as (url, requests):
        error = await error_of((await connect(url)).live().__aenter__())

    assert (error.status, len(requests)) == (404, 2)
