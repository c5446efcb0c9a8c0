from pathlib import Path

import click

from domain.operators import Attribution
from domain.parsing import visible
from services.cli.installation import data_dir_option, run_on
from services.cli.printing import Row, listing, say, when, who
from services.cli.reasons import reason_option
from services.cli.viewing import CommandLineContext, limit_option
from services.commands import support
from services.views.reports import Report, view_open_reports


@click.group()
def reports() -> None:
    """List or resolve what players have reported."""


@reports.command("list")
@limit_option
@data_dir_option
def list_all(limit: int, data_dir: Path) -> None:
    """Show the open reports, oldest first, each with the name as it was when reported."""
    page = run_on(data_dir, lambda backend: view_open_reports(CommandLineContext(backend), None, limit))
    listing(
        ("report", "at", "about", "of", "by", "comment"),
        [_row(each) for each in page.items],
        if_empty="There are no open reports.",
        has_more=page.next is not None,
    )


@reports.command()
@click.argument("report_id")
@reason_option
@data_dir_option
def resolve(report_id: str, by: Attribution, data_dir: Path) -> None:
    """Take a report out of the queue, with all others that say the same."""
    run_on(data_dir, lambda backend: backend.run(support.resolve_report, by, visible(report_id)))
    say(f"Report {visible(report_id)} is resolved.")


def _row(report: Report) -> Row:
    subject = f"player {report.player.id}" if report.player else f"group {report.group_id}"
    of = f"{subject} ({report.name})"
    return report.id, when(report.at), report.about, of, who(report.reporter), report.comment
