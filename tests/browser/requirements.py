import os

import pytest


def missing(what):
    """Skips a test that lacks a browser or a Node tool, or fails it where those are required, as in CI."""
    (pytest.fail if os.environ.get("CODEBREAK_TEST_REQUIRE_BROWSER") else pytest.skip)(what)
