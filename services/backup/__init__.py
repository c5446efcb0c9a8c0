"""Everything that cannot be rebuilt, to one file and back."""

TABLES = (
    "installation",
    "events",
    "players",
    "sessions",
    "groups",
    "webhooks",
    "keys",
    "reasons",
    "reports",
    "seasons",
)
"""Each comes after those that it refers to."""
