"""Fills an empty installation with days that end yesterday."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import date, datetime, timedelta
from random import Random
from typing import NamedTuple

from domain.calendar import CALENDAR, ONE_DAY
from domain.daily.choices import CHOICES
from domain.daily.code_keys import CODES
from domain.daily.day import DAY, open_day
from domain.daily.games import GAMES
from domain.daily.schedule import SCHEDULE, Schedule, always
from domain.games import MAIN, DailyId
from domain.operators.audit import ACTION
from domain.operators.keys import KEY
from domain.puzzles.catalog import CATALOG
from domain.puzzles.edits import EDITS
from domain.puzzles.rulesets import Ruleset
from domain.secret import Secret
from domain.webhooks.endpoints import WEBHOOKS
from projections.word_lists import fetch_lists
from services.backend import Backend
from services.commands.runner import CommandRunner
from services.commands.unit_of_work import UnitOfWork
from services.features.daily.commands import days as day_commands
from services.features.daily.lookups import rules_of_game
from services.features.webhooks import store
from services.seed.clubs import clubs_of
from services.seed.people import FriendGroup, Person, friend_groups, plant_cheats
from services.seed.simulated_day import SimulatedDay
from services.setup_error import SetupError
from services.store import handler_checkpoints

# Commands that are issued together share a commit.
_GROUPS_AT_ONCE = 400
_SET_UP = CALENDAR, CATALOG, EDITS, CODES, GAMES, SCHEDULE, CHOICES, WEBHOOKS, KEY, ACTION
_FIRST_OF_PLAY = "SELECT position FROM events WHERE split_part(stream, ':', 1) <> ALL($1) LIMIT 1"


class Seeded(NamedTuple):
    people: list[Person]
    """Each has an `id` and a `token`, and so can go on playing."""
    first_day: date
    last_day: date
    events: int


async def seed(
    backend: Backend,
    *,
    players: int,
    days: int,
    seed: int = 0,
    cheats: int = 0,
    ruleset: Ruleset | None = None,
    games: Sequence[str] = (MAIN,),
    progress: Callable[[int], None] = lambda _: None,
) -> Seeded:
    """Writes the log, and leaves the projections to whoever runs them.

    Every past Daily of the `games` is under `ruleset`, or else the one that its game has today.
    Everyone plays the Daily on the day that they join, so with `days=1` all the players are in one day.
    `cheats` of the players know each Daily's code.
    `progress` is told how many of the `players * days` have been dealt with.
    """
    today, start_of = backend.sources.today, backend.calendar.start_of
    everyone = list(friend_groups(players, days, Random(seed)))
    plant_cheats(everyone, cheats, days)
    # Ids and past codes follow from the seed. The real secret stays, so it foretells no day to come.
    simulated = replace(backend.commands, secret=Secret(f"simulation {seed}".encode()))
    streams = backend.streams()
    every_game, edits = await streams.get(GAMES()), await streams.get(EDITS())
    catalog = [
        rules for rules in (await streams.get(CATALOG())).by_id.values() if rules.id not in edits.hidden
    ]
    played = list(dict.fromkeys(map(every_game.named, games)))
    for game in played:
        game.require_in_play()
    dailies = {id: await rules_of_game(streams, id, today) for id in every_game.in_play}
    dailies |= {game.id: ruleset for game in played if ruleset}
    for rules in dailies.values():
        edits.require_offered(rules)
    await fetch_lists(backend.database, *dailies.values(), *catalog)
    rulesets = {game.id: list(dict.fromkeys([dailies[game.id], *catalog])) for game in played}
    clubs = list(clubs_of(everyone, Random(f"{seed}/clubs"), list(rulesets)))
    done = 0

    async def attend(waiting: Iterator[FriendGroup], index: int) -> None:
        nonlocal done
        for group in waiting:
            if group.first_day <= index <= group.last_day:
                ids = (DailyId(game, first_day + timedelta(index)) for game in rulesets)
                visits = [
                    SimulatedDay(simulated, group, id, rulesets=rulesets[id.game], seed=seed) for id in ids
                ]
                visits.sort(key=lambda visit: visit.now)
                if index == group.first_day:
                    await visits[0].join()
                for visit in visits:
                    await visit.play(everyone=index == group.first_day)
            progress(done := done + len(group.people))

    async def open_clubs(index: int, midnight: datetime) -> None:
        commands = replace(simulated, clock=lambda: midnight)
        for first in range(0, len(clubs), _GROUPS_AT_ONCE):
            some = clubs[first : first + _GROUPS_AT_ONCE]
            await _together(
                [asyncio.create_task(each.begin_day(commands, index, backend.secret)) for each in some]
            )

    async with _workers_held(backend):
        await require_room(backend, days)
        first_day = today - timedelta(days)
        for index in range(days):
            day = first_day + timedelta(index)
            await _midnight(simulated, start_of(day), [day - 2 * ONE_DAY] if index >= 2 else [], dailies)
            await open_clubs(index, start_of(day))
            waiting = iter(everyone)
            await _together([asyncio.create_task(attend(waiting, index)) for _ in range(_GROUPS_AT_ONCE)])
        await _midnight(simulated, start_of(today), [today - 2 * ONE_DAY] if days >= 2 else [], {})
        if days > 1:
            await open_clubs(days, start_of(today))
    # Or else the token of an account that was made months ago would have lapsed.
    async with backend.database.connection(deadline_s=None) as connection:
        await connection.execute("UPDATE sessions SET used_at = $1", start_of(today))
    people = [person for group in everyone for person in group.people]
    return Seeded(people, first_day, today - ONE_DAY, await backend.log.head())


async def require_room(backend: Backend, days: int) -> None:
    first_day = backend.calendar.first_day
    if days > (most := max(0, (backend.sources.today - first_day).days)):
        raise SetupError(f"The first Daily was on {first_day}, so there are only {most} past days to fill.")
    if await backend.database.fetch(_FIRST_OF_PLAY, [kind.name for kind in _SET_UP]):
        raise SetupError(
            f"This database already has {await backend.log.head():,} events,"
            " and only an empty one can be seeded. Give another --data-dir or CODEBREAK_DATABASE_URL."
        )


async def _midnight(
    commands: CommandRunner, now: datetime, due: Sequence[date], dailies: Mapping[str, Ruleset]
) -> None:
    """Seals the days that are due, and opens the new one of each game that `dailies` has the rules of."""

    async def turn_day(uow: UnitOfWork) -> None:
        games = (await uow.get(GAMES())).in_play
        await day_commands.settle_all(uow, [DailyId(game, day) for game in games for day in due])
        taken: set[str] = set()
        for game, rules in dailies.items():
            if not await uow.find(stream := DAY(DailyId(game, uow.today))):
                plan = Schedule((always(game, rules),))
                opened = open_day(uow.secret, plan, uow.calendar, uow.now, game=game, taken=taken)
                taken.add((await uow.emit(stream, opened)).code)

    await replace(commands, clock=lambda: now).run(turn_day)


async def _together(tasks: list[asyncio.Task[None]]) -> None:
    """Unlike a task group, this raises the first failure as it is, for the command line to print."""
    try:
        await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()


@asynccontextmanager
async def _workers_held(backend: Backend) -> AsyncIterator[None]:
    """A running server would find every simulated lobby long overdue, and cancel it.

    Its timers learn of nothing while their checkpoint is locked. A second seeding waits here too.
    Handlers and webhooks are held likewise and then skip what was simulated, which is history and not news.
    """
    async with backend.database.connection(deadline_s=None) as connection, connection.transaction():
        await connection.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        timers = list(backend.features.timers_by_projection)
        await connection.execute("SELECT FROM checkpoints WHERE projection = ANY($1) FOR UPDATE", timers)
        await connection.execute("SELECT FROM reactions FOR UPDATE")
        await store.hold(connection)
        yield
        await handler_checkpoints.skip_to_head(connection)
        await store.skip_to_head(connection)
