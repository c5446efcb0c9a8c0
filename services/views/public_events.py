"""The public form of events. One that no feature gives a form never leaves the server."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, get_args

from msgspec import Struct

from domain.event import types_in
from domain.recorded import Recorded
from services.views.shapes import Player


class BaseEvent(Struct, tag_field="type"):
    position: int
    at: datetime


@dataclass(frozen=True)
class PublicEvents:
    """The public forms of one feature's events."""

    shapes: Any
    """The union of what `show` gives."""
    show: Callable[[Recorded, Mapping[str, Player], bool], BaseEvent | None]
    """Is passed the players that are introduced, and whether the viewer sees digits."""
    introduction: Any
    """The class of the stored event whose `player_id` is shown with a name."""


def shapes_of(forms: Sequence[PublicEvents]) -> list[type[BaseEvent]]:
    return [shape for each in forms for shape in get_args(each.shapes)]


def named_in(forms: Sequence[PublicEvents], history: Sequence[Recorded]) -> set[str]:
    """The players whom the events introduce, whose names `show_event` needs."""
    introductions = types_in(*(each.introduction for each in forms))
    events: Iterable[Any] = (recorded.event for recorded in history if recorded.type in introductions)
    return {event.player_id for event in events}


def show_event(
    forms: Sequence[PublicEvents], recorded: Recorded, players: Mapping[str, Player], *, digits: bool
) -> BaseEvent | None:
    shown = (each.show(recorded, players, digits) for each in forms if recorded.is_known)
    return next(filter(None, shown), None)


def present_id(player_id: str, players: Mapping[str, Player]) -> str:
    """A guest who has since been merged appears under the account's id."""
    return players[player_id].id if player_id in players else player_id
