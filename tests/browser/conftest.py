import os
import shutil
from contextlib import AsyncExitStack

import pytest
from playwright.async_api import async_playwright, expect

from tests.browser.requirements import missing
from tests.browser.screen import AXE, Screen

expect.set_options(timeout=20_000)

CHROMIUMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


@pytest.fixture
def chromium():
    chosen = os.environ.get("CODEBREAK_TEST_CHROMIUM")
    found = next(filter(None, map(shutil.which, [chosen] if chosen else CHROMIUMS)), None)
    return found or missing(
        "Browser tests need Chromium: install it (`apt install chromium`, or Google Chrome),"
        " or set CODEBREAK_TEST_CHROMIUM to its path."
    )


@pytest.fixture
def axe():
    if not AXE.is_file():
        missing("Accessibility checks need axe-core: run `npm install`.")


@pytest.fixture
async def open_page(chromium):
    """Opens the page on a new device. The test fails if any script there fails or breaks the policy."""
    faults = []
    # The same engine without a window around each page, which takes a quarter less time.
    shell = shutil.which(f"{chromium}-headless-shell")
    async with async_playwright() as playwright, AsyncExitStack() as stack:
        browser = await playwright.chromium.launch(executable_path=shell or chromium)
        stack.push_async_callback(browser.close)
        yield lambda site, path="/", player=None, fake_timers=False, **device: Screen.open(
            browser, faults, site, path, player, device, fake_timers
        )
    assert faults == []
