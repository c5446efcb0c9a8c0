"""Quick match: who may wait, and who may be paired with whom."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import datetime, timedelta

from msgspec import Struct

from domain.calendar import day_of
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


def is_good(ticket: Ticket, seeker: Seeker, now: datetime) -> bool:
    """Whether the player still waits on this ticket. One that is not good never is again."""
    return (
        ticket.expires_at > now
        and ticket.terms.day in (None, day_of(now))
        and seeker.player.status == "active"
        and seeker.races.last_seat == ticket.last_seat
        and lobby.can_race(seeker.daily)
    )


def can_meet(one: Seeker, other: Seeker) -> bool:
    return not one.relationships.has_block_with(other.player.id)


def pair_up(
    tickets: Mapping[str, Ticket], seekers: Mapping[str, Seeker], online: Collection[str]
) -> list[tuple[str, str]]:
    """Pairs those who wait on the same terms: those online first, then the longest waiting.

    `tickets` are all good, and in the order of their arrival. The first of each pair, its host, came first.
    """
    arrival = {id: number for number, id in enumerate(tickets)}
    pairs, unpaired = [], defaultdict[Terms, list[str]](list)
    for id in sorted(tickets, key=lambda id: id not in online):
        waiting = unpaired[tickets[id].terms]
        if rival := next((other for other in waiting if can_meet(seekers[id], seekers[other])), None):
            waiting.remove(rival)
            pairs.append((rival, id) if arrival[rival] < arrival[id] else (id, rival))
        else:
            waiting.append(id)
    return pairs
