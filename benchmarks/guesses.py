"""Guesses a second over HTTP, with 64 connections to one worker."""

import time
from collections.abc import Sequence
from contextlib import AsyncExitStack
from functools import partial

from benchmarks.rig import report
from benchmarks.rig.crowd import daily_scripts
from benchmarks.rig.load import flat_out, request
from benchmarks.rig.stage import NOW, Server, Stage, contestants, run
from services.local import Servers

CONNECTIONS = 64
ROUNDS = 2500


async def top_rate(stage: Stage, server: Server, scripts: Sequence[Sequence[bytes]]) -> float:
    """Accepted guesses a second. The clock stops only when every projection has them all."""
    await stage.caught_up()
    before, began = await stage.count("guess_scored"), time.perf_counter()
    outcome = (await flat_out(server.port, scripts, CONNECTIONS)).require_all_accepted()
    # Until someone reads, the projector would sleep and let more events gather.
    await flat_out(server.port, [[request("GET", "/v1/days/today")]], 1)
    await stage.caught_up()
    elapsed = time.perf_counter() - began
    if (stored := await stage.count("guess_scored") - before) != outcome.accepted:
        raise SystemExit(f"{outcome.accepted} guesses were accepted, but the log has {stored}.")
    return outcome.accepted / elapsed


async def measure(servers: Servers) -> None:
    async with contestants(servers) as stages, AsyncExitStack() as stack:
        running = {name: await stack.enter_async_context(stage.server()) for name, stage in stages.items()}
        plain = await stack.enter_async_context(stages[NOW].server(["benchmarks.baselines"]))
        scripts: list[list[bytes]] = []

        async def codebreak(name: str) -> float:
            scripts[:] = await daily_scripts(stages[name].backend, ROUNDS)
            return await top_rate(stages[name], running[name], scripts)

        async def baseline(route: bytes) -> float:
            routed = [[data.replace(b"/rounds/", route, 1) for data in script] for script in scripts]
            began = time.perf_counter()
            outcome = (await flat_out(plain.port, routed, CONNECTIONS)).require_all_accepted()
            return outcome.accepted / (time.perf_counter() - began)

        rates = await report.alternate(
            {
                **{name: partial(codebreak, name) for name in stages},
                "plain": lambda: baseline(b"/rounds/"),
                "idle": lambda: baseline(b"/idle/"),
                "bare": lambda: baseline(b"/bare/"),
            }
        )
    report.figure("Codebreak, with auth and all projections", rates[NOW], "guesses/s")
    report.figure("One SELECT, one INSERT and one PUBLISH a request", rates["plain"], "requests/s")
    report.figure("A route that does no I/O", rates["idle"], "requests/s")
    report.figure("The same without Litestar", rates["bare"], "requests/s")
    report.target("Against SELECT, INSERT, PUBLISH", rates[NOW] / rates["plain"], at_least=3)
    report.target("Against no I/O", rates[NOW] / rates["idle"], at_least=0.5)
    report.figure("Against no I/O and no Litestar", rates[NOW] / rates["bare"], "×")
    for commit in stages.keys() - {NOW}:
        report.figure(f"Codebreak at {commit}", rates[commit], "guesses/s")
        report.figure(f"Against {commit}", rates[NOW] / rates[commit], "×")


def main() -> None:
    run(measure)


if __name__ == "__main__":
    main()
