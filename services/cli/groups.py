from pathlib import Path

import click

from domain.operators import Attribution
from domain.parsing import visible
from services.cli.installation import data_dir_option, run_on
from services.cli.printing import say, section, table, who
from services.cli.reasons import reason_option
from services.cli.viewing import CommandLineContext
from services.commands import support
from services.views.admin.groups import view_group_details


@click.group()
def groups() -> None:
    """Show, rename or close a group. `players show` lists a player's."""


@groups.command()
@click.argument("group_id")
@data_dir_option
def show(group_id: str, data_dir: Path) -> None:
    """Show a group and its members."""
    id = visible(group_id)
    group = run_on(data_dir, lambda backend: view_group_details(CommandLineContext(backend), id))
    table([("group", group.id), ("name", group.name), ("owner", who(group.owner))])
    section("Members", [(each.id, each.name) for each in group.members])


@groups.command()
@click.argument("group_id")
@click.argument("name")
@reason_option
@data_dir_option
def rename(group_id: str, name: str, by: Attribution, data_dir: Path) -> None:
    """Give a group another name, which resolves the reports of the old one."""
    run_on(data_dir, lambda backend: backend.run(support.rename_group, by, visible(group_id), name))
    say(f"Group {visible(group_id)} is named {name.strip()}.")


@groups.command()
@click.argument("group_id")
@reason_option
@data_dir_option
def close(group_id: str, by: Attribution, data_dir: Path) -> None:
    """End a group for good, by taking every member out."""
    run_on(data_dir, lambda backend: backend.run(support.close_group, by, visible(group_id)))
    say(f"Group {visible(group_id)} is closed.")
