from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from domain.round import Mode
from domain.rulesets import Ruleset
from projections.analytics import audience, plays
from projections.analytics.fold import decode_play
from projections.analytics.tallies import Changes, Measure, Tally
from projections.projection import Connection

_MEASURES = {measure.label: measure for measure in Measure}
_SELECTED = "ruleset = $1 AND mode = $2 AND day BETWEEN $3 AND $4"


class Selection(NamedTuple):
    rules: Ruleset
    mode: Mode
    first_day: date
    last_day: date

    @property
    def arguments(self) -> tuple[str, str, date, date]:
        return self.rules.id, self.mode, self.first_day, self.last_day


class DailyPar(NamedTuple):
    day: date
    par: int
    sealed: bool


async def dailies(connection: Connection, selection: Selection) -> list[DailyPar]:
    """The days whose Daily the selection takes in."""
    rows = await connection.fetch(
        "SELECT day, par, sealed FROM read_analytics.dailies"
        " WHERE ruleset = $1 AND $2 = 'daily' AND day BETWEEN $3 AND $4",
        *selection.arguments,
    )
    return [DailyPar(*row) for row in rows]


async def of_everyone(connection: Connection, selection: Selection) -> Sequence[Tally]:
    rows = await connection.fetch(
        f"SELECT day, measure, packed FROM read_analytics.tallies WHERE {_SELECTED}", *selection.arguments
    )
    return [Tally(day, _MEASURES[measure], packed) for day, measure, packed in rows]


async def of_player(connection: Connection, selection: Selection, player_id: str) -> Sequence[Tally]:
    """The same counts, made on the spot from one player's rounds."""
    changes, visitor = Changes(), (player_id, selection.rules.id, selection.mode)
    stored = await connection.fetch(
        f"SELECT play FROM read_analytics.plays WHERE {_SELECTED} AND player_id = $5",
        *selection.arguments,
        player_id,
    )
    plays.count((decode_play(play) for (play,) in stored), 1, changes)
    days = await connection.fetchval(
        "SELECT days FROM read_analytics.visits WHERE (player_id, ruleset, mode) = ($1, $2, $3)", *visitor
    )
    audience.count([(visitor, days or ())], 1, changes)
    return [
        Tally(cell.day, measure, changes.applied(cell, measure))
        for cell, measure in changes.grids
        if selection.first_day <= cell.day <= selection.last_day
    ]
