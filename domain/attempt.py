"""A player's one attempt at a day: which Daily round counts."""

from datetime import date

from msgspec import Struct

from domain.event import Event
from domain.round import Round


class AttemptClaimed(Event, tag="attempt_claimed", frozen=True):
    player_id: str
    day: date
    round_id: str


class Attempt(Struct, frozen=True):
    round_id: str | None = None


def evolve(attempt: Attempt, event: AttemptClaimed) -> Attempt:
    return Attempt(event.round_id)


class MergeCandidate(Struct, frozen=True):
    round: Round
    ended_at: int | None
    """The position in the log at which it was completed or voided."""


def guest_prevails(guest: MergeCandidate, account: MergeCandidate) -> bool:
    """Which of two Dailies for one day counts after a merge: the first to end, else the further on."""
    if guest.ended_at is None and account.ended_at is None:
        return len(guest.round.rows) > len(account.round.rows)
    return account.ended_at is None or (guest.ended_at is not None and guest.ended_at < account.ended_at)
