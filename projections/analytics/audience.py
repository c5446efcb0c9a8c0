"""What one player adds to the counts of players, new players and those who came back."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from domain.round import Mode
from projections.analytics.plays import Play
from projections.analytics.tallies import Cell, Changes, Measure
from projections.projection import Connection, execute_over

RETURNS = (1, 7)
"""The days after a player's first on which retention is measured."""


Visitor = tuple[str, str, Mode]
"""A player's id, a ruleset and a mode."""
Days = Sequence[int]
"""The ordinal of each round's day, in order."""

_PLAYERS, _NEW_PLAYERS = 0, 1


async def fold(
    connection: Connection, before: Mapping[str, Play], after: Mapping[str, Play], changes: Changes
) -> None:
    """Stores and counts the rounds that players have gained and lost."""
    lost, gained = _only_in(before, after), _only_in(after, before)
    if not (visitors := list(lost.keys() | gained.keys())):
        return
    taken = await connection.fetch(
        "DELETE FROM visits WHERE (player_id, ruleset, mode) IN"
        " (SELECT * FROM unnest($1::text[], $2::text[], $3::text[])) RETURNING *",
        *zip(*visitors, strict=True),
    )
    stored: dict[Visitor, Days] = {(id, ruleset, mode): days for id, ruleset, mode, days in taken}
    now = {visitor: sorted([*stored.get(visitor, ()), *gained.get(visitor, ())]) for visitor in visitors}
    for visitor, days in lost.items():
        for day in days:
            now[visitor].remove(day)
    count(stored.items(), -1, changes)
    count(now.items(), 1, changes)
    await execute_over(
        connection,
        "INSERT INTO visits SELECT player_id, ruleset, mode, days::integer[] FROM"
        " unnest($1::text[], $2::text[], $3::text[], $4::text[]) AS new (player_id, ruleset, mode, days)",
        [(*visitor, f"{{{','.join(map(str, days))}}}") for visitor, days in now.items() if days],
    )


def _only_in(plays: Mapping[str, Play], others: Mapping[str, Play]) -> dict[Visitor, list[int]]:
    """The days of the rounds that are not among the others, or are another player's there."""
    found: defaultdict[Visitor, list[int]] = defaultdict(list)
    for id, play in plays.items():
        if id not in others or others[id].round.player_id != play.round.player_id:
            found[play.round.player_id, play.round.ruleset, play.round.mode].append(play.day.toordinal())
    return found


def count(visits: Iterable[tuple[Visitor, Days]], sign: int, changes: Changes) -> None:
    marks: list[tuple[str, Mode, int, int]] = []
    for (_, ruleset, mode), days in visits:
        if days:
            first, played = days[0], set(days)
            marks += [(ruleset, mode, day, _PLAYERS) for day in played]
            marks.append((ruleset, mode, first, _NEW_PLAYERS))
            for column, gap in enumerate(RETURNS, _NEW_PLAYERS + 1):
                if first + gap in played:
                    marks.append((ruleset, mode, first, column))
    for (ruleset, mode, day, column), times in Counter(marks).items():
        changes.add(Cell(ruleset, mode, date.fromordinal(day)), Measure.AUDIENCE, sign, [(0, column, times)])
