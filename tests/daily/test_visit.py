import asyncio

import pytest

from services.features.daily import chosen_codes
from services.features.daily.commands import days
from services.live.auth import SocketAuth
from tests.support.site import refusal


def without_the_time(daily):
    return {**daily, "now": None}


@pytest.mark.parametrize("game", ["main", "easy"])
async def test_the_opening_has_the_answers_of_four_routes(site, clock, game):
    await site.add_game()
    ada = await site.guest()
    await ada.miss(await ada.daily(game=game))
    clock.go_to("2026-07-02")
    await ada.miss(await ada.daily(game=game), 2)

    for who in ada, site:
        opening = await who.get("/v1/opening", game=game)
        assert without_the_time(opening["daily"]) == without_the_time(await who.get("/v1/daily", game=game))
        assert opening["games"] == (await who.get("/v1/games"))["items"]
        assert opening["rulesets"] == (await who.get("/v1/rulesets"))["items"]
        assert opening["me"] == (await ada.get("/v1/me") if who is ada else None)
        assert bool(opening["daily"]["round"]) == bool(opening["daily"]["unfinished"]) == (who is ada)
    assert await refusal(ada.get("/v1/opening", game="nothing")) == "not_found"


async def test_each_of_many_who_ask_at_once_gets_their_own_result(site, clock):
    await site.add_game()
    players = await site.guests(4)
    played = [(players[0], await players[0].play_daily(4))]
    clock.go_to("2026-07-02")
    played += [(each, await each.play_daily(n)) for n, each in enumerate(players, 1)]
    played += [(players[1], await players[1].play_daily("X", game="easy"))]

    results = await asyncio.gather(
        *(who.get(f"/v1/days/{round['day']}/result", game=round["game"]) for who, round in played)
    )

    for (who, round), result in zip(played, results, strict=True):
        assert result == {
            "day": await who.get(f"/v1/days/{round['day']}", game=round["game"]),
            "record": await who.get("/v1/me/record", game=round["game"]),
            "share": await who.get(f"/v1/rounds/{round['id']}/share"),
        }
    assert [result["record"]["streak"] for result in results] == [2, 2, 1, 1, 1, 1]


async def test_a_result_shows_the_finish_just_before_it_and_no_code_until_then(site):
    ada, bo = await site.guests(2)
    await bo.play_daily(1)
    round = await ada.miss(await ada.daily())

    early = await ada.get("/v1/days/today/result")
    await ada.solve(round)
    late = await ada.get("/v1/days/today/result")

    assert [early["share"], *map(early["day"].get, ("code", "par", "me"))] == [None] * 4
    assert (late["day"]["completed"], late["record"]["played"]) == (2, 1)
    assert late["day"]["code"] == await site.code_of(round)
    assert await refusal(site.get("/v1/days/today/result")) == "unauthorized"


async def test_a_result_says_when_it_is_stale(site):
    ada = await site.guest()
    async with site.node.backend.database.connection(None) as connection, connection.transaction():
        await connection.execute("SELECT FROM checkpoints WHERE projection = 'streaks' FOR UPDATE")
        await ada.play_daily(1)
        response = await ada.request("GET", "/v1/days/today/result")
    assert (response.json()["record"]["streak"], response.headers["Codebreak-Stale"]) == (0, "true")


async def test_a_daily_guess_starts_the_round_once_and_shares_its_key_with_http(site):
    await site.add_game()
    ada = await site.guest()
    live = await ada.live()

    await live.send("daily_guess", id="k", guess="1234", day="2026-06-30", game="easy")
    assert (await live.next())["code"] == "wrong_day"
    assert (await ada.get("/v1/daily", game="easy"))["round"] is None
    for _ in range(2):
        await live.send("daily_guess", id="k", guess="1234", turn=1, day="2026-07-01", game="easy")
    first, again, _ = await live.expect("reply", "reply", "round_changed")

    round = first["round"]
    assert again["round"] == round == await ada.guess(round, "1234", "k", turn=1)
    assert (round["game"], len((await ada.daily(game="easy"))["rows"])) == ("easy", 1)
    assert (await ada.get("/v1/daily"))["round"] is None


@pytest.mark.parametrize("frame", ["guess", "daily_guess"])
@pytest.mark.parametrize("ending", ["logout", "ban"])
async def test_a_socket_stores_nothing_once_its_token_has_ended(site, monkeypatch, frame, ending):
    monkeypatch.setattr(SocketAuth, "_start_check", lambda _: None)  # as if the feed were behind
    ada = await site.guest()
    round, live = await ada.practice(), await ada.live()
    if ending == "ban":
        await site.admin.post(f"/v1/admin/players/{ada.id}/ban")
    else:
        await ada.delete("/v1/sessions/current")
    before = await site.log()

    await live.send(frame, id="k", round_id=round["id"], day="2026-07-01", guess="1234")

    assert (await live.next())["code"] in ("unauthorized", "forbidden")
    assert await site.log() == before


async def test_a_socket_goes_on_guessing_after_a_change_that_leaves_its_token_good(site, monkeypatch):
    monkeypatch.setattr(SocketAuth, "_start_check", lambda _: None)
    ada = await site.guest()
    live = await ada.live()
    await ada.call("PATCH", "/v1/me", {"name": "Ada L"})

    await live.send("daily_guess", id="k", day="2026-07-01", guess="1234")

    assert len((await live.next())["round"]["rows"]) == 1


async def test_the_inbox_says_whether_there_are_friends_or_groups(site):
    ada, bo = await site.guests(2)
    live = await ada.live()
    assert (await live.subscribe("me"))["state"]["has_company"] is False

    await ada.befriend(bo)
    assert (await live.next())["state"]["has_company"] is True
    await site.admin.post(f"/v1/admin/players/{bo.id}/ban")
    assert (await live.next())["state"]["has_company"] is False
    await site.group(ada)
    assert (await live.next())["state"]["has_company"] is True


async def guess_daily(live, guess):
    await live.send("daily_guess", id=guess, day="2026-07-01", guess=guess)
    [reply] = await live.expect("reply")
    return reply["round"]


async def misses(site, count):
    code = await site.code_of(await (await site.guest()).daily())
    return code, [each for each in ("1234", "5678", "9123", "4567", "8912") if each != code][:count]


async def test_a_socket_is_told_once_of_a_change_that_it_did_not_make(site):
    ada = await site.guest()
    live, (_, (first, second, third, fourth)) = await ada.live(), await misses(site, 4)
    round = await guess_daily(live, first)
    await live.send("guess", id="2", round_id=round["id"], guess=second)
    await live.expect("reply")
    await site.node.hub.feed.reach(await site.node.backend.log.head())
    await live.send("ping")
    await live.expect("pong")

    await ada.guess(round, third)
    assert await live.next() == {"type": "round_changed", "round_id": round["id"]}
    await ada.guess(round, fourth)
    await site.node.hub.feed.reach(await site.node.backend.log.head())
    await live.send("ping")
    await live.expect("pong")


@pytest.mark.parametrize("is_retry", [False, True])
async def test_a_socket_is_told_to_follow_a_daily_once_it_guesses_at_another(site, is_retry):
    await site.add_game()
    ada = await site.guest()
    live = await ada.live()
    first = await guess_daily(live, (await misses(site, 1))[1][0])
    if is_retry:
        await ada.guess(await ada.daily(game="easy"), "1234", "k")

    await live.send("daily_guess", id="k", day="2026-07-01", guess="1234", game="easy")

    assert (await live.expect("round_changed", "reply"))[0]["round_id"] == first["id"]


async def test_a_change_that_overtakes_a_reply_is_told_after_it(site, monkeypatch):
    ada, feed = await site.guest(), site.node.hub.feed
    live, (_, (first, second)), add_keys = await ada.live(), await misses(site, 2), feed.add_keys

    async def overtaken(*args):
        await ada.guess(await ada.daily(), second)
        await feed.reach(await site.node.backend.log.head())
        await add_keys(*args)

    monkeypatch.setattr(feed, "add_keys", overtaken)

    assert len((await guess_daily(live, first))["rows"]) == 1
    await live.expect("round_changed")


async def test_a_daily_guess_that_is_sent_again_after_midnight_gets_its_first_answer(site, clock):
    ada, (_, (first, second)) = await site.guest(), await misses(site, 2)
    round = await guess_daily(await ada.live(), first)
    clock.go_to("2026-07-02")
    live = await ada.live()

    assert await guess_daily(live, first) == round

    await live.send("daily_guess", id="new", day="2026-07-01", guess=second)
    assert (await live.expect("round_changed", "error"))[1]["code"] == "wrong_day"
    await live.send("daily_guess", id="new", day="today", guess=second)
    assert (await live.expect("error"))[0]["code"] == "invalid_request"
    assert (await ada.get("/v1/daily"))["round"] is None


async def test_a_socket_is_told_when_its_daily_expires(site, clock):
    live = await (await site.guest()).live()
    await guess_daily(live, (await misses(site, 1))[1][0])

    clock.go_to("2026-07-03")

    await live.expect("round_changed")


@pytest.mark.parametrize(
    ("turn", "guess", "answer"),
    [(3, 2, 3), (None, 2, 3), (2, 2, "wrong_turn"), (None, 1, "duplicate_guess")],
)
async def test_what_a_socket_remembers_of_a_round_gives_way_to_the_log(site, turn, guess, answer):
    ada = await site.guest()
    live, (_, guesses) = await ada.live(), await misses(site, 3)
    round = await ada.daily()
    await live.send("guess", id="1", round_id=round["id"], guess=guesses[0])
    await live.expect("reply")
    await ada.guess(round, guesses[1])

    await live.send("guess", id="2", round_id=round["id"], guess=guesses[guess], turn=turn)

    frame = await live.next()
    assert (frame.get("code") or len(frame["round"]["rows"])) == answer
    assert len((await ada.daily())["rows"]) == (3 if answer == 3 else 2)


async def test_a_remembered_round_takes_no_guess_once_it_is_voided_or_its_day_is_sealed(site, clock):
    (ada, bo), (_, (first, second)) = await site.guests(2), await misses(site, 2)
    sockets = [await ada.live(), await bo.live()]
    rounds = [await guess_daily(live, first) for live in sockets]
    await site.admin.post(f"/v1/admin/rounds/{rounds[0]['id']}/void")
    await sockets[0].send("guess", id="2", round_id=rounds[0]["id"], guess=second)
    assert (await sockets[0].until("error"))[-1]["code"] == "round_over"

    clock.go_to("2026-07-03")
    await sockets[1].send("guess", id="2", round_id=rounds[1]["id"], guess=second)
    assert (await sockets[1].until("error"))[-1]["code"] == "round_over"


async def test_a_sockets_next_guess_loads_nothing(site, monkeypatch):
    live, (_, (first, second)) = await (await site.guest()).live(), await misses(site, 2)
    round, log, loaded = await guess_daily(live, first), site.node.backend.log, []
    load = log.load
    monkeypatch.setattr(log, "load", lambda streams, **how: loaded.extend(streams) or load(streams, **how))

    await live.send("guess", id="2", round_id=round["id"], guess=second)

    assert len((await live.next())["round"]["rows"]) == 2
    assert [each for each in loaded if round["id"] in each.name] == []


async def test_a_crowd_that_finds_the_day_unopened_takes_one_connection_at_a_time(site, clock, monkeypatch):
    between, inside, at_once = chosen_codes.between, [], []

    async def counted(*args):
        inside.append(None)
        at_once.append(len(inside))
        try:
            return await between(*args)
        finally:
            inside.pop()

    monkeypatch.setattr(chosen_codes, "between", counted)
    clock.go_to("2026-07-02")

    opened = await asyncio.gather(*(site.node.backend.run(days.open_today) for _ in range(30)))

    assert max(at_once) == 1
    assert len({day.code for day in opened}) == 1
