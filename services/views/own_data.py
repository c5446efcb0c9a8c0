"""Everything that is held about one player."""

import asyncio

from msgspec import Struct

from domain.relationships import BLOCKING
from domain.streams import PLAYER, RELATIONSHIPS
from services.store.lookups import played_by
from services.views.accounts import Login, Me, show_me, view_logins
from services.views.context import ViewContext
from services.views.groups import Group, view_groups
from services.views.inbox import Inbox, view_inbox
from services.views.races import view_race
from services.views.record import Record, view_record
from services.views.rounds import view_round
from services.views.shapes import Player, Race, Round


class PersonalData(Struct):
    me: Me
    sessions: list[Login]
    record: Record
    friends: list[Player]
    blocked: list[Player]
    inbox: Inbox
    groups: list[Group]
    rounds: list[Round]
    races: list[Race]


async def view_personal_data(context: ViewContext) -> PersonalData:
    me = context.caller
    relationships = await context.streams.get(RELATIONSHIPS(me.id))
    rounds, races = await played_by(context.streams, await context.streams.get(PLAYER(me.id)))
    players = await context.players(relationships.relations)
    return PersonalData(
        me=show_me(me),
        sessions=await view_logins(context),
        record=await view_record(context),
        friends=[players[id] for id in relationships.with_relation("friends")],
        blocked=[players[id] for id in relationships.with_relation(*BLOCKING)],
        inbox=await view_inbox(context, me.id),
        groups=await view_groups(context, relationships.groups),
        rounds=await asyncio.gather(*(view_round(context, round.id) for round in rounds)),
        races=await asyncio.gather(*(view_race(context, race.id) for race in races)),
    )
