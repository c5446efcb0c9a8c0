"""Chooses a public name for a player who signs in through another system, and has typed none."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress

from domain.names import read_name
from domain.refusals import InvalidRequest

_EMAIL_ADDRESS = re.compile(r"\S@\S")


def first_fit_name(suggestions: Iterable[object], external_id: str) -> str | None:
    """The first that is a valid name, and shows others neither an email address nor the external id."""
    for suggestion in suggestions:
        if isinstance(suggestion, str):
            with suppress(InvalidRequest):
                name = read_name(suggestion)
                is_address = _EMAIL_ADDRESS.search(unicodedata.normalize("NFKC", name))
                if not is_address and name.casefold() != external_id.casefold():
                    return name
    return None
