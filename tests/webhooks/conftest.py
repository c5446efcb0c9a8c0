import pytest

from tests.support.processes import installed
from tests.support.webhooks import receiving


@pytest.fixture
async def other_receiver():
    async with receiving() as running:
        yield running


@pytest.fixture
async def codebreak(tmp_path, settings):
    async with installed(tmp_path, settings) as installation:
        yield installation
