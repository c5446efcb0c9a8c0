"""`race:ID`, which is open to whoever has the id, and `me`, the inbox."""

from collections.abc import Collection, Sequence
from datetime import datetime
from operator import attrgetter

from msgspec.structs import asdict, replace

from domain.daily.day import DaySealed
from domain.event import Event
from domain.identity import TOKEN_ENDED, OfPlayer
from domain.players.player import PLAYER
from domain.puzzles.round import ROUND, GuessScored, InRound, RoundRestored, RoundTransferred, RoundWithdrawn
from domain.puzzles.spoilers import ViewerState
from domain.races import lobby, scripts
from domain.races.events import (
    AlarmSet,
    ChallengeDeclined,
    InRace,
    RacerFinished,
    RacerMerged,
    RacerReady,
    RacerUnready,
    ScriptedMoveMade,
)
from domain.races.player_races import PLAYER_RACES
from domain.races.reactions import RaceReactionSent
from domain.races.state import RACE
from domain.recorded import Recorded
from domain.refusals import Unauthorized
from domain.social.relationships import RELATIONSHIPS
from services.commands.runner import CommandRunner
from services.features.players.views import Me
from services.features.puzzles.topics import (
    BoardsState,
    Digits,
    DigitsRevealedFrame,
    is_due_to_seal,
    players_of,
    preload_dailies,
)
from services.features.puzzles.views import viewer_state
from services.features.races.commands import races
from services.features.races.lookups import certain_places
from services.features.races.views.inbox import Inbox, LiveInbox, view_inbox
from services.features.races.views.races import players_in, show_race
from services.features.races.views.shapes import Race
from services.features.social.live.frames import ReactionFrame, reaction_in
from services.infra.limits import costs
from services.live.feed import KeysOf
from services.live.frames import ChangeFrame
from services.live.topic_state import Broadcast, Onlooker, Outline, TopicKind, TopicState, Update
from services.store.stream_reader import StreamReader
from services.views.context import ViewContext


class InboxState(TopicState[Onlooker]):
    def __init__(self, name: str, player_id: str) -> None:
        super().__init__(name)
        self._player_id = player_id
        self._inbox: Inbox | None = None
        self._me: Me | None = None

    async def settle(self, commands: CommandRunner) -> StreamReader:
        for race_id in await self._overdue_races(commands.clock()):
            await commands.run(races.settle, race_id)
        streams = StreamReader(commands.log)
        await streams.preload([RELATIONSHIPS(self._player_id), PLAYER_RACES(self._player_id)])
        return streams

    async def is_overdue(self, now: datetime) -> bool:
        return bool(await self._overdue_races(now))

    async def load(self) -> None:
        inbox = await self._read()
        self._inbox = self._inbox or inbox  # only `update` may change it, since that tells the subscribers

    async def update(self, events: Sequence[Event]) -> Update:
        if not any(map(self._may_matter, events)):
            return Update()
        inbox, me = self._inbox, self._me
        self._inbox = await self._read()
        if me and any(isinstance(each, OfPlayer) and each.player_id == self._player_id for each in events):
            self._me = await self._look_up_me() or me
        return Update(needs_snapshot=self._inbox != inbox or self._me != me)

    async def viewer(self, streams: StreamReader, viewer_id: str | None) -> tuple[Onlooker, Outline]:
        return Onlooker(), Outline(revealed=False)

    async def snapshot(self, viewer: Onlooker) -> LiveInbox:
        assert self._inbox is not None
        self._me = self._me or await self._look_up_me()
        if self._me is None:
            raise Unauthorized(TOKEN_ENDED)
        return LiveInbox(**asdict(replace(self._inbox, position=self.streams.position)), me=self._me)

    def _may_matter(self, event: Event) -> bool:
        """Spares every member of a large group from reading their inbox again at each move in its race."""
        if isinstance(event, InRound):
            return event.player_id == self._player_id and lobby.uses_up_daily(event)
        if isinstance(event, RacerReady | RacerUnready | RacerFinished | ChallengeDeclined):
            return event.player_id == self._player_id
        return not isinstance(event, ScriptedMoveMade | AlarmSet | RaceReactionSent)

    async def _overdue_races(self, now: datetime) -> list[str]:
        """Of those that the inbox shows. Reading it afresh leaves these out, so a new topic has none."""
        shown = [*self._inbox.races, *(each.race for each in self._inbox.challenges)] if self._inbox else []
        return [race.id for race in shown if (await self.streams.get(RACE(race.id))).is_due(now)]

    async def _read(self) -> Inbox:
        context = ViewContext(self.sources, None, self.streams)
        inbox = replace(await view_inbox(context, self._player_id), position=0)
        named = [*inbox.requests, *inbox.sent_requests, *(each.player for each in inbox.challenges)]
        named += [race.host for race in (*inbox.races, *(each.race for each in inbox.challenges))]
        self.streams.want(PLAYER(id).name for id in (self._player_id, *(player.id for player in named)))
        return inbox

    async def _look_up_me(self) -> Me | None:
        profile = await self.sources.profiles.own(self._player_id)
        return Me(*profile) if profile else None


INBOX_TOPIC = TopicKind("me", InboxState, LiveInbox, cost=costs.TOPIC)


class PlacesCertainFrame(ChangeFrame, tag="places_certain"):
    places: dict[str, int]
    """Every `certain_place` that is not null, by round id."""


# These change a race in ways that no public event tells of.
_RESNAPSHOT_EVENTS = RacerMerged | RoundTransferred | RoundWithdrawn | RoundRestored


class RaceState(BoardsState):
    def __init__(self, name: str, race_id: str) -> None:
        super().__init__(name)
        self._race_id = race_id
        self._stream = RACE(race_id)
        self._certain: dict[str, int] = {}

    async def settle(self, commands: CommandRunner) -> StreamReader:
        return (await commands.run(races.read_settled, self._race_id)).streams

    async def is_overdue(self, now: datetime) -> bool:
        race = await self.streams.get(self._stream)
        is_due = race.is_due(now) or scripts.due(race, now) is not None
        return is_due or await is_due_to_seal(self, race.terms.daily, now)

    async def load(self) -> None:
        race = await self.streams.get(self._stream)
        await self.players.show(
            await players_in(self.streams, race), [racer.player_id for racer in race.racers]
        )
        self.streams.want(self.players.keys)
        self._certain = await certain_places(self.streams, race)

    async def update(self, events: Sequence[Event]) -> Update:
        if reactions := [event for event in events if isinstance(event, RaceReactionSent)]:
            return Update([await reaction_in(self, each.player_id, each.emoji) for each in reactions])
        changes = await self._new_certain_places()
        if all(isinstance(event, GuessScored) for event in events):
            return Update(changes)
        seated = set(self.players.online)
        await self.load()
        # A client takes a new racer to be offline until it is told otherwise.
        arrived = [id for id, online in self.players.online.items() if online and id not in seated]
        for_all = any(isinstance(event, InRace | DaySealed) for event in events)
        return Update(
            changes,
            presence=arrived,
            needs_snapshot=await self._needs_snapshot(events),
            viewers=None if for_all else players_of(events),
        )

    async def viewer(self, streams: StreamReader, viewer_id: str | None) -> tuple[ViewerState, Outline]:
        race = await streams.get(self._stream)
        viewer = await viewer_state.on_race(streams, viewer_id, race)
        sees_invite = race.has_part(viewer_id)
        return viewer, Outline(viewer.is_revealed, (sees_invite, viewer.sealed))

    async def snapshot(self, viewer: ViewerState) -> Race:
        race = await self.streams.get(self._stream)
        online = [id for id, is_online in self.players.online.items() if is_online]
        shown = await show_race(self.streams, race, viewer, self.players.by_id, online)
        return replace(shown, position=self.streams.position)

    def carries(self, event: Event) -> bool:
        return isinstance(event, InRace | InRound) and event.race_id == self._race_id

    async def digits(self) -> Digits | None:
        race = await self.streams.get(self._stream)
        return Digits.of(
            [round.as_raced() for round in await self.streams.find_all(map(ROUND, race.round_ids))]
        )

    async def history(self, after: int) -> list[Recorded] | None:
        if (history := await self.streams.since(self._stream, after)) is None:
            return None
        for round_id in (await self.streams.get(self._stream)).round_ids:
            history += await self.streams.since(ROUND(round_id), after) or ()
        return sorted(history, key=attrgetter("position"))

    async def needs_refresh(self, after: int, missed: Sequence[Event]) -> bool:
        race = await self.streams.get(self._stream)
        if race.status == "running" and self._certain and missed:
            return True  # which may have made a place certain
        return await self._needs_snapshot(missed)

    async def preload_viewers(self, viewer_ids: Collection[str]) -> None:
        await preload_dailies(self.streams, viewer_ids, (await self.streams.get(self._stream)).terms.daily)

    async def _new_certain_places(self) -> list[Broadcast]:
        """The end of the race needs no frame of its own, since its event has every place."""
        race = await self.streams.get(self._stream)
        before, self._certain = self._certain, await certain_places(self.streams, race)
        if race.status != "running" or self._certain == before:
            return []
        return [Broadcast.of(PlacesCertainFrame(self.name, self.streams.position, self._certain))]

    async def _needs_snapshot(self, events: Sequence[Event]) -> bool:
        round_ids = (await self.streams.get(self._stream)).round_ids
        return any(
            event.race_id == self._race_id if isinstance(event, RacerMerged) else event.round_id in round_ids
            for event in events
            if isinstance(event, _RESNAPSHOT_EVENTS)
        )


_KEYS: KeysOf = {RaceReactionSent: lambda event: [RACE(event.race_id).name]}
_CHANGES = DigitsRevealedFrame, PlacesCertainFrame, ReactionFrame

RACE_TOPIC = TopicKind(
    "race:ID", RaceState, Race, public=True, changes=_CHANGES, keys_of=_KEYS, cost=costs.TOPIC
)
