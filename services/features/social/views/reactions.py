"""The emoji on Daily results, for their players' friends and group-mates."""

from collections.abc import Sequence

from msgspec import Struct

from domain.daily.attempt import ATTEMPT
from domain.games import DailyId
from domain.language import Phrase
from domain.puzzles.round import ROUND, Round
from domain.refusals import Forbidden
from domain.social.reactions import REACTIONS, Emoji
from domain.social.relationships import RELATIONSHIPS
from services.features.social.lookups import check_company
from services.features.social.views.tables import member_rounds
from services.views.context import ViewContext
from services.views.paging import window
from services.views.shapes import Page, Player


class NewReaction(Struct, frozen=True):
    emoji: Emoji


class Reaction(Struct):
    round_id: str
    player: Player
    emoji: Emoji


async def view_on_round(
    context: ViewContext, round_id: str, cursor: str | None, limit: int
) -> Page[Reaction]:
    round, me = await context.streams.get(ROUND(round_id)), context.caller.id
    if round.player_id != me and not await check_company(context.streams, me, round.player_id):
        raise Forbidden(Phrase("refusal-reactions-private"))
    return await _page(context, [round], cursor, limit)


async def view_on_table(
    context: ViewContext, members: Sequence[str], day: DailyId, cursor: str | None, limit: int
) -> Page[Reaction]:
    """A round is most of the cost, so only those with a reaction are loaded."""
    attempts = await context.streams.find_all(ATTEMPT(id, day) for id in members)
    played = {id: each.round_id for id, each in zip(members, attempts, strict=True) if each.round_id}
    given = await context.streams.find_all(map(REACTIONS, played.values()))
    owners = [id for id, on_round in zip(played, given, strict=True) if on_round.by_player]
    rounds = await member_rounds(context.streams, owners, day)
    return await _page(context, [own.round for own in rounds.values() if own], cursor, limit)


async def _page(
    context: ViewContext, rounds: Sequence[Round], cursor: str | None, limit: int
) -> Page[Reaction]:
    shown = await view_on_results(context, rounds)
    page, next = window(len(shown), cursor, limit)
    return Page(shown[page], next)


async def view_on_results(context: ViewContext, rounds: Sequence[Round]) -> list[Reaction]:
    """Leaves out those of anyone who has left the game, or has a block with the viewer."""
    results = [round for round in rounds if round.result]
    given = await context.streams.find_all(REACTIONS(round.id) for round in results)
    players = await context.sources.players_in_the_game({id for each in given for id in each.by_player})
    own = await context.streams.get(RELATIONSHIPS(context.caller.id))
    # By the sender's present id, since a guest and an account that are now one may each have given one.
    shown = {
        (round.id, player.id): Reaction(round.id, player, emoji)
        for round, on_round in zip(results, given, strict=True)
        for id, emoji in on_round.by_player.items()
        if (player := players.get(id)) and player.id != round.player_id and not own.has_block_with(player.id)
    }
    return list(shown.values())
