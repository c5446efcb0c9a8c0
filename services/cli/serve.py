import os
import shutil
import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import parent_process, resource_tracker
from pathlib import Path
from socket import socket
from tempfile import TemporaryDirectory
from types import FrameType

import click
import uvloop
from prometheus_client.multiprocess import mark_process_dead
from uvicorn import Server
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import ChangeReload, Multiprocess

import domain
import projections
import services
from services.backend import open_backend
from services.cli import container, locations, unused_urls
from services.cli.installation import data_dir_option, installation, news_of
from services.cli.listening import listen, url_of
from services.http.app import App
from services.http.server import server_config
from services.infra.gc_tuning import tune_gc
from services.infra.logs import configure_logs
from services.infra.metrics import SHARED_FOLDER
from services.languages import languages_of
from services.local import bundle
from services.message_faults import message_faults
from services.settings import Settings
from services.setup_error import SetupError


@click.command()
@click.option("--host", default="127.0.0.1", help="The address to listen on.")
@click.option(
    "--port",
    default=container.default_port,
    show_default="8000, or PORT in the container image",
    type=click.IntRange(0, 65535),
    help="0 picks a free one.",
)
@click.option("--workers", default=1, type=click.IntRange(1, 64), help="Server processes.")
@click.option("--reload", is_flag=True, help="For development: pick up changes to the server and the page.")
@data_dir_option
def serve(host: str, port: int, workers: int, reload: bool, data_dir: Path) -> None:
    """Serve the API, sockets and page, and run the projections."""
    if reload and workers > 1:
        raise click.UsageError("--reload runs one worker, so leave out --workers.")
    if faults := message_faults(Settings.read(os.environ).theme):
        more = f" `codebreak theme check` names {len(faults) - 1} more." if faults[1:] else ""
        raise SetupError(f"CODEBREAK_THEME: {faults[0]}{more}")
    with (
        listen(host, port) as listener,
        installation(data_dir, create=True) as settings,
        _shared_metrics(workers),
    ):
        # Connecting here first turns a bad setting into one line, not a traceback from each worker.
        news = uvloop.run(_connect(settings, data_dir))
        if failure := bundle.load().failure:
            click.echo(f"codebreak: Serving the API without the page. {failure}", err=True)
            if not reload:
                os.environ[bundle.KNOWN_FAILURE] = failure
        config = server_config(f"{__name__}:worker_app", workers=workers, timeout_lame_duck=settings.drain_s)
        server = Server(config)
        # From here on a signal is an orderly stop, even when uvicorn raises it again after shutting down.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.default_int_handler if reload or workers > 1 else server.handle_exit)
        with suppress(KeyboardInterrupt):
            _announce(url_of(host, listener.getsockname()[1]), settings, data_dir, news)
            if reload:
                _run_reloading(listener)
            elif workers > 1:
                _Supervisor(config, sockets=[listener]).run()
            else:
                server.run(sockets=[listener])


def _announce(url: str, settings: Settings, data_dir: Path, news: str | None) -> None:
    # Programs read the URL from the first line. One write, since they may close the pipe after that line.
    click.echo(
        f"Codebreak is at {url}\n"
        f"PostgreSQL: {locations.of_postgres(settings.database_url, data_dir)}\n"
        f"Redis: {locations.of_redis(settings.redis_url, data_dir)}" + (f"\n{news}" if news else "")
    )
    unused_urls.warn()


def _run_reloading(listener: socket) -> None:
    """Restarts the worker whenever its source changes. PostgreSQL, Redis and the port stay up."""
    folders = [path for package in (domain, projections, services) for path in package.__path__]
    config = server_config(f"{__name__}:reloading_app", reload=True, reload_dirs=folders)
    ChangeReload(config, target=Server(config).run, sockets=[listener]).run()


@contextmanager
def _shared_metrics(workers: int) -> Iterator[None]:
    """Gives several workers a folder for their counts, so that any one can report those of all."""
    with ExitStack() as stack:
        if workers > 1:
            try:
                folder = stack.enter_context(TemporaryDirectory(prefix="codebreak-metrics-"))
            except OSError:
                raise SetupError(
                    "Several workers need a folder that they can write to. Set TMPDIR."
                ) from None
            os.environ[SHARED_FOLDER] = folder
        yield


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Workers inherit the mask, so Ctrl-C cannot break one that is still importing: we stop them."""
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])


class _Supervisor(Multiprocess):
    def init_processes(self) -> None:
        resource_tracker.ensure_running()  # whose first start would lift the mask
        with _deaf_to_ctrl_c():
            super().init_processes()

    def keep_subprocess_alive(self) -> None:
        before = {worker.pid for worker in self.processes}
        with _deaf_to_ctrl_c():
            super().keep_subprocess_alive()
        for pid in before - {worker.pid for worker in self.processes}:
            mark_process_dead(pid)  # type: ignore[no-untyped-call]  # or its sockets would count for ever

    def run(self) -> None:
        super().run()
        # uvicorn gives up on such a worker, but would let a service manager think that all went well.
        if any(worker.exitcode == STARTUP_FAILURE for worker in self.processes):
            raise SetupError("A worker could not start; the log above says why.")


def reloading_app() -> App:
    return worker_app(is_reloading=True)


def worker_app(*, is_reloading: bool = False) -> App:
    if supervisor := parent_process():
        # A worker that outlived a killed supervisor would keep the port from the next start.
        def stop_with_supervisor() -> None:
            supervisor.join()
            if folder := os.environ.get(SHARED_FOLDER):
                shutil.rmtree(folder, ignore_errors=True)
            os.kill(os.getpid(), signal.SIGTERM)

        threading.Thread(target=stop_with_supervisor, daemon=True).start()
    configure_logs()
    if not is_reloading:
        bundle.load()  # now, so that the page is of the same release as the code
    settings = Settings.read(os.environ)
    for language in languages_of(settings.theme).by_tag.values():
        language.say("people-deleted")  # A language's first message loads its locale, which is slow.
    app = App(settings, stopping=_told_to_stop(), is_reloading=is_reloading)
    tune_gc()
    return app


def _told_to_stop() -> threading.Event:
    """uvicorn has taken the signals by now, and does not tell the app of one until it has stopped serving."""
    told = threading.Event()
    handlers = {number: signal.getsignal(number) for number in (signal.SIGTERM, signal.SIGINT)}

    def note(number: int, frame: FrameType | None) -> None:
        if not told.is_set():
            told.set()
        if callable(handler := handlers[signal.Signals(number)]):
            handler(number, frame)

    for number in handlers:
        signal.signal(number, note)
    return told


async def _connect(settings: Settings, data_dir: Path) -> str | None:
    async with open_backend(settings) as backend:
        if cause := await backend.database_health.fault():
            raise SetupError(f"PostgreSQL cannot store guesses ({cause}).")
        return news_of(backend, data_dir)
