"""What a process needs besides PostgreSQL: logs, metrics, Redis, limits, passwords and the solver."""
