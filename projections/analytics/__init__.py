"""How people guess, as counts for each ruleset, mode and day.

`plays` says what one round adds to the counts and `audience` what one player adds. `fold` keeps the sums
up to date, and `queries` reads them. `services.views.analytics` turns them into figures.
"""
