"""Each player's rating in each game, and the rated races that it rests on."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from asyncpg import Record

from domain.event import types_in
from domain.leagues.rating import RACES_A_DAY, Change, Entrant, Limit, Outcome, Rating, kept_in_merge, rate
from domain.players.player import PlayerBanned, PlayerErased, PlayerMerged, PlayerUnbanned
from domain.puzzles.round import ROUND, InRound, RoundRestored, RoundWithdrawn
from domain.races.events import RaceFinished, RaceStarted
from domain.recorded import Recorded
from projections.calendar import calendar_of
from projections.pacing import paced
from projections.players import hiding
from projections.projection import Connection, Projection, execute_over
from projections.ranked_table import RankedTable

TABLES = f"""
CREATE TABLE lanes (
    round_id  text COLLATE "C" PRIMARY KEY,
    race_id   text COLLATE "C" NOT NULL,
    -- Null once the lane is nobody's, after an erasure or a merge. It is kept for its rivals' sake.
    player_id text COLLATE "C",
    game      text COLLATE "C" NOT NULL,
    voided    boolean NOT NULL DEFAULT false,
    -- Whether a merge has kept another rating than the one that this race changed.
    superseded boolean NOT NULL DEFAULT false,
    -- The rest are set when the race finishes.
    finished  bigint,
    at        timestamptz,
    day       date,
    place     smallint,
    has_guessed boolean NOT NULL DEFAULT false,
    is_new    boolean NOT NULL DEFAULT false,
    -- Those rivals' rounds.
    met_too_often text[] NOT NULL DEFAULT '{{}}',
    before    double precision[],
    change    double precision[],
    limited_by text[] NOT NULL DEFAULT '{{}}'
);
CREATE INDEX ON lanes (race_id);
CREATE INDEX ON lanes (player_id, finished);
CREATE INDEX ON lanes (player_id, day);

CREATE TABLE ratings (
    game      text COLLATE "C",
    player_id text COLLATE "C",
    rating    double precision[] NOT NULL,
    -- The public table is of those who are not.
    banned    boolean NOT NULL DEFAULT false,
    -- Minus the rating's `standing`, so that one ascending index is the table's order.
    deficit   integer NOT NULL,
    hidden    boolean NOT NULL,
    PRIMARY KEY (player_id, game)
);
CREATE INDEX ON ratings (game, banned, deficit, player_id) WHERE NOT hidden;
CREATE INDEX ON ratings (game, banned, deficit) WHERE hidden;

CREATE TABLE scores (
    game     text COLLATE "C",
    standing integer,
    players  integer NOT NULL,
    PRIMARY KEY (game, standing)
);
CREATE TABLE banned_players (id text COLLATE "C" PRIMARY KEY);
{hiding.TABLE}"""

_RACING = types_in(RaceStarted | RaceFinished)
_RANKED = RankedTable(
    "read_ratings.ratings", ("game", "banned"), {"deficit": "bigint", "player_id": "text"}, "rating"
)


def standing(rating: Rating) -> int:
    """What a table ranks by. Provisional ratings come after all others."""
    return rating.value - 1_000_000 * rating.is_provisional


@dataclass
class Lane:
    round_id: str
    race_id: str
    player_id: str | None
    game: str
    voided: bool
    superseded: bool
    finished: int | None
    at: datetime | None
    day: date | None
    place: int | None
    has_guessed: bool
    is_new: bool
    met_too_often: Sequence[str]
    before: Rating
    change: Change
    limited_by: Sequence[Limit]


async def fold(connection: Connection, batch: Sequence[Recorded]) -> None:
    for is_racing, run in groupby(batch, lambda each: each.type in _RACING):
        if is_racing:
            await _add_races(connection, list(run))
        else:
            for recorded in await _of_rated_rounds(connection, list(run)):
                await _amend(connection, recorded)
    await hiding.fold(connection, batch, "ratings")


RATINGS = Projection(
    "ratings",
    4,
    TABLES,
    RaceStarted
    | RaceFinished
    | RoundWithdrawn
    | RoundRestored
    | PlayerMerged
    | PlayerBanned
    | PlayerUnbanned
    | hiding.HidingEvent,
    fold,
)


async def _add_races(connection: Connection, run: Sequence[Recorded]) -> None:
    started = (event for each in run if isinstance(event := each.event, RaceStarted) and event.terms.rated)
    await execute_over(
        connection,
        "INSERT INTO lanes SELECT * FROM unnest($1::text[], $2::text[], $3::text[], $4::text[])",
        [
            (lane.round_id, event.race_id, lane.player_id, event.terms.game)
            for event in started
            for lane in event.lanes
        ],
    )
    finishes = [(event, each) for each in run if isinstance(event := each.event, RaceFinished)]
    races = await _lanes_of(connection, "lanes", [event.race_id for event, _ in finishes]) if finishes else {}
    for game in {lanes[0].game for lanes in races.values()}:
        own = {id: lanes for id, lanes in races.items() if lanes[0].game == game}
        await _finish(connection, game, own, finishes)


async def _finish(
    connection: Connection,
    game: str,
    races: Mapping[str, list[Lane]],
    finishes: Sequence[tuple[RaceFinished, Recorded]],
) -> None:
    all_lanes = [lane for lanes in races.values() for lane in lanes]
    players, calendar = _players_in(all_lanes), await calendar_of(connection)
    ratings = await _ratings_of(connection, "ratings", game, players)
    guessed = await _rounds_with_a_guess(connection, all_lanes)
    raced = await _races_by_day(connection, game, players, {calendar.day_of(each.at) for _, each in finishes})
    first_days = await _first_days(connection, game, players)
    for event, recorded in finishes:
        lanes, day = races.get(event.race_id, []), calendar.day_of(recorded.at)
        places = {placing.round_id: placing.place for placing in event.places}
        for lane in lanes:
            lane.finished, lane.at, lane.day = recorded.position, recorded.at, day
            lane.place, lane.has_guessed = places[lane.round_id], lane.round_id in guessed
            lane.before = ratings.get(lane.player_id or "", Rating())
            lane.is_new = first_days.get(lane.player_id or "", day) >= day
            lane.met_too_often = [
                rival.round_id
                for rival in lanes
                if rival is not lane
                and len(raced[lane.player_id, day] & raced[rival.player_id, day]) >= RACES_A_DAY
            ]
        for lane in lanes:
            if lane.player_id and not lane.voided:
                raced[lane.player_id, day].add(lane.race_id)
                first_days[lane.player_id] = min(day, first_days.get(lane.player_id, day))
        _rate(lanes, ratings)
    await _store(connection, game, all_lanes, ratings)


async def _rounds_with_a_guess(connection: Connection, lanes: Sequence[Lane]) -> set[str]:
    """From the log, which costs less than folding every guess. These rounds ended with their race."""
    rounds = {ROUND(lane.round_id).name: lane.round_id for lane in lanes}
    rows = await connection.fetch(
        "SELECT DISTINCT stream FROM events WHERE stream = ANY($1) AND type = 'guess_scored'", list(rounds)
    )
    return {rounds[row["stream"]] for row in rows}


async def _races_by_day(
    connection: Connection, game: str, player_ids: Collection[str], days: Collection[date]
) -> defaultdict[tuple[str | None, date], set[str]]:
    raced: defaultdict[tuple[str | None, date], set[str]] = defaultdict(set)
    for player_id, day, race_id in await connection.fetch(
        "SELECT player_id, day, race_id FROM lanes"
        " WHERE player_id = ANY($1) AND day = ANY($2) AND game = $3 AND NOT voided",
        list(player_ids),
        list(days),
        game,
    ):
        raced[player_id, day].add(race_id)
    return raced


async def _first_days(connection: Connection, game: str, player_ids: Collection[str]) -> dict[str, date]:
    rows = await connection.fetch(
        "SELECT id, (SELECT min(day) FROM lanes WHERE player_id = id AND game = $2 AND NOT voided)"
        " FROM unnest($1::text[]) AS id",
        list(player_ids),
        game,
    )
    return {id: day for id, day in rows if day}


def _rate(lanes: Sequence[Lane], ratings: dict[str, Rating]) -> None:
    """Rates a finished race, or rates it again, and applies the difference to `ratings`.

    After a merge a player can have two lanes, of which only the better counts.
    """
    best: dict[str, Entrant] = {}
    for lane in sorted((lane for lane in lanes if not lane.voided), key=lambda lane: lane.place or 0):
        met = frozenset(lane.met_too_often)
        entrant = Entrant(lane.round_id, lane.before, lane.place or 0, lane.has_guessed, met, lane.is_new)
        best.setdefault(lane.player_id or lane.round_id, entrant)
    entrants = list(best.values())
    outcomes = {entrant.id: outcome for entrant, outcome in zip(entrants, rate(entrants), strict=True)}
    for lane in lanes:
        change, lane.limited_by = outcomes.get(lane.round_id, Outcome())
        if lane.player_id and not lane.superseded and change != lane.change:
            ratings[lane.player_id] = ratings.get(lane.player_id, Rating()).changed(change, lane.change)
        lane.change = change


async def _of_rated_rounds(connection: Connection, run: Sequence[Recorded]) -> list[Recorded]:
    """Leaves out the events of other rounds, since lifting a ban restores every practice round too."""
    round_ids = [event.round_id async for each in paced(run) if isinstance(event := each.event, InRound)]
    query = "SELECT round_id FROM lanes WHERE round_id = ANY($1)"
    rated = {id for (id,) in await connection.fetch(query, round_ids)} if round_ids else set()
    return [each for each in run if not isinstance(event := each.event, InRound) or event.round_id in rated]


async def _amend(connection: Connection, recorded: Recorded) -> None:
    match event := recorded.event:
        case RoundWithdrawn(day=None, reason="voided") | RoundRestored(day=None):
            await _set_voided(connection, event.round_id, isinstance(event, RoundWithdrawn))
        case PlayerMerged():
            for game in await _games_of(connection, event.player_id, event.into):
                await _merge(connection, game, event.player_id, event.into)
        case PlayerBanned():
            await connection.execute("INSERT INTO banned_players VALUES ($1)", event.player_id)
            await _list_again(connection, event.player_id)
        case PlayerUnbanned():
            await connection.execute("DELETE FROM banned_players WHERE id = $1", event.player_id)
            await _list_again(connection, event.player_id)
        case PlayerErased():
            await connection.execute("DELETE FROM banned_players WHERE id = $1", event.player_id)
            for game in await _games_of(connection, event.player_id):
                await _store(connection, game, [], {event.player_id: Rating()})
            await connection.execute(
                "UPDATE lanes SET player_id = NULL WHERE player_id = $1", event.player_id
            )


async def _games_of(connection: Connection, *player_ids: str) -> list[str]:
    query = "SELECT DISTINCT game FROM lanes WHERE player_id = ANY($1)"
    return [game for (game,) in await connection.fetch(query, player_ids)]


async def _list_again(connection: Connection, player_id: str) -> None:
    for game in await _games_of(connection, player_id):
        await _store(connection, game, [], await _ratings_of(connection, "ratings", game, [player_id]))


async def _set_voided(connection: Connection, round_id: str, voided: bool) -> None:
    changed = await connection.fetchrow(
        "UPDATE lanes SET voided = $2 WHERE round_id = $1 AND voided <> $2 RETURNING race_id, finished",
        round_id,
        voided,
    )
    if changed and changed["finished"]:
        [lanes] = (await _lanes_of(connection, "lanes", [changed["race_id"]])).values()
        ratings = await _ratings_of(connection, "ratings", lanes[0].game, _players_in(lanes))
        _rate(lanes, ratings)
        await _store(connection, lanes[0].game, lanes, ratings)


async def _merge(connection: Connection, game: str, guest_id: str, account_id: str) -> None:
    """The account has both histories, and any race under way. Of a race between them, it has one lane."""
    ratings = await _ratings_of(connection, "ratings", game, [guest_id, account_id])
    keeps = kept_in_merge(ratings.get(guest_id, Rating()), ratings.get(account_id, Rating()))
    kept, dropped = (guest_id, account_id) if keeps == "guest" else (account_id, guest_id)
    await connection.execute(
        """
        UPDATE lanes SET superseded = true, player_id = CASE
            WHEN race_id NOT IN (SELECT race_id FROM lanes WHERE player_id = $2) THEN player_id
        END
        WHERE player_id = $1 AND game = $3 AND finished IS NOT NULL
        """,
        dropped,
        kept,
        game,
    )
    await connection.execute(
        "UPDATE lanes SET player_id = $2 WHERE player_id = $1 AND game = $3", guest_id, account_id, game
    )
    if guest_id in ratings:
        await _store(connection, game, [], {guest_id: Rating(), account_id: ratings[kept]})


async def _store(
    connection: Connection, game: str, lanes: Sequence[Lane], ratings: Mapping[str, Rating]
) -> None:
    """A rating that rests on no race has no row."""
    if lanes:
        await connection.executemany(
            f"UPDATE lanes SET ({', '.join(_RESULT)}) = ($2, $3, $4, $5, $6, $7, $8, $9, $10, $11)"
            " WHERE round_id = $1",
            map(attrgetter("round_id", *_RESULT), lanes),
        )
    if not ratings:
        return
    returned = "RETURNING -deficit AS standing, banned"
    taken = await connection.fetch(
        f"DELETE FROM ratings WHERE player_id = ANY($1) AND game = $2 {returned}", list(ratings), game
    )
    rows = [(game, id, *rating, -standing(rating)) for id, rating in ratings.items() if rating.races]
    put = await connection.fetch(f"{_INSERT} {returned}", *map(list, zip(*rows, strict=True))) if rows else []
    scores = Counter(row["standing"] for row in put if not row["banned"])
    scores.subtract(row["standing"] for row in taken if not row["banned"])
    await execute_over(connection, _COUNT, [(game, *score) for score in scores.items() if score[1]])


_RESULT = (
    "finished",
    "at",
    "day",
    "place",
    "has_guessed",
    "is_new",
    "met_too_often",
    "before",
    "change",
    "limited_by",
)
_INSERT = f"""
    INSERT INTO ratings
    SELECT game, player_id, ARRAY[mu, sigma, races], EXISTS (SELECT FROM banned_players WHERE id = player_id),
           deficit, {hiding.IS_HIDDEN}
    FROM unnest($1::text[], $2::text[], $3::float8[], $4::float8[], $5::int[], $6::int[])
        AS given (game, player_id, mu, sigma, races, deficit)
"""
_COUNT = """
    MERGE INTO scores USING unnest($1::text[], $2::int[], $3::int[]) AS given (game, standing, players)
        ON scores.game = given.game AND scores.standing = given.standing
    WHEN MATCHED AND scores.players + given.players = 0 THEN DELETE
    WHEN MATCHED THEN UPDATE SET players = scores.players + given.players
    WHEN NOT MATCHED THEN INSERT VALUES (given.game, given.standing, given.players)
"""


def _players_in(lanes: Sequence[Lane]) -> set[str]:
    return {lane.player_id for lane in lanes if lane.player_id}


async def _lanes_of(connection: Connection, table: str, race_ids: Sequence[str]) -> dict[str, list[Lane]]:
    found = defaultdict(list)
    for row in await connection.fetch(
        f"SELECT * FROM {table} WHERE race_id = ANY($1) ORDER BY round_id", race_ids
    ):
        found[row["race_id"]].append(_lane(row))
    return dict(found)


async def _ratings_of(
    connection: Connection, table: str, game: str, ids: Collection[str]
) -> dict[str, Rating]:
    rows = await connection.fetch(
        f"SELECT player_id, rating FROM {table} WHERE player_id = ANY($1) AND game = $2", list(ids), game
    )
    return {player_id: _rating(rating) for player_id, rating in rows}


def _lane(row: Record) -> Lane:
    fields = dict(row)
    fields["before"] = _rating(row["before"] or Rating())
    fields["change"] = Change(*_rating(row["change"] or Change()))
    return Lane(**fields)


def _rating(stored: Sequence[float]) -> Rating:
    return Rating(stored[0], stored[1], int(stored[2]))


async def of(connection: Connection, game: str, player_ids: Collection[str]) -> dict[str, Rating]:
    """Those of the players who have one."""
    return await _ratings_of(connection, "read_ratings.ratings", game, player_ids)


async def in_race(connection: Connection, race_id: str) -> list[Lane]:
    """The lanes that changed a rating, or would have but for a limit."""
    lanes = (await _lanes_of(connection, "read_ratings.lanes", [race_id])).get(race_id, [])
    return [lane for lane in lanes if lane.player_id and (lane.change.races or lane.limited_by)]


async def history(
    connection: Connection, player_id: str, game: str | None, before: int | None, limit: int | None
) -> list[Lane]:
    """Without a game, in every one."""
    rows = await connection.fetch(
        "SELECT * FROM read_ratings.lanes WHERE player_id = $1 AND finished < $2"
        " AND coalesce(game = $4, true)"
        " AND (change[3] > 0 OR limited_by <> '{}') ORDER BY finished DESC LIMIT $3",
        player_id,
        before or 2**62,
        limit,
        game,
    )
    return [_lane(row) for row in rows]


class RatingPlace(NamedTuple):
    deficit: int
    player_id: str


async def page(
    connection: Connection, game: str, after: RatingPlace | None, limit: int, around: str | None
) -> list[tuple[str, Rating]]:
    rows = await _RANKED.page(connection, (game, False), after, limit, around)
    return [(player_id, _rating(rating)) for _, player_id, rating in rows]


async def tally(connection: Connection, game: str) -> Counter[int]:
    """How many of those in the public table have each standing."""
    rows = await connection.fetch("SELECT standing, players FROM read_ratings.scores WHERE game = $1", game)
    hidden = await _RANKED.count_hidden(connection, (game, False), "-deficit")
    return Counter(dict(map(tuple, rows))) - Counter(dict(map(tuple, hidden)))


async def of_player(connection: Connection, player_id: str) -> dict[str, Rating]:
    """By game."""
    query = "SELECT game, rating FROM read_ratings.ratings WHERE player_id = $1 ORDER BY game"
    return {game: _rating(rating) for game, rating in await connection.fetch(query, player_id)}
