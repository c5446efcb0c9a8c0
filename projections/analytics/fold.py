"""Keeps the counts: a round that changes is taken out as it was, and put in as it now is."""

import asyncio
from collections import deque
from collections.abc import Sequence

from msgspec import msgpack

from domain import round as rounds
from domain.analysis import par
from domain.calendar import Calendar
from domain.day import DayEvent, DayOpened, DaySealed
from domain.event import Event
from domain.race.events import RaceFinished
from domain.recorded import Recorded
from domain.round import InRound, Round, RoundEvent, RoundRestored, RoundStarted, RoundWithdrawn
from domain.streams import RACE, ROUND
from projections.analytics import audience, plays
from projections.analytics.plays import Play
from projections.analytics.tallies import Changes
from projections.calendar import calendar_of
from projections.history import rounds_at
from projections.projection import Connection, Projection, execute_over

TABLES = """
CREATE TABLE tallies (
    ruleset text COLLATE "C",
    mode    text COLLATE "C",
    day     date,
    measure text COLLATE "C",
    packed  bytea NOT NULL,
    PRIMARY KEY (ruleset, mode, day, measure)
) WITH (fillfactor = 50);
-- Compressing a grid each time that it changes would cost more than the space is worth.
ALTER TABLE tallies ALTER packed SET STORAGE EXTERNAL;

CREATE TABLE plays (
    round_id  text COLLATE "C" PRIMARY KEY,
    player_id text COLLATE "C" NOT NULL,
    ruleset   text COLLATE "C" NOT NULL,
    mode      text COLLATE "C" NOT NULL,
    day       date NOT NULL,
    play      bytea NOT NULL
) WITH (fillfactor = 80);
CREATE INDEX ON plays (player_id);

CREATE TABLE visits (
    player_id text COLLATE "C",
    ruleset   text COLLATE "C",
    mode      text COLLATE "C",
    -- The ordinal of each round's day, in order.
    days      integer[] NOT NULL,
    PRIMARY KEY (player_id, ruleset, mode)
);

CREATE TABLE dailies (
    day     date PRIMARY KEY,
    ruleset text NOT NULL,
    par     smallint NOT NULL,
    sealed  boolean NOT NULL
);
"""

decode_play = msgpack.Decoder(Play).decode


async def fold(connection: Connection, batch: Sequence[Recorded]) -> None:
    events = [recorded.event for recorded in batch]
    await _note_days(connection, [event for event in events if isinstance(event, (DayOpened, DaySealed))])
    before = await _load(connection, events)
    after = await _evolved(before, await _restored(connection, batch), events, await calendar_of(connection))
    changes = Changes()
    plays.count(before.values(), -1, changes)
    plays.count(after.values(), 1, changes)
    await _store(connection, before, after)
    await audience.fold(connection, before, after, changes)
    await _add(connection, changes)


# Banning or erasing a player withdraws each of their rounds, which leaves nothing of theirs here.
ANALYTICS = Projection("analytics", 5, TABLES, RoundEvent | RaceFinished | DayEvent, fold)


async def _note_days(connection: Connection, events: Sequence[DayEvent]) -> None:
    for event in events:
        if isinstance(event, DayOpened):
            # One at a time, since a rebuild can meet enough days to time out an idle transaction.
            guesses = await asyncio.to_thread(par, event.rules, event.code)
            await connection.execute(
                "INSERT INTO dailies VALUES ($1, $2, $3, false)", event.day, event.ruleset, guesses
            )
    await execute_over(
        connection,
        "UPDATE dailies SET sealed = true WHERE day = ANY($1)",
        [(event.day,) for event in events if isinstance(event, DaySealed)],
    )


async def _load(connection: Connection, events: Sequence[Event]) -> dict[str, Play]:
    touched, new = set[str](), set[str]()
    for event in events:
        if isinstance(event, InRound):
            (new if isinstance(event, RoundStarted) else touched).add(event.round_id)
        elif isinstance(event, RaceFinished):
            touched.update(placing.round_id for placing in event.places)
    stored = await connection.fetch(
        "SELECT round_id, play FROM plays WHERE round_id = ANY($1)", list(touched - new)
    )
    return {round_id: decode_play(play) for round_id, play in stored}


async def _restored(connection: Connection, batch: Sequence[Recorded]) -> deque[tuple[Round, bool]]:
    """For each restoring in the batch: the round as that left it, and whether its race had finished."""
    wanted = [(e.round_id, each.position) for each in batch if isinstance(e := each.event, RoundRestored)]
    found: deque[tuple[Round, bool]] = deque()
    for round, (_, position) in zip(await rounds_at(connection, wanted), wanted, strict=True):
        is_over = round.entry and await connection.fetchval(
            "SELECT true FROM events WHERE stream = $1 AND type = 'race_finished' AND position <= $2",
            RACE(round.entry.race_id).name,
            position,
        )
        found.append((round, bool(is_over)))
    return found


async def _evolved(
    before: dict[str, Play], restored: deque[tuple[Round, bool]], events: Sequence[Event], calendar: Calendar
) -> dict[str, Play]:
    """A round that is not here is a ghost's, a bot's or withdrawn, and its events are passed over."""
    now = {id: play.round for id, play in before.items()}
    raced = {id for id, play in before.items() if play.race_finished}
    for event in events:
        if isinstance(event, RoundStarted):
            if event.player_kind == "human":
                now[event.round_id] = rounds.begin(event)
        elif isinstance(event, RoundWithdrawn):
            now.pop(event.round_id, None)
        elif isinstance(event, RoundRestored):
            now[event.round_id], race_finished = restored.popleft()
            raced.update([event.round_id] if race_finished else ())
        elif isinstance(event, InRound):
            if event.round_id in now:
                now[event.round_id] = ROUND.evolve(now[event.round_id], event)
        elif isinstance(event, RaceFinished):
            raced.update(placing.round_id for placing in event.places)
    return {
        id: Play(
            round,
            round.day or calendar.day_of(round.started_at),
            id in raced,
            await plays.clues_of(round) if round.is_over else (),
        )
        for id, round in now.items()
    }


async def _store(connection: Connection, before: dict[str, Play], after: dict[str, Play]) -> None:
    withdrawn = [(round_id,) for round_id in before.keys() - after.keys()]
    await execute_over(connection, "DELETE FROM plays WHERE round_id = ANY($1)", withdrawn)
    await execute_over(
        connection,
        "INSERT INTO plays SELECT * FROM"
        " unnest($1::text[], $2::text[], $3::text[], $4::text[], $5::date[], $6::bytea[])"
        " ON CONFLICT (round_id) DO UPDATE SET player_id = excluded.player_id, play = excluded.play",
        [
            (id, play.round.player_id, play.round.ruleset, play.round.mode, play.day, msgpack.encode(play))
            for id, play in after.items()
        ],
    )


async def _add(connection: Connection, changes: Changes) -> None:
    grids = {
        (*cell, measure.label): (cell, measure)
        for (cell, measure), amounts in changes.grids.items()
        if any(amounts.values())
    }
    if not grids:
        return
    taken = await connection.fetch(
        "DELETE FROM tallies WHERE (ruleset, mode, day, measure) IN"
        " (SELECT * FROM unnest($1::text[], $2::text[], $3::date[], $4::text[])) RETURNING *",
        *map(list, zip(*grids, strict=True)),
    )
    stored = {tuple(key): packed for *key, packed in taken}
    # An empty grid leaves no row, as none is left when a round comes and goes within one batch.
    await execute_over(
        connection,
        "INSERT INTO tallies SELECT * FROM"
        " unnest($1::text[], $2::text[], $3::date[], $4::text[], $5::bytea[])",
        [
            (*key, packed)
            for key, grid in grids.items()
            if (packed := changes.applied(*grid, stored.get(key, b"")))
        ],
    )
