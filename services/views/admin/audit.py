"""Operators, and what they have done."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from domain.operators import ADMIN_TOKEN, COMMAND_LINE, SCOPES, Action, Operator, Scope
from projections import audit
from projections.audit import AuditFilter
from services.store.lookups import current_player
from services.views.context import ViewContext
from services.views.paging import cut, read_cursor
from services.views.shapes import Page, Player


class OwnKey(Struct):
    id: str
    name: str
    scopes: Annotated[list[Scope], Meta(description="Every scope, for a key that has `admin`.")]


class AuditEntry(Struct):
    id: str
    at: datetime
    key_id: Annotated[str, Meta(description="A key's id, `admin-token` or `command-line`.")]
    key_name: str
    action: Action
    player: Annotated[Player | None, Meta(description="Whom the action concerns.")]
    subject_id: Annotated[
        str | None, Meta(description="The round, group, ruleset, webhook, key or entry that was acted on.")
    ]
    reason: Annotated[str | None, Meta(description="Null if none was given, or it has been erased.")]


def show_own_key(operator: Operator) -> OwnKey:
    return OwnKey(operator.key_id, operator.name, [scope for scope in SCOPES if operator.has(scope)])


async def view_audit(
    context: ViewContext,
    cursor: str | None,
    limit: int,
    *,
    player_id: str | None = None,
    key_id: str | None = None,
    with_sign_ins: bool = True,
) -> Page[AuditEntry]:
    if key_id is not None and not key_id.isprintable():
        return Page([])
    player = None if player_id is None else await current_player(context.streams, player_id)
    wanted = AuditFilter([player.id, *player.former_ids] if player else None, key_id, with_sign_ins)
    async with context.read(audit.AUDIT) as reading:
        found = await audit.latest(reading.connection, wanted, read_cursor(cursor, int), limit + 1)
    page, next = cut(found, limit, lambda acted: acted.position)
    identities = context.sources.identities
    names = {each.key_id: each.name for each in (ADMIN_TOKEN, COMMAND_LINE)}
    names |= {key.id: key.name for key in await identities.keys.all()}
    reasons = await identities.notes.reasons([acted.id for acted in page])
    players = await context.players(acted.player_id for acted in page if acted.player_id)
    entries = [
        AuditEntry(
            id=acted.id,
            at=acted.at,
            key_id=acted.key_id,
            key_name=names[acted.key_id],
            action=acted.action,
            player=players[acted.player_id] if acted.player_id else None,
            subject_id=acted.subject_id,
            reason=reasons.get(acted.id),
        )
        for acted in page
    ]
    return Page(entries, next)
