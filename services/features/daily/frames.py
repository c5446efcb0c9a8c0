"""Guessing at one's Daily over a socket, with no request to start it."""

from datetime import date
from typing import Annotated

from msgspec import Meta

from domain.daily.attempt import ATTEMPT
from domain.daily.day import DAY
from domain.games import MAIN, DailyId
from domain.puzzles.round import ROUND
from services.commands.unit_of_work import Receipt, UnitOfWork
from services.features.daily.commands.round_starts import start_daily
from services.features.daily.lookups import game_id
from services.features.puzzles.commands.rounds import is_retry
from services.features.puzzles.topics import GuessFrame, ReplyFrame, answer_guess
from services.infra.limits import costs
from services.live.frames import Frame, FrameHandler
from services.live.own_commands import OwnCommands
from services.views.requests import GameField, Guess


class DailyGuessFrame(Frame, tag="daily_guess"):
    """A guess at today's Daily, which is started if need be."""

    id: str
    day: Annotated[
        date,
        Meta(description="Any but today is `wrong_day`, so one that is sent again cannot land on the next."),
    ]
    guess: Guess
    turn: int | None = None
    game: GameField = MAIN


class RoundChangedFrame(Frame, tag="round_changed"):
    """The round of the socket's last `daily_guess` may have been changed elsewhere. It is sent once."""

    round_id: str


async def _start(uow: UnitOfWork, player_id: str, frame: DailyGuessFrame) -> Receipt:
    """A guess that was stored before midnight may be sent again after it."""
    if frame.day != uow.today:
        attempt = await uow.get(ATTEMPT(player_id, DailyId(await game_id(uow, frame.game), frame.day)))
        if attempt.round_id and await is_retry(uow, attempt.round_id, frame.guess, frame.turn, frame.id):
            return Receipt(attempt.round_id, uow)
    return await start_daily(uow, player_id, day=frame.day, game=frame.game)


async def _guess(commands: OwnCommands, frame: DailyGuessFrame) -> ReplyFrame:
    started = await commands.run(lambda uow, me: _start(uow, me, frame))
    round = await started.streams.get(ROUND(started.id))
    commands.remember(started.streams, ROUND(round.id))
    reply = await answer_guess(commands, GuessFrame(frame.id, round.id, frame.guess, frame.turn))
    changed = RoundChangedFrame(round.id)
    if reply.round.position > started.streams.position:
        await commands.tell_of_change(
            {ROUND(round.id).name, DAY(round.daily).name}, reply.round.position, changed
        )
    else:  # a retry, which is answered as the round stood then
        commands.tell(changed)
    return reply


DAILY_GUESSING = FrameHandler(DailyGuessFrame, [ReplyFrame, RoundChangedFrame], _guess, costs.GUESS)
