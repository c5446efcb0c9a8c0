"""A real file system that a test can fill. It is a tmpfs, so it needs Linux and the right to mount."""

import errno
import os
import shutil
import subprocess
from contextlib import contextmanager

_SIZE = "50%"  # of memory, which it takes only as it is used
_SLACK = 64 << 20


class CannotMount(Exception):
    pass


@contextmanager
def mounted(folder):
    folder.mkdir(parents=True)
    _mount("-t", "tmpfs", "-o", f"size={_SIZE},mode=0700", "tmpfs", folder)
    try:
        yield
    finally:
        subprocess.run(["umount", folder], check=True)


@contextmanager
def filled(folder):
    """Leaves no free space on a mounted disk. Shrinking it first saves filling much memory."""
    _mount("-o", f"remount,size={shutil.disk_usage(folder).used + _SLACK}", folder)
    ballast = os.open(folder, os.O_TMPFILE | os.O_WRONLY)
    try:
        _write_until_full(ballast)
        yield
    finally:
        os.close(ballast)
        _mount("-o", f"remount,size={_SIZE}", folder)


def _write_until_full(file):
    try:
        while True:
            os.write(file, bytes(1 << 20))
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise


def _mount(*arguments):
    try:
        subprocess.run(["mount", *arguments], check=True, capture_output=True, text=True)
    except FileNotFoundError:
        raise CannotMount("there is no mount command") from None
    except subprocess.CalledProcessError as error:
        raise CannotMount(" ".join(error.stderr.split())) from None
