"""`friends` and `group:ID`: today's Table."""

from dataclasses import dataclass
from datetime import date
from operator import attrgetter

from domain.calendar import ONE_DAY, day_of
from domain.day import DayOpened
from domain.event import Event
from domain.group import MemberJoined, MemberLeft, MemberMerged
from domain.recorded import Recorded
from domain.relationships import RelationChanged
from domain.round import GuessScored, InRound, RoundFinished, RoundStarted, RoundTransferred, RoundWithdrawn
from domain.streams import DAY, GROUP, RELATIONSHIPS, ROUND
from services.backend import Backend
from services.commands import days
from services.live.feed import NEW_DAY, rounds_of
from services.live.topic import Topic, TopicState
from services.store.stream_reader import StreamReader
from services.views import viewer_state
from services.views.context import ViewContext
from services.views.events import Digits
from services.views.paging import MAX_LIMIT, window
from services.views.tables import Standings, standings, table_members, view_table


@dataclass
class TableTopic(Topic):
    group_id: str | None
    viewer_id: str | None
    day: date = date.min
    """Moves on when a later day opens."""

    async def settle(self, backend: Backend) -> StreamReader:
        today, streams = await backend.run(days.read_settled)
        self.day = today.day
        return streams

    async def state_for(self, context: ViewContext) -> TopicState:
        table = await self._standings(context)
        members = frozenset(player_id for player_id, _ in table.entries)
        state = await view_table(context, table, *window(len(members), None, MAX_LIMIT))
        viewer = await viewer_state.on_day(context.streams, self.viewer_id, self.day)
        rivals = viewer.is_revealed
        resnapshot_events = [
            each.position for each in await _events_in(context, table) if _needs_snapshot(each.event)
        ]
        roll = RELATIONSHIPS(self.viewer_id) if self.group_id is None else GROUP(self.group_id)
        return TopicState(
            state,
            outline=(self.day, members, rivals, resnapshot_events),
            keys=frozenset({roll.name, NEW_DAY, *map(rounds_of, members)}),
            digits=Digits(self.viewer_id, frozenset([viewer.daily.id] if viewer.daily else []), rivals),
            online={entry.player.id: bool(entry.online) for entry in state.items},
        )

    async def history(self, context: ViewContext) -> list[Recorded]:
        return await _events_in(context, await self._standings(context))

    def carries(self, event: Event) -> bool:
        return isinstance(event, RoundStarted | GuessScored | RoundFinished) and event.day == self.day

    def needs_refresh(self, event: Event, topic_state: TopicState) -> bool:
        match event:
            case InRound():
                finished = isinstance(event, RoundFinished) and event.player_id == self.viewer_id
                return event.day == self.day and (finished or _needs_snapshot(event))
            case DayOpened():
                return event.day > self.day
            case RelationChanged():
                return (event.relation == "friends") != (rounds_of(event.other_id) in topic_state.keys)
        return isinstance(event, MemberJoined | MemberLeft | MemberMerged)

    async def reaches_back_to(self, context: ViewContext, position: int) -> bool:
        return position >= (await context.streams.history(DAY(self.day)))[0].position

    async def _standings(self, context: ViewContext) -> Standings:
        # Tomorrow too, in case it was opened by a server whose clock is ahead of this one's.
        today = day_of(context.sources.clock())
        opened = await context.streams.find_all([DAY(today), DAY(today + ONE_DAY)])
        self.day = max([self.day, *(each.day for each in opened)])
        return await standings(
            context, await table_members(context.streams, context.caller.id, self.group_id), self.day
        )


async def _events_in(context: ViewContext, table: Standings) -> list[Recorded]:
    events = [each for round in table.rounds for each in await context.streams.history(ROUND(round.id))]
    return sorted(events, key=attrgetter("position"))


def _needs_snapshot(event: Event) -> bool:
    """Whether it changes a board in a way that no public event tells of."""
    return isinstance(event, RoundTransferred | RoundWithdrawn)
