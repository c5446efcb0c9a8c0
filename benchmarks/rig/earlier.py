"""An earlier commit's server, to measure beside this one."""

import io
import os
import subprocess
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

BESIDE = "CODEBREAK_BENCH_BESIDE"
"""How `./bench --beside COMMIT` tells each benchmark's process."""

_CHECKOUT = Path(__file__).parents[2]


def earlier_commit() -> str | None:
    return os.environ.get(BESIDE)


@contextmanager
def checked_out(commit: str) -> Iterator[Path]:
    """The commit's files in a temporary folder. They run on this environment's libraries."""
    archive = subprocess.run(["git", "-C", _CHECKOUT, "archive", commit], capture_output=True, check=False)
    if archive.returncode:
        raise SystemExit(f"Cannot read commit {commit!r}: {archive.stderr.decode().strip()}")
    with TemporaryDirectory(prefix="codebreak-beside-") as folder:
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
        yield Path(folder)
