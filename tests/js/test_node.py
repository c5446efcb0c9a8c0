"""Runs the JavaScript client's tests with `node --test`."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.browser.requirements import missing
from tests.support.packed_client import output_of

FILES = sorted(Path(__file__).parent.glob("*.test.js"))
# Node 20 has a WebSocket only with this flag, which came in 20.10.
FLAG = "--experimental-websocket"


@pytest.fixture(scope="module")
def node():
    found = shutil.which("node")
    if not found or subprocess.run([found, FLAG, "--eval", ""], capture_output=True).returncode:
        missing("The JavaScript client's tests need Node 20.10 or later on PATH.")
    return found


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
async def test_in_node(node, site, file):
    await output_of(node, FLAG, "--test", file, CODEBREAK_TEST_URL=site.url)
