"""The ways into a race."""

from clients.terminal.context import CommandError, GameContext
from clients.terminal.racing import RaceScreen
from codebreak_client import Race

_PATIENCE_S = 120


async def host(context: GameContext, *words: str) -> None:
    """Hosts a race, on today's code unless the words name a ruleset or say "fresh". A number is seats."""
    seats = next((int(word) for word in words if word.isdecimal()), None)
    codes = [word.lower() for word in words if not word.isdecimal()]
    ruleset = next((context.ruleset(word).id for word in codes if word != "fresh"), None)
    player_id = await context.player_id()
    race = await context.client.races.create(source="fresh" if codes else None, ruleset=ruleset, seats=seats)
    await _enter(context, player_id, race)


async def join(context: GameContext, invite: str) -> None:
    await _enter(context, await context.player_id(), await context.client.races.join(invite))


async def bot(context: GameContext, *words: str) -> None:
    lowered = [word.lower() for word in words]
    ruleset = next((context.ruleset(word).id for word in lowered if word not in ("easy", "hard")), None)
    player_id = await context.player_id()
    race = await context.client.races.create(bot="hard" if "hard" in lowered else "easy", ruleset=ruleset)
    await _enter(context, player_id, race)


async def rejoin(context: GameContext) -> None:
    player_id = await context.player_id()
    if (current := (await context.client.inbox.get()).race) is None:
        raise CommandError("You have no seat in a race.")
    await _enter(context, player_id, await context.client.races.get(current.id))


async def rematch(context: GameContext) -> None:
    player_id = await context.player_id()
    latest = (await context.client.races.history().page(limit=1)).items
    if not latest:
        raise CommandError("You have not raced yet.")
    await _enter(context, player_id, await context.client.races.rematch(latest[0].id))


async def _enter(context: GameContext, player_id: str, race: Race) -> None:
    async with context.client.live(patience_s=_PATIENCE_S) as live, live.follow_race(race.id) as following:
        if following.value.status == "lobby":
            await context.client.races.ready(race.id)
        await RaceScreen(context, player_id, live, following).run()
