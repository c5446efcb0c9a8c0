"""`ratings:SCOPE` and `seasons:ID`, which hold no figures and only say when to fetch some again."""

from abc import abstractmethod
from collections.abc import Sequence
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from domain.daily.day import DayOpened
from domain.event import Event
from domain.identity import ProfileChanged
from domain.leagues.seasons import SEASONS, SeasonEvent
from domain.players.player import PLAYER, GuestAbsorbed, PlayerMerged
from domain.puzzles.round import InRound, RoundFinished, RoundRestored, RoundWithdrawn
from domain.races.events import RaceFinished
from domain.races.state import RACE
from domain.social.group import GROUP, MemberJoined, MembershipEvent
from projections.daily.ledger import PlayedEvent
from projections.leagues import memberships
from projections.leagues.memberships import MEMBERSHIPS
from projections.players.hiding import HidingEvent
from services.commands.runner import CommandRunner
from services.features.daily.commands import days
from services.features.daily.lookups import game_id
from services.features.social.live.frames import RESULT_KEYS, members_in, results_of
from services.features.social.views.tables import table_members
from services.live.feed import NEW_DAY, KeysOf
from services.live.snapshot_state import SnapshotState
from services.live.topic_state import Onlooker, TopicKind
from services.store.stream_reader import StreamReader

ANY_RACE_FINISHED = "any-race-finished"
ANY_RACE_AMENDED = "any-race-amended"
"""A round on a fresh code is voided or restored, which rates its race again if that was rated."""
ANY_PLAYER_LISTED = "any-player-listed"
"""A player has changed in a way that shows in the public tables."""

ListingChange = ProfileChanged | HidingEvent


def races_of(player_id: str) -> str:
    """The ends of the player's races."""
    return f"races-of:{player_id}"


def amends_a_race(event: Event) -> bool:
    match event:
        case RoundWithdrawn(day=None, reason="voided") | RoundRestored(day=None):
            return True
    return False


_RATING_KEYS: KeysOf = {
    RaceFinished: lambda event: [ANY_RACE_FINISHED, *(races_of(each.player_id) for each in event.places)],
    ListingChange: lambda _: [ANY_PLAYER_LISTED],
    RoundWithdrawn | RoundRestored: lambda event: [ANY_RACE_AMENDED] if amends_a_race(event) else [],
}


class News(Struct):
    """The state of a `ratings:` topic. Each new snapshot means that those ratings may have changed."""

    position: int


class SeasonNews(News):
    """The state of `seasons:GROUP`. Each new snapshot means that standings may have changed."""

    day: date
    list_position: Annotated[
        int, Meta(description="While this stays the same, so do the list of seasons and its winners.")
    ]


class RatingsState(SnapshotState):
    async def settle(self, commands: CommandRunner) -> StreamReader:
        self.game = await game_id(StreamReader(commands.log), self.game)
        return await super().settle(commands)

    async def snapshot(self, viewer: Onlooker) -> News:
        return News(self.streams.position)

    async def _changes_ratings(self, event: Event) -> bool:
        if isinstance(event, InRound):
            return event.game == self.game and amends_a_race(event)
        if not isinstance(event, RaceFinished):
            return False
        # With a reader of its own, as the topic's would go on following the race.
        terms = (await StreamReader(self.sources.log).get(RACE(event.race_id))).terms
        return terms.rated and terms.game == self.game


class AllRatingsState(RatingsState):
    async def load(self) -> None:
        self.streams.want([ANY_RACE_FINISHED, ANY_RACE_AMENDED, ANY_PLAYER_LISTED])

    async def _changes(self, events: Sequence[Event]) -> bool:
        for event in events:
            if isinstance(event, ListingChange) or await self._changes_ratings(event):
                return True
        return False


class RatingsAmongState(RatingsState):
    _ids: set[str]

    @abstractmethod
    async def _members(self) -> Sequence[str]: ...

    async def load(self) -> None:
        self._ids = set(await self._members())
        self.streams.want(
            [ANY_RACE_AMENDED, *map(races_of, self._ids), *(PLAYER(id).name for id in self._ids)]
        )

    async def _changes(self, events: Sequence[Event]) -> bool:
        if set(await self._members()) != self._ids:
            await self.load()
            return True
        for event in events:
            if isinstance(event, ProfileChanged | GuestAbsorbed) and event.player_id in self._ids:
                return True
            if await self._changes_ratings(event):
                return True
        return False


class OwnRatingState(RatingsAmongState):
    async def _members(self) -> Sequence[str]:
        return [self.id]


class FriendsRatingsState(RatingsAmongState):
    async def _members(self) -> Sequence[str]:
        return await table_members(self.streams, self.id, None)


class GroupRatingsState(RatingsAmongState):
    def _leavers(self, events: Sequence[Event]) -> set[str]:
        return members_in(events)

    async def require_access(self, viewer_id: str | None) -> None:
        (await self.streams.get(GROUP(self.id))).require_member(viewer_id)

    async def _members(self) -> Sequence[str]:
        return (await self.streams.get(GROUP(self.id))).members


TOPICS = (
    TopicKind("ratings:all", AllRatingsState, News, public=True, per_game=True, keys_of=_RATING_KEYS),
    TopicKind("ratings:me", OwnRatingState, News, per_game=True, keys_of=_RATING_KEYS),
    TopicKind("ratings:friends", FriendsRatingsState, News, per_game=True, keys_of=_RATING_KEYS),
    TopicKind("ratings:group:ID", GroupRatingsState, News, per_game=True, keys_of=_RATING_KEYS),
)


class SeasonsState(SnapshotState):
    def __init__(self, name: str, group_id: str) -> None:
        super().__init__(name, group_id)
        self._entrants: set[str] = set()
        """Everyone who may have a row, which those who have left keep."""
        self._day = date.min
        self._list_position = 0

    async def settle(self, commands: CommandRunner) -> StreamReader:
        (self.game, self._day), streams = await commands.run(days.read_today, self.game)
        self._list_position = streams.position
        return streams

    def _leavers(self, events: Sequence[Event]) -> set[str]:
        return members_in(events)

    async def require_access(self, viewer_id: str | None) -> None:
        (await self.streams.get(GROUP(self.id))).require_member(viewer_id)

    async def load(self) -> None:
        await self.streams.preload([GROUP(self.id), SEASONS(self.id)])
        async with self.sources.projections.read(MEMBERSHIPS) as reading:
            stayed = await memberships.ever_in(reading.connection, self.id)
        self._watch({*self._entrants, *stayed, *(await self.streams.get(GROUP(self.id))).roster})
        self.streams.want([NEW_DAY])

    async def snapshot(self, viewer: Onlooker) -> SeasonNews:
        return SeasonNews(self.streams.position, self._day, self._list_position)

    async def _changes(self, events: Sequence[Event]) -> bool:
        news = [event for event in events if await self._concerns(event)]
        for event in news:
            match event:
                case DayOpened():
                    self._day = max(self._day, event.day)
                case MemberJoined(player_id=id) | PlayerMerged(into=id):
                    self._watch({id})
        # A finish is in a season that is not final, so it changes no winner.
        if not all(isinstance(event, RoundFinished) for event in news):
            self._list_position = self.streams.position
        return bool(news)

    async def _concerns(self, event: Event) -> bool:
        if isinstance(event, SeasonEvent | MembershipEvent):
            return event.group_id == self.id
        if isinstance(event, ProfileChanged):
            return event.player_id in self._entrants
        if (
            isinstance(event, PlayedEvent)
            and event.daily
            and event.game == self.game
            and event.player_id in self._entrants
        ):
            group = await self.streams.get(GROUP(self.id))
            if isinstance(event, RoundFinished) and event.player_id not in group.roster:
                return False
            return (await self.streams.get(SEASONS(self.id))).cover(event.daily)
        return isinstance(event, DayOpened) and event.game == self.game

    def _watch(self, player_ids: set[str]) -> None:
        self._entrants |= player_ids
        self.streams.want(key for id in player_ids for key in (PLAYER(id).name, results_of(id)))


TOPIC = TopicKind("seasons:ID", SeasonsState, SeasonNews, per_game=True, keys_of=RESULT_KEYS)
