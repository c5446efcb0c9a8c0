from datetime import UTC, date, datetime, time, timedelta

from domain.calendar import Calendar


class Clock:
    """Game time, which stands still until a test moves it. It starts at noon on 1 July in Sydney."""

    def __init__(self):
        self.go_to("2026-07-01")

    def __call__(self):
        return self.now

    @property
    def today(self):
        return Calendar().day_of(self.now)

    def go_to(self, day, at="12:00"):
        local = datetime.combine(date.fromisoformat(str(day)), time.fromisoformat(at), Calendar().zone)
        self.now = local.astimezone(UTC)

    def advance(self, **by):
        self.now += timedelta(**by)
