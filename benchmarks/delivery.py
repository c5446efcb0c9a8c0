"""From a guess being sent to one process until the opponent's frame arrives from another."""

import asyncio
import time
from collections.abc import Callable

from msgspec import json

from benchmarks.guesses import top_rate
from benchmarks.rig import report
from benchmarks.rig.crowd import Player, daily_scripts, for_each, guess_requests, new_players, start_daily
from benchmarks.rig.load import at_rate, interleaved
from benchmarks.rig.sockets import Subscriber
from benchmarks.rig.stage import new_stage, run
from domain.race.terms import RaceOptions
from domain.streams import RACE
from services.backend import Backend
from services.commands import lobbies
from services.local import Servers

RACES = 1000


async def start_race(backend: Backend, pair: tuple[Player, Player]) -> str:
    receipt = await backend.run(lobbies.create, pair[0].id, RaceOptions(countdown_s=0))
    await backend.run(lobbies.join, pair[1].id, (await receipt.streams.get(RACE(receipt.id))).invite)
    for player in pair:
        await backend.run(lobbies.ready, player.id, receipt.id)
    return receipt.id


async def measure(servers: Servers) -> None:
    async with new_stage(servers) as stage, stage.server() as guessing:
        backend = stage.backend
        rate = await top_rate(stage, guessing, await daily_scripts(backend, 1000)) / 2
        players = await new_players(backend, 2 * RACES)
        races = await for_each(
            zip(players[::2], players[1::2], strict=True), lambda pair: start_race(backend, pair)
        )
        rounds = await for_each(players, lambda player: start_daily(backend, player))
        scripts = [guess_requests(player, round) for player, round in zip(players, rounds, strict=True)]
        turn_of = {
            data: (round.id, turn)
            for round, script in zip(rounds, scripts, strict=True)
            for turn, data in enumerate(script, 1)
        }
        requests = interleaved(scripts)
        sent: dict[tuple[str, int], float] = {}
        delays: list[float] = []
        all_heard = asyncio.Event()

        def opponent_of(player: Player) -> Callable[[bytes], None]:
            def hear(text: bytes) -> None:
                message = json.decode(text)
                for frame in message if isinstance(message, list) else [message]:
                    event = frame.get("event", {})
                    if event.get("type") == "guess_scored" and event["player_id"] != player.id:
                        delays.append(time.perf_counter() - sent[event["round_id"], event["row"]["turn"]])
                if len(delays) == len(requests):
                    all_heard.set()

            return hear

        async with stage.server() as watching:
            sockets = await for_each(
                enumerate(players),
                lambda seat: Subscriber.open(
                    watching.port, seat[1].token, f"race:{races[seat[0] // 2]}", opponent_of(seat[1])
                ),
            )
            await stage.caught_up()
            outcome = await at_rate(
                guessing.port,
                requests,
                rate,
                lambda index: sent.update({turn_of[requests[index]]: time.perf_counter()}),
            )
            replies = outcome.require_all_accepted().latencies
            await asyncio.wait_for(all_heard.wait(), 60)
            for socket in sockets:
                socket.close()

    report.figure(f"Arrival rate, half the top rate, over {RACES:,} races", rate, "guesses/s")
    for percent in (50, 99):
        report.figure(f"The guess's own reply, p{percent}", 1000 * report.percentile(replies, percent), "ms")
        report.figure(f"The opponent's frame, p{percent}", 1000 * report.percentile(delays, percent), "ms")
    report.target(
        "Frame against reply, p99", report.percentile(delays, 99) / report.percentile(replies, 99), at_most=2
    )


def main() -> None:
    run(measure)


if __name__ == "__main__":
    main()
