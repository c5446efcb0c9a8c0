"""The changes that Tables tell of, and the keys by which they follow results."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Meta

from domain.daily.day import DayOpened
from domain.event import Event
from domain.social.group import MembershipEvent
from domain.social.reactions import Emoji, ReactionSet
from domain.social.relationships import RELATIONSHIPS
from projections.daily.ledger import LedgerEvent
from services.features.daily.views.daily import TableEntry
from services.features.social.views.groups import GroupSummary
from services.live.feed import NEW_DAY, KeysOf
from services.live.frames import ChangeFrame
from services.live.topic_state import Broadcast, TopicState


class MemberJoinedFrame(ChangeFrame, tag="member_joined"):
    entry: TableEntry


class MemberChangedFrame(ChangeFrame, tag="member_changed"):
    """The member's round has been voided, replaced in a merge or entered in a race."""

    entry: TableEntry


class MemberLeftFrame(ChangeFrame, tag="member_left"):
    player_id: str


class GroupChangedFrame(ChangeFrame, tag="group_changed"):
    group: GroupSummary


class ResultsChangedFrame(ChangeFrame, tag="results_changed"):
    """A member's result for an earlier day has changed, and so may their streak and totals."""

    player_id: str


class ReactionFrame(ChangeFrame, tag="reaction"):
    """An emoji in a race, or on a result in a Table. It is not part of the topic's state."""

    player_id: str
    emoji: Annotated[Emoji | None, Meta(description="Null if one on a result has been taken back.")]
    round_id: Annotated[str | None, Meta(description="The result's round. Null in a race.")]


async def reaction_in(
    topic: TopicState[Any], sender_id: str, emoji: Emoji | None, round_id: str | None = None
) -> Broadcast:
    """For every viewer but those who have a block with the sender."""
    known = await topic.streams.get(RELATIONSHIPS(sender_id))
    frame = ReactionFrame(topic.name, topic.streams.position, sender_id, emoji, round_id)
    return Broadcast(lambda viewer: frame, hidden_from=set(filter(known.has_block_with, known.relations)))


def results_of(player_id: str) -> str:
    return f"results-of:{player_id}"


RESULT_KEYS: KeysOf = {
    DayOpened: lambda _: [NEW_DAY],
    LedgerEvent: lambda event: [results_of(event.player_id)] if event.day else [],
    ReactionSet: lambda event: [results_of(event.owner_id)],
}


def members_in(events: Sequence[Event]) -> set[str]:
    """Those whose membership of some group the events have changed."""
    return {event.player_id for event in events if isinstance(event, MembershipEvent)}
