import asyncio
from collections.abc import Collection
from datetime import date

from domain import schedule
from domain.day import Day, open_day, seal_if_due
from domain.refusals import NotFound
from domain.rulesets import Ruleset
from domain.streams import DAY, SCHEDULE
from services.commands.unit_of_work import UnitOfWork
from services.store.stream_reader import StreamReader


async def open_today(uow: UnitOfWork) -> Day:
    stream = DAY(uow.today)
    if today := await uow.find(stream):
        return today
    opened = await asyncio.to_thread(open_day, uow.secret, await uow.get(SCHEDULE()), uow.calendar, uow.now)
    return await uow.emit(stream, opened)


async def settle(uow: UnitOfWork, day: date) -> Day:
    """The day as it now stands: opened if it is today, sealed if that is due."""
    today = uow.today
    if day == today:
        return await open_today(uow)
    found = await uow.find(DAY(day))
    if found is None:
        raise NotFound(f"{day} has not come yet." if day > today else f"There was no Daily on {day}.")
    return await uow.emit(DAY(day), seal_if_due(found, uow.calendar, uow.now))


async def read_settled(uow: UnitOfWork, day: date | None = None) -> tuple[Day, StreamReader]:
    """That day, or today, and the world as it then stands."""
    return await settle(uow, day or uow.today), uow


async def change_schedule(uow: UnitOfWork, rules: Ruleset, first_day: date) -> None:
    has_opened = await uow.find(DAY(first_day)) is not None
    await uow.emit(
        SCHEDULE(),
        schedule.change(await uow.get(SCHEDULE()), rules, first_day, uow.today, has_opened=has_opened),
    )


async def settle_all(uow: UnitOfWork, days: Collection[date]) -> StreamReader:
    await uow.preload(map(DAY, days))
    for day in days:
        await settle(uow, day)
    return uow
