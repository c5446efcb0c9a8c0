"""`friends` and `group:ID`: today's Table."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from operator import attrgetter
from typing import Any

from msgspec.structs import asdict, replace

from domain.calendar import ONE_DAY
from domain.daily.attempt import AttemptEvent
from domain.daily.day import DAY, DayOpened
from domain.event import Event
from domain.games import MAIN, DailyId
from domain.identity import OfPlayer
from domain.puzzles.round import (
    ROUND,
    GuessScored,
    InRound,
    Round,
    RoundEnteredRace,
    RoundFinished,
    RoundRestored,
    RoundStarted,
    RoundTransferred,
    RoundWithdrawn,
)
from domain.puzzles.spoilers import ViewerState
from domain.recorded import Recorded
from domain.social.group import GROUP, GroupRenamed, InGroup, MembershipEvent
from domain.social.reactions import ReactionSet
from domain.social.relationships import RELATIONSHIPS, RelationChanged, RelationResumed, RelationSuspended
from domain.streams import Stream
from projections.daily.ledger import LedgerEvent
from services.commands.runner import CommandRunner
from services.features.daily.commands import days
from services.features.daily.views.daily import Table
from services.features.puzzles.topics import BoardsState, Digits, DigitsRevealedFrame, of_round
from services.features.puzzles.views import viewer_state
from services.features.social.live.frames import (
    RESULT_KEYS,
    GroupChangedFrame,
    MemberChangedFrame,
    MemberJoinedFrame,
    MemberLeftFrame,
    ReactionFrame,
    ResultsChangedFrame,
    reaction_in,
    results_of,
)
from services.features.social.store import name_of_group
from services.features.social.views.groups import GroupSummary, GroupTable
from services.features.social.views.tables import DayTable, MemberRound, member_rounds, table_members
from services.live.feed import NEW_DAY
from services.live.frames import Frame
from services.live.topic_state import Broadcast, Outline, TopicKind, Update
from services.store.stream_reader import StreamReader

# These change a board in ways that no public event tells of.
_REPLACING_EVENTS = RoundTransferred | RoundWithdrawn | RoundRestored
_CARRIED_EVENTS = RoundStarted | GuessScored | RoundFinished
_OWN_EVENTS = InRound | AttemptEvent
_SUSPENSIONS = RelationSuspended | RelationResumed


class TableState(BoardsState):
    def __init__(self, name: str, roster: Stream[Any]) -> None:
        super().__init__(name)
        self._roster = roster
        """The stream that says who is in the Table."""
        self._daily = DailyId(MAIN, date.min)
        self._rounds: dict[str, MemberRound | None] = {}
        self._table: DayTable | None = None
        """Made when a viewer needs it, and dropped at each change."""
        self._digits: Digits | None = None
        """Made likewise, but kept up through guesses, since every member's finish asks for it."""

    @abstractmethod
    async def _members(self) -> Sequence[str]: ...

    @abstractmethod
    def _changes_members(self, event: Event) -> bool: ...

    async def settle(self, commands: CommandRunner) -> StreamReader:
        today, streams = await commands.run(days.read_settled, self.game)
        if not self._rounds:  # an open topic learns of a new day from the feed
            # Tomorrow, if it has been opened by a server whose clock is ahead of this one's.
            self._daily = (await streams.find(DAY(DailyId(today.game, today.day + ONE_DAY))) or today).id
        return streams

    async def is_overdue(self, now: datetime) -> bool:
        return self.sources.calendar.day_of(now) > self._daily.day

    async def load(self) -> None:
        members = await self._members()
        self._rounds, self._table = await member_rounds(self.streams, members, self._daily), None
        self._digits = None
        await self.players.show(self._rounds, with_presence=self._rounds)
        self.streams.want([NEW_DAY, *self.players.keys, *map(results_of, members)])

    async def update(self, events: Sequence[Event]) -> Update:
        self._table = None
        game, day = self._daily
        opened = (e.daily for e in events if isinstance(e, DayOpened) and e.game == game)
        if (latest := max(opened, default=self._daily)) > self._daily:
            self._daily = latest
            await self.load()
            return Update(needs_snapshot=True, viewers=None)

        joined, left = await self._update_members(events)
        own = [
            e for e in events if isinstance(e, _OWN_EVENTS) and e.game == game and e.player_id in self._rounds
        ]
        todays = [event for event in own if event.day == day]
        self._rounds |= await member_rounds(self.streams, {event.player_id for event in todays}, self._daily)
        if self._digits and (changed := Digits.of(self._played(event.player_id for event in todays))):
            self._digits.guesses.update(changed.guesses)
        replaced = {event.player_id for event in todays if isinstance(event, _REPLACING_EVENTS)}
        if replaced:
            self._digits = None
        racing = {event.player_id for event in todays if isinstance(event, RoundEnteredRace)}
        earlier = {e.player_id for e in own if e.day not in (None, day) and isinstance(e, LedgerEvent)}
        place = self.name, self.streams.position
        return Update(
            changes=[
                *(Broadcast.of(MemberLeftFrame(*place, id)) for id in left),
                *(self._entry_change(MemberJoinedFrame, id) for id in joined),
                *(
                    self._entry_change(MemberChangedFrame, id)
                    for id in sorted((replaced | racing) - {*joined})
                ),
                *(Broadcast.of(ResultsChangedFrame(*place, id)) for id in sorted(earlier)),
                *[
                    await reaction_in(self, each.player_id, each.emoji, each.round_id)
                    for each in events
                    if isinstance(each, ReactionSet) and each.game == game and each.owner_id in self._rounds
                ],
            ],
            viewers={*left, *(event.player_id for event in todays if not isinstance(event, GuessScored))},
        )

    async def viewer(self, streams: StreamReader, viewer_id: str | None) -> tuple[ViewerState, Outline]:
        viewer = await viewer_state.on_day(streams, viewer_id, self._daily)
        return viewer, Outline(viewer.is_revealed)

    async def snapshot(self, viewer: ViewerState) -> Table:
        table = self._day_table()
        entries = [table.entry(id, viewer) for id in table.order]
        return Table(*self._daily, entries, None, self.streams.position)

    def carries(self, event: Event) -> bool:
        if not isinstance(event, _CARRIED_EVENTS):
            return False
        return event.daily == self._daily and event.player_id in self._rounds

    async def digits(self) -> Digits | None:
        self._digits = self._digits or Digits.of(self._played(self._rounds))
        return self._digits

    async def history(self, after: int) -> list[Recorded] | None:
        if after < (await self.streams.history(DAY(self._daily)))[0].position:
            return None
        history: list[Recorded] = []
        for own in self._rounds.values():
            if own and own.position >= after:
                history += await self.streams.since(ROUND(own.round.id), after) or ()
        return sorted(history, key=attrgetter("position"))

    async def needs_refresh(self, after: int, missed: Sequence[Event]) -> bool:
        return await self.streams.last_change(self._roster) > after or any(
            isinstance(each, _REPLACING_EVENTS | RoundEnteredRace) for each in missed
        )

    def presence_changed(self) -> None:
        self._table = None

    async def _update_members(self, events: Sequence[Event]) -> tuple[list[str], list[str]]:
        """Returns those who have joined, and those who have left."""
        if not any(map(self._changes_members, events)):
            return [], []
        before = self._rounds
        await self.load()
        return [id for id in self._rounds if id not in before], [
            id for id in before if id not in self._rounds
        ]

    def _entry_change(self, frame: type[MemberJoinedFrame | MemberChangedFrame], player_id: str) -> Broadcast:
        def build(viewer: ViewerState) -> Frame:
            return frame(self.name, self.streams.position, self._day_table().entry(player_id, viewer))

        return of_round(own.round, build) if (own := self._rounds[player_id]) else Broadcast(build)

    def _played(self, player_ids: Iterable[str]) -> list[Round]:
        return [own.round for id in player_ids if (own := self._rounds[id])]

    def _day_table(self) -> DayTable:
        if self._table is None:
            online = {id for id, is_online in self.players.online.items() if is_online}
            self._table = DayTable(self._rounds, self.players.by_id, online)
        return self._table


class FriendsState(TableState):
    def __init__(self, name: str, player_id: str) -> None:
        super().__init__(name, RELATIONSHIPS(player_id))
        self._player_id = player_id

    async def _members(self) -> Sequence[str]:
        return await table_members(self.streams, self._player_id, None)

    def _changes_members(self, event: Event) -> bool:
        if isinstance(event, _SUSPENSIONS):
            return event.player_id == self._player_id
        if not isinstance(event, RelationChanged) or event.player_id != self._player_id:
            return False
        return (event.relation == "friends") != (event.other_id in self._rounds)


class GroupState(TableState):
    def __init__(self, name: str, group_id: str) -> None:
        self._stream = GROUP(group_id)
        super().__init__(name, self._stream)
        self._group_id = group_id
        self._group_name: str | None = None
        self._summary: GroupSummary | None = None

    async def load(self) -> None:
        await super().load()
        self._summary = self._summary or await self._summarise()

    async def update(self, events: Sequence[Event]) -> Update:
        update = await super().update(events)
        if any(isinstance(event, GroupRenamed) for event in events):
            self._group_name = None
        if any(isinstance(event, InGroup | OfPlayer) for event in events):
            before, self._summary = self._summary, await self._summarise()
            if self._summary and self._summary != before:
                changed = GroupChangedFrame(self.name, self.streams.position, self._summary)
                return replace(update, changes=[*update.changes, Broadcast.of(changed)])
        return update

    async def require_access(self, viewer_id: str | None) -> None:
        (await self.streams.get(self._stream)).require_member(viewer_id)

    async def snapshot(self, viewer: ViewerState) -> Table:
        table = await super().snapshot(viewer)
        return GroupTable(**asdict(table), group=self._summary) if self._summary else table

    async def _members(self) -> Sequence[str]:
        return (await self.streams.get(self._stream)).members

    def _changes_members(self, event: Event) -> bool:
        return isinstance(event, MembershipEvent) and event.group_id == self._group_id

    async def _summarise(self) -> GroupSummary | None:
        """None once the group has ended."""
        group = await self.streams.get(self._stream)
        if self._group_name is None:
            self._group_name = await name_of_group(self.sources.database, group.id)
        if self._group_name is None or not group.members:
            return None
        owner = self.players.by_id[group.owner_id]
        return GroupSummary(group.id, self._group_name, group.invite(self.sources.secret), owner)


_CHANGES = (
    MemberJoinedFrame,
    MemberChangedFrame,
    MemberLeftFrame,
    DigitsRevealedFrame,
    ResultsChangedFrame,
    ReactionFrame,
)

TOPICS = (
    TopicKind("friends", FriendsState, Table, per_game=True, changes=_CHANGES, keys_of=RESULT_KEYS),
    TopicKind(
        "group:ID",
        GroupState,
        GroupTable,
        per_game=True,
        changes=[*_CHANGES, GroupChangedFrame],
        keys_of=RESULT_KEYS,
    ),
)
