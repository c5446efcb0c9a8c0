import pytest

from domain.operators import COMMAND_LINE
from services.commands import administration
from tests.support.site import Visitor


@pytest.fixture
def new_key(site):
    """Gives a visitor who holds a new key. Its `id` is the key's."""

    async def create(*scopes, name="Help desk"):
        key = await site.node.backend.run(administration.create_key, COMMAND_LINE.because(None), name, scopes)
        return Visitor(site, key.token, key.id)

    return create
