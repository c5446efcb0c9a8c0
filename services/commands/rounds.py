"""Commands on a round that has started."""

from collections.abc import Sequence

from domain import round as rounds
from domain.parsing import guess_digits
from domain.refusals import Forbidden, InvalidGuess
from domain.round import Guess, Round
from domain.streams import ROUND
from services.commands import days, races
from services.commands.unit_of_work import Receipt, UnitOfWork
from services.store.stream_reader import StreamReader


async def guess(
    uow: UnitOfWork,
    player_id: str,
    round_id: str,
    typed: str | float,
    turn: int | None = None,
    key: str | None = None,
) -> Receipt:
    stream = ROUND(round_id)
    round = _own(await uow.get(stream), player_id)
    if first := await uow.done_before(stream, key, (_canonical(typed), turn)):
        return Receipt(round_id, first)
    round = await _settled(uow, round)
    round = await uow.emit(stream, rounds.guess(round, Guess(typed, turn, uow.now)))
    if round.is_over and round.racing:
        await races.finish(uow, round.racing.race_id, round)
    return Receipt(round_id, uow)


async def resign(uow: UnitOfWork, player_id: str, round_id: str) -> Receipt:
    round = await _settled(uow, _own(await uow.get(ROUND(round_id)), player_id))
    await uow.emit(ROUND(round_id), rounds.resign(round, uow.now))
    if round.racing:
        await races.leave(uow, player_id, round.racing.race_id)
    return Receipt(round_id, uow)


async def read_settled(uow: UnitOfWork, round_id: str) -> Receipt:
    """Changes nothing, unless it finds a timer overdue."""
    round = await uow.get(ROUND(round_id))
    if round.day:
        await days.settle(uow, round.day)
    if round.entry:
        await races.settle(uow, round.entry.race_id)
    return Receipt(round_id, uow)


async def read_all_settled(uow: UnitOfWork, round_ids: Sequence[str]) -> StreamReader:
    """Seals the day of any of these that has been left open for too long."""
    found = await uow.find_all(map(ROUND, round_ids))
    return await days.settle_all(uow, {round.day for round in found if round.day and not round.is_over})


def _own(round: Round, player_id: str) -> Round:
    if round.player_id != player_id:
        raise Forbidden("This is another player's round.")
    return round


async def _settled(uow: UnitOfWork, round: Round) -> Round:
    """The round once time has had its effect. In the usual case this loads nothing more."""
    if round.racing and uow.now >= round.racing.ends_at:
        await races.settle(uow, round.racing.race_id)
        round = await uow.get(ROUND(round.id))
    if round.day and round.day < uow.today and (await days.settle(uow, round.day)).sealed:
        round = round.once_sealed()
    uow.keep()
    return round


def _canonical(typed: str | float) -> str | float:
    """Two spellings of one guess are the same request."""
    try:
        return guess_digits(typed) if isinstance(typed, str) else typed
    except InvalidGuess:
        return typed
