"""Keeps the counts: a round that changes is taken out as it was, and put in as it now is.

How it was comes from the log, so a guess changes no row but its day's counts.
"""

import asyncio
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec import msgpack

from domain.calendar import Calendar
from domain.daily.day import DayEvent, DayOpened, DaySealed
from domain.games import within
from domain.puzzles.analysis import par
from domain.puzzles.round import ROUND, InRound, Round, RoundEvent, RoundStarted
from domain.puzzles.solver import is_quick
from domain.races.events import RaceFinished
from domain.races.state import RACE
from domain.recorded import Recorded
from projections.analytics import audience, plays
from projections.analytics.plays import Play
from projections.analytics.tallies import Cell, Changes, Measure
from projections.calendar import calendar_of
from projections.history import states_at
from projections.pacing import paced, slices
from projections.projection import Connection, Projection, execute_over
from projections.word_lists import fetch_lists

TABLES = """
CREATE TABLE tallies (
    ruleset text COLLATE "C",
    mode    text COLLATE "C",
    day     date,
    raced   boolean,
    measure text COLLATE "C",
    grid    bytea NOT NULL,
    PRIMARY KEY (ruleset, mode, day, raced, measure)
) WITH (fillfactor = 50);
-- Compressing a grid each time that it changes would cost more than the space is worth.
ALTER TABLE tallies ALTER grid SET STORAGE EXTERNAL;

-- For counting the rounds of a few players on the spot.
CREATE TABLE plays (
    player_id text COLLATE "C",
    day       date,
    round_id  text COLLATE "C",
    ruleset   text COLLATE "C" NOT NULL,
    mode      text COLLATE "C" NOT NULL,
    raced     boolean NOT NULL,
    -- Null while the round is open.
    play      bytea,
    PRIMARY KEY (player_id, day, round_id)
);

CREATE TABLE visits (
    player_id text COLLATE "C",
    ruleset   text COLLATE "C",
    mode      text COLLATE "C",
    -- In order.
    visits    integer[] NOT NULL,
    PRIMARY KEY (player_id, ruleset, mode)
);

CREATE TABLE dailies (
    day     date,
    ruleset text NOT NULL,
    par     smallint NOT NULL,
    sealed  boolean NOT NULL,
    game    text COLLATE "C",
    PRIMARY KEY (day, game)
);
"""

_STREAMS_AT_ONCE = 300
_GRIDS_AT_ONCE = 1000


class _Counted(NamedTuple):
    player_id: str
    cell: Cell
    play: Play
    is_over: bool


async def fold(connection: Connection, batch: Sequence[Recorded]) -> None:
    """The counts follow from the rounds' states alone, so a long command can be taken a part at a time."""
    first, streams = 0, set[str]()
    for end, recorded in enumerate(batch, 1):
        streams.add(recorded.stream)
        if len(streams) == _STREAMS_AT_ONCE or end == len(batch):
            await _fold_part(connection, batch[first:end])
            first, streams = end, set()


async def _fold_part(connection: Connection, batch: Sequence[Recorded]) -> None:
    events = [recorded.event for recorded in batch]
    await _note_days(connection, [event for event in events if isinstance(event, (DayOpened, DaySealed))])
    earlier, later = await _rounds(connection, batch)
    calendar, finishes = await calendar_of(connection), await _race_finishes(connection, later.values())
    rulesets = {within(round.game, round.ruleset): round.rules for round in later.values()}
    await fetch_lists(connection, *rulesets.values())
    before: dict[str, _Counted] = {}
    after: dict[str, _Counted] = {}

    def note(ids: Iterable[str]) -> None:
        for id in ids:
            if (round := earlier.get(id)) and plays.counts(round):
                before[id] = _counted(round, calendar, finishes, batch[0].position - 1)
            if plays.counts(later[id]):
                after[id] = _counted(later[id], calendar, finishes, batch[-1].position)

    if all(map(is_quick, rulesets.values())):
        async for id in paced(later):
            note([id])
    else:
        await asyncio.to_thread(note, later)
    changes = Changes()
    for sign, rounds, others in ((-1, before, after), (1, after, before)):
        await plays.count(_changed(rounds, others), rulesets, sign, changes)
    await _store(connection, before, after)
    was, now = (
        {id: (each.player_id, each.cell) for id, each in rounds.items()} for rounds in (before, after)
    )
    await audience.fold(connection, was, now, changes)
    for some in slices(list(changes.grids), _GRIDS_AT_ONCE):
        await _add(connection, changes, some)


# Banning or erasing a player withdraws each of their rounds, which leaves nothing of theirs here.
ANALYTICS = Projection("analytics", 7, TABLES, RoundEvent | RaceFinished | DayEvent, fold)


async def _note_days(connection: Connection, events: Sequence[DayEvent]) -> None:
    for event in events:
        if isinstance(event, DayOpened):
            await fetch_lists(connection, event.rules)
            # One at a time, since a rebuild can meet enough days to time out an idle transaction.
            guesses = await asyncio.to_thread(par, event.rules, event.code)
            await connection.execute(
                "INSERT INTO dailies VALUES ($1, $2, $3, false, $4)",
                event.day,
                within(event.game, event.ruleset),
                guesses,
                event.game,
            )
    await execute_over(
        connection,
        "UPDATE dailies SET sealed = true"
        " WHERE (game, day) IN (SELECT * FROM unnest($1::text[], $2::date[]))",
        [event.daily for event in events if isinstance(event, DaySealed)],
    )


async def _rounds(
    connection: Connection, batch: Sequence[Recorded]
) -> tuple[dict[str, Round], dict[str, Round]]:
    """The rounds that the batch may change, before it and after it."""
    touched, new = set[str](), set[str]()
    for recorded in batch:
        if isinstance(event := recorded.event, InRound):
            (new if isinstance(event, RoundStarted) else touched).add(event.round_id)
        elif isinstance(event, RaceFinished):
            touched.update(placing.round_id for placing in event.places)
    loaded = await states_at(connection, [(ROUND(id), batch[0].position - 1) for id in touched - new])
    earlier = {round.id: round for round in loaded}
    later = dict(earlier)
    async for recorded in paced(batch):
        if isinstance(event := recorded.event, InRound):
            later[event.round_id] = ROUND.fold(later.get(event.round_id), event)
    return earlier, later


async def _race_finishes(connection: Connection, rounds: Collection[Round]) -> dict[str, int]:
    """By race id, where each fresh-code race finished that has any of these rounds over."""
    races = {
        RACE(round.entry.race_id).name for round in rounds if round.entry and round.is_over and not round.day
    }
    query = (
        "SELECT data ->> 'race_id', position FROM events WHERE stream = ANY($1) AND type = 'race_finished'"
    )
    return dict(map(tuple, await connection.fetch(query, list(races)))) if races else {}


def _counted(round: Round, calendar: Calendar, finishes: Mapping[str, int], position: int) -> _Counted:
    finish = finishes.get(round.entry.race_id) if round.entry else None
    play = plays.play_of(round, race_finished=finish is not None and finish <= position)
    return _Counted(round.player_id, plays.cell_of(round, calendar), play, round.is_over)


def _changed(rounds: Mapping[str, _Counted], others: Mapping[str, _Counted]) -> list[tuple[Cell, Play]]:
    """One that has only gone to another player counts as it did."""
    return [
        (own.cell, own.play)
        for id, own in rounds.items()
        if not (other := others.get(id)) or (own.cell, own.play) != (other.cell, other.play)
    ]


async def _store(
    connection: Connection, before: Mapping[str, _Counted], after: Mapping[str, _Counted]
) -> None:
    was, now = (
        {
            (player_id, cell.day, id): (cell.ruleset, cell.mode, cell.raced, play if is_over else None)
            for id, (player_id, cell, play, is_over) in rounds.items()
        }
        for rounds in (before, after)
    )
    await execute_over(
        connection,
        "DELETE FROM plays WHERE (player_id, day, round_id) IN"
        " (SELECT * FROM unnest($1::text[], $2::date[], $3::text[]))",
        list(was.keys() - now.keys()),
    )
    await execute_over(
        connection,
        "INSERT INTO plays SELECT * FROM"
        " unnest($1::text[], $2::date[], $3::text[], $4::text[], $5::text[], $6::bool[], $7::bytea[])"
        " ON CONFLICT (player_id, day, round_id) DO UPDATE SET raced = excluded.raced, play = excluded.play",
        [
            (*key, *row[:-1], row[-1] and msgpack.encode(row[-1]))
            async for key, row in paced(now.items())
            if row != was.get(key)
        ],
    )


async def _add(connection: Connection, changes: Changes, some: Sequence[tuple[Cell, Measure]]) -> None:
    grids = {
        (*cell, measure.label): (cell, measure)
        for cell, measure in some
        if any(changes.grids[cell, measure].values())
    }
    if not grids:
        return
    taken = await connection.fetch(
        "DELETE FROM tallies WHERE (ruleset, mode, day, raced, measure) IN"
        " (SELECT * FROM unnest($1::text[], $2::text[], $3::date[], $4::bool[], $5::text[])) RETURNING *",
        *map(list, zip(*grids, strict=True)),
    )
    stored = {tuple(key): packed for *key, packed in taken}
    # An empty grid leaves no row, as none is left when a round comes and goes within one batch.
    await execute_over(
        connection,
        "INSERT INTO tallies SELECT * FROM"
        " unnest($1::text[], $2::text[], $3::date[], $4::bool[], $5::text[], $6::bytea[])",
        [
            (*key, packed)
            async for key, grid in paced(grids.items())
            if (packed := changes.applied(*grid, stored.get(key, b"")))
        ],
    )
