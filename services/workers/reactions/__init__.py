"""One module for each reaction. `REACTIONS` lists those that run."""

from services.workers.reactions.daily_lobbies import DAILY_LOBBIES

REACTIONS = (DAILY_LOBBIES,)
