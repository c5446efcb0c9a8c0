"""What it looks like when PostgreSQL is not there, and how long a request waits for it."""

import asyncpg

# Under the five seconds within which a request must be answered when the database is away.
DEADLINE_S = 4.0

AWAY = "The database is not answering. Try again shortly."

OUTAGES = (
    OSError,  # includes TimeoutError
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.InvalidCatalogNameError,  # dropped, as it may be ahead of a restore
    asyncpg.ReadOnlySQLTransactionError,
)
IF_CLOSED = asyncpg.InterfaceError, AttributeError
"""What asyncpg raises if a connection is closed between two steps of one call, among other causes."""
