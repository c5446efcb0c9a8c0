from datetime import date, datetime
from typing import Literal

from msgspec import Struct

from domain.event import Event
from domain.player import PlayerKind
from domain.rulesets import Ruleset, rules_of

Source = Literal["daily", "fresh"]
LeaveReason = Literal["left", "not_ready", "daily_started", "removed"]
CancelReason = Literal["host_left", "timed_out"]


class Terms(Struct, frozen=True):
    source: Source
    ruleset: str
    day: date | None
    seats: int
    countdown_s: int
    limit_s: int
    definition: Ruleset | None = None
    rated: bool = False
    group_id: str | None = None
    """The group to which the race is offered."""

    @property
    def rules(self) -> Ruleset:
        return rules_of(self.ruleset, self.definition)


class Lane(Struct, frozen=True):
    player_id: str
    round_id: str


class Placing(Struct, frozen=True):
    player_id: str
    round_id: str
    place: int


class Move(Struct, frozen=True):
    guess: str
    at: datetime


class InRace(Event, frozen=True):
    race_id: str


class RaceCreated(InRace, tag="race_created", frozen=True):
    """A lobby has opened. It is cancelled at `closes_at` unless its race has started."""

    invite: str
    host_id: str
    terms: Terms
    closes_at: datetime


class RacerJoined(InRace, tag="racer_joined", frozen=True):
    """A player, a ghost or a bot has taken a seat."""

    player_id: str
    player_kind: PlayerKind
    model: str | None = None
    """What a ghost or bot plays like: the id of the round that a ghost replays, or a bot's level."""


class RacerReady(InRace, tag="racer_ready", frozen=True):
    """A racer is ready to start."""

    player_id: str


class RacerLeft(InRace, tag="racer_left", frozen=True):
    """In the lobby this frees the seat. After the start, the racer has forfeited."""

    player_id: str
    reason: LeaveReason


class RaceStarted(InRace, tag="race_started", frozen=True):
    """The countdown has begun, and each racer has a round."""

    terms: Terms
    lanes: tuple[Lane, ...]
    starts_at: datetime
    ends_at: datetime


class RacerFinished(InRace, tag="racer_finished", frozen=True):
    """A racer has cracked the code or used every guess."""

    player_id: str
    solved: bool
    guesses: int
    at: datetime


class RaceFinished(InRace, tag="race_finished", frozen=True):
    """The race has ended, with these places."""

    places: tuple[Placing, ...]


class RaceCancelled(InRace, tag="race_cancelled", frozen=True):
    """The lobby has closed without a race."""

    reason: CancelReason


class RacerMerged(InRace, tag="racer_merged", frozen=True):
    """The account takes the guest's seat. Any seat that the account had goes to the guest's id."""

    player_id: str
    into: str


class FriendChallenged(InRace, tag="friend_challenged", frozen=True):
    """The race is in the inbox of a friend or a group-mate."""

    player_id: str
    by: str


class ChallengeDeclined(InRace, tag="challenge_declined", frozen=True):
    """The player has turned down a challenge, or a race that was offered to their group."""

    player_id: str


class RematchOffered(InRace, tag="rematch_offered", frozen=True):
    """A racer has opened the lobby of a rematch."""

    player_id: str
    rematch_id: str


class MovesScripted(InRace, tag="puppet_scripted", frozen=True):
    """Every guess that a ghost or a bot will make, and when."""

    player_id: str
    moves: tuple[Move, ...]


class ScriptedMoveMade(InRace, tag="puppet_moved", frozen=True):
    """A ghost or a bot has made the next guess of its script."""

    player_id: str


class AlarmSet(InRace, tag="alarm_set", frozen=True):
    """When the race next needs attention: for a scripted move, or else at its time limit."""

    due_at: datetime


RaceEvent = (
    RaceCreated
    | RacerJoined
    | RacerReady
    | RacerLeft
    | RaceStarted
    | RacerFinished
    | RaceFinished
    | RaceCancelled
    | RacerMerged
    | FriendChallenged
    | ChallengeDeclined
    | RematchOffered
    | MovesScripted
    | ScriptedMoveMade
    | AlarmSet
)
