from collections.abc import Collection
from datetime import date

from domain import schedule
from domain.calendar import day_of
from domain.day import Day, open_day, seal_if_due
from domain.refusals import InvalidRequest, NotFound
from domain.rulesets import Ruleset
from domain.streams import DAY, SCHEDULE
from services.commands.unit_of_work import UnitOfWork
from services.store.stream_reader import StreamReader


async def open_today(uow: UnitOfWork) -> Day:
    stream = DAY(day_of(uow.now))
    if today := await uow.find(stream):
        return today
    return await uow.emit(stream, open_day(uow.secret, await uow.get(SCHEDULE()), uow.now))


async def settle(uow: UnitOfWork, day: date) -> Day:
    """The day as it now stands: opened if it is today, sealed if that is due."""
    today = day_of(uow.now)
    if day == today:
        return await open_today(uow)
    found = await uow.find(DAY(day))
    if found is None:
        raise NotFound(f"{day} has not come yet." if day > today else f"There was no Daily on {day}.")
    return await uow.emit(DAY(day), seal_if_due(found, uow.now))


async def read_settled(uow: UnitOfWork, day: date | None = None) -> tuple[Day, StreamReader]:
    """That day, or today, and the world as it then stands."""
    return await settle(uow, day or day_of(uow.now)), uow


async def change_schedule(uow: UnitOfWork, rules: Ruleset, first_day: date) -> None:
    events = schedule.change(rules, first_day, day_of(uow.now))
    if await uow.find(DAY(first_day)):  # by a server whose clock is ahead of this one
        raise InvalidRequest(f"{first_day} has already opened. Choose a later day.")
    await uow.emit(SCHEDULE(), events)


async def settle_all(uow: UnitOfWork, days: Collection[date]) -> StreamReader:
    await uow.preload(map(DAY, days))
    for day in days:
        await settle(uow, day)
    return uow
