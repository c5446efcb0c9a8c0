"""Commands that fill a lobby and get it ready."""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from domain import agenda
from domain.bots import Level
from domain.race import lobby
from domain.race.events import Source, Terms
from domain.race.state import Race
from domain.refusals import DailyStarted, InvalidRequest, NotFound
from domain.rulesets import DEFAULT_RULESET, ruleset_named
from domain.streams import AGENDA, ATTEMPT, CIRCLE, PLAYER, RACE
from domain.typed import read_invite
from services.commands import days, launches, players, puppets, races
from services.commands.change import Change, Receipt
from services.views.vantage import daily_of


class NewRace(Struct, frozen=True, omit_defaults=True):
    # Defaults are left out of a retry's fingerprint, so that adding a field does not change it.
    source: Annotated[Source | None, Meta(description='By default "daily", or "fresh" with a bot.')] = None
    ruleset: str | None = None
    seats: Annotated[int, Meta(ge=2, le=8)] = 2
    countdown_s: Annotated[int, Meta(ge=0, le=10)] = 3
    limit_s: Annotated[int, Meta(ge=5, le=3600)] = 900
    ghost: Annotated[str | None, Meta(description="A friend who has completed today's Daily.")] = None
    challenge: Annotated[str | None, Meta(description="A friend, in whose inbox the race appears.")] = None
    bot: Annotated[Level | None, Meta(description="Seats the solver, on a fresh code.")] = None


async def create(change: Change, player_id: str, wish: NewRace, key: str | None = None) -> Receipt:
    seed = change.new_id(player_id, "race", key)
    race_id = race_of(change, invite_for(change, seed))
    await change.preload([RACE(race_id), PLAYER(player_id), CIRCLE(player_id), AGENDA(player_id)])
    if first := await change.done_before(RACE(race_id), key, wish):
        return Receipt(race_id, first, created=True)
    if wish.ghost is not None and wish.bot is not None:
        raise InvalidRequest("A ghost races on the Daily and a bot on a fresh code. Choose one of them.")
    race = await open_lobby(change, player_id, await terms_for(change, wish), seed)
    if wish.ghost is not None:
        await puppets.seat_ghost(change, race, wish.ghost)
    if wish.bot is not None:
        await puppets.seat_bot(change, race, wish.bot)
    if wish.challenge is not None:
        await challenge(change, player_id, race_id, wish.challenge)
    return Receipt(race_id, change, created=True)


async def join(change: Change, player_id: str, typed_invite: str) -> Receipt:
    race_id = race_of(change, read_invite(typed_invite))
    if not await change.find(RACE(race_id)):
        raise NotFound("No race has this invite.")
    await seat(change, await screened(change, race_id), player_id)
    return Receipt(race_id, change)


async def ready(change: Change, player_id: str, race_id: str) -> Receipt:
    race = await screened(change, race_id)
    race = await change.emit(RACE(race_id), lobby.ready(race, player_id))
    if lobby.is_set(race):
        await launches.launch(change, race)
    return Receipt(race_id, change)


async def start_early(change: Change, player_id: str, race_id: str) -> Receipt:
    race = await screened(change, race_id)
    race = await change.emit(RACE(race_id), lobby.start_early(race, player_id))
    if race.status == "lobby":
        await launches.launch(change, race)
    return Receipt(race_id, change)


async def challenge(change: Change, player_id: str, race_id: str, friend_id: str) -> Receipt:
    race = await races.settle(change, race_id)
    race.seated(player_id)
    friend_id = (await players.resolved(change, friend_id)).id
    if challenged := lobby.challenge(race, player_id, await change.get(CIRCLE(player_id)), friend_id):
        if not await may_race(change, friend_id, race.terms.day):
            raise DailyStarted("Your friend has begun today's Daily. Challenge them on a fresh code.")
        await change.emit(RACE(race_id), challenged)
        await change.emit(
            AGENDA(friend_id), [agenda.challenged(await change.get(AGENDA(friend_id)), race_id)]
        )
    return Receipt(race_id, change)


async def decline(change: Change, player_id: str, race_id: str) -> None:
    await change.emit(RACE(race_id), lobby.decline(await change.get(RACE(race_id)), player_id))


def invite_for(change: Change, seed: str) -> str:
    return change.secret.invite("race invite", seed)


def race_of(change: Change, invite: str) -> str:
    """A race's id derives from its invite, so joining needs no table that could lag."""
    return change.secret.id("race", invite)


async def terms_for(change: Change, wish: NewRace) -> Terms:
    rules = DEFAULT_RULESET if wish.ruleset is None else ruleset_named(wish.ruleset)
    if wish.source == "fresh" or (wish.source is None and wish.bot):
        return Terms("fresh", rules.id, None, wish.seats, wish.countdown_s, wish.limit_s)
    today = await days.open_today(change)
    if wish.ruleset is not None and rules.id != today.ruleset:
        raise InvalidRequest(f'Today\'s Daily is {today.ruleset}. To race {rules.id}, use source "fresh".')
    return Terms("daily", today.ruleset, today.day, wish.seats, wish.countdown_s, wish.limit_s)


async def open_lobby(change: Change, host_id: str, terms: Terms, seed: str, *, matched: bool = False) -> Race:
    invite = invite_for(change, seed)
    race_id = race_of(change, invite)
    race = await change.emit(RACE(race_id), lobby.create(race_id, invite, host_id, terms, change.now))
    return await seat(change, race, host_id, matched=matched)


async def seat(change: Change, race: Race, player_id: str, *, matched: bool = False) -> Race:
    await change.preload([PLAYER(player_id), CIRCLE(player_id), AGENDA(player_id)])
    await players.acting(change, player_id)
    if joined := lobby.join(race, player_id, await change.get(CIRCLE(player_id))):
        await require_unstarted(change, player_id, race.terms.day)
        race = await change.emit(RACE(race.id), joined)
        own = await change.get(AGENDA(player_id))
        if len(own.seats) == agenda.MOST_KEPT:
            own = agenda.pruned(own, await change.find_all(map(RACE, own.seats)), player_id)
        await change.emit(AGENDA(player_id), [agenda.seated(own, race.id, matched=matched)])
    return race


async def may_race(change: Change, player_id: str, day: date | None) -> bool:
    return day is None or lobby.can_race(await daily_of(change, player_id, day))


async def require_unstarted(change: Change, player_id: str, day: date | None) -> None:
    if not await may_race(change, player_id, day):
        raise DailyStarted("You have already begun today's Daily. Race on a fresh code instead.")


async def screened(change: Change, race_id: str) -> Race:
    """The race, less anyone in its lobby who could not take their seat if they asked for it now."""
    race = await races.settle(change, race_id)
    if race.status == "lobby":
        day, seated = race.terms.day, race.humans
        await change.preload([*map(CIRCLE, seated), *(ATTEMPT(id, day) for id in seated if day)])
        begun = [id for id in seated if not await may_race(change, id, day)]
        race = await change.emit(RACE(race_id), lobby.unseat(race, begun, "daily_started"))
        circles = {id: await change.get(CIRCLE(id)) for id in race.humans}
        race = await change.emit(RACE(race_id), lobby.part_foes(race, circles))
        race = await puppets.dismiss_lapsed_ghost(change, race)
    change.keep()
    return race
