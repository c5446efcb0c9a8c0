"""One module for each resource.

A route needs a token unless its `opt` says otherwise. Its `cost` says which limits it counts against. If that
cost `stores`, the handler runs its command with `request.store`.
"""

from services.api.routes import (
    accounts,
    admin,
    analysis,
    analytics,
    daily,
    days,
    emotes,
    friends,
    groups,
    health,
    invites,
    live,
    matchmaking,
    own_data,
    page,
    players,
    races,
    ratings,
    record,
    reports,
    rounds,
    seasons,
    sign_ins,
    tables,
)

ROUTERS = (
    players.router,
    accounts.router,
    sign_ins.router,
    own_data.router,
    daily.router,
    rounds.router,
    record.router,
    days.router,
    tables.router,
    friends.router,
    groups.router,
    seasons.router,
    emotes.router,
    invites.router,
    reports.router,
    races.router,
    matchmaking.router,
    ratings.router,
    analysis.router,
    analytics.router,
    live.router,
    admin.router,
    health.router,
    page.router,
)
