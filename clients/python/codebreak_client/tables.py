"""A day's Table, one event later."""

from typing import Any

from msgspec.structs import replace

from codebreak_client import events
from codebreak_client.events import Event
from codebreak_client.folding import fold_round
from codebreak_client.shapes import Round, Table, TableEntry


def fold_table(table: Table, event: Event) -> Table:
    """An event that the Table already shows, or is not about anyone in it, changes nothing."""
    if not isinstance(event, events.RoundEvent) or event.day != table.day or event.position <= table.position:
        return table
    if (entry := table.entry(event.player_id)) is None:
        return table
    if isinstance(event, events.RoundStarted):
        round: Round | None = _empty_board(table, event)
    else:
        round = entry.round and fold_round(entry.round, event)
    entries = sorted(with_entry(table, event.player_id, round=round).items, key=_place)
    return replace(table, items=_ranked(entries), position=event.position)


def with_entry(table: Table, player_id: str, **changes: Any) -> Table:
    items = (replace(entry, **changes) if entry.player.id == player_id else entry for entry in table.items)
    return replace(table, items=tuple(items))


def _empty_board(table: Table, start: events.RoundStarted) -> Round:
    return Round(
        id=start.round_id,
        player=start.player,
        mode=start.mode,
        ruleset=start.ruleset,
        day=start.day,
        race_id=start.race_id,
        status="playing",
        rows=(),
        guesses_left=start.max_guesses,
        points=None,
        # Every board of a day has the same code, so a viewer who sees it on one sees it on all.
        code=next((entry.round.code for entry in table.items if entry.round and entry.round.code), None),
        started_at=start.at,
        finished_at=None,
        position=start.position,
    )


def _place(entry: TableEntry) -> tuple[object, ...]:
    round = entry.round
    if round is None:
        return 2, entry.player.id
    if round.points is None:
        return 1, -len(round.rows), entry.player.id
    return 0, -round.points, len(round.rows), round.finished_at, entry.player.id


def _ranked(entries: list[TableEntry]) -> tuple[TableEntry, ...]:
    """Equal points share the rank of the first to have them."""
    ranks: dict[int, int] = {}
    ranked = []
    for number, entry in enumerate(entries, 1):
        points = entry.round.points if entry.round else None
        ranked.append(replace(entry, rank=None if points is None else ranks.setdefault(points, number)))
    return tuple(ranked)
