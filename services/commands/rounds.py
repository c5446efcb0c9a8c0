"""Commands on a round that has started."""

from domain import round as rounds
from domain.calendar import day_of
from domain.refusals import Forbidden, InvalidGuess
from domain.round import Guess, Round
from domain.streams import ROUND
from domain.typed import guess_digits
from services.commands import days, races
from services.commands.change import Change, Receipt


async def guess(
    change: Change,
    player_id: str,
    round_id: str,
    typed: str | float,
    turn: int | None = None,
    key: str | None = None,
) -> Receipt:
    stream = ROUND(round_id)
    round = _own(await change.get(stream), player_id)
    if first := await change.done_before(stream, key, (_canonical(typed), turn)):
        return Receipt(round_id, first)
    round = await _settled(change, round)
    round = await change.emit(stream, rounds.guess(round, Guess(typed, turn, change.now)))
    if round.is_over and round.racing:
        await races.finish(change, round.racing.race_id, round)
    return Receipt(round_id, change)


async def resign(change: Change, player_id: str, round_id: str) -> Receipt:
    round = await _settled(change, _own(await change.get(ROUND(round_id)), player_id))
    await change.emit(ROUND(round_id), rounds.resign(round, change.now))
    if round.racing:
        await races.leave(change, player_id, round.racing.race_id)
    return Receipt(round_id, change)


async def look(change: Change, round_id: str) -> Receipt:
    """Changes nothing, unless it finds a timer overdue."""
    round = await change.get(ROUND(round_id))
    if round.day:
        await days.settle(change, round.day)
    if round.heat:
        await races.settle(change, round.heat.race_id)
    return Receipt(round_id, change)


def _own(round: Round, player_id: str) -> Round:
    if round.player_id != player_id:
        raise Forbidden("This is another player's round.")
    return round


async def _settled(change: Change, round: Round) -> Round:
    """The round once time has had its effect. In the usual case this loads nothing more."""
    if round.racing and change.now >= round.racing.ends_at:
        await races.settle(change, round.racing.race_id)
        round = await change.get(ROUND(round.id))
    if round.day and round.day < day_of(change.now) and (await days.settle(change, round.day)).sealed:
        round = round.once_sealed()
    change.keep()
    return round


def _canonical(typed: str | float) -> str | float:
    """Two spellings of one guess are the same request."""
    try:
        return guess_digits(typed) if isinstance(typed, str) else typed
    except InvalidGuess:
        return typed
