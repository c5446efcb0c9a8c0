"""What is waiting for a player."""

from datetime import date

from msgspec import Struct

from domain.race.events import Source
from domain.race.state import Race, RaceStatus
from domain.streams import PLAYER_RACES, RACE, RELATIONSHIPS
from services.views.accounts import Me
from services.views.context import ViewContext
from services.views.shapes import Player


class RaceSummary(Struct):
    id: str
    invite: str
    source: Source
    ruleset: str
    day: date | None
    host: Player
    status: RaceStatus


class Challenge(Struct):
    player: Player
    race: RaceSummary


class Inbox(Struct):
    requests: list[Player]
    """Those who have asked to be friends."""
    sent_requests: list[Player]
    challenges: list[Challenge]
    race: RaceSummary | None
    """Where the player has something to do: a running race, else their latest lobby."""
    position: int


class LiveInbox(Inbox):
    """The state of topic `me` under protocol 2."""

    me: Me


def show_summary(race: Race, host: Player) -> RaceSummary:
    terms = race.terms
    return RaceSummary(race.id, race.invite, terms.source, terms.ruleset, terms.day, host, race.status)


async def _live_races(context: ViewContext, player_id: str) -> list[Race]:
    """The viewer's recent races that are still open: seats before challenges, and newest first."""
    player_races = await context.streams.get(PLAYER_RACES(player_id))
    races = await context.streams.find_all(
        map(RACE, dict.fromkeys((*player_races.seats, *player_races.challenges)))
    )
    return [race for race in races if race.is_live and not race.is_due(context.sources.clock())]


async def view_inbox(context: ViewContext, me: str) -> Inbox:
    await context.streams.preload([RELATIONSHIPS(me), PLAYER_RACES(me)])
    relationships, races = await context.streams.get(RELATIONSHIPS(me)), await _live_races(context, me)
    offers = [race for race in races if race.has_room and me in race.challenges]
    own = [race for race in races if race.involves(me)]
    current = max(own, key=lambda race: (race.status == "running", race.seated(me).ready), default=None)
    players = await context.players(
        [
            *relationships.with_relation("asked", "asking"),
            *(race.host_id for race in races),
            *(r.challenges[me] for r in offers),
        ]
    )

    def summary(race: Race) -> RaceSummary:
        return show_summary(race, players[race.host_id])

    challenges = [Challenge(players[race.challenges[me]], summary(race)) for race in offers]
    return Inbox(
        requests=[players[id] for id in relationships.with_relation("asked")],
        sent_requests=[players[id] for id in relationships.with_relation("asking")],
        challenges=[each for each in challenges if relationships.relation_to(each.player.id) == "friends"],
        race=summary(current) if current else None,
        position=context.streams.position,
    )
