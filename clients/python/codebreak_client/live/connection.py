from datetime import UTC, datetime
from typing import Self

from codebreak_client.live.following import Following, next_race, next_round, next_table
from codebreak_client.live.guessing import Guess
from codebreak_client.live.link import Link
from codebreak_client.live.subscription import Subscription
from codebreak_client.routes.inbox import Inbox
from codebreak_client.shapes import Race, Round, Table
from codebreak_client.transport import key_or_new


class Live:
    """A socket that reconnects by itself. It carries many topics, each at most once at a time."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._switchboard = link.switchboard

    async def __aenter__(self) -> Self:
        await self._link.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._link.aclose()

    @property
    def is_connected(self) -> bool:
        return self._switchboard.is_plugged

    def now(self) -> datetime:
        """The time by the server's clock, which is the one that countdowns run on."""
        return datetime.now(UTC) + self._link.clock_lead

    def subscribe(self, topic: str, *, after: int | None = None, epoch: str | None = None) -> Subscription:
        """For `async with`. With a position and its epoch, carries on from an earlier subscription."""
        if (after is None) != (epoch is None):
            raise ValueError("Give both `after` and `epoch`, or neither.")
        return Subscription(self._switchboard, topic, after, epoch)

    def follow_race(self, race_id: str) -> Following[Race]:
        """For `async with`."""
        return Following(self._switchboard, f"race:{race_id}", Race, next_race)

    def follow_round(self, round_id: str) -> Following[Round]:
        """For `async with`."""
        return Following(self._switchboard, f"round:{round_id}", Round, next_round)

    def follow_friends(self) -> Following[Table]:
        """Today's Table of oneself and one's friends, for `async with`."""
        return Following(self._switchboard, "friends", Table, next_table)

    def follow_group(self, group_id: str) -> Following[Table]:
        """Today's Table of a group, for `async with`."""
        return Following(self._switchboard, f"group:{group_id}", Table, next_table)

    def follow_inbox(self) -> Following[Inbox]:
        """For `async with`."""
        return Following(self._switchboard, "me", Inbox, lambda inbox, _: inbox)

    async def guess(
        self, round_id: str, guess: str, *, turn: int | None = None, key: str | None = None
    ) -> Round:
        """Like `Client.rounds.guess`, but it waits for as long as this connection keeps trying."""
        exchange = Guess(key_or_new(key), round_id, guess, turn)
        self._switchboard.add(exchange)
        try:
            return await exchange.reply
        finally:
            self._switchboard.remove(exchange)
