"""Reads that span several streams, and that both commands and views need."""

from datetime import date

from domain.attempt import Attempt
from domain.catalog import id_of
from domain.group import Group
from domain.player import Player
from domain.race import placing
from domain.race.state import Race
from domain.refusals import NotFound
from domain.round import Round
from domain.rulesets import DEFAULT_RULESET, RULESETS, Ruleset
from domain.streams import ATTEMPT, CATALOG, GROUP, IMPORTS, PLAYER, RACE, RELATIONSHIPS, ROUND
from services.store.stream_reader import StreamReader


async def daily_of(streams: StreamReader, player_id: str, day: date | None) -> Round | None:
    """The player's Daily round that counts for that day. None too for a fresh code, which has no day."""
    if day is None:
        return None
    round_id = (await streams.get(ATTEMPT(player_id, day))).round_id
    return await streams.get(ROUND(round_id)) if round_id else None


async def current_player(streams: StreamReader, player_id: str) -> Player:
    """The player that an id now stands for: the account, if the id is a merged guest's."""
    player = await streams.get(PLAYER(player_id))
    return await streams.get(PLAYER(player.merged_into)) if player.merged_into else player


async def played_by(streams: StreamReader, player: Player) -> tuple[list[Round], list[Race]]:
    """Every round and race of a player's, including those from before any merge."""
    keys = [name.split(":") for name in await streams.begun_by([player.id, *player.former_ids])]
    return (
        await streams.find_all(ROUND(id) for kind, id in keys if kind == ROUND.name),
        await streams.find_all(RACE(id) for kind, id in keys if kind == RACE.name),
    )


async def imported_by(streams: StreamReader, player: Player, since: date = date.min) -> dict[date, Attempt]:
    """The player's attempts that hold an imported result, whether or not it still counts, oldest first."""
    if not player.has_external_id:
        return {}
    days = sorted(day for day in (await streams.get(IMPORTS(player.id))).days if day >= since)
    return dict(zip(days, await streams.find_all(ATTEMPT(player.id, day) for day in days), strict=True))


async def certain_places(streams: StreamReader, race: Race) -> dict[str, int]:
    """By round id."""
    rounds = await streams.find_all(map(ROUND, race.round_ids))
    return placing.certain_places(race, {round.id: len(round.rows) for round in rounds})


async def ruleset_named(streams: StreamReader, typed: str | None) -> Ruleset:
    """The default for None. One that is built in costs no load."""
    if typed is None:
        return DEFAULT_RULESET
    return RULESETS.get(id_of(typed)) or (await streams.get(CATALOG())).named(typed)


async def existing_player(streams: StreamReader, player_id: str) -> Player:
    """As `current_player`, for an operator. The player may be banned, but not erased."""
    if (player := await current_player(streams, player_id)).status == "erased":
        raise NotFound("This player has been erased.")
    return player


async def open_group(streams: StreamReader, group_id: str) -> Group:
    if not (group := await streams.get(GROUP(group_id))).members:
        raise NotFound("There is no such group.")
    return group


async def are_company(streams: StreamReader, player_id: str, other_id: str) -> bool:
    """Whether two different players are friends or group-mates. For friends it loads only the first's."""
    own = await streams.get(RELATIONSHIPS(player_id))
    if own.relation_to(other_id) == "friends":
        return True
    return player_id != other_id and own.is_company(other_id, await streams.get(RELATIONSHIPS(other_id)))
