"""A process remembers how a guess left its round. No guess may be judged differently for that."""

import asyncio

import pytest

from services.commands import guessing
from services.store.dedicated_connection import DedicatedConnection
from tests.support.databases import connected
from tests.support.site import refusal
from tests.support.waiting import eventually


@pytest.fixture
def queries(monkeypatch):
    """Those for tokens, loads and appends."""
    made, fetch = [], DedicatedConnection.fetch

    def noting(self, query, *args):
        made.append(query)
        return fetch(self, query, *args)

    monkeypatch.setattr(DedicatedConnection, "fetch", noting)
    return made


async def misses(site, round, count):
    code = await site.code_of(round)
    return [guess for guess in (await site.rules_of(round)).codes[: count + 1] if guess != code][:count]


async def under_way(site, player):
    """A Daily with one guess made, under the key "first", and three more that miss."""
    round = await player.daily()
    first, *others = await misses(site, round, 4)
    return await player.guess(round, first, key="first"), others


def guesses_in(round):
    return [row["guess"] for row in round["rows"]]


async def test_a_guess_after_the_first_takes_one_query(site, queries):
    ada = await site.guest()
    round, (second, third, _) = await under_way(site, ada)
    live, code = await ada.live(), await site.code_of(round)

    await site.reactions_done()
    queries.clear()
    await ada.guess(round, second, key="second", turn=2)
    await live.send("guess", id="third", round_id=round["id"], guess=third)
    await live.expect("reply")
    solved = await ada.guess(round, code)

    assert ["append_events" in query for query in queries] == [True] * 3
    assert solved["status"] == "solved" and solved == await ada.get(f"/v1/rounds/{round['id']}")


async def test_the_authorization_header_is_read_as_on_any_route(site, queries):
    ada = await site.guest()
    round, (second, third, _) = await under_way(site, ada)

    def guess(guess, scheme):
        headers = {"Authorization": f"{scheme} {ada.token}"}
        return site.call("POST", f"/v1/rounds/{round['id']}/guesses", {"guess": guess}, headers=headers)

    await site.reactions_done()
    queries.clear()
    assert guesses_in(await guess(second, "bearer")) == [*guesses_in(round), second]
    assert ["append_events" in query for query in queries] == [True]
    assert await refusal(guess(third, "Basic")) == "unauthorized"


@pytest.mark.parametrize("is_retry", [False, True])
async def test_a_token_that_ends_in_another_process_is_refused_at_once(site, start_site, is_retry):
    other = await start_site()
    await other.account("Ada")
    endings = [
        (lambda player: player.delete("/v1/sessions/current"), "unauthorized"),
        (lambda player: player.delete("/v1/me"), "unauthorized"),
        (lambda player: player.log_in("Ada"), "unauthorized"),
        (lambda player: other.admin.post(f"/v1/admin/players/{player.id}/ban"), "forbidden"),
    ]
    for end, code in endings:
        player = await site.guest()
        round, (second, *_) = await under_way(site, player)
        await end(player.on(other))
        before = len(await site.log())

        guess, key = (guesses_in(round)[0], "first") if is_retry else (second, None)
        assert await refusal(player.guess(round, guess, key)) == code
        assert len(await site.log()) == before


async def test_a_new_name_shows_in_the_next_reply(site):
    ada = await site.guest("Ada")
    round, (second, *_) = await under_way(site, ada)
    await ada.call("PATCH", "/v1/me", {"name": "Grace"})
    assert (await ada.guess(round, second))["player"]["name"] == "Grace"


async def test_guesses_can_take_turns_between_processes(site, start_site):
    ada = await site.guest()
    elsewhere = ada.on(await start_site())
    round, (second, third, fourth) = await under_way(site, ada)

    await elsewhere.guess(round, second)
    await ada.guess(round, third, turn=3)
    assert await refusal(elsewhere.guess(round, third)) == "duplicate_guess"
    assert guesses_in(await ada.guess(round, fourth)) == [*guesses_in(round), second, third, fourth]


async def test_a_retry_takes_no_turn_and_a_key_is_not_used_twice(site):
    ada = await site.guest()
    round, (second, third, fourth) = await under_way(site, ada)

    reply = await ada.guess(round, second, key="second")
    assert await refusal(ada.guess(round, third, key="second")) == "key_reused"
    await ada.guess(round, third)
    assert await ada.guess(round, second, key="second") == reply
    assert len((await ada.guess(round, fourth))["rows"]) == 4


async def test_guesses_sent_together_each_take_their_own_turn(site):
    ada = await site.guest()
    round, others = await under_way(site, ada)
    replies = await asyncio.gather(*(ada.guess(round, guess) for guess in others))
    assert sorted(len(reply["rows"]) for reply in replies) == [2, 3, 4]


async def test_a_guess_goes_to_the_round_that_it_names(site):
    ada, bob = await site.guest(), await site.guest()
    practice, bobs = await ada.practice(), await bob.daily()
    round, (second, third, _) = await under_way(site, ada)

    assert await refusal(ada.guess(bobs, second)) == "forbidden"
    await ada.guess(round, second)
    assert guesses_in(await ada.guess(practice, third)) == [third]


async def test_a_round_that_has_been_voided_or_has_expired_takes_no_guess(site, clock):
    ada, bob = await site.guest(), await site.guest()
    voided, (second, *_) = await under_way(site, ada)
    expired, _ = await under_way(site, bob)

    await site.admin.post(f"/v1/admin/rounds/{voided['id']}/void")
    assert await refusal(ada.guess(voided, second)) == "round_over"
    clock.advance(days=2)
    assert await refusal(bob.guess(expired, second)) == "round_over"


@pytest.mark.parametrize("has_reconnected", [False, True])
async def test_nothing_is_taken_on_trust_from_before_a_lost_connection(site, settings, has_reconnected):
    ada = await site.guest()
    round, (second, third, _) = await under_way(site, ada)

    async with connected(settings.database_url) as connection:
        # As if a standby that lacked the guess had taken over, and had been given another.
        await connection.execute("SET session_replication_role = replica")
        await connection.execute(
            "UPDATE events SET data = jsonb_set(data, '{row, guess}', to_jsonb($1::text))"
            " WHERE type = 'guess_scored'",
            second,
        )
        await connection.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
            " WHERE datname = current_database() AND query LIKE 'SELECT * FROM append_events%'"
        )

    async def is_lost():
        return site.node.backend.log.connection_number is None

    await eventually(is_lost)
    if has_reconnected:
        await site.guest()
    assert guesses_in(await ada.guess(round, third)) == [second, third]


async def test_only_so_many_rounds_and_only_short_ones_are_remembered(site, monkeypatch):
    monkeypatch.setattr(guessing, "MOST_REMEMBERED", 2)
    *players, patient = await site.guests(4)
    for player in players:
        await under_way(site, player)
    await patient.miss(await patient.practice("gkai"), guessing.LONGEST_REMEMBERED)

    recall = site.node.backend.guessing.recall
    assert [bool(recall(each.token)) for each in (*players, patient)] == [False, False, True, False]
