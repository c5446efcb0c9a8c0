"""`me`: the inbox, sent whole whenever it changes."""

from msgspec.structs import replace

from domain.event import Event
from domain.race.events import AlarmSet, ScriptedMoveMade
from domain.recorded import Recorded
from domain.round import InRound
from domain.streams import PLAYER_RACES, RACE, RELATIONSHIPS
from services.backend import Backend
from services.live.topic import Topic, TopicState
from services.store.stream_reader import StreamReader
from services.views.context import ViewContext
from services.views.events import Digits
from services.views.inbox import live_races, view_inbox


class InboxTopic(Topic):
    async def settle(self, backend: Backend) -> StreamReader:
        return backend.streams()

    async def state_for(self, context: ViewContext) -> TopicState:
        inbox, me = await view_inbox(context), context.caller.id
        keys = frozenset(
            {
                RELATIONSHIPS(me).name,
                PLAYER_RACES(me).name,
                *(RACE(race.id).name for race in await live_races(context)),
            }
        )
        return TopicState(inbox, replace(inbox, position=0), keys, Digits(me, frozenset(), rivals=False))

    async def history(self, context: ViewContext) -> list[Recorded]:
        return []

    def carries(self, event: Event) -> bool:
        return False

    def needs_refresh(self, event: Event, topic_state: TopicState) -> bool:
        return not isinstance(event, InRound | ScriptedMoveMade | AlarmSet)

    async def reaches_back_to(self, context: ViewContext, position: int) -> bool:
        return False
