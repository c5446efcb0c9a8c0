from datetime import date
from pathlib import Path
from typing import BinaryIO, get_args

import click
from msgspec import json

from domain.parsing import read_day
from domain.refusals import InvalidRequest
from services.backend import Backend
from services.cli.installation import data_dir_option, run_on
from services.cli.progress import progress_bar
from services.export.extract import ExportOptions, Table, extract
from services.export.formats import FORMATS, Format
from services.export.output import is_standard_output, opened

_SUFFIXES = {f".{name}": name for name in FORMATS}
_COMPRESSED = (".gz", ".bz2", ".xz", ".zst", ".zip")


def _day(context: click.Context, option: click.Parameter, typed: str | None) -> str | None:
    """Only checks it, since which day is today depends on the installation."""
    try:
        if typed is not None:
            read_day(typed)
    except InvalidRequest as refusal:
        raise click.BadParameter(str(refusal)) from None
    return typed


def _file(context: click.Context, option: click.Parameter, typed: str) -> str:
    if not typed or typed.endswith("/"):
        raise click.BadParameter("Name a file, or - for standard output.")
    if Path(typed).suffix.lower() in _COMPRESSED:
        raise click.BadParameter("An export is not compressed. Pipe `--out -` through a compressor.")
    return typed


@click.command()
@click.option(
    "--out",
    required=True,
    type=click.Path(dir_okay=False, allow_dash=True),
    callback=_file,
    help="`-` is standard output.",
)
@click.option(
    "--format",
    "format_name",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    show_default="by the file's suffix, else ndjson",
)
@click.option(
    "--table",
    type=click.Choice(get_args(Table), case_sensitive=False),
    default="guesses",
    help="`rounds` has each round's present owner and status, after merges and voids.",
)
@click.option("--from", "first_day", metavar="DAY", callback=_day, help="YYYY-MM-DD, or today.")
@click.option("--to", "last_day", metavar="DAY", callback=_day, help="This day is included.")
@click.option(
    "--after",
    metavar="POSITION",
    type=click.IntRange(0, 2**62),
    default=0,
    help="Only what is new or changed since the export that reported this position.",
)
@click.option("--epoch", help="Fail unless the log is still in the epoch that was reported with --after.")
@click.option("--sealed-only", is_flag=True, help="Only sealed days, and practice and races that are over.")
@data_dir_option
def export(
    out: str,
    format_name: str | None,
    table: Table,
    first_day: str | None,
    last_day: str | None,
    after: int,
    epoch: str | None,
    sealed_only: bool,
    data_dir: Path,
) -> None:
    """Write one row a guess, or a round. Without --sealed-only, it holds today's digits.

    Prints the rows written, and the position and epoch to go on from, as one line of JSON.
    """
    format = FORMATS[format_name or _SUFFIXES.get(Path(out).suffix.lower(), "ndjson")]

    async def write(backend: Backend) -> dict[str, object]:
        first = read_day(first_day) or backend.sources.today if first_day else date.min
        last = read_day(last_day) or backend.sources.today if last_day else date.max
        if first > last:
            raise click.UsageError(f"--from is {first}, which is after --to, {last}.")
        return await _write(
            backend, ExportOptions(table, first, last, after, epoch, sealed_only), format, file
        )

    with opened(out) as file:
        summary = run_on(data_dir, write)
    if not summary["position"]:
        click.echo("This database has no events. Check --data-dir or CODEBREAK_DATABASE_URL.", err=True)
    click.echo(json.encode(summary).decode(), err=is_standard_output(out))


async def _write(
    backend: Backend, wanted: ExportOptions, format: Format, file: BinaryIO
) -> dict[str, object]:
    rows = 0
    async with extract(backend, wanted) as (mark, columns, pages):
        with progress_bar(wanted.table, mark.position) as advance, format(file, columns, mark) as write:
            async for page in pages:
                write(page.rows)
                rows += len(page.rows)
                advance(page.reached)
            advance(mark.position)
    return {"rows": rows, **mark._asdict()}


COMMANDS: list[click.Command] = [export]
