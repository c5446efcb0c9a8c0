from litestar import Response, Router, delete, get, post, put
from litestar.openapi import ResponseSpec
from litestar.params import FromPath, JSONBody

from domain import relationships
from services.api.params import DEFAULT_LIMIT, Cursor, Limit
from services.api.request import ApiRequest
from services.commands import friends
from services.infra.limits import costs
from services.views.friends import (
    Friend,
    Friendship,
    HeadToHead,
    view_friends,
    view_head_to_head,
    view_related,
)
from services.views.inbox import Inbox, view_inbox
from services.views.requests import NewFriend
from services.views.shapes import Page, Player


@post("/friends", responses={200: ResponseSpec(Friendship, False, "It was so already")}, cost=costs.CHANGE)
async def add_friend(request: ApiRequest, data: JSONBody[NewFriend]) -> Response[Friendship]:
    """By friend code, friends at once. By username or a group-mate's id, a request that they can accept."""
    done = await request.store(
        friends.befriend,
        request.caller.id,
        friend_code=data.friend_code,
        username=data.username,
        requester_id=data.player_id,
    )
    player = await request.context().player(done.other_id)
    friendship = Friendship(player, "friends" if done.relation == "friends" else "requested")
    return Response(friendship, status_code=201 if done.changed else 200)


@get("/friends", cost=costs.LISTING)
async def list_friends(
    request: ApiRequest, cursor: Cursor = None, limit: Limit = DEFAULT_LIMIT
) -> Page[Friend]:
    """One's friends, by name."""
    return await view_friends(request.context(), cursor, limit)


@delete("/friends/{player_id:str}", cost=costs.LIGHT)
async def remove_friend(request: ApiRequest, player_id: FromPath[str]) -> None:
    """Remove a friend, or decline or withdraw a request."""
    await request.backend.run(friends.revise, request.caller.id, player_id, relationships.unfriend)


@get("/friends/{player_id:str}/versus", cost=costs.LISTING)
async def get_versus(request: ApiRequest, player_id: FromPath[str]) -> HeadToHead:
    """Wins, draws and losses against a friend or group-mate: by points in Dailies, by place in races."""
    return await view_head_to_head(request.context(), player_id)


@get("/blocks", cost=costs.LISTING)
async def list_blocks(
    request: ApiRequest, cursor: Cursor = None, limit: Limit = DEFAULT_LIMIT
) -> Page[Player]:
    """Those whom the caller has blocked."""
    return await view_related(request.context(), relationships.BLOCKING, cursor, limit)


@put("/blocks/{player_id:str}", status_code=204, cost=costs.CHANGE)
async def block(request: ApiRequest, player_id: FromPath[str]) -> None:
    """End any friendship, and stop requests, joint races and quick matches between the two."""
    await request.store(friends.revise, request.caller.id, player_id, relationships.block)


@delete("/blocks/{player_id:str}", cost=costs.LIGHT)
async def unblock(request: ApiRequest, player_id: FromPath[str]) -> None:
    """Lift a block. It does not bring a friendship back."""
    await request.backend.run(friends.revise, request.caller.id, player_id, relationships.unblock)


@get("/me/inbox", cost=costs.LIGHT)
async def get_inbox(request: ApiRequest) -> Inbox:
    """Open friend requests and challenges, and one's current race."""
    return await view_inbox(request.context(), request.caller.id)


router = Router(
    "/v1",
    route_handlers=[
        add_friend,
        list_friends,
        remove_friend,
        get_versus,
        list_blocks,
        block,
        unblock,
        get_inbox,
    ],
    tags=["Friends"],
)
