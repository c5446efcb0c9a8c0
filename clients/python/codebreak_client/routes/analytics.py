from datetime import date

from msgspec import Struct

from codebreak_client.transport import Transport


class Share(Struct, frozen=True, kw_only=True):
    count: int
    of: int
    percent: float | None


class Opener(Struct, frozen=True, kw_only=True):
    guess: str
    rounds: int
    solved: int
    average_guesses: float | None


class HeatmapRow(Struct, frozen=True, kw_only=True):
    position: int
    counts: dict[str, int]


class TurnFigures(Struct, frozen=True, kw_only=True):
    turn: int
    guesses: int
    median_thinking_s: int | None
    drop_off: Share
    shown_guesses: int
    consistent: Share
    average_codes_left: float | None


class DayFigures(Struct, frozen=True, kw_only=True):
    day: date
    players: int
    new_players: int
    rounds: int
    solved: Share
    average_guesses: float | None
    par: int | None
    over_par: float | None
    day_1: Share | None
    day_7: Share | None


class Retention(Struct, frozen=True, kw_only=True):
    day_1: Share
    day_7: Share


class GuessAnalytics(Struct, frozen=True, kw_only=True):
    ruleset: str
    mode: str
    first_day: date
    last_day: date
    rounds: int
    guesses: int
    solved: Share
    average_guesses: float | None
    distribution: dict[str, int]
    hidden_days: tuple[date, ...]
    shown_rounds: int
    shown_guesses: int
    openers: tuple[Opener, ...]
    heatmap: tuple[HeatmapRow, ...]
    consistent: Share
    turns: tuple[TurnFigures, ...]
    days: tuple[DayFigures, ...]
    retention: Retention


class AnalyticsRoutes:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def guesses(
        self,
        *,
        ruleset: str | None = None,
        mode: str | None = None,
        first_day: date | str | None = None,
        last_day: date | str | None = None,
        only_mine: bool = False,
    ) -> GuessAnalytics:
        """How people guess: by default, in every Daily so far under today's ruleset."""
        days = {"from": first_day, "to": last_day}
        scope = "me" if only_mine else None
        return await self._transport.get(
            GuessAnalytics, "/v1/analytics/guesses", ruleset=ruleset, mode=mode, scope=scope, **days
        )
