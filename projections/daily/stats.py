"""Each player's completed Dailies, from which their record is summed."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from domain.daily.ranking import Merit, Sum
from domain.puzzles.round import ROUND, RoundFinished
from domain.puzzles.rulesets import Ruleset
from domain.recorded import Recorded
from domain.rounding import mean
from projections.daily import ledger
from projections.projection import Connection, Projection, execute_over

TABLES = """
CREATE TABLE results (
    player_id text COLLATE "C",
    game      text COLLATE "C",
    day       date,
    points    smallint,
    guesses   integer NOT NULL,
    solved    boolean NOT NULL,
    -- The position of the round's finish, which says what groups its player was in. Null if imported.
    finished  bigint,
    PRIMARY KEY (player_id, game, day)
);
"""


async def fold(connection: Connection, batch: Sequence[Recorded]) -> None:
    dropped, counted = await ledger.balance(batch)
    finishes = await _finishes(connection, batch, counted)
    await execute_over(
        connection,
        "DELETE FROM results WHERE (player_id, game, day) IN"
        " (SELECT * FROM unnest($1::text[], $2::text[], $3::date[]))",
        dropped,
    )
    await execute_over(
        connection,
        "INSERT INTO results SELECT *"
        " FROM unnest($1::text[], $2::text[], $3::date[], $4::int[], $5::int[], $6::bool[], $7::bigint[])",
        [
            (
                c.player_id,
                *c.daily,
                c.result.points,
                c.result.guesses,
                c.result.solved,
                finishes.get(c.round_id),
            )
            for c in counted
        ],
    )


async def _finishes(
    connection: Connection, batch: Sequence[Recorded], counted: Sequence[ledger.Credit]
) -> dict[str | None, int]:
    """Where each round was finished. One that has been transferred or restored may be from long before."""
    found: dict[str | None, int] = {
        event.round_id: each.position for each in batch if isinstance(event := each.event, RoundFinished)
    }
    if earlier := [ROUND(c.round_id).name for c in counted if c.round_id and c.round_id not in found]:
        rows = await connection.fetch(
            "SELECT data ->> 'round_id', position FROM events"
            " WHERE stream = ANY($1) AND type = 'round_finished'",
            earlier,
        )
        found |= dict(map(tuple, rows))
    return found


STATS = Projection("stats", 3, TABLES, ledger.LedgerEvent, fold)


class Stats(NamedTuple):
    played: int
    solved: int
    best: int | None
    average: float | None
    last: int | None
    by_bar: Counter[str]


async def of(connection: Connection, player_ids: Sequence[str], game: str) -> dict[str, Stats]:
    rows = await connection.fetch(
        """
        SELECT id, found.* FROM unnest($1::text[]) AS id, LATERAL (
            SELECT points, guesses, solved, count(*) FROM read_stats.results
            WHERE player_id = id COLLATE "C" AND game = $2 GROUP BY 1, 2, 3 ORDER BY max(day)
        ) AS found
        """,
        list(set(player_ids)),
        game,
    )
    alike: dict[str, list[_Alike]] = {id: [] for id in player_ids}
    for id, *columns in rows:
        alike[id].append(_Alike(*columns))
    return {id: _sum_up(results) for id, results in alike.items()}


class _Alike(NamedTuple):
    """Results of one player that are the same but for their days."""

    points: int | None
    guesses: int
    solved: bool
    days: int


def _sum_up(results: Sequence[_Alike]) -> Stats:
    by_bar: Counter[str] = Counter()
    for each in results:
        by_bar[bar(each.guesses, each.solved)] += each.days
    scored = [(each.points, each.days) for each in results if each.points is not None]
    return Stats(
        played=by_bar.total(),
        solved=by_bar.total() - by_bar["X"],
        best=max((points for points, _ in scored), default=None),
        average=mean(sum(points * days for points, days in scored), sum(days for _, days in scored)),
        last=scored[-1][0] if scored else None,
        by_bar=by_bar,
    )


async def games_of(connection: Connection, player_id: str) -> list[str]:
    query = "SELECT DISTINCT game FROM read_stats.results WHERE player_id = $1 ORDER BY game"
    return [game for (game,) in await connection.fetch(query, player_id)]


async def first_day_of(connection: Connection, player_id: str, game: str) -> date | None:
    day: date | None = await connection.fetchval(
        "SELECT min(day) FROM read_stats.results WHERE player_id = $1 AND game = $2", player_id, game
    )
    return day


async def leads_over(connection: Connection, player_id: str, other_id: str, game: str) -> list[int]:
    """For each day that both completed: 1 if the player did better, -1 if worse, and 0 for a draw."""
    rows = await connection.fetch(
        "SELECT own.points, own.guesses, own.solved, other.points, other.guesses, other.solved"
        " FROM read_stats.results AS own JOIN read_stats.results AS other USING (game, day)"
        " WHERE own.player_id = $1 AND other.player_id = $2 AND game = $3",
        player_id,
        other_id,
        game,
    )
    merits = ((Merit.of(*row[:3]), Merit.of(*row[3:])) for row in rows)
    return [(own > other) - (own < other) for own, other in merits]


async def sums(
    connection: Connection, player_ids: Sequence[str], game: str, first_day: date, last_day: date
) -> dict[str, Sum]:
    """Of those who played between the two days: by merit, and then by fewer guesses."""
    rows = await connection.fetch(
        "SELECT player_id, count(*) FILTER (WHERE solved AND points IS NULL),"
        " coalesce(sum(guesses) FILTER (WHERE points IS NULL), 0),"
        " sum(points), count(*), count(*) FILTER (WHERE solved), sum(guesses) FROM read_stats.results"
        " WHERE player_id = ANY($1) AND game = $2 AND day BETWEEN $3 AND $4"
        " GROUP BY player_id ORDER BY coalesce(sum(points), 0) DESC, 2 DESC, 3, sum(guesses), player_id",
        player_ids,
        game,
        first_day,
        last_day,
    )
    return {
        id: Sum(Merit(points or 0, Merit.of(None, guesses, solves).solving), points, *counts)
        for id, solves, guesses, points, *counts in rows
    }


def bar(guesses: int, solved: bool) -> str:
    return str(guesses) if solved else "X"


def distribution(counts: Counter[str], rules: Ruleset) -> dict[str, int]:
    """A bar for each guess that the rules allow, or as many as earlier rules have needed."""
    most = max([rules.max_guesses or 0, *(int(label) for label in +counts if label != "X")])
    return {label: counts[label] for label in (*map(str, range(1, most + 1)), "X")}
