"""The ways into a race."""

from clients.terminal.racing import Racing
from clients.terminal.sitting import Mistake, Sitting
from codebreak_client import Race

_PATIENCE_S = 120


async def host(sitting: Sitting, *words: str) -> None:
    """On today's code, unless the words name a ruleset or say "fresh". A number is the seats."""
    seats = next((int(word) for word in words if word.isdecimal()), None)
    codes = [word.lower() for word in words if not word.isdecimal()]
    ruleset = next((sitting.ruleset(word).id for word in codes if word != "fresh"), None)
    player_id = await sitting.player_id()
    race = await sitting.client.races.create(source="fresh" if codes else None, ruleset=ruleset, seats=seats)
    await _enter(sitting, player_id, race)


async def join(sitting: Sitting, invite: str) -> None:
    await _enter(sitting, await sitting.player_id(), await sitting.client.races.join(invite))


async def bot(sitting: Sitting, *words: str) -> None:
    lowered = [word.lower() for word in words]
    ruleset = next((sitting.ruleset(word).id for word in lowered if word not in ("easy", "hard")), None)
    player_id = await sitting.player_id()
    race = await sitting.client.races.create(bot="hard" if "hard" in lowered else "easy", ruleset=ruleset)
    await _enter(sitting, player_id, race)


async def rejoin(sitting: Sitting) -> None:
    player_id = await sitting.player_id()
    if (current := (await sitting.client.inbox.get()).race) is None:
        raise Mistake("You have no seat in a race.")
    await _enter(sitting, player_id, await sitting.client.races.get(current.id))


async def rematch(sitting: Sitting) -> None:
    player_id = await sitting.player_id()
    latest = (await sitting.client.races.history().page(limit=1)).items
    if not latest:
        raise Mistake("You have not raced yet.")
    await _enter(sitting, player_id, await sitting.client.races.rematch(latest[0].id))


async def _enter(sitting: Sitting, player_id: str, race: Race) -> None:
    async with sitting.client.live(patience_s=_PATIENCE_S) as live, live.follow_race(race.id) as following:
        if following.value.status == "lobby":
            await sitting.client.races.ready(race.id)
        await Racing(sitting, player_id, live, following).run()
