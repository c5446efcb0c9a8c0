"""The real command, in a process of its own."""

import asyncio
import os
import signal
import socket
import termios
from asyncio.subprocess import DEVNULL, PIPE

from tests.support.processes import CODEBREAK, PYTHONPATH
from tests.support.waiting import eventually


def start(url, *words, **streams):
    environment = {**os.environ, "PYTHONPATH": PYTHONPATH, "TERM": "xterm"}
    command = *CODEBREAK, "play", "--url", url, *words
    return asyncio.create_subprocess_exec(*command, stderr=PIPE, env=environment, **streams)


async def test_no_server_is_one_line():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{held.getsockname()[1]}"
        process = await start(url, stdin=DEVNULL, stdout=PIPE)
        out, err = await process.communicate()

    [line] = err.decode().splitlines()
    assert (process.returncode, out) == (1, b"") and f"No server answers at {url}" in line


async def test_ctrl_c_keeps_the_guess_and_restores_the_terminal(site, me):
    round = await me.practice("codebreak-2")
    keys, tty = os.openpty()
    before = termios.tcgetattr(tty)
    process = await start(site.url, "practice", stdin=tty, stdout=tty)
    asyncio.get_running_loop().add_reader(keys, os.read, keys, 65536)

    async def rows():
        return (await me.get(f"/v1/rounds/{round['id']}"))["rows"]

    try:
        os.write(keys, b"0012\n")
        [row] = await eventually(rows, within_s=60)
        assert termios.tcgetattr(tty) != before
    finally:
        process.send_signal(signal.SIGINT)
        _, err = await process.communicate()
        after = termios.tcgetattr(tty)
        asyncio.get_running_loop().remove_reader(keys)
        os.close(keys)
        os.close(tty)

    assert (process.returncode, err, row["guess"], after) == (130, b"", "0012", before)
