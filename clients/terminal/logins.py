"""Keeps the token for each server in a file of its own that only this user can read."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import click
import platformdirs


class SavedLogin:
    def __init__(self, url: str) -> None:
        self._path = platformdirs.user_config_path("codebreak") / "logins" / quote(url, safe="")

    def load(self) -> str | None:
        with self._reporting_errors():
            # Now, so that no guest is made who could not be remembered.
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            token = self._path.read_text("latin-1").strip() if self._path.exists() else ""
        return token if token and token.isascii() and token.isprintable() else None

    def save(self, token: str | None) -> None:
        with self._reporting_errors():
            if token is None:
                self._path.unlink(missing_ok=True)
                return
            # A temporary file is private from birth, and renaming it never leaves half a token.
            with tempfile.NamedTemporaryFile("w", dir=self._path.parent, delete=False) as file:
                file.write(token)
            Path(file.name).replace(self._path)

    @contextmanager
    def _reporting_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise click.ClickException(f"Cannot keep the login in {self._path}: {error.strerror}.") from None
