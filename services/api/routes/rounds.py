from typing import Annotated

from litestar import Router, get, post
from litestar.params import FromPath, JSONBody, QueryParameter
from msgspec import Meta, Struct

from domain.rulesets import DEFAULT_RULESET, ruleset_named
from domain.share import share
from domain.streams import ROUND
from services.api.call import TOKEN_OPTIONAL, Call, IdempotencyKey
from services.api.params import DEFAULT_LIMIT, Cursor, Limit
from services.api.replay import replay
from services.commands import rounds, starts
from services.guessing import make_guess
from services.live.topics.play import RoundTopic
from services.views.events import PublicEvent
from services.views.rounds import as_seen, view_round
from services.views.shapes import Page, Round

Turn = Annotated[int | None, QueryParameter(ge=0, description="The round as it stood after this guess.")]


class NewPractice(Struct, frozen=True):
    ruleset: str | None = None


class NewGuess(Struct, frozen=True):
    guess: Annotated[str | int | float, Meta(description="A string. A number is `invalid_guess`.")]
    turn: int | None = None


class ShareText(Struct):
    text: str
    plain_text: str
    url: str


@post("/practice/rounds")
async def start_practice(
    request: Call, data: JSONBody[NewPractice] = NewPractice(), key: IdempotencyKey = None
) -> Round:
    """Start an Unlimited round, on a code that the player has not met."""
    rules = DEFAULT_RULESET if data.ruleset is None else ruleset_named(data.ruleset)
    receipt = await request.backend.run(starts.start_practice, request.caller.id, rules, key)
    return await view_round(request.lens(receipt.snapshot), receipt.id)


@get("/rounds/{id:str}", opt=TOKEN_OPTIONAL)
async def get_round(request: Call, id: FromPath[str], turn: Turn = None) -> Round:
    """A round, with the digits that the viewer may see."""
    receipt = await request.backend.run(rounds.look, id)
    return await view_round(request.lens(receipt.snapshot), id, turn)


@post("/rounds/{id:str}/guesses", status_code=200)
async def guess(
    request: Call, id: FromPath[str], data: JSONBody[NewGuess], key: IdempotencyKey = None
) -> Round:
    """Make a guess. With `turn`, it is refused unless that turn is next. A refusal costs no turn."""
    # Most guesses take `services.api.shortcut` instead, which must stay in step with this.
    return await make_guess(request.backend, request.caller, id, data.guess, data.turn, key)


@post("/rounds/{id:str}/resign", status_code=200)
async def resign(request: Call, id: FromPath[str]) -> Round:
    """Give up a practice round, or forfeit a fresh-code race. A Daily cannot be resigned."""
    receipt = await request.backend.run(rounds.resign, request.caller.id, id)
    return await view_round(request.lens(receipt.snapshot), id)


@get("/rounds/{id:str}/events", opt=TOKEN_OPTIONAL)
async def replay_round(
    request: Call, id: FromPath[str], cursor: Cursor = None, limit: Limit = DEFAULT_LIMIT
) -> Page[PublicEvent]:
    """The round's events, in order."""
    return await replay(request, RoundTopic(id, request.viewer_id), cursor, limit)


@get("/rounds/{id:str}/share", opt=TOKEN_OPTIONAL)
async def share_round(request: Call, id: FromPath[str]) -> ShareText:
    """A finished round as text to paste, naming no guess and no code, with a link to its replay."""
    lens = request.lens((await request.backend.run(rounds.look, id)).snapshot)
    round, _ = await as_seen(lens, await lens.snapshot.get(ROUND(id)))
    return ShareText(*share(round), url=f"{request.base_url}#/rounds/{id}")


router = Router(
    "/v1",
    route_handlers=[start_practice, get_round, guess, resign, replay_round, share_round],
    tags=["Rounds"],
)
