"""Reads players' names."""

from collections.abc import Iterable
from operator import itemgetter
from typing import Literal, NamedTuple

from asyncpg import Record

from services.store.batcher import Batcher
from services.store.database import Database

PLAYERS = """
    SELECT found.* FROM unnest($1::text[]) AS wanted, LATERAL (
        SELECT id AS asked, CASE kind WHEN 'human' THEN coalesce(alias_of, id) ELSE id END AS id,
               coalesce(name, (SELECT name FROM players AS named WHERE named.id = players.alias_of)) AS name,
               kind, coalesce(alias_of, id) AS named_after,
               CASE WHEN alias_of IS NULL THEN banned_at
                    ELSE (SELECT banned_at FROM players AS named WHERE named.id = players.alias_of)
               END IS NOT NULL AS is_banned,
               username, friend_code, external_id IS NOT NULL AS has_external_id
        FROM players WHERE id = wanted COLLATE "C" LIMIT 1
    ) AS found
"""


class Profile(NamedTuple):
    """What others may know of a player."""

    id: str
    name: str
    kind: Literal["human", "ghost", "bot", "deleted"]
    named_after: str
    """Whose name this is: the account's for a merged guest, and the friend's for a ghost."""
    is_banned: bool = False
    """Whether that player is, so that only operators may see the name."""


class OwnProfile(NamedTuple):
    """What a player may know of themselves."""

    id: str
    name: str
    username: str | None
    friend_code: str
    has_external_id: bool


_profile, _own_profile = itemgetter(*Profile._fields), itemgetter(*OwnProfile._fields)


class Profiles:
    def __init__(self, database: Database) -> None:
        self._connection = database.dedicated()
        self._lookups = Batcher(self._find)

    async def of(self, ids: Iterable[str]) -> dict[str, Profile]:
        """By the id asked for, which for a merged guest is not the id of the answer."""
        wanted = set(ids)
        rows = await self._lookups.submit(wanted) if wanted else {}
        return {
            id: Profile(*_profile(rows[id])) if id in rows else Profile(id, "Deleted player", "deleted", id)
            for id in wanted
        }

    async def name_of(self, player_id: str) -> str:
        return (await self.of([player_id]))[player_id].name

    async def own(self, player_id: str) -> OwnProfile | None:
        """None if the player has been merged, banned or erased."""
        row = (await self._lookups.submit({player_id})).get(player_id)
        return OwnProfile(*_own_profile(row)) if row and row["friend_code"] and not row["is_banned"] else None

    async def _find(self, requests: list[set[str]]) -> list[dict[str, Record]]:
        rows = await self._connection.fetch(PLAYERS, [id for id in set().union(*requests) if "\0" not in id])
        return [{row["asked"]: row for row in rows}] * len(requests)
