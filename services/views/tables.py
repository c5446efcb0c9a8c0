"""A day's Table for friends or a group. These are small, so they are folded from the streams."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from domain import spoilers
from domain.ranking import in_table_order, rank
from domain.round import Round
from domain.streams import ATTEMPT, GROUP, RELATIONSHIPS, ROUND
from services.store.stream_reader import StreamReader
from services.views import shapes, viewer_state
from services.views.context import ViewContext
from services.views.rounds import show_round


class Standings(NamedTuple):
    day: date
    entries: list[tuple[str, Round | None]]

    @property
    def rounds(self) -> list[Round]:
        return [round for _, round in self.entries if round]


async def table_members(streams: StreamReader, viewer_id: str, group_id: str | None) -> Sequence[str]:
    """The members of one of the viewer's groups, or else the viewer and their friends."""
    if group_id is None:
        return [viewer_id, *(await streams.get(RELATIONSHIPS(viewer_id))).with_relation("friends")]
    group = await streams.get(GROUP(group_id))
    group.require_member(viewer_id)
    return group.members


async def standings(context: ViewContext, player_ids: Sequence[str], day: date) -> Standings:
    attempts = await context.streams.find_all(ATTEMPT(player_id, day) for player_id in player_ids)
    rounds = await context.streams.find_all(
        ROUND(attempt.round_id) for attempt in attempts if attempt.round_id
    )
    by_player = {round.player_id: round for round in rounds}
    return Standings(day, in_table_order((player_id, by_player.get(player_id)) for player_id in player_ids))


async def view_table(context: ViewContext, table: Standings, shown: slice, next: str | None) -> shapes.Table:
    tally = Counter(round.result.points for round in table.rounds if round.result)
    viewer = await viewer_state.on_day(context.streams, context.viewer_id, table.day)
    players = await context.players(player_id for player_id, _ in table.entries[shown])
    online = await context.sources.presence.online([player_id for player_id, _ in table.entries[shown]])
    items = []
    for player_id, round in table.entries[shown]:
        entry = shapes.TableEntry(players[player_id], None, None, player_id in online)
        if round:
            round = round.once_sealed() if viewer.sealed else round
            position = await context.streams.last_change(ROUND(round.id))
            entry.round = show_round(round, entry.player, spoilers.visibility(round, viewer), position)
            entry.rank = rank(round.result.points, tally) if round.result else None
        items.append(entry)
    return shapes.Table(table.day, items, next, context.streams.position)
