"""Pages through a ranked table by its index, so that any page costs the same as the first."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from asyncpg import Record

from projections.projection import Connection


@dataclass(frozen=True)
class RankedTable:
    """Rows of `table` that share a value of `group`, in the ascending order of `order`.

    The first of those columns is `deficit`, which is minus the points. Pages leave out `hidden` rows.
    """

    table: str
    group: str
    order: dict[str, str]
    """Column names, the last being `player_id`, each with the widest SQL type that it compares with."""
    extra: str
    """The column that follows those in each row."""

    async def row_of(self, connection: Connection, group: object, player_id: str) -> Record | None:
        return await connection.fetchrow(f"{self._select} AND player_id = $2", group, player_id)

    async def rows_of(self, connection: Connection, group: object, player_ids: Sequence[str]) -> list[Record]:
        return await connection.fetch(
            f"{self._select} AND player_id = ANY($2) {self._sorted('ASC')}", group, player_ids
        )

    async def hidden_points(self, connection: Connection, group: object) -> Counter[int]:
        """How many hidden rows have each number of points."""
        rows = await connection.fetch(
            f"SELECT -deficit, count(*) FROM {self.table} WHERE {self.group} = $1 AND hidden GROUP BY 1",
            group,
        )
        return Counter(dict(map(tuple, rows)))

    async def page(
        self,
        connection: Connection,
        group: object,
        after: Sequence[object] | None,
        limit: int,
        around: str | None,
    ) -> list[Record]:
        """Up to `limit` rows and one to spare. With `around`, that player's is in the middle."""
        own_row = f"{self._select} AND player_id = $2 AND NOT hidden"
        if around and (own := await connection.fetchrow(own_row, group, around)):
            place = tuple(own)[:-1]
            before = await self._beyond(connection, group, place, (limit - 1) // 2, "DESC")
            return [
                *before[::-1],
                own,
                *await self._beyond(connection, group, place, limit - len(before), "ASC"),
            ]
        return await self._beyond(connection, group, after, limit + 1, "ASC")

    async def _beyond(
        self,
        connection: Connection,
        group: object,
        place: Sequence[object] | None,
        limit: int,
        direction: str,
    ) -> list[Record]:
        given = ", ".join(f"${number}::{type}" for number, type in enumerate(self.order.values(), 3))
        bound = (
            f"AND ({', '.join(self.order)}) {'>' if direction == 'ASC' else '<'} ({given})" if place else ""
        )
        return await connection.fetch(
            f"{self._select} AND NOT hidden {bound} {self._sorted(direction)} LIMIT $2",
            group,
            limit,
            *place or (),
        )

    @property
    def _select(self) -> str:
        return f"SELECT {', '.join(self.order)}, {self.extra} FROM {self.table} WHERE {self.group} = $1"

    def _sorted(self, direction: str) -> str:
        return "ORDER BY " + ", ".join(f"{column} {direction}" for column in self.order)
