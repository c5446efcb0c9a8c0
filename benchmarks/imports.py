"""`codebreak import` of a shuffled file while a server answers guesses, beside one a tenth of the size.

`python -m benchmarks.imports ROWS` takes another size than a million.
"""

import asyncio
import random
import subprocess
import sys
import time
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.export import RSS_UNIT, WEIGH
from benchmarks.rig import report
from benchmarks.rig.crowd import daily_scripts
from benchmarks.rig.load import Connection
from benchmarks.rig.stage import Server, Stage, new_stage, run
from services.local import Servers

ROWS = 1_000_000
DAYS_EACH = 100
PLAYING = 1000
_PAUSE_S = 0.05


class Cost(NamedTuple):
    seconds: float
    peak_mb: float


def write_history(path: Path, rows: int, today: date) -> None:
    chance = random.Random(rows)
    with path.open("w") as file:
        file.write("external_id,day,guesses,name\n")
        for row in chance.sample(range(rows), rows):
            player, ago = divmod(row, DAYS_EACH)
            day, guesses = today - timedelta(ago + 1), chance.choice("2345678X")
            file.write(f"user-{player},{day},{guesses},Player {player}\n")


def import_file(stage: Stage, path: Path) -> Cost:
    began = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-c", WEIGH, sys.executable, "-m", "services.cli", "import", path],
        env=stage.environment,
        capture_output=True,
    )
    if done.returncode:
        raise SystemExit(done.stderr.decode())
    return Cost(time.perf_counter() - began, int(done.stdout.splitlines()[-1]) * RSS_UNIT / 1e6)


async def guess_until(done: asyncio.Future[Cost], server: Server, scripts: list[list[bytes]]) -> list[float]:
    """How many milliseconds each guess took."""
    connection, waits = await Connection.open(server.port), []
    for guess in (guess for script in scripts for guess in script):
        if done.done():
            break
        began = time.perf_counter()
        if (reply := await connection.send(guess)).status >= 300:
            raise SystemExit(reply.body.decode())
        waits.append(1000 * (time.perf_counter() - began))
        await asyncio.sleep(_PAUSE_S)
    connection.close()
    return waits


async def measure(rows: int, servers: Servers) -> None:
    with TemporaryDirectory() as folder:
        path = Path(folder, "history.csv")
        async with new_stage(servers) as stage:
            write_history(path, rows // 10, stage.backend.sources.today)
            small = await asyncio.to_thread(import_file, stage, path)
        async with new_stage(servers) as stage, stage.server() as server:
            write_history(path, rows, stage.backend.sources.today)
            scripts = await daily_scripts(stage.backend, PLAYING)
            importing = asyncio.create_task(asyncio.to_thread(import_file, stage, path))
            waits, first = await guess_until(importing, server, scripts), await importing
            began = time.perf_counter()
            await stage.caught_up()
            behind = time.perf_counter() - began
            again = await asyncio.to_thread(import_file, stage, path)
            stored = await stage.count("result_imported")
    report.target(f"Import of {rows:,} rows, with start-up", first.seconds, "s", at_most=600)
    report.figure("Then, until the projections have caught up", behind, "s")
    report.figure("The same file again", again.seconds, "s")
    report.target("Results stored, less the rows", stored - rows, "", at_least=0, at_most=0)
    report.figure("Peak memory", first.peak_mb, "MB")
    report.target("Memory against a tenth of the rows", first.peak_mb / small.peak_mb, at_most=1.1)
    for percent in (50, 99):
        report.figure(f"A guess meanwhile, p{percent}", report.percentile(waits, percent), "ms")


def main() -> None:
    run(partial(measure, int(sys.argv[1]) if sys.argv[1:] else ROWS))


if __name__ == "__main__":
    main()
