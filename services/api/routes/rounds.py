from typing import Annotated

from litestar import Router, get, post
from litestar.params import FromPath, JSONBody, QueryParameter

from domain.parsing import read_day
from services.api.params import DEFAULT_LIMIT, Cursor, Limit
from services.api.request import CALLED_DIRECTLY, GUESSING, TOKEN_OPTIONAL, ApiRequest, IdempotencyKey
from services.commands import round_starts, rounds
from services.infra.limits import costs
from services.store.lookups import ruleset_named
from services.views.days import ArchiveComparison, view_comparison
from services.views.events import PublicEvent
from services.views.replay import view_round_events
from services.views.requests import NewGuess, NewPractice
from services.views.rounds import ShareText, view_round, view_share
from services.views.shapes import Page, Round

Turn = Annotated[int | None, QueryParameter(ge=0, description="The round as it stood after this guess.")]


@post("/practice/rounds", cost=costs.CREATION)
async def start_practice(
    request: ApiRequest, data: JSONBody[NewPractice] = NewPractice(), key: IdempotencyKey = None
) -> Round:
    """Start an Unlimited round, on a code that the player has not met or on a sealed day's."""
    rules, me = await ruleset_named(request.backend.streams(), data.ruleset), request.caller.id
    if data.day is None:
        receipt = await request.store(round_starts.start_practice, me, rules, key)
    else:
        day, ruleset = read_day(data.day) or request.backend.sources.today, data.ruleset and rules.id
        receipt = await request.store(round_starts.start_archived, me, day, ruleset, key)
    return await view_round(request.context(receipt.streams), receipt.id)


@get("/rounds/{id:str}", opt=TOKEN_OPTIONAL, cost=costs.LIGHT)
async def get_round(request: ApiRequest, id: FromPath[str], turn: Turn = None) -> Round:
    """A round, with the digits that the viewer may see."""
    receipt = await request.backend.run(rounds.read_settled, id)
    return await view_round(request.context(receipt.streams), id, turn)


@post("/rounds/{id:str}/guesses", status_code=200, opt=CALLED_DIRECTLY | GUESSING, cost=costs.GUESS)
async def guess(
    request: ApiRequest, id: FromPath[str], data: JSONBody[NewGuess], key: IdempotencyKey = None
) -> Round:
    """Make a guess. With `turn`, it is refused unless that turn is next. A refusal costs no turn."""
    return await request.backend.guess(request.guesser, id, data.guess, turn=data.turn, key=key)


@post("/rounds/{id:str}/resign", status_code=200, cost=costs.LIGHT)
async def resign(request: ApiRequest, id: FromPath[str]) -> Round:
    """Give up a practice round, or forfeit a fresh-code race. A Daily cannot be resigned."""
    receipt = await request.backend.run(rounds.resign, request.caller.id, id)
    return await view_round(request.context(receipt.streams), id)


@get("/rounds/{id:str}/events", opt=TOKEN_OPTIONAL, cost=costs.LISTING)
async def replay_round(
    request: ApiRequest, id: FromPath[str], cursor: Cursor = None, limit: Limit = DEFAULT_LIMIT
) -> Page[PublicEvent]:
    """The round's events, in order."""
    receipt = await request.backend.run(rounds.read_settled, id)
    return await view_round_events(request.context(receipt.streams), id, cursor, limit)


@get("/rounds/{id:str}/share", opt=TOKEN_OPTIONAL, cost=costs.LIGHT)
async def share_round(request: ApiRequest, id: FromPath[str]) -> ShareText:
    """A finished round as text to paste, naming no guess and no code, with a link to its replay."""
    receipt = await request.backend.run(rounds.read_settled, id)
    return await view_share(request.context(receipt.streams), id, request.page_url)


@get("/rounds/{id:str}/comparison", opt=TOKEN_OPTIONAL, cost=costs.LISTING)
async def compare_round(request: ApiRequest, id: FromPath[str]) -> ArchiveComparison:
    """How a finished round from the archive compares with the players of its day."""
    return await view_comparison(request.context(), id)


router = Router(
    "/v1",
    route_handlers=[start_practice, get_round, guess, resign, replay_round, share_round, compare_round],
    tags=["Rounds"],
)
