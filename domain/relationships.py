"""Whom a player knows: friends, requests, blocks and groups.

Both players' streams record each change, so either one alone answers "may these two meet?".
"""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from domain.event import Event
from domain.refusals import Forbidden, LimitReached

MAX_FRIENDS = 1000
MAX_REQUESTS = 200
MAX_GROUPS = 50

Relation = Literal["none", "friends", "asking", "asked", "blocking", "blocked", "both_blocking"]

_MIRROR: dict[Relation, Relation] = {
    "asking": "asked",
    "asked": "asking",
    "blocking": "blocked",
    "blocked": "blocking",
}
BLOCKING: tuple[Relation, ...] = ("blocking", "both_blocking")
_BLOCKED: tuple[Relation, ...] = ("blocked", "both_blocking")


class RelationChanged(Event, tag="relation_changed", frozen=True):
    player_id: str
    other_id: str
    relation: Relation

    def mirrored(self) -> "RelationChanged":
        return RelationChanged(self.other_id, self.player_id, _MIRROR.get(self.relation, self.relation))


class MembershipChanged(Event, tag="membership_changed", frozen=True):
    player_id: str
    group_id: str
    member: bool


RelationshipEvent = RelationChanged | MembershipChanged


class Relationships(Struct, frozen=True):
    relations: Mapping[str, Relation] = {}
    groups: tuple[str, ...] = ()

    def relation_to(self, other_id: str) -> Relation:
        return self.relations.get(other_id, "none")

    def with_relation(self, *relations: Relation) -> list[str]:
        return [other_id for other_id, relation in self.relations.items() if relation in relations]

    def has_block_with(self, other_id: str) -> bool:
        """Whether either has blocked the other."""
        return self.relation_to(other_id) in (*BLOCKING, *_BLOCKED)


def evolve(relationships: Relationships, event: RelationshipEvent) -> Relationships:
    if isinstance(event, MembershipChanged):
        others = tuple(group_id for group_id in relationships.groups if group_id != event.group_id)
        return replace(relationships, groups=(*others, event.group_id) if event.member else others)
    relations = {**relationships.relations, event.other_id: event.relation}
    if event.relation == "none":
        del relations[event.other_id]
    return replace(relationships, relations=relations)


def befriend(own: Relationships, other: Relationships, other_id: str, *, consented: bool) -> Relation:
    """Friends at once if the other has consented, by their code or a request; else a request."""
    now = own.relation_to(other_id)
    if own.has_block_with(other_id):
        raise Forbidden("You cannot be friends with this player.")
    wanted: Relation = "friends" if consented or now in ("asked", "friends") else "asking"
    if wanted != now:
        if (
            wanted == "friends"
            and max(len(own.with_relation("friends")), len(other.with_relation("friends"))) >= MAX_FRIENDS
        ):
            raise LimitReached(f"One of you already has {MAX_FRIENDS} friends, which is the most allowed.")
        if (
            wanted == "asking"
            and max(len(own.with_relation("asking")), len(other.with_relation("asked"))) >= MAX_REQUESTS
        ):
            raise LimitReached(f"One of you already has {MAX_REQUESTS} requests waiting. Use a friend code.")
    return wanted


def unfriend(relation: Relation) -> Relation:
    """Removes a friend, or declines or withdraws a request."""
    return "none" if relation in ("friends", "asking", "asked") else relation


def block(relation: Relation) -> Relation:
    return merged(relation, "blocking")


def unblock(relation: Relation) -> Relation:
    if relation in BLOCKING:
        return "blocked" if relation in _BLOCKED else "none"
    return relation


def merged(one: Relation, other: Relation) -> Relation:
    """What two relations to the same player come to, as in a merge. Blocks win."""
    both = {one, other}
    blocking, blocked = not both.isdisjoint(BLOCKING), not both.isdisjoint(_BLOCKED)
    if blocking or blocked:
        return "both_blocking" if blocking and blocked else "blocking" if blocking else "blocked"
    if "friends" in both or both == {"asking", "asked"}:
        return "friends"
    return other if one == "none" else one


def require_room_for_a_group(relationships: Relationships) -> None:
    if len(relationships.groups) >= MAX_GROUPS:
        raise LimitReached(f"You are already in {MAX_GROUPS} groups, which is the most allowed.")
