import sys
from contextlib import suppress
from pathlib import Path

import click

from domain.operators import Attribution
from domain.parsing import visible
from domain.refusals import Unavailable
from services.backend import Backend
from services.cli.installation import data_dir_option, installation, run_on, run_with
from services.cli.player_page import print_page, status_of
from services.cli.printing import escaped, listing, say, who
from services.cli.reasons import reason_option
from services.cli.viewing import CommandLineContext, limit_option
from services.commands import support
from services.store.lookups import current_player
from services.views.admin.players import PlayerDetails, search_players, view_details
from services.views.shapes import Player

_player_argument = click.argument("player_id")


@click.group()
def players() -> None:
    """Find, show, rename, hide or erase players. See also `ban` and `unban`."""


@players.command()
@click.argument("query", nargs=-1, required=True)
@limit_option
@data_dir_option
def search(query: tuple[str, ...], limit: int, data_dir: Path) -> None:
    """Find players by part of a name, or by a whole username, external id, friend code or id."""
    page = run_on(
        data_dir, lambda backend: search_players(CommandLineContext(backend), " ".join(query), None, limit)
    )
    listing(
        ("player", "status", "username", "external id", "name"),
        [(each.id, status_of(each), each.username, each.external_id, each.name) for each in page.items],
        if_empty="Nobody was found.",
        has_more=page.next is not None,
    )


@players.command()
@_player_argument
@data_dir_option
def show(player_id: str, data_dir: Path) -> None:
    """Show a player's record, rounds, races, groups, sessions, flag and reports."""

    async def view(backend: Backend) -> PlayerDetails:
        threshold = backend.settings.flag_threshold
        return await view_details(CommandLineContext(backend), visible(player_id), threshold)

    print_page(run_on(data_dir, view))


@players.command()
@_player_argument
@click.argument("name")
@reason_option
@data_dir_option
def rename(player_id: str, name: str, by: Attribution, data_dir: Path) -> None:
    """Give a player another name, which resolves the reports of the old one."""
    id = run_on(data_dir, lambda backend: backend.run(support.rename, by, visible(player_id), name))
    say(f"Player {id} is named {name.strip()}.")


@players.command()
@_player_argument
@reason_option
@data_dir_option
def hide(player_id: str, by: Attribution, data_dir: Path) -> None:
    """Leave a player out of the public leaderboards. Friends and groups still see them."""
    id = run_on(data_dir, lambda backend: backend.run(support.hide, by, visible(player_id), hidden=True))
    say(f"Player {id} is hidden from the public leaderboards.")


@players.command()
@_player_argument
@reason_option
@data_dir_option
def unhide(player_id: str, by: Attribution, data_dir: Path) -> None:
    """Put a hidden player back on the public leaderboards."""
    id = run_on(data_dir, lambda backend: backend.run(support.hide, by, visible(player_id), hidden=False))
    say(f"Player {id} is not hidden.")


@players.command()
@_player_argument
@click.option("--yes", "-y", is_flag=True, help="Do not ask first. Only a terminal is asked.")
@reason_option
@data_dir_option
def erase(player_id: str, yes: bool, by: Attribution, data_dir: Path) -> None:
    """Erase a player for good, even one who is banned. The reason stays, so put no name in it."""

    async def find(backend: Backend) -> Player:
        context = CommandLineContext(backend)
        return await context.player((await current_player(context.streams, visible(player_id))).id)

    async def remove(backend: Backend) -> str:
        erased = await backend.run(support.erase, by, visible(player_id))
        with suppress(Unavailable):  # a ticket holds no name, and lapses anyway
            await backend.matchmaker.give_up(erased)
        await backend.projector.catch_up()  # or with no server, the index of names would keep theirs
        return erased

    with installation(data_dir) as settings:
        if not yes and _can_ask():
            click.confirm(escaped(f"Erase {who(run_with(settings, find))} for good?"), abort=True, err=True)
        say(f"Player {run_with(settings, remove)} is erased.")


def _can_ask() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()
