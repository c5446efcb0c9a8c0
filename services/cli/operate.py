from functools import partial
from pathlib import Path

import click

from domain.parsing import read_day, visible
from services.backend import Backend
from services.backup import archive, restoring, taking
from services.cli.installation import (
    data_dir_option,
    installation,
    run_on,
    run_on_any,
    run_unmigrated,
    run_with,
)
from services.cli.progress import progress_bar
from services.cli.projections import rebuild_each
from services.commands import days, withdrawals
from services.store.lookups import ruleset_named

_file_argument = click.argument("file", type=click.Path(path_type=Path, readable=False))


@click.command()
@_file_argument
@data_dir_option
def backup(file: Path, data_dir: Path) -> None:
    """Write everything that cannot be rebuilt to FILE. People can play meanwhile."""
    with installation(data_dir) as settings:
        manifest = run_unmigrated(
            settings.database_url,
            partial(taking.back_up, path=file, progress=partial(progress_bar, "saving")),
            standby_will_do=True,
        )
    click.echo(f"Saved {manifest.events:,} events to {file}.")


@click.command()
@_file_argument
@click.option("--check", is_flag=True, help="Only check that the file is intact.")
@data_dir_option
def restore(file: Path, check: bool, data_dir: Path) -> None:
    """Fill an empty installation, on which no server is running, from a backup."""
    manifest = archive.check(file)
    contents = f"{manifest.events:,} events, as of {manifest.taken_at:%Y-%m-%d %H:%M:%S} UTC"
    if check:
        click.echo(f"{file} is intact: {contents}.")
        return
    with installation(data_dir, create=True) as settings:
        run_unmigrated(
            settings.database_url,
            partial(restoring.restore, path=file, progress=partial(progress_bar, "loading")),
        )
        run_with(settings, rebuild_each)
    click.echo(f"Restored {contents}.")


@click.command()
@click.argument("ruleset")
@click.option(
    "--from", "first", required=True, metavar="DAY", help="YYYY-MM-DD in the game's time zone, after today."
)
@data_dir_option
def schedule(ruleset: str, first: str, data_dir: Path) -> None:
    """Play the Daily under RULESET from a later day on.

    A ruleset of your own can start today, if today's Daily has not opened yet.
    """
    day = read_day(first)

    async def change(backend: Backend) -> str:
        rules, first_day = await ruleset_named(backend.streams(), ruleset), day or backend.sources.today
        await backend.run(days.change_schedule, rules, first_day)
        return f"The Daily is {rules.id} from {first_day} on."

    click.echo(run_on_any(data_dir, change))


@click.command()
@click.argument("player_id")
@data_dir_option
def ban(player_id: str, data_dir: Path) -> None:
    """Refuse a player's tokens, and take them out of every table and live race. It cannot be undone."""
    banned = run_on(data_dir, lambda backend: backend.run(withdrawals.ban, visible(player_id)))
    click.echo(f"Player {banned} is banned.")


@click.command()
@click.argument("round_id")
@data_dir_option
def void(round_id: str, data_dir: Path) -> None:
    """Make a round count for nothing. It cannot be undone, nor the round played again."""
    receipt = run_on(data_dir, lambda backend: backend.run(withdrawals.void, visible(round_id)))
    click.echo(f"Round {receipt.id} counts for nothing.")


COMMANDS: list[click.Command] = [backup, restore, schedule, ban, void]
