"""A bad network between a client and a test's own server."""

import asyncio
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit


class Proxy:
    def __init__(self, target_url):
        self.url = None
        self.target_url = target_url
        self.lost = 0
        """How many replies `lose_reply` has swallowed."""
        self._is_down = False
        self._doomed = None
        self._writers = set()

    def go_down(self):
        """Cuts every connection, and each new one until `come_up`."""
        self._is_down = True
        for writer in self._writers:
            writer.transport.abort()

    def come_up(self):
        self._is_down = False

    def lose_reply(self, holding=b"HTTP/1.1"):
        """Cuts the next connection on which the server sends these bytes, before they arrive."""
        self._doomed = holding

    async def relay(self, from_client, to_client):
        writers = {to_client}
        try:
            with suppress(OSError):
                target = urlsplit(self.target_url)
                from_server, to_server = await asyncio.open_connection(target.hostname, target.port)
                writers.add(to_server)
                self._writers |= writers
                if not self._is_down:
                    await asyncio.gather(
                        self._pump(from_client, to_server), self._pump(from_server, to_client, replies=True)
                    )
        finally:
            self._writers -= writers
            for writer in writers:
                writer.close()

    async def _pump(self, reader, writer, replies=False):
        with suppress(OSError):
            while chunk := await reader.read(65536):
                if replies and self._doomed and self._doomed in chunk:
                    self._doomed, self.lost = None, self.lost + 1
                    break
                if writer.is_closing():  # uvloop would raise
                    break
                writer.write(chunk)
        writer.close()


class Link(Proxy):
    """A network that can go silent. Neither end is told, not even that the other has closed.

    What was sent meanwhile arrives once it is mended, as TCP's retransmissions would.
    """

    def __init__(self, target_url):
        super().__init__(target_url)
        self._is_whole = asyncio.Event()
        self._is_whole.set()

    def cut(self):
        self._is_whole.clear()

    def mend(self):
        self._is_whole.set()

    async def relay(self, from_client, to_client):
        await self._is_whole.wait()
        await super().relay(from_client, to_client)

    async def _pump(self, reader, writer, replies=False):
        with suppress(OSError):
            while chunk := await reader.read(1 << 18):
                await self._is_whole.wait()
                if writer.is_closing():
                    break
                writer.write(chunk)
        await self._is_whole.wait()
        writer.close()


@asynccontextmanager
async def proxy_to(url):
    proxy = Proxy(url)
    async with await asyncio.start_server(proxy.relay, "127.0.0.1", 0) as server:
        proxy.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        try:
            yield proxy
        finally:
            proxy.go_down()
