"""Which Dailies count for whom.

A finish, import, merge, void or ban can change that, as can undoing one. Each such change is an event.
Stats and leaderboards all read those events through `credits`, so they always agree.
"""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Literal, NamedTuple

from msgspec import Struct

from domain.daily.attempt import ImportEvent, ImportWithdrawn, ResultImported
from domain.games import DailyId
from domain.puzzles.round import Result, RoundFinished, RoundRestored, RoundTransferred, RoundWithdrawn
from domain.recorded import Recorded
from projections.pacing import paced

PlayedEvent = RoundFinished | RoundTransferred | RoundWithdrawn | RoundRestored
LedgerEvent = PlayedEvent | ImportEvent


class Credit(Struct, frozen=True, gc=False):
    """A completed Daily that begins, or stops, counting for a player."""

    sign: Literal[1, -1]
    player_id: str
    daily: DailyId
    round_id: str | None
    """None for an imported result."""
    result: Result


class Balance(NamedTuple):
    """The net effect of a batch. Apply `dropped` first."""

    dropped: list[tuple[str, str, date]]
    """Each is a player's id, a game and a day."""
    counted: list[Credit]


def credits(batch: Sequence[Recorded]) -> Iterator[Credit]:
    for recorded in batch:
        event = recorded.event
        if isinstance(event, RoundFinished):
            if event.daily and event.player_kind == "human":
                result = Result(event.points, event.guesses, event.status == "solved", event.at)
                yield Credit(1, event.player_id, event.daily, event.round_id, result)
        elif isinstance(event, RoundTransferred) and event.daily and event.result:
            yield Credit(-1, event.former_id, event.daily, event.round_id, event.result)
            yield Credit(1, event.player_id, event.daily, event.round_id, event.result)
        elif isinstance(event, RoundWithdrawn) and event.daily and event.result:
            yield Credit(-1, event.player_id, event.daily, event.round_id, event.result)
        elif isinstance(event, RoundRestored) and event.daily and event.result:
            yield Credit(1, event.player_id, event.daily, event.round_id, event.result)
        elif isinstance(event, ResultImported):
            yield Credit(1, event.player_id, event.daily, None, event.result)
        elif isinstance(event, ImportWithdrawn):
            yield Credit(-1, event.player_id, event.daily, None, event.result)


async def balance(batch: Sequence[Recorded]) -> Balance:
    dropped: set[tuple[str, str, date]] = set()
    counted: dict[tuple[str, str, date], Credit] = {}
    async for credit in paced(credits(batch)):
        slot = credit.player_id, *credit.daily
        if credit.sign > 0:
            counted[slot] = credit
        elif counted.pop(slot, None) is None:
            dropped.add(slot)
    return Balance(list(dropped), list(counted.values()))
