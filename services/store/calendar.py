"""Stores the calendar at an installation's first start, and holds later starts to it."""

from datetime import date, datetime, timedelta

import asyncpg

from domain.calendar import Calendar, CalendarSet
from domain.streams import CALENDAR
from projections.calendar import calendar_of
from projections.projection import Connection
from services.settings import Settings, SetupError
from services.store.append import Append, NewEvent, append


def chosen_calendar(settings: Settings) -> Calendar:
    """The one that a new installation would have."""
    default = Calendar()
    return Calendar(settings.time_zone or default.time_zone, settings.first_day or default.first_day)


async def store_calendar(connection: Connection, settings: Settings, now: datetime) -> None:
    """For an installation that this transaction is creating. The default calendar needs no event."""
    if (chosen := chosen_calendar(settings)) == Calendar():
        return
    await _require_known_zone(connection, chosen, now)
    stream, event = CALENDAR().name, CalendarSet(chosen.time_zone, chosen.first_day)
    await append(connection, [Append(now, {stream: 0}, [NewEvent(stream, 1, event)])])


async def read_calendar(connection: Connection, settings: Settings) -> Calendar:
    """The stored one. A setting may be left out, but may not differ from it."""
    calendar = await calendar_of(connection)
    _require_same("CODEBREAK_TIME_ZONE", settings.time_zone, calendar.time_zone)
    _require_same("CODEBREAK_FIRST_DAY", settings.first_day, calendar.first_day)
    return calendar


async def _require_known_zone(connection: Connection, calendar: Calendar, now: datetime) -> None:
    """The reporting views work out days in PostgreSQL, which takes a name such as CET for a fixed offset."""
    for moment in (now, now + timedelta(weeks=26)):
        try:
            local = await connection.fetchval(
                "SELECT $1::timestamptz AT TIME ZONE $2", moment, calendar.time_zone
            )
        except asyncpg.InvalidParameterValueError:
            local = None
        if local != moment.astimezone(calendar.zone).replace(tzinfo=None):
            raise SetupError(
                f"CODEBREAK_TIME_ZONE: this PostgreSQL does not know the clocks of {calendar.time_zone}."
                " Name a city in that zone, such as Europe/Berlin, or update PostgreSQL's time zone data."
            )


def _require_same(variable: str, given: str | date | None, stored: str | date) -> None:
    if given not in (None, stored):
        raise SetupError(
            f"{variable} is {given}, but this installation began with {stored}, and its days cannot move."
            " Unset it, or begin a new installation in another --data-dir or database."
        )
