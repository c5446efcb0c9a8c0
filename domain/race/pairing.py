"""Quick match: who may wait, and who may be paired with whom."""

from collections.abc import Collection, Mapping
from datetime import datetime, timedelta

from msgspec import Struct

from domain.player import Player
from domain.player_races import PlayerRaces
from domain.race import lobby
from domain.race.events import Terms
from domain.race.state import Race
from domain.relationships import Relationships
from domain.round import Round

TICKET_LIFE = timedelta(minutes=2)


class Ticket(Struct, frozen=True):
    """One player's wait for a match."""

    terms: Terms
    expires_at: datetime
    last_seat: str | None
    """The race that the player last sat in. Taking another seat, in any race, voids the ticket."""


class Seeker(Struct, frozen=True):
    """What the log says of a player who wants a match."""

    player: Player
    relationships: Relationships
    races: PlayerRaces
    daily: Round | None
    """Their round for the day, if the match is to be on the Daily."""


def ticket_for(seeker: Seeker, terms: Terms, now: datetime) -> Ticket:
    lobby.require_can_race(seeker.daily)
    return Ticket(terms, now + TICKET_LIFE, seeker.races.last_seat)


def is_still_on(match: Race, player_id: str, now: datetime) -> bool:
    """Whether an earlier match still keeps the player from another."""
    return match.involves(player_id) and not match.is_due(now)


def candidates(
    own: Ticket, others: Mapping[str, Ticket], online: Collection[str], now: datetime
) -> list[str]:
    """Those who wait on the same terms: those online first, then the longest waiting."""
    waiting = [id for id, ticket in others.items() if ticket.terms == own.terms and ticket.expires_at > now]
    return sorted(waiting, key=lambda id: (id not in online, others[id].expires_at))


def can_pair(seeker: Seeker, other: Seeker, ticket: Ticket) -> bool:
    """Whether the other's ticket is still good, and the two may meet."""
    return (
        other.player.status == "active"
        and other.races.last_seat == ticket.last_seat
        and lobby.can_race(other.daily)
        and not seeker.relationships.has_block_with(other.player.id)
    )
