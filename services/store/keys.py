"""Reads operators' keys. Only a hash of each token is stored."""

from datetime import datetime
from typing import NamedTuple

from domain.operators import Operator, Scope
from services.store.database import Database

TOKEN_PREFIX = "cbk_"


class KeyRow(NamedTuple):
    id: str
    name: str
    scopes: list[Scope]
    created_at: datetime
    revoked_at: datetime | None


class Keys:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def holder(self, token_hash: bytes) -> Operator | None:
        """None if no key has that token, or it has been revoked."""
        rows = await self._database.fetch(
            "SELECT id, name, scopes FROM keys WHERE token_hash = $1 AND revoked_at IS NULL", token_hash
        )
        return next((Operator(id, name, tuple(scopes)) for id, name, scopes in rows), None)

    async def exist(self) -> bool:
        return bool(await self._database.fetch("SELECT true FROM keys LIMIT 1"))

    async def all(self) -> list[KeyRow]:
        """Revoked ones too, oldest first."""
        rows = await self._database.fetch(
            f"SELECT {', '.join(KeyRow._fields)} FROM keys ORDER BY created_at, id"
        )
        return [KeyRow(*row) for row in rows]
