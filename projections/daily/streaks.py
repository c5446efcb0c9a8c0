"""Each player's completed days, as a multirange: PostgreSQL joins neighbouring days into runs."""

from collections.abc import Collection, Sequence
from datetime import date
from typing import NamedTuple

from domain.games import DailyId
from domain.recorded import Recorded
from projections.daily import ledger
from projections.projection import Connection, Projection, execute_over

TABLES = """
CREATE TABLE runs (
    player_id text COLLATE "C",
    game      text COLLATE "C",
    days      datemultirange NOT NULL,
    PRIMARY KEY (player_id, game)
);
"""

_GIVEN = """
    SELECT player_id, game, range_agg(daterange(day, day + 1)) AS days
    FROM unnest($1::text[], $2::text[], $3::date[]) AS given (player_id, game, day) GROUP BY player_id, game
"""


async def fold(connection: Connection, batch: Sequence[Recorded]) -> None:
    dropped, counted = await ledger.balance(batch)
    await execute_over(
        connection,
        f"""
        MERGE INTO runs USING ({_GIVEN}) AS gone ON (runs.player_id, runs.game) = (gone.player_id, gone.game)
        WHEN MATCHED AND runs.days <@ gone.days THEN DELETE
        WHEN MATCHED THEN UPDATE SET days = runs.days - gone.days
        """,
        dropped,
    )
    await execute_over(
        connection,
        f"INSERT INTO runs {_GIVEN} ON CONFLICT (player_id, game)"
        " DO UPDATE SET days = runs.days + excluded.days",
        [(credit.player_id, *credit.daily) for credit in counted],
    )


STREAKS = Projection("streaks", 2, TABLES, ledger.LedgerEvent, fold)


class Streak(NamedTuple):
    current: int = 0
    best: int = 0


async def of(connection: Connection, player_ids: Sequence[str], game: str, today: date) -> dict[str, Streak]:
    rows = await connection.fetch(
        """
        SELECT player_id,
               coalesce(max(upper(run) - lower(run)) FILTER (WHERE upper(run) >= $2), 0),
               max(upper(run) - lower(run))
        FROM read_streaks.runs, unnest(days) AS run WHERE player_id = ANY($1) AND game = $3 GROUP BY player_id
        """,  # upper() is the day after a run, so this takes the run that ends yesterday or today
        player_ids,
        today,
        game,
    )
    return dict.fromkeys(player_ids, Streak()) | {id: Streak(current, best) for id, current, best in rows}


async def at_risk(
    connection: Connection, id: DailyId, among: Collection[str] | None, after_id: str, limit: int
) -> dict[str, int]:
    """The streaks that have reached the day before and not this one, in order of the players' ids."""
    rows = await connection.fetch(
        """
        SELECT player_id, (SELECT upper(run) - lower(run) FROM unnest(days) AS run WHERE upper(run) = $1)
        FROM read_streaks.runs
        WHERE game = $5 AND days @> ($1::date - 1) AND NOT days @> $1::date
          AND ($2::text[] IS NULL OR player_id = ANY($2)) AND player_id > $3
        ORDER BY player_id LIMIT $4
        """,
        id.day,
        None if among is None else list(among),
        after_id,
        limit,
        id.game,
    )
    return dict(map(tuple, rows))
