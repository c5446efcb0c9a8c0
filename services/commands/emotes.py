"""Emoji on results and in races."""

from domain import emotes
from domain.emotes import Emoji
from domain.streams import EMOTES, RACE, RACE_EMOTES, ROUND
from services.commands import players
from services.commands.unit_of_work import Receipt, UnitOfWork
from services.store.lookups import are_company


async def set_on_result(uow: UnitOfWork, player_id: str, round_id: str, emoji: Emoji | None) -> Receipt:
    """None takes the player's back. Either way, any that they gave as a guest goes."""
    stream = EMOTES(round_id)
    await uow.preload([stream, ROUND(round_id)])
    player, round = await players.require_active_player(uow, player_id), await uow.get(ROUND(round_id))
    for id in (*player.former_ids, *(() if emoji else [player_id])):
        await uow.emit(stream, emotes.take_back(await uow.get(stream), round, id))
    if emoji:
        is_company = await are_company(uow, player_id, round.player_id)
        await uow.emit(
            stream, emotes.put(await uow.get(stream), round, player_id, emoji, is_company=is_company)
        )
    return Receipt(round_id, uow)


async def send_in_race(uow: UnitOfWork, player_id: str, race_id: str, emoji: Emoji) -> None:
    stream = RACE_EMOTES(race_id, player_id)
    await uow.preload([stream, RACE(race_id)])
    race = await uow.get(RACE(race_id))
    await uow.emit(stream, emotes.send(await uow.get(stream), race, player_id, emoji, uow.now))
