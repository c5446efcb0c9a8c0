"""Cursors: opaque to clients, and checked before they reach a query."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, TypeVar

from msgspec import json

from domain.refusals import InvalidRequest
from services.infra.decoding import decode

T = TypeVar("T")

MAX_LIMIT = 200


def read_cursor(cursor: str | None, shape: type[T]) -> T | None:
    if not cursor:
        return None
    with suppress(ValueError, InvalidRequest):
        value = decode(urlsafe_b64decode(cursor + "=="), shape)
        if _fits_a_query(value):
            return value
    raise InvalidRequest("This cursor is not one that this list gave out.")


def cut(found: Sequence[T], limit: int, place: Callable[[T], object]) -> tuple[Sequence[T], str | None]:
    """A page and its `next`, from results fetched with one to spare."""
    return found[:limit], _cursor(place(found[limit - 1])) if len(found) > limit else None


def window(
    length: int, cursor: str | None, limit: int, around: int | None = None
) -> tuple[slice, str | None]:
    """A page and its `next`, of a list that is all in memory. It may have a given index in its middle."""
    start = read_cursor(cursor, int)
    if start is None:
        start = (around or 0) - (limit - 1) // 2
    end = max(start, 0) + limit
    return slice(end - limit, end), _cursor(end) if end < length else None


def _cursor(place: object) -> str:
    return urlsafe_b64encode(json.encode(place)).decode().rstrip("=")


def _fits_a_query(value: Any) -> bool:
    match value:
        case tuple():
            return all(map(_fits_a_query, value))
        case int():
            return abs(value) < 2**63
        case str():
            return value.isprintable()
        case datetime():
            return value.tzinfo is not None and 2000 < value.year < 9000
    return True
