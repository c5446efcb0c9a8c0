"""What a request or a frame costs. Work is in estimated milliseconds of a worker's time."""

from typing import Literal, NamedTuple

Budget = Literal["play", "extras", "export"]
"""Each has its own allowance of work, so that a player who overdoes tables or exports can still guess."""
Stored = Literal["creations", "changes", "guesses"]

# Rounded from a worker's CPU time for large tables, lists and exports, on two slow cores.
EVENT_MS = 0.015
PLAYER_MS = 0.02
SUMMED_RESULT_MS = 0.002
ANALYSED_ROUND_MS = 0.05
ANALYSED_DAY_MS = 0.2
FREE_MS = 1.0
"""The work of each request that the limit on requests already covers."""


class Cost(NamedTuple):
    """What is known beforehand. The events and players that a request loads are metered as it runs."""

    budget: Budget = "play"
    ms: float = 0
    """Work that the meter does not see: queries of projections, hashing and solving."""
    stores: Stored | None = None
    """The allowance that limits how often it may add to the log."""
    takes_turns: bool = False
    """For work that may be large, and is charged only afterwards: a client runs a few at a time."""


LIGHT = Cost()
"""Reads a few streams. It stores nothing, or only what an earlier limited request made possible."""
GUESS = Cost(stores="guesses")
CREATION = Cost(stores="creations")
CHANGE = Cost(stores="changes")
MATCHMAKING = Cost(ms=5, stores="creations")
"""A pass over the queue. It is a creation only if it starts a match."""
LISTING = Cost("extras", 5, takes_turns=True)
"""A list, table, replay or summary."""
ANALYTICS = Cost("extras", 10, takes_turns=True)
SOLVING = Cost("extras", 25, takes_turns=True)
LINK = Cost("extras", 1)
"""The tags of a shared link."""
DRAWING = Cost("extras", 30, takes_turns=True)
PASSWORD = Cost("extras", 40, "changes")
TWO_PASSWORDS = Cost("extras", 80, "changes")
PROVIDER_CALL = Cost("extras", 10, takes_turns=True)
"""A request of our own to the OpenID Connect provider."""
ERASURE = Cost("extras", 40)
EXPORT = Cost("export", 10, takes_turns=True)
TOPIC = Cost(ms=2)
TABLE_TOPIC = Cost("extras", 10)
