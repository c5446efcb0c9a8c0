"""Takes a player who has begun their Daily out of any lobby for that Daily.

Every lobby command makes the same check, so no race can start wrongly while this is behind. This lets
the others in the lobby see it at once.
"""

from collections.abc import Sequence

from domain.race import lobby
from domain.recorded import Recorded
from domain.round import InRound
from domain.streams import PLAYER_RACES, RACE
from services.commands import lobbies
from services.commands.runner import CommandRunner
from services.store.stream_reader import StreamReader
from services.workers.reactor import Reaction


async def react(commands: CommandRunner, page: Sequence[Recorded]) -> None:
    events = (recorded.event for recorded in page)
    player_ids = {
        event.player_id for event in events if isinstance(event, InRound) and lobby.uses_up_daily(event)
    }
    if not player_ids:
        return
    streams = StreamReader(commands.log)
    race_ids = {id for races in await streams.find_all(map(PLAYER_RACES, player_ids)) for id in races.seats}
    for race in await streams.find_all(map(RACE, race_ids)):
        if race.status == "lobby" and race.terms.day:
            await commands.run(lobbies.drop_ineligible, race.id)


_NO_LATER_GUESS = "type <> 'guess_scored' OR data #> '{row,turn}' = '1'"

DAILY_LOBBIES = Reaction("daily_lobbies", lobby.DailyUse, react, _NO_LATER_GUESS)
