"""The few emoji that players can send each other. The API calls them reactions, which here follow the log."""

from datetime import date, datetime, timedelta
from typing import Literal

from msgspec import Struct

from domain.event import Event
from domain.race.state import Race
from domain.refusals import Forbidden, InvalidRequest, LimitReached, RaceClosed, RateLimited, RoundNotOver
from domain.round import Round

Emoji = Literal["👏", "🔥", "😮", "😂", "😭"]

MAX_IN_A_RACE = 20
PAUSE = timedelta(seconds=2)


class EmoteSet(Event, tag="emote_set", frozen=True):
    """A player's one emoji on a Daily's result, in place of any before. None takes it back."""

    round_id: str
    owner_id: str
    """Whose result it is."""
    day: date
    player_id: str
    """Who reacted."""
    emoji: Emoji | None


class Emotes(Struct, frozen=True):
    """On one result, by player and in the order given."""

    by_player: dict[str, Emoji] = {}


def evolve(emotes: Emotes, event: EmoteSet) -> Emotes:
    others = {id: emoji for id, emoji in emotes.by_player.items() if id != event.player_id}
    return Emotes(others | {event.player_id: event.emoji} if event.emoji else others)


def put(emotes: Emotes, round: Round, player_id: str, emoji: Emoji, *, is_company: bool) -> list[EmoteSet]:
    if round.player_id == player_id:
        raise InvalidRequest("That is your own result.")
    if not is_company or round.day is None:
        raise Forbidden("You can react only to the Daily of a friend or a group-mate.")
    if round.result is None:
        raise RoundNotOver("This Daily has no result to react to.")
    is_new = emotes.by_player.get(player_id) != emoji
    return [EmoteSet(round.id, round.player_id, round.day, player_id, emoji)] if is_new else []


def take_back(emotes: Emotes, round: Round, player_id: str) -> list[EmoteSet]:
    is_there = player_id in emotes.by_player
    return [EmoteSet(round.id, round.player_id, round.day, player_id, None)] if round.day and is_there else []


class RaceEmoteSent(Event, tag="race_emote_sent", frozen=True):
    """An emoji for whoever is watching a race. It holds its sender's whole state for that race."""

    race_id: str
    player_id: str
    emoji: Emoji
    number: int
    """How many the player has now sent in this race."""
    at: datetime


class RaceEmotes(Struct, frozen=True):
    sent: int = 0
    last_at: datetime | None = None


def evolve_in_race(emotes: RaceEmotes, event: RaceEmoteSent) -> RaceEmotes:
    return RaceEmotes(event.number, event.at)


def send(emotes: RaceEmotes, race: Race, player_id: str, emoji: Emoji, now: datetime) -> list[RaceEmoteSent]:
    race.require_part(player_id)
    if race.status == "cancelled":
        raise RaceClosed("This race was cancelled.")
    if emotes.sent >= MAX_IN_A_RACE:
        raise LimitReached(
            f"You have sent {MAX_IN_A_RACE} reactions in this race, which is the most allowed."
        )
    if emotes.last_at and now < emotes.last_at + PAUSE:
        raise RateLimited("Wait a moment between reactions.", PAUSE.seconds)
    return [RaceEmoteSent(race.id, player_id, emoji, emotes.sent + 1, now)]
