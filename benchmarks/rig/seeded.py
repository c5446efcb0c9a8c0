"""A seeded installation with a server, and the latency of single requests to it."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from statistics import median
from typing import TypeVar

from benchmarks.rig import report
from benchmarks.rig.crowd import Player, daily_scripts
from benchmarks.rig.load import flat_out
from benchmarks.rig.stage import Server, Stage, new_stage
from services.local import Servers
from services.seed.simulation import seed

T = TypeVar("T")

TURNS = 5


@dataclass(frozen=True)
class Installation:
    stage: Stage
    server: Server
    players: list[Player]
    last_day: str

    async def latency(self, scripts: Sequence[Sequence[bytes]]) -> float:
        """The median, in seconds, with one request at a time."""
        await self.stage.caught_up()
        return median((await flat_out(self.server.port, scripts, 1)).require_all_accepted().latencies)

    async def guess(self, players: Sequence[Player]) -> float:
        return await self.latency(await daily_scripts(self.stage.backend, players))


@asynccontextmanager
async def seeded(servers: Servers, players: int, days: int, cheats: int = 0) -> AsyncIterator[Installation]:
    async with new_stage(servers) as stage:
        began = time.perf_counter()
        history = await seed(stage.backend, players=players, days=days, cheats=cheats)
        report.figure(
            f"Seeding {players:,} players: {history.events:,} events", time.perf_counter() - began, "s"
        )
        async with stage.server() as server:
            await stage.caught_up()
            async with stage.backend.database.connection(deadline_s=None) as connection:
                await connection.execute("VACUUM ANALYZE")
                await connection.execute("CHECKPOINT")
            people = [Player(person.id, person.token) for person in history.people]
            yield Installation(stage, server, people, str(history.last_day))


async def compare(trials: Mapping[str, Callable[[T], Awaitable[float]]], small: T, large: T) -> None:
    for label, trial in trials.items():
        taken = await report.alternate(
            {"small": partial(trial, small), "large": partial(trial, large)}, times=TURNS
        )
        report.figure(f"{label}: median on the large log", 1000 * taken["large"], "ms")
        report.target(f"{label}: against the small log", taken["large"] / taken["small"], at_most=1.3)
