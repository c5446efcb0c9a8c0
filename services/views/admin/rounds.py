"""A round, for an operator to replay."""

from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct

from domain.refusals import RoundNotOver, Spoiler
from domain.round import Withdrawal
from domain.streams import ROUND
from services.views.analysis import Analysis, view_analysis
from services.views.context import ViewContext
from services.views.rounds import view_round
from services.views.shapes import Round


class RoundDetails(Struct):
    round: Round
    withdrawn: Annotated[Withdrawal | None, Meta(description="Why it does not count, if it does not.")]
    analysis: Annotated[
        Analysis | None, Meta(description="Null while the round is open, or its digits are hidden.")
    ]


async def view_round_details(context: ViewContext, round_id: str) -> RoundDetails:
    analysis = None
    with suppress(Spoiler, RoundNotOver):
        analysis = await view_analysis(context, round_id)
    withdrawal = (await context.streams.get(ROUND(round_id))).withdrawal
    return RoundDetails(await view_round(context, round_id), withdrawal, analysis)
