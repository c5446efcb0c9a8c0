import asyncio

from tests.client.playing import solve_daily
from tests.support.processes import installed
from tests.support.releases import unpack


async def test_a_group_is_followed_on_a_0_1_0_server(settings, connect, stack, tmp_path):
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
