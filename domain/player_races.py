"""The races that a player was lately seated in or challenged to. Their inbox is made from these."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from domain.event import Event
from domain.race.state import Race

MOST_KEPT = 10


class PlayerRacesChanged(Event, tag="agenda_changed", frozen=True):
    """Holds the whole state, so only the latest of these is ever loaded."""

    seats: tuple[str, ...]
    challenges: tuple[str, ...]
    match: str | None


class PlayerRaces(Struct, frozen=True):
    seats: tuple[str, ...] = ()
    challenges: tuple[str, ...] = ()
    match: str | None = None
    """The latest quick match."""

    @property
    def last_seat(self) -> str | None:
        return self.seats[0] if self.seats else None


def evolve(player_races: PlayerRaces, event: PlayerRacesChanged) -> PlayerRaces:
    return PlayerRaces(event.seats, event.challenges, event.match)


def pruned(player_races: PlayerRaces, races: Iterable[Race], player_id: str) -> PlayerRaces:
    """Without the seats that are done with, so that a new one does not push out a live one."""
    return replace(player_races, seats=tuple(race.id for race in races if race.involves(player_id)))


def seated(player_races: PlayerRaces, race_id: str, *, matched: bool = False) -> PlayerRacesChanged:
    return PlayerRacesChanged(
        _newest(race_id, *player_races.seats),
        player_races.challenges,
        race_id if matched else player_races.match,
    )


def challenged(player_races: PlayerRaces, race_id: str) -> PlayerRacesChanged:
    return PlayerRacesChanged(
        player_races.seats, _newest(race_id, *player_races.challenges), player_races.match
    )


def merged(guest: PlayerRaces, account: PlayerRaces) -> PlayerRacesChanged:
    seats, challenges = _newest(*guest.seats, *account.seats), _newest(*guest.challenges, *account.challenges)
    return PlayerRacesChanged(seats, challenges, guest.match or account.match)


def _newest(*race_ids: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(race_ids))[:MOST_KEPT]
