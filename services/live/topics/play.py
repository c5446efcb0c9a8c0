"""`round:ID` and `race:ID`: open to whoever has the id."""

from dataclasses import dataclass
from datetime import date

from domain.event import Event
from domain.race.events import InRace, RaceFinished, RacerFinished, RacerJoined, RacerLeft, RacerMerged
from domain.recorded import Recorded
from domain.round import GuessScored, InRound, RoundFinished, RoundWithdrawn
from domain.streams import ATTEMPT, DAY, RACE, ROUND
from services.backend import Backend
from services.commands import races, rounds
from services.live.feed import rounds_of
from services.live.topic import Topic, TopicState
from services.store.stream_reader import StreamReader
from services.views import shapes, viewer_state
from services.views.context import ViewContext
from services.views.events import Digits
from services.views.races import race_history, view_race
from services.views.rounds import as_seen, view_round

# These change a race in ways that no public event tells of.
_RESNAPSHOT_EVENTS = RacerMerged | RoundWithdrawn


@dataclass
class RoundTopic(Topic):
    round_id: str
    viewer_id: str | None

    async def settle(self, backend: Backend) -> StreamReader:
        return (await backend.run(rounds.read_settled, self.round_id)).streams

    async def state_for(self, context: ViewContext) -> TopicState:
        round, visibility = await as_seen(context, await context.streams.get(ROUND(self.round_id)))
        state = await view_round(context, self.round_id)
        keys = {ROUND(self.round_id).name, *day_keys(round.day, self.viewer_id)}
        if round.mode == "race" and round.entry:
            keys.add(RACE(round.entry.race_id).name)
        unannounced = round.status if round.status in ("expired", "superseded", "voided") else None
        outline = visibility, state.player.id, state.race_id, unannounced
        return TopicState(
            state, outline, frozenset(keys), Digits(self.viewer_id, frozenset(), visibility.guesses)
        )

    async def history(self, context: ViewContext) -> list[Recorded]:
        return await context.streams.history(ROUND(self.round_id))

    def carries(self, event: Event) -> bool:
        return isinstance(event, InRound) and event.round_id == self.round_id

    def needs_refresh(self, event: Event, topic_state: TopicState) -> bool:
        if self.carries(event):
            return not isinstance(event, GuessScored)
        return may_reveal(event, self.viewer_id)


@dataclass
class RaceTopic(Topic):
    race_id: str
    viewer_id: str | None

    async def settle(self, backend: Backend) -> StreamReader:
        return (await backend.run(races.read_settled, self.race_id)).streams

    async def state_for(self, context: ViewContext) -> TopicState:
        race = await context.streams.get(RACE(self.race_id))
        state = await view_race(context, self.race_id)
        rivals = (await viewer_state.on_race(context.streams, self.viewer_id, race)).is_revealed
        own = race.racer(self.viewer_id)
        resnapshot_events = [
            each.position
            for each in await self.history(context)
            if isinstance(each.event, _RESNAPSHOT_EVENTS)
        ]
        return TopicState(
            state,
            outline=(rivals, state.invite, resnapshot_events),
            keys=frozenset({RACE(self.race_id).name, *day_keys(race.terms.day, self.viewer_id)}),
            digits=Digits(self.viewer_id, frozenset([own.round_id] if own and own.round_id else []), rivals),
            online={racer.player.id: racer.online for racer in state.racers},
        )

    async def history(self, context: ViewContext) -> list[Recorded]:
        return await race_history(context.streams, self.race_id)

    def carries(self, event: Event) -> bool:
        return isinstance(event, InRace | InRound) and event.race_id == self.race_id

    def needs_refresh(self, event: Event, topic_state: TopicState) -> bool:
        if isinstance(event, RacerJoined | _RESNAPSHOT_EVENTS):
            return True
        # A Daily is unveiled by the viewer's own round or by its day, never by how a race goes.
        on_the_daily = isinstance(topic_state.state, shapes.Race) and topic_state.state.day is not None
        if topic_state.digits.rivals or (on_the_daily and isinstance(event, InRace)):
            return False
        return may_reveal(event, self.viewer_id)


def day_keys(day: date | None, viewer_id: str | None) -> list[str]:
    """What to watch in order to notice when a day's digits open to the viewer."""
    if day is None:
        return []
    return [DAY(day).name, *([ATTEMPT(viewer_id, day).name, rounds_of(viewer_id)] if viewer_id else [])]


def may_reveal(event: Event, viewer_id: str | None) -> bool:
    match event:
        case RoundFinished() | RoundWithdrawn() | RacerFinished() | RacerLeft():
            return event.player_id == viewer_id
        case InRace():
            return isinstance(event, RaceFinished | RacerMerged)
    return not isinstance(event, InRound)
