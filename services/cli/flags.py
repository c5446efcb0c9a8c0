from pathlib import Path

import click

from domain.operators import Attribution
from domain.parsing import visible
from services.backend import Backend
from services.cli.installation import data_dir_option, run_on
from services.cli.printing import listing, say
from services.cli.reasons import reason_option
from services.cli.viewing import CommandLineContext, limit_option
from services.commands import support
from services.views.admin.flags import Flag, view_flags
from services.views.shapes import Page


@click.group()
def flags() -> None:
    """List or dismiss the players whose guesses show outside knowledge."""


@flags.command("list")
@limit_option
@data_dir_option
def list_all(limit: int, data_dir: Path) -> None:
    """Show those whose evidence has reached CODEBREAK_FLAG_THRESHOLD, strongest first.

    `players show` gives the rounds that weigh most.
    """

    async def view(backend: Backend) -> Page[Flag]:
        return await view_flags(CommandLineContext(backend), backend.settings.flag_threshold, None, limit)

    page = run_on(data_dir, view)
    listing(
        ("player", "evidence", "rounds", "hidden", "name"),
        [
            (f.player.id, f"{f.evidence:.4g}", f.rounds_weighed, "yes" if f.hidden else "no", f.player.name)
            for f in page.items
        ],
        if_empty="Nobody is flagged.",
        has_more=page.next is not None,
    )


@flags.command()
@click.argument("player_id")
@reason_option
@data_dir_option
def dismiss(player_id: str, by: Attribution, data_dir: Path) -> None:
    """Start a player's evidence afresh."""
    id = run_on(data_dir, lambda backend: backend.run(support.dismiss_flag, by, visible(player_id)))
    say(f"The evidence of player {id} starts afresh.")
