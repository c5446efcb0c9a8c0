"""Bans and voids, and undoing them."""

from pathlib import Path

import click

from domain.operators import Attribution
from domain.parsing import visible
from services.cli.installation import data_dir_option, run_on
from services.cli.reasons import reason_option
from services.commands import support


@click.command()
@click.argument("player_id")
@reason_option
@data_dir_option
def ban(player_id: str, by: Attribution, data_dir: Path) -> None:
    """Refuse a player's tokens, and take them out of every table and live race."""
    banned = run_on(data_dir, lambda backend: backend.run(support.ban, by, visible(player_id)))
    click.echo(f"Player {banned} is banned.")


@click.command()
@click.argument("player_id")
@reason_option
@data_dir_option
def unban(player_id: str, by: Attribution, data_dir: Path) -> None:
    """Let a banned player back, with their results, friends and groups."""
    unbanned = run_on(data_dir, lambda backend: backend.run(support.unban, by, visible(player_id)))
    click.echo(f"Player {unbanned} is not banned.")


@click.command()
@click.argument("round_id")
@reason_option
@data_dir_option
def void(round_id: str, by: Attribution, data_dir: Path) -> None:
    """Make a round count for nothing. It cannot be played again."""
    receipt = run_on(data_dir, lambda backend: backend.run(support.void, by, visible(round_id)))
    click.echo(f"Round {receipt.id} counts for nothing.")


@click.command()
@click.argument("round_id")
@reason_option
@data_dir_option
def unvoid(round_id: str, by: Attribution, data_dir: Path) -> None:
    """Undo the void of a round that had ended."""
    receipt = run_on(data_dir, lambda backend: backend.run(support.unvoid, by, visible(round_id)))
    click.echo(f"Round {receipt.id} is not voided.")
