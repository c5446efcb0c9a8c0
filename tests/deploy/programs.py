"""The programs that the deployment's files are written for."""

import os
import shutil

import pytest

from services.local.account import Account
from services.local.cache import Cache, FetchFailed, Package

PACKAGES = {
    "actionlint": Package("actionlint", 1, or_later=True),
    "caddy": Package("caddy", 2, or_later=True),
    "docker-compose": Package("docker-compose", 2, or_later=True),
    "kubectl": Package("kubernetes-client", 1, or_later=True),
    "prometheus": Package("prometheus", 2, or_later=True),
}


def program(name):
    """From PATH, or else from conda-forge through the user's cache."""
    if installed := shutil.which(name):
        return installed
    cache, package = Cache.within_reach_of(Account()), PACKAGES[name]
    try:
        cache.fetch(package)
    except FetchFailed as failure:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"{name} is not on PATH, and could not be fetched from conda-forge ({failure}).")
    return cache.folder / package.folder_name / "bin" / name
