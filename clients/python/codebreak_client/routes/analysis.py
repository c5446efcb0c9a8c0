from msgspec import Struct

from codebreak_client.transport import Transport, segment


class TurnAnalysis(Struct, frozen=True, kw_only=True):
    turn: int
    guess: str
    before: int
    after: int
    bits: float
    possible: bool
    ruled_out_by: int | None
    """The first turn whose clue ruled this guess out."""
    expected_left: float
    best_guess: str
    best_expected_left: float
    skill: int
    luck: int
    approximate: bool = False
    """Whether the best guess comes from a bounded search, so that a better one may exist."""


class Analysis(Struct, frozen=True, kw_only=True):
    skill: int | None
    """None, as is luck, for a round without a guess."""
    luck: int | None
    turns: tuple[TurnAnalysis, ...]


class Hint(Struct, frozen=True, kw_only=True):
    codes_left: int
    suggestion: str
    approximate: bool = False
    """Whether the suggestion comes from a bounded search, so that a better one may exist."""


class AnalysisRoutes:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def of(self, round_id: str) -> Analysis:
        """Rates each guess of a finished round whose code one may see."""
        return await self._transport.get(Analysis, f"/v1/rounds/{segment(round_id)}/analysis")

    async def hint(self, round_id: str) -> Hint:
        """Suggests a guess in one's own open practice round."""
        return await self._transport.get(Hint, f"/v1/rounds/{segment(round_id)}/hint")
