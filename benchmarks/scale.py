"""Latency with 100,000 players in one day, which is about a million events, beside a tenth of that.

Rebuilds and exports are measured here too, as they need the same two logs.
"""

import asyncio
import random
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from statistics import median

import psutil

from benchmarks.export import Cost, compare_exports, export_costs
from benchmarks.guesses import ROUNDS, top_rate
from benchmarks.rig import report
from benchmarks.rig.crowd import Player, daily_scripts
from benchmarks.rig.load import flat_out, request
from benchmarks.rig.stage import Server, Stage, new_stage, run
from services.local import Servers
from services.seed.simulation import seed

PLAYERS = 100_000
SAMPLE = 60

READS = {
    "The record": "/v1/me/record",
    "The friends' table": "/v1/days/{day}/friends",
    "The day's leaderboard, around=me": "/v1/days/{day}/leaderboard?around=me",
    "The all-time leaderboard, around=me": "/v1/leaderboards/all?around=me",
    "Analytics": "/v1/analytics/guesses",
}


@dataclass(frozen=True)
class Installation:
    stage: Stage
    server: Server
    players: list[Player]
    day: str
    exports: list[Cost]

    async def read(self, path: str) -> float:
        address = path.format(day=self.day)
        requests = [
            request("GET", address, player.token) for player in random.choices(self.players, k=SAMPLE)
        ]
        await self.stage.caught_up()
        return median((await flat_out(self.server.port, [requests], 1)).require_all_accepted().latencies)

    async def guess(self) -> float:
        scripts = await daily_scripts(self.stage.backend, [self.players.pop() for _ in range(SAMPLE // 3)])
        await self.stage.caught_up()
        return median((await flat_out(self.server.port, scripts, 1)).require_all_accepted().latencies)


async def rebuild(stage: Stage) -> tuple[float, int]:
    """Events a second and peak memory of `codebreak projections rebuild`, start-up included."""
    events, began, peak = await stage.backend.log.head(), time.perf_counter(), 0
    process = await stage.command("services.cli", "projections", "rebuild", stderr=asyncio.subprocess.DEVNULL)
    with suppress(psutil.NoSuchProcess):
        while process.returncode is None:
            peak = max(peak, psutil.Process(process.pid).memory_info().rss)
            await asyncio.sleep(0.1)
    if await process.wait():
        raise SystemExit("The rebuild failed.")
    return events / (time.perf_counter() - began), peak


@asynccontextmanager
async def installation(servers: Servers, players: int) -> AsyncIterator[Installation]:
    async with new_stage(servers) as stage:
        began = time.perf_counter()
        seeded = await seed(stage.backend, players=players, days=1)
        report.figure(
            f"Seeding {players:,} players: {seeded.events:,} events", time.perf_counter() - began, "s"
        )
        async with stage.backend.database.connection(deadline_s=None) as connection:
            await connection.execute("VACUUM ANALYZE")
            await connection.execute("CHECKPOINT")
        exports = await export_costs(stage)
        async with stage.server() as server:
            people = [Player(person.id, person.token) for person in seeded.people]
            day = str(seeded.last_day)
            yield Installation(stage, server, people, day, exports)


async def compare_rebuilds(small: Installation, large: Installation) -> None:
    peaks: list[int] = []

    async def rebuild_rate() -> float:
        rate, peak = await rebuild(large.stage)
        peaks.append(peak)
        return rate

    async def guess_rate() -> float:
        return await top_rate(large.stage, large.server, await daily_scripts(large.stage.backend, ROUNDS))

    rates = await report.alternate({"guesses": guess_rate, "rebuild": rebuild_rate}, times=3)
    report.figure("Top guess rate on the large log", rates["guesses"], "guesses/s")
    report.figure("Rebuild of all projections", rates["rebuild"], "events/s")
    report.target("Rebuild against the top guess rate", rates["rebuild"] / rates["guesses"], at_least=10)
    report.figure("Rebuild's peak memory on the large log", max(peaks) / 2**20, "MiB")
    _, small_peak = await rebuild(small.stage)
    report.target("Rebuild's memory against the small log", max(peaks) / small_peak, at_most=1.2)


async def measure(servers: Servers, players: int) -> None:
    async with installation(servers, players // 10) as small, installation(servers, players) as large:
        trials: dict[str, Callable[[Installation], Awaitable[float]]] = {"A guess": Installation.guess}
        trials |= {label: partial(Installation.read, path=path) for label, path in READS.items()}
        for label, trial in trials.items():
            taken = await report.alternate(
                {"small": partial(trial, small), "large": partial(trial, large)}, times=5
            )
            report.figure(f"{label}: median on the large log", 1000 * taken["large"], "ms")
            report.target(f"{label}: against the small log", taken["large"] / taken["small"], at_most=1.3)
        await compare_rebuilds(small, large)
    compare_exports(small.exports, large.exports)


def main(players: int = PLAYERS) -> None:
    run(lambda servers: measure(servers, players))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
