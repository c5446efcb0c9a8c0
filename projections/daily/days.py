"""Each day's summary and leaderboard. Ranks come from counts, so no read scans a day's players.

Imported results are left out: they have no board, and were not played on this day's code.
"""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple

from domain.daily.ranking import Merit, merit_of
from domain.games import DailyId
from domain.puzzles.round import RoundRestored, RoundStarted, RoundWithdrawn
from domain.puzzles.rulesets import Ruleset
from domain.recorded import Recorded
from domain.rounding import mean, percentage
from projections.daily import ledger, stats
from projections.pacing import paced
from projections.players import hiding
from projections.projection import Connection, Projection, execute_over
from projections.ranked_table import RankedTable

TABLES = f"""
CREATE TABLE starts (game text COLLATE "C", day date, rounds integer NOT NULL, PRIMARY KEY (day, game));

CREATE TABLE scores (
    game    text COLLATE "C" NOT NULL,
    day     date NOT NULL,
    points  smallint,
    guesses integer NOT NULL,
    solved  boolean NOT NULL,
    rounds  integer NOT NULL,
    UNIQUE NULLS NOT DISTINCT (day, game, points, guesses, solved)
);

CREATE TABLE entries (
    game        text COLLATE "C",
    day         date,
    -- Minus the two parts of its merit, so that one ascending index is the table's order.
    deficit     smallint NOT NULL,
    shortfall   bigint NOT NULL,
    guesses     integer NOT NULL,
    finished_at timestamptz NOT NULL,
    player_id   text COLLATE "C",
    round_id    text COLLATE "C" NOT NULL,
    hidden      boolean NOT NULL,
    PRIMARY KEY (player_id, day, game)
);
CREATE INDEX ON entries (day, game, deficit, shortfall, guesses, finished_at, player_id) WHERE NOT hidden;
CREATE INDEX ON entries (day, game) WHERE hidden;
{hiding.TABLE}"""


async def fold(connection: Connection, batch: Sequence[Recorded]) -> None:
    await _count_starts(connection, batch)
    await _count_scores(connection, batch)
    dropped, counted = await ledger.balance(batch)
    await execute_over(
        connection,
        "DELETE FROM entries WHERE (player_id, game, day) IN"
        " (SELECT * FROM unnest($1::text[], $2::text[], $3::date[]))",
        dropped,
    )
    await execute_over(
        connection,
        f"INSERT INTO entries SELECT *, {hiding.IS_HIDDEN}"
        " FROM unnest($1::text[], $2::date[], $3::int[], $4::bigint[], $5::int[], $6::timestamptz[],"
        " $7::text[], $8::text[])"
        " AS given (game, day, deficit, shortfall, guesses, finished_at, player_id, round_id)",
        [(*each.daily, *_place(each), each.round_id) for each in counted],
    )
    await hiding.fold(connection, batch, "entries")


def _place(credit: ledger.Credit) -> "DayPlace":
    result, (points, solving) = credit.result, merit_of(credit.result)
    return DayPlace(-points, -solving, result.guesses, result.finished_at, credit.player_id)


async def _count_starts(connection: Connection, batch: Sequence[Recorded]) -> None:
    starts: Counter[tuple[str, date]] = Counter()
    async for recorded in paced(batch):
        match event := recorded.event:
            case RoundStarted(player_kind="human", day=date() as day) | RoundRestored(day=date() as day):
                starts[event.game, day] += 1
            case RoundWithdrawn(day=date() as day):
                starts[event.game, day] -= 1
    await execute_over(
        connection,
        "INSERT INTO starts SELECT * FROM unnest($1::text[], $2::date[], $3::int[])"
        " ON CONFLICT (day, game) DO UPDATE SET rounds = starts.rounds + excluded.rounds",
        [(*daily, rounds) for daily, rounds in starts.items()],
    )


async def _count_scores(connection: Connection, batch: Sequence[Recorded]) -> None:
    scores: Counter[tuple[object, ...]] = Counter()
    async for credit in paced(ledger.credits(batch)):
        scores[*credit.daily, credit.result.points, credit.result.guesses, credit.result.solved] += (
            credit.sign
        )
    await execute_over(
        connection,
        "INSERT INTO scores"
        " SELECT * FROM unnest($1::text[], $2::date[], $3::int[], $4::int[], $5::bool[], $6::int[])"
        " ON CONFLICT (day, game, points, guesses, solved)"
        " DO UPDATE SET rounds = scores.rounds + excluded.rounds",
        [(*score, rounds) for score, rounds in scores.items()],
    )


DAYS = Projection("days", 3, TABLES, RoundStarted | ledger.PlayedEvent | hiding.HidingEvent, fold)


class DayTotals(NamedTuple):
    """How a day has gone."""

    started: int
    by_merit: Counter[Merit]
    by_bar: Counter[str]

    @property
    def completed(self) -> int:
        return self.by_merit.total()

    @property
    def solved(self) -> int:
        return self.completed - self.by_bar["X"]

    def average(self, rules: Ruleset) -> float | None:
        points = sum(merit.points * rounds for merit, rounds in self.by_merit.items())
        return None if rules.points is None else mean(points, self.completed)

    def better_than(self, merit: Merit) -> int:
        """The percentage of the other players who did worse, for a player with this merit."""
        return percentage(self.worse_than(merit), max(1, self.completed - 1))

    def worse_than(self, merit: Merit) -> int:
        return sum(rounds for other, rounds in self.by_merit.items() if other < merit)


class DayPlace(NamedTuple):
    """Where an entry sorts in its day's table."""

    deficit: int
    shortfall: int
    guesses: int
    finished_at: datetime
    player_id: str

    @property
    def merit(self) -> Merit:
        return Merit(-self.deficit, -self.shortfall)


class Entry(NamedTuple):
    place: DayPlace
    round_id: str


_RANKED = RankedTable(
    "read_days.entries",
    ("game", "day"),
    {
        "deficit": "bigint",
        "shortfall": "bigint",
        "guesses": "bigint",
        "finished_at": "timestamptz",
        "player_id": "text",
    },
    "round_id",
)


async def tally(connection: Connection, id: DailyId) -> DayTotals:
    wanted = "WHERE game = $1 AND day = $2"
    [(started, scores)] = await connection.fetch(
        f"SELECT (SELECT rounds FROM read_days.starts {wanted}),"
        f" ARRAY(SELECT (points, guesses, solved, rounds) FROM read_days.scores {wanted})",
        *id,
    )
    found = DayTotals(started or 0, Counter(), Counter())
    for points, guesses, solved, rounds in scores:
        found.by_merit[Merit.of(points, guesses, solved)] += rounds
        found.by_bar[stats.bar(guesses, solved)] += rounds
    return found


async def listed(connection: Connection, id: DailyId, totals: DayTotals) -> Counter[Merit]:
    """How many of those on the leaderboard have each merit."""
    hidden = await _RANKED.count_hidden(connection, id, "-deficit, -shortfall")
    return totals.by_merit - Counter({Merit(*merit): count for *merit, count in hidden})


class DayFigures(NamedTuple):
    totals: DayTotals
    listed: Counter[Merit]
    merits: dict[str, Merit]
    """Of those who were asked about and have a result."""


async def figures(connection: Connection, id: DailyId, player_ids: Sequence[str]) -> DayFigures:
    totals = await tally(connection, id)
    rows = await _RANKED.rows_of(connection, id, player_ids) if player_ids else []
    merits = {row["player_id"]: Merit(-row["deficit"], -row["shortfall"]) for row in rows}
    return DayFigures(totals, await listed(connection, id, totals), merits)


async def page(
    connection: Connection, id: DailyId, after: DayPlace | None, limit: int, around: str | None
) -> list[Entry]:
    rows = await _RANKED.page(connection, id, after, limit, around)
    return [Entry(DayPlace(*place), round_id) for *place, round_id in rows]
