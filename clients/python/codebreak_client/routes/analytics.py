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


class RankedOpener(Struct, frozen=True, kw_only=True):
    """The guesses that a round takes after this opener. `low` to `high` is a 95% interval for `estimate`."""

    guess: str
    rounds: int
    average: float
    estimate: float
    low: float
    high: float


class Cohort(Struct, frozen=True, kw_only=True):
    """Those who began in the week from this Monday, and how many of them played in each week after it."""

    week: date
    players: int
    weeks: tuple[Share, ...]


class RaceFunnel(Struct, frozen=True, kw_only=True):
    created: int
    joined: Share
    started: Share
    finished: Share
    host_left: Share
    timed_out: Share
    seats_taken: int
    racers_started: Share
    racers_finished: Share
    racers_left: Share
    racers_out_of_time: Share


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
    ranked_openers: tuple[RankedOpener, ...] = ()
    cohorts: tuple[Cohort, ...] = ()
    race_funnel: RaceFunnel | None = None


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
        scope: str | None = None,
        played: str | None = None,
    ) -> GuessAnalytics:
        """How people guess: by default, in every Daily so far under today's ruleset.

        `scope` is `all`, `me`, `friends` or `group:ID`, and `played` is `all`, `solo` or `raced`.
        """
        if only_mine and scope not in (None, "me"):
            raise ValueError(f"only_mine means the scope 'me', so it cannot go with {scope!r}.")
        days = {"from": first_day, "to": last_day}
        segment = {"scope": "me" if only_mine else scope, "played": played}
        return await self._transport.get(
            GuessAnalytics, "/v1/analytics/guesses", ruleset=ruleset, mode=mode, **segment, **days
        )
