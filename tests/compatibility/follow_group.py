"""Run with an earlier release's client: prints a group's Table, as followed, after every change."""

import asyncio
import sys

from msgspec import json

import codebreak_client


async def main(url, token, group_id):
    print(codebreak_client.__file__, flush=True)
    async with (
        codebreak_client.Client(url, token=token) as client,
        client.live() as live,
        live.follow_group(group_id) as table,
    ):
        async for now in table:
            print(json.encode(now).decode(), flush=True)


asyncio.run(main(*sys.argv[1:]))
