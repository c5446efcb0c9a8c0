from dataclasses import replace

import pytest

from services.local import RedisServer
from tests.support.processes import installed


@pytest.fixture
def site_with(start_site, settings):
    return lambda **changes: start_site(replace(settings, **changes))


@pytest.fixture
def limited(site_with):
    return lambda **changes: site_with(rate_limits=True, **changes)


@pytest.fixture
async def codebreak(tmp_path, settings):
    async with installed(tmp_path, settings) as installation:
        yield installation


@pytest.fixture
def redis(tmp_path):
    """A server of the test's own, to kill or freeze."""
    server = RedisServer(tmp_path)
    with server.shared():
        yield server
