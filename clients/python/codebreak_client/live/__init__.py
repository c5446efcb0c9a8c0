"""`/v1/live`. A `Link` keeps a socket up, and repeats on each new one what its exchanges asked for."""
