"""Records an operator's action, in the same commit as its effects."""

from domain.operators import Action, Attribution, OperatorActed
from domain.streams import ACTION
from services.commands.unit_of_work import UnitOfWork
from services.store import writes


async def record_change(
    uow: UnitOfWork,
    by: Attribution,
    action: Action,
    *,
    player_id: str | None = None,
    subject_id: str | None = None,
) -> None:
    """Records the action only if the command has changed something, so a repeat leaves no second entry."""
    if uow.has_own_events:
        await record(uow, by, action, player_id=player_id, subject_id=subject_id)


async def record(
    uow: UnitOfWork,
    by: Attribution,
    action: Action,
    *,
    player_id: str | None = None,
    subject_id: str | None = None,
) -> None:
    id = uow.new_id("", "action", None)
    uow.assume_new(ACTION(id))
    await uow.emit(ACTION(id), [OperatorActed(id, by.key_id, action, player_id, subject_id)])
    if by.reason:
        # A reason is erased with its player, except the reason for that erasure.
        erased_with = None if action == "erase" else player_id
        uow.write(writes.insert("reasons", action_id=id, player_id=erased_with, reason=by.reason))
