import asyncio

from tests.client.playing import error_of, solve_daily
from tests.support.processes import installed
from tests.support.releases import unpack
from tests.support.site import PASSWORD


async def test_a_group_is_followed_and_newer_options_do_no_harm_on_a_0_1_0_server(
    settings, connect, stack, tmp_path
):
    old = unpack("0.1.0", tmp_path / "old")
    installation = await stack.enter_async_context(installed(tmp_path, settings))
    site = await installation.serve(PYTHONPATH=str(old))
    ada, bo = await site.guests(2)
    group, bos = await site.group(ada), await bo.play_daily(6)
    client = await connect(site.url, token=ada.token)

    async with client.live() as live, live.follow_group(group["id"]) as following, asyncio.timeout(20):
        await bo.post("/v1/groups/join", invite=group["invite"])
        await following.until(lambda table: table.entry(bo.id))
        await solve_daily(site, client)
        table = await following.until(lambda table: table.entry(bo.id).round.code == bos["code"])

    assert (table.group, [entry.rank for entry in table.items]) == (None, [1, 2])

    race, *_ = await site.race(ada, bo, source="fresh")
    assert (await client.races.get(race["id"])).racer(ada.id).certain_place is None
    assert (await client.matchmaking.seek(source="fresh", or_fresh=True)).terms == ()
    unrated = await client.races.create(source="fresh", rated=True, host_plays=False)
    assert (unrated.rated, unrated.group_id, len(unrated.racers)) == (False, None, 1)
    assert not (await client.inbox.get()).race.rated
    for call in client.ratings.mine(), client.rounds.start_archived("2026-07-01"):
        assert (await error_of(call)).code == "not_found"
    today = await client.daily.today()
    assert today.time_zone == "Australia/Sydney"
    assert {rules.length async for rules in client.rulesets()} == {4}
    assert (await client.daily.start(day=today.day)).id == today.round.id
    figures = await client.analytics.guesses()
    assert (figures.ranked_openers, figures.cohorts, figures.race_funnel) == ((), (), None)
    await client.accounts.register("ada", PASSWORD, name="Ada")
    await client.own_data.erase(password=PASSWORD)
