"""Who raced whom and how it ended: race history and head-to-head results."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.players.player import PlayerErased
from domain.puzzles.round import RoundRestored, RoundTransferred, RoundWithdrawn
from domain.races.events import RaceFinished, RaceStarted
from domain.recorded import Recorded
from projections.pacing import paced
from projections.projection import Connection, Projection, execute_over

TABLES = """
CREATE TABLE lanes (
    round_id  text COLLATE "C" PRIMARY KEY,
    race_id   text COLLATE "C" NOT NULL,
    player_id text COLLATE "C" NOT NULL,
    started   bigint NOT NULL,
    game      text COLLATE "C" NOT NULL,
    place     smallint,
    voided    boolean NOT NULL DEFAULT false
);
CREATE INDEX ON lanes (player_id, started);
"""


async def fold(connection: Connection, batch: Sequence[Recorded]) -> None:
    lanes: list[tuple[str, str, str, int, str]] = []
    places: dict[str, int] = {}
    owners: dict[str, str] = {}
    voided: dict[str, bool] = {}
    erased = []
    async for recorded in paced(batch):
        match event := recorded.event:
            case RaceStarted():
                lanes += [
                    (lane.round_id, event.race_id, lane.player_id, recorded.position, event.terms.game)
                    for lane in event.lanes
                ]
            case RaceFinished():
                places |= {placing.round_id: placing.place for placing in event.places}
            case RoundTransferred():
                owners[event.round_id] = event.player_id
            case RoundWithdrawn(reason="voided") | RoundRestored():
                voided[event.round_id] = isinstance(event, RoundWithdrawn)
            case PlayerErased():
                erased.append((event.player_id,))
    given = "FROM unnest($1::text[], $2::{}[]) AS given (id, value) WHERE round_id = id"
    for statement, rows in (
        (
            "INSERT INTO lanes SELECT *"
            " FROM unnest($1::text[], $2::text[], $3::text[], $4::bigint[], $5::text[])",
            lanes,
        ),
        (f"UPDATE lanes SET place = value {given.format('int')}", list(places.items())),
        (f"UPDATE lanes SET player_id = value {given.format('text')}", list(owners.items())),
        (f"UPDATE lanes SET voided = value {given.format('bool')}", list(voided.items())),
        ("DELETE FROM lanes WHERE player_id = ANY($1)", erased),
    ):
        await execute_over(connection, statement, rows)


RACES = Projection(
    "races",
    3,
    TABLES,
    RaceStarted | RaceFinished | RoundTransferred | RoundWithdrawn | RoundRestored | PlayerErased,
    fold,
)


class Raced(NamedTuple):
    race_id: str
    started: int


async def history(connection: Connection, player_id: str, before: int | None, limit: int) -> list[Raced]:
    rows = await connection.fetch(
        "SELECT DISTINCT race_id, started FROM read_races.lanes"
        " WHERE player_id = $1 AND ($2::bigint IS NULL OR started < $2) ORDER BY started DESC LIMIT $3",
        player_id,
        before,
        limit,
    )
    return [Raced(*row) for row in rows]


async def leads_over(connection: Connection, player_id: str, other_id: str, game: str) -> list[int]:
    """By how many places the player led the other, in each race that both ran."""
    # A player has two lanes in a race that both they and a guest since merged into them ran.
    best = """
        SELECT race_id, min(place) AS place FROM read_races.lanes
        WHERE player_id = {} AND game = $3 AND place IS NOT NULL AND NOT voided GROUP BY race_id
    """
    rows = await connection.fetch(
        f"SELECT other.place - own.place FROM ({best.format('$1')}) AS own"
        f" JOIN ({best.format('$2')}) AS other USING (race_id)",
        player_id,
        other_id,
        game,
    )
    return [lead for (lead,) in rows]
