import asyncio

import pytest

from codebreak_client import Round, Unreachable
from tests.client.playing import code_and_misses, error_of, take
from tests.support.waiting import eventually


async def test_a_drop_is_followed_by_exactly_the_missed_events(site, proxy, guest, connect):
    ada, spectator = await guest(), await connect(proxy.url)
    round = await ada.rounds.start_practice()
    _, misses = await code_and_misses(site, round)
    async with spectator.live() as live, live.subscribe(f"round:{round.id}") as updates:
        await ada.rounds.guess(round.id, misses[0])
        snapshot, first = await take(updates, 2)

        proxy.go_down()
        await eventually(lambda: not live.is_connected)
        await ada.rounds.guess(round.id, misses[1])
        await ada.rounds.guess(round.id, misses[2])
        proxy.come_up()
        missed = await take(updates, 2)

        await ada.rounds.guess(round.id, misses[3])
        events = [first, *missed, *await take(updates, 1)]

    assert snapshot.read(Round).rows == ()
    assert [event.row.turn for event in events] == [1, 2, 3, 4]
    assert [update async for update in updates] == []


async def test_a_subscription_carries_on_from_a_saved_place(guest):
    ada = await guest()
    round = await ada.rounds.start_practice()
    async with ada.live() as live, live.subscribe(topic := f"round:{round.id}") as updates:
        [saved] = await take(updates, 1)
    await ada.rounds.guess(round.id, "1234")

    async with ada.live() as live, live.subscribe(topic, after=saved.position, epoch=saved.epoch) as updates:
        [event] = await take(updates, 1)

    assert event.row.guess == "1234"


async def test_a_socket_guess_whose_reply_is_lost_is_stored_once(site, proxy, guest):
    ada = await guest(url=proxy.url)
    round = await ada.rounds.start_practice()
    code, _ = await code_and_misses(site, round)

    async with ada.live() as live:
        proxy.lose_reply(holding=b'"reply"')
        round = await live.guess(round.id, code)

    assert (proxy.lost, round.status) == (1, "solved")
    assert [event["type"] for event in await site.log()].count("guess_scored") == 1


async def test_a_guess_at_the_daily_starts_it(site, guest):
    await site.add_game()
    ada = await guest()
    today = (await ada.daily.today()).day

    async with ada.live() as live:
        round = await live.guess_daily(today, "1234", turn=1, game="easy")

    assert (await ada.daily.today(game="easy")).round == round
    assert [row.guess for row in round.rows] == ["1234"]


@pytest.mark.parametrize("cause", ["a guess elsewhere", "a drop", "a lost reply"])
async def test_a_guess_at_the_daily_says_when_to_follow_it(site, proxy, guest, cause):
    ada, outdated = await guest(url=proxy.url), asyncio.Queue()
    today = (await ada.daily.today()).day
    _, misses = await code_and_misses(site, await (await guest()).daily.start())

    async with ada.live() as live:
        if cause == "a lost reply":
            proxy.lose_reply(holding=b'"reply"')
        round = await live.guess_daily(today, misses[0], on_outdated=outdated.put_nowait)
        if cause != "a lost reply":
            await live.guess_daily(today, misses[1])
            assert outdated.empty()
        if cause == "a drop":
            proxy.go_down()
            await eventually(lambda: not live.is_connected)
            proxy.come_up()
        elif cause == "a guess elsewhere":
            await ada.rounds.guess(round.id, misses[2])

        assert await asyncio.wait_for(outdated.get(), 20) == round.id


async def test_refusals_leave_the_connection_usable(guest, clock):
    ada = await guest()
    round = await ada.rounds.start_practice()
    async with ada.live() as live, live.follow_round(round.id):
        assert (await error_of(live.guess(round.id, "12"))).code == "invalid_guess"
        assert (await error_of(live.guess(round.id, "1" * 5000))).code == "too_large"
        assert (await error_of(live.follow_race("nothing").__aenter__())).code == "not_found"
        with pytest.raises(ValueError, match="already in use"):
            await live.subscribe(f"round:{round.id}").__aenter__()

        assert len((await live.guess(round.id, "1234")).rows) == 1
        assert abs((live.now() - clock()).total_seconds()) < 60

    assert (await error_of(live.guess(round.id, "5678"))).code == "closed"


async def test_a_bad_token_is_refused_on_entry(site, connect):
    stranger = await connect(site.url, token="made-up")

    assert (await error_of(stranger.live().__aenter__())).code == "unauthorized"


async def test_an_outage_longer_than_patience_reaches_everyone_who_waits(proxy, guest):
    ada = await guest(url=proxy.url)
    round = await ada.rounds.start_practice()
    async with ada.live(patience_s=0.2) as live, live.follow_round(round.id) as following:
        proxy.go_down()
        errors = await asyncio.gather(
            error_of(live.guess(round.id, "1234")), error_of(following.until(lambda round: round.is_over))
        )

    assert [type(error) for error in errors] == [Unreachable, Unreachable]
