"""How a command finds the installation that it is to work on."""

import os
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import click
import uvloop

from services import local
from services.backend import Backend, open_backend
from services.infra.logs import configure_logs
from services.settings import Settings

T = TypeVar("T")

data_dir_option = click.option(
    "--data-dir",
    envvar="CODEBREAK_DATA_DIR",
    show_envvar=True,
    type=click.Path(path_type=Path, readable=False),
    default=local.default_data_dir,
    show_default="the user's data folder",
    help="Where PostgreSQL and Redis run, unless CODEBREAK_DATABASE_URL and CODEBREAK_REDIS_URL are set.",
)


@contextmanager
def installation(data_dir: Path) -> Iterator[Settings]:
    """Starts whichever servers have no URL set, and puts their URLs in the environment for workers."""
    configure_logs()
    settings = Settings.read(os.environ)  # first, so that a bad one starts nothing
    with local.servers(
        data_dir.expanduser(),
        database_url=settings.database_url or None,
        redis_url=settings.redis_url or None,
    ) as servers:
        os.environ.update(CODEBREAK_DATABASE_URL=servers.database_url, CODEBREAK_REDIS_URL=servers.redis_url)
        yield Settings.read(os.environ)


def run_on(data_dir: Path, work: Callable[[Backend], Awaitable[T]]) -> T:
    """Does one piece of work on the installation, whether or not a server is running on it."""
    with installation(data_dir) as settings:
        return run_with(settings, work)


def run_with(settings: Settings, work: Callable[[Backend], Awaitable[T]]) -> T:
    async def connected() -> T:
        async with open_backend(settings) as backend:
            return await work(backend)

    return uvloop.run(connected())
