import signal
import sys

import click

from domain.refusals import Refusal
from services.cli import audit, export, moderation, operate, play, seed
from services.cli.flags import flags
from services.cli.groups import groups
from services.cli.importing import import_history
from services.cli.keys import keys
from services.cli.players import players
from services.cli.projections import projections
from services.cli.reports import reports
from services.cli.rulesets import rulesets
from services.cli.serve import serve
from services.cli.webhooks import webhooks
from services.infra.gc_tuning import tune_gc
from services.settings import SetupError


@click.group(
    commands=[
        serve,
        projections,
        rulesets,
        import_history,
        webhooks,
        keys,
        players,
        groups,
        flags,
        reports,
        *audit.COMMANDS,
        *moderation.COMMANDS,
        *play.COMMANDS,
        *export.COMMANDS,
        *seed.COMMANDS,
        *operate.COMMANDS,
    ],
    context_settings={"show_default": True},
)
@click.version_option(package_name="codebreak")
def codebreak() -> None:
    """An event-sourced multiplayer backend for daily code-breaking games."""


def main() -> None:
    # Unwinding, rather than dying, lets a command stop the local servers that it started.
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda number, _: sys.exit(128 + number))
    tune_gc()
    try:
        codebreak()
    except (SetupError, Refusal) as error:
        sys.exit(f"codebreak: {error}")
