"""A real primary and its synchronous standby, on loopback. Every call here blocks."""

import asyncio
import os
import secrets
import shutil
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

from services.local import PostgresServer
from services.local.account import Account
from services.local.programs import find_postgres
from tests.support.databases import connected

NAMES = "first", "second"
"""The two servers' data folders, inside the folder given to `replicated`."""
PATIENCE_S = 120

_SETTINGS = """
listen_addresses = '127.0.0.1'
unix_socket_directories = ''
synchronous_standby_names = 'replica'  # not *, which a base backup would match
wal_keep_size = 256MB
max_wal_size = 512MB
wal_retrieve_retry_interval = 100ms
"""
_ACCESS = """
host all all 127.0.0.1/32 scram-sha-256
host replication all 127.0.0.1/32 scram-sha-256
"""


class Replica(PostgresServer):
    """On TCP, since under root one server could not reach a socket in the other's private folder."""

    def __init__(self, data_dir, port, password):
        super().__init__(data_dir)
        self.port = port
        self._password = password

    @property
    def url(self):
        return self.url_for([self.port])

    def url_for(self, ports):
        hosts = ",".join(f"127.0.0.1:{port}" for port in ports)
        return f"postgresql://codebreak:{self._password}@{hosts}/postgres"

    def answers(self):
        try:
            is_ready = self._pid_file.read_bytes().rstrip().endswith(b"\nready")
        except OSError:
            return False
        return is_ready and self.is_running

    def copy(self, stopped):
        shutil.copytree(stopped.cluster, self.cluster, dirs_exist_ok=True)
        self._configure()

    def follow(self, primary):
        """Replaces its data with a base backup of the primary, and starts as that one's standby."""
        self.kill()
        # The folder itself stays, as a test may have mounted a disk there.
        self.cluster.mkdir(exist_ok=True)
        os.chown(self.cluster, os.geteuid(), -1)  # so that `start` hands over the new files too
        for path in self.cluster.iterdir():
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        program = find_postgres(Account.unprivileged(), primary._major_version()) / "pg_basebackup"
        flags = "--checkpoint=fast", "--no-sync", "--no-manifest"
        backup = subprocess.run(
            [program, *flags, "-d", primary.url, "-D", self.cluster], capture_output=True, timeout=PATIENCE_S
        )
        assert backup.returncode == 0, backup.stderr
        (self.cluster / "standby.signal").touch()
        self._configure(f"primary_conninfo = '{primary.url}?application_name=replica'")
        self.start()

    def _configure(self, *lines):
        (self.cluster / "postgresql.auto.conf").write_text("\n".join([f"port = {self.port}", *lines, ""]))


class Pair:
    def __init__(self, primary, standby):
        self.primary, self.standby = primary, standby

    @property
    def url(self):
        """Lists both servers, the present standby first."""
        return self.primary.url_for([self.standby.port, self.primary.port])

    def fail_over(self):
        """Kills the primary and promotes the standby, whose commits then wait until `rejoin`."""
        self.primary.kill()
        assert _fetch(self.standby.url, f"SELECT pg_promote(wait_seconds => {PATIENCE_S})")
        self.primary, self.standby = self.standby, self.primary

    def rejoin(self):
        """Makes the other server the primary's synchronous standby, whatever state it was in."""
        self.standby.follow(self.primary)
        self.wait_until_synchronous()

    def wait_until_synchronous(self):
        query = "SELECT count(*) FROM pg_stat_replication WHERE sync_state = 'sync' AND state = 'streaming'"
        give_up_at = time.monotonic() + PATIENCE_S
        while not _fetch(self.primary.url, query):
            assert time.monotonic() < give_up_at, self.standby.log.read_text()
            time.sleep(0.05)


@contextmanager
def replicated(folder):
    """Yields a running `Pair`. Both servers have ended when the block does."""
    password = secrets.token_hex(16)
    template = _template(folder / "template", password)
    pair = Pair(
        *(Replica(folder / name, port, password) for name, port in zip(NAMES, _ports(), strict=False))
    )
    with ExitStack() as stack:
        for server in (pair.primary, pair.standby):
            server.folder.mkdir(parents=True, exist_ok=True)
            stack.callback(server.kill)
        pair.primary.copy(template)
        shutil.rmtree(folder / "template")
        pair.primary.start()
        pair.rejoin()
        yield pair


def _template(data_dir, password):
    """A stopped server that is set up for replication."""
    server = PostgresServer(data_dir)
    with server.shared() as url:
        _fetch(url, f"ALTER ROLE codebreak PASSWORD '{password}'")
    with (server.cluster / "postgresql.conf").open("a") as settings:
        settings.write(_SETTINGS)
    (server.cluster / "pg_hba.conf").write_text(_ACCESS)
    return server


def _ports():
    """Free ones. Outgoing connections use higher ones, so none takes the port of a server that is down."""
    for port in secrets.SystemRandom().sample(range(20_000, 32_000), 100):
        with suppress(OSError):
            socket.create_server(("127.0.0.1", port)).close()
            yield port


def _fetch(url, query):
    async def fetch():
        async with connected(url) as connection:
            return await connection.fetchval(query)

    # In a thread, because the caller's may be running an event loop.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, fetch()).result()
