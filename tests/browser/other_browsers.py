"""Firefox and WebKit as Debian ships them, which Selenium can drive and Playwright cannot."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

from services.local.account import Account
from services.local.cache import Cache, FetchFailed, Package
from tests.browser.requirements import missing

GECKODRIVER = Package("geckodriver", 0, or_later=True)


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = (
        shutil.which("firefox-esr")
        or shutil.which("firefox")
        or missing("This test needs Firefox on PATH: `apt install firefox-esr`.")
    )
    options.add_argument("-headless")
    service = webdriver.FirefoxService(_geckodriver(), env=_environment(home))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(home):
    program = shutil.which("WebKitWebDriver")
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not (program and browser and shutil.which("Xvfb")):
        missing("This test needs WebKitGTK and Xvfb: `apt install webkit2gtk-driver xvfb`.")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    with _virtual_display() as display:
        service = webdriver.WebKitGTKService(program, env=_environment(home) | {"DISPLAY": display})
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


def _environment(home):
    return os.environ | {"HOME": str(home)}


def _geckodriver():
    """From PATH, or else from conda-forge through the user's cache."""
    if installed := shutil.which("geckodriver"):
        return installed
    cache = Cache.within_reach_of(Account())
    try:
        cache.fetch(GECKODRIVER)
    except FetchFailed as failure:
        missing(f"geckodriver is not on PATH, and could not be fetched from conda-forge ({failure}).")
    return str(cache.folder / GECKODRIVER.folder_name / "bin" / "geckodriver")


@contextmanager
def _virtual_display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
