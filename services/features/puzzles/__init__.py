"""Rulesets, rounds and their guesses, the spoiler rule, and coaching."""

from domain.puzzles.catalog import CATALOG
from domain.puzzles.edits import EDITS
from domain.puzzles.round import ROUND
from services.feature import Feature
from services.features.players.hooks import BANNED, BEFORE_ERASURE, UNBANNED
from services.features.puzzles.commands import withdrawals
from services.features.puzzles.commands.rounds import transfer_all
from services.features.puzzles.direct_guess import DirectGuess
from services.features.puzzles.routes import ROUTERS
from services.features.puzzles.topics import GUESSING, TOPIC
from services.features.puzzles.views.events import ROUND_EVENTS
from services.features.puzzles.views.rounds import export

FEATURE = Feature(
    "puzzles",
    streams=[CATALOG, EDITS, ROUND],
    routes=ROUTERS,
    direct_routes=[DirectGuess],
    topics=[TOPIC],
    frames=[GUESSING],
    public_events=[ROUND_EVENTS],
    on_merge=transfer_all,
    export=export,
    tables=["word_lists"],
    hooks=[
        BANNED.runs(withdrawals.withdraw_player),
        UNBANNED.runs(withdrawals.restore_player),
        BEFORE_ERASURE.runs(withdrawals.withdraw_player),
    ],
)
