from collections.abc import Sequence

from msgspec.structs import replace

from domain import spoilers
from domain.calendar import day_of
from domain.refusals import InvalidRequest
from domain.round import Round, Row
from domain.spoilers import Sight, Vantage
from domain.streams import DAY, ROUND
from projections.boards import Board
from services.store.identity import Player
from services.views import shapes, vantage
from services.views.lens import Lens


def show_row(row: Row, *, digits: bool) -> shapes.Row:
    marks = None if row.marks is None else list(row.marks)
    return shapes.Row(row.turn, row.guess if digits else None, row.exact, row.misplaced, marks, row.at)


def show_round(round: Round, player: Player, sight: Sight, position: int) -> shapes.Round:
    return shapes.Round(
        id=round.id,
        player=player,
        mode=round.mode,
        ruleset=round.ruleset,
        day=round.day,
        race_id=round.heat.race_id if round.heat else None,
        status=round.status,
        rows=[show_row(row, digits=sight.guesses) for row in round.rows],
        guesses_left=round.guesses_left,
        points=round.points,
        code=round.code if sight.code else None,
        started_at=round.started_at,
        finished_at=round.finished_at,
        position=position,
    )


async def as_seen(lens: Lens, round: Round) -> tuple[Round, Sight]:
    """The round with any expiry applied, and what the viewer may see of it."""
    # A retry is answered from an earlier snapshot, whose owner may have been merged since.
    if round.player_id != lens.viewer_id:
        round = replace(round, player_id=(await lens.player(round.player_id)).id)
    if _needs_no_context(lens, round):
        return round, spoilers.sight(round, Vantage(lens.viewer_id))
    standing = await vantage.on_round(lens.snapshot, lens.viewer_id, round)
    round = round.once_sealed() if standing.sealed else round
    return round, spoilers.sight(round, standing)


async def view_round(lens: Lens, round_id: str, turn: int | None = None) -> shapes.Round:
    stream = ROUND(round_id)
    round, sight = await as_seen(lens, await lens.snapshot.get(stream))
    streams = [stream, DAY(round.day)] if round.status == "expired" else [stream]
    position = await lens.snapshot.last_change(*streams)
    if turn is not None:
        if turn > len(round.rows):
            raise InvalidRequest(f"There is no turn {turn}: this round has {len(round.rows)} guesses.")
        round = round.after_turn(turn)
        sight = sight._replace(code=sight.code and round.is_over)
    return show_round(round, await lens.player(round.player_id), sight, position)


def _needs_no_context(lens: Lens, round: Round) -> bool:
    """True of the reply to nearly every guess, which therefore costs no further load."""
    if round.player_id != lens.viewer_id:
        return False
    if round.status == "playing":
        return round.day in (None, day_of(lens.backend.clock()))
    return round.status in ("solved", "uncracked", "resigned")


async def view_boards(lens: Lens, boards: Sequence[Board]) -> list[shapes.Round]:
    """Rounds from the boards projection. Who may see what still comes from the streams."""
    players = await lens.players(board.round.player_id for board in boards)
    shown = []
    for board in boards:
        round, sight = await as_seen(lens, board.round)
        shown.append(show_round(round, players[round.player_id], sight, board.position))
    return shown
