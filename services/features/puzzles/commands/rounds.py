"""Commands on a round that has started."""

from domain.daily.day import DAY
from domain.language import Phrase
from domain.players.player import PLAYER
from domain.puzzles import round as rounds
from domain.puzzles.guesses import spell
from domain.puzzles.round import ROUND, Guess, Round
from domain.refusals import Forbidden, InvalidGuess
from projections.word_lists import fetch_lists
from services.commands.unit_of_work import Receipt, UnitOfWork
from services.features.puzzles.hooks import BEFORE_PLAY, BEFORE_READ, FINISHED, RESIGNED
from services.features.puzzles.lookups import rounds_of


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
    if first := await uow.done_before(stream, key, (_canonical(round, typed), turn)):
        return Receipt(round_id, first)
    round = await _settled(uow, round)
    await fetch_lists(uow.database, round.rules)
    round = await uow.emit(stream, rounds.guess(round, Guess(typed, turn, uow.now)))
    if round.is_over:
        await uow.hooks.run(FINISHED, uow, round)
    return Receipt(round_id, uow)


async def is_retry(uow: UnitOfWork, round_id: str, typed: str | float, turn: int | None, key: str) -> bool:
    """Whether `guess` would give an earlier answer, and store nothing."""
    stream = ROUND(round_id)
    return await uow.done_before(stream, key, (_canonical(await uow.get(stream), typed), turn)) is not None


async def resign(uow: UnitOfWork, player_id: str, round_id: str) -> Receipt:
    round = await _settled(uow, _own(await uow.get(ROUND(round_id)), player_id))
    await uow.emit(ROUND(round_id), rounds.resign(round, uow.now))
    await uow.hooks.run(RESIGNED, uow, round)
    return Receipt(round_id, uow)


async def read_settled(uow: UnitOfWork, round_id: str) -> Receipt:
    """Changes nothing, unless it finds a timer overdue."""
    await uow.hooks.run(BEFORE_READ, uow, await uow.get(ROUND(round_id)))
    return Receipt(round_id, uow)


def _own(round: Round, player_id: str) -> Round:
    if round.player_id != player_id:
        raise Forbidden(Phrase("refusal-not-your-round"))
    return round


async def _settled(uow: UnitOfWork, round: Round) -> Round:
    """The round once time has had its effect. In the usual case this loads nothing more."""
    await uow.hooks.run(BEFORE_PLAY, uow, round)
    uow.keep()
    round = await uow.get(ROUND(round.id))
    is_sealed = round.day and round.day < uow.today and (await uow.get(DAY(round.daily))).sealed
    return round.once_sealed() if is_sealed else round


def _canonical(round: Round, typed: str | float) -> str | float:
    """Two spellings of one guess are the same request."""
    try:
        return "".join(spell(round.rules, typed)) if isinstance(typed, str) else typed
    except InvalidGuess:
        return typed


async def transfer_all(uow: UnitOfWork, guest_id: str, account_id: str) -> None:
    for round in await rounds_of(uow, await uow.get(PLAYER(guest_id))):
        await uow.emit(ROUND(round.id), rounds.transfer(round, account_id))
