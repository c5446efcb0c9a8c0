"""Each vector is what a real server sends. Set CODEBREAK_TEST_RECORD_VECTORS=1 to record them again."""

import os

import pytest

from tests.vectors import change_stories, files, stories
from tests.vectors.recorder import Recorder

STORIES = {
    f"protocol-{protocol}/{name}": (protocol, play)
    for protocol, module in {1: stories, 2: change_stories}.items()
    for name, play in module.STORIES.items()
}


@pytest.mark.parametrize("name", STORIES)
async def test_the_server_sends_the_vectors_frames_and_reaches_its_states(site, clock, name):
    protocol, play = STORIES[name]
    recorder = Recorder(site, clock, protocol)

    await play(recorder)
    vector = await recorder.vector(play.__doc__)

    if os.environ.get("CODEBREAK_TEST_RECORD_VECTORS"):
        files.save(name, vector)
    assert vector == files.load(name)


def test_every_vector_has_a_story():
    assert files.names() == sorted(STORIES)
