"""A guess and its reply, whether it came over HTTP or a socket."""

from services.backend import Backend
from services.commands import rounds
from services.store.identity import Caller
from services.views.lens import Lens
from services.views.rounds import view_round
from services.views.shapes import Round


async def make_guess(
    backend: Backend, caller: Caller, round_id: str, typed: str | float, turn: int | None, key: str | None
) -> Round:
    receipt = await backend.run(rounds.guess, caller.id, round_id, typed, turn, key)
    return await view_round(Lens(backend, caller, receipt.snapshot), round_id)
