"""Servers that say what a test tells them to: what a proxy, an ailing server or a newer one would."""

import asyncio
import json
import re
import time
from contextlib import asynccontextmanager
from typing import NamedTuple

from websockets.asyncio.server import serve

AT = "2026-07-01T02:00:00Z"
PLAYER = {"id": "p", "name": "Ada", "kind": "human"}
ROUND = {
    **dict.fromkeys(("day", "race_id", "points", "code", "finished_at")),
    "id": "r",
    "player": PLAYER,
    "mode": "practice",
    "ruleset": "codebreak-4",
    "status": "playing",
    "rows": [],
    "guesses_left": 8,
    "started_at": AT,
    "position": 1,
}


class Answer(NamedTuple):
    status: int
    body: object = "<html>"
    retry_after: str = ""


class Request(NamedTuple):
    key: str | None
    at: float


@asynccontextmanager
async def answering(*answers):
    """Gives each answer in turn, and the last for ever. Yields its URL and the requests so far."""
    requests = []

    async def answer(reader, writer):
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        if length := re.search(r"Content-Length: (\d+)", head):
            await reader.readexactly(int(length[1]))
        key = re.search(r"Idempotency-Key: (\S+)", head)
        status, body, retry_after = answers[min(len(requests), len(answers) - 1)]
        requests.append(Request(key and key[1], time.monotonic()))
        text = body if isinstance(body, str) else json.dumps(body)
        wait = retry_after and f"Retry-After: {retry_after}\r\n"
        headers = f"Connection: close\r\n{wait}Content-Length: {len(text)}\r\n"
        writer.write(f"HTTP/1.1 {status} X\r\n{headers}\r\n{text}".encode())
        writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1", 0) as server:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}", requests


class ScriptedServer:
    """The server's end of /v1/live. It greets each socket, and leaves the rest to the test."""

    def __init__(self):
        self.url = self.socket = None
        self.epoch = "first"
        self.hellos = 0
        self._frames = asyncio.Queue()

    async def greet(self, socket):
        await socket.recv()
        self.socket, self.hellos = socket, self.hellos + 1
        await self.say("ready", epoch=self.epoch, now=AT)
        async for text in socket:
            self._frames.put_nowait(json.loads(text))

    async def hear(self):
        return await asyncio.wait_for(self._frames.get(), 20)

    async def say(self, type, **fields):
        await self.socket.send(json.dumps({"type": type, **fields}))

    async def say_together(self, topic, *frames):
        await self.socket.send(json.dumps([{"topic": topic, **frame} for frame in frames]))

    async def tell(self, topic, position, type="novelty"):
        await self.say("event", topic=topic, event={"type": type, "position": position, "at": AT})

    async def accept(self, stack, subscription, position=1, state=ROUND):
        """Opens the client's subscription, with a snapshot."""
        opening = asyncio.create_task(stack.enter_async_context(subscription))
        await self.say("snapshot", topic=(await self.hear())["topic"], position=position, state=state)
        return await opening


@asynccontextmanager
async def scripted_server():
    scripted = ScriptedServer()
    async with serve(scripted.greet, "127.0.0.1", 0) as server:
        scripted.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        yield scripted
