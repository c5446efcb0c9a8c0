"""Quick match. The queue suggests rivals, and the log keeps a player from two matches at once."""

from contextlib import suppress
from dataclasses import dataclass

from domain.race import lobby, pairing
from domain.race.events import Terms
from domain.race.pairing import Seeker, Ticket
from domain.race.terms import RaceOptions
from domain.refusals import Unavailable
from domain.streams import PLAYER, PLAYER_RACES, RACE, RELATIONSHIPS
from services.commands import lobbies, players, race_starts
from services.commands.runner import CommandRunner
from services.commands.unit_of_work import Receipt, UnitOfWork
from services.infra.match_queue import MatchQueue
from services.infra.presence import Presence
from services.store.lookups import daily_of


@dataclass(frozen=True)
class Matchmaker:
    commands: CommandRunner
    queue: MatchQueue
    presence: Presence

    async def seek(self, player_id: str, options: RaceOptions) -> Receipt | Ticket:
        """Queues the player, then looks for a rival. Of two who arrive at once, each finds the other."""
        own = await self.commands.run(ticket_or_match, player_id, options)
        if isinstance(own, Receipt):
            return own
        now = self.commands.clock()
        others = await self.queue.add(player_id, own, now)
        for other_id in pairing.candidates(own, others, await self.presence.online(others), now):
            if match := await self.commands.run(pair, player_id, options, other_id, others[other_id]):
                with suppress(Unavailable):
                    await self.queue.remove(player_id, *([other_id] if match.created else []))
                return match
        return own

    async def give_up(self, player_id: str) -> None:
        await self.queue.remove(player_id)


async def ticket_or_match(uow: UnitOfWork, player_id: str, options: RaceOptions) -> Receipt | Ticket:
    """What a player would wait for, or the match that they are in already."""
    await players.require_active_player(uow, player_id)
    terms = await lobbies.terms_for(uow, options)
    seeker = await _seeker(uow, player_id, terms)
    if (race_id := seeker.races.match) and pairing.is_still_on(
        await uow.get(RACE(race_id)), player_id, uow.now
    ):
        return Receipt(race_id, uow)
    return pairing.ticket_for(seeker, terms, uow.now)


async def pair(
    uow: UnitOfWork, player_id: str, options: RaceOptions, other_id: str, ticket: Ticket
) -> Receipt | None:
    """The player's match, or None if these two cannot race each other."""
    await uow.preload(
        kind(id) for kind in (PLAYER, RELATIONSHIPS, PLAYER_RACES) for id in (player_id, other_id)
    )
    own = await ticket_or_match(uow, player_id, options)
    if isinstance(own, Receipt):
        return own
    seeker, other = await _seeker(uow, player_id, own.terms), await _seeker(uow, other_id, own.terms)
    if not pairing.can_pair(seeker, other, ticket):
        return None
    race = await lobbies.open_lobby(
        uow, other_id, own.terms, uow.new_id(player_id, "match", None), matched=True
    )
    race = await lobbies.seat(uow, race, player_id, matched=True)
    for id in race.humans:
        race = await uow.emit(RACE(race.id), lobby.ready(race, id))
    await race_starts.start_race(uow, race)
    return Receipt(race.id, uow, created=True)


async def _seeker(uow: UnitOfWork, player_id: str, terms: Terms) -> Seeker:
    await uow.preload([PLAYER(player_id), RELATIONSHIPS(player_id), PLAYER_RACES(player_id)])
    return Seeker(
        await uow.get(PLAYER(player_id)),
        await uow.get(RELATIONSHIPS(player_id)),
        await uow.get(PLAYER_RACES(player_id)),
        await daily_of(uow, player_id, terms.day),
    )
