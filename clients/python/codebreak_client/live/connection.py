from collections.abc import Callable
from datetime import UTC, date, datetime
from functools import partial
from typing import Self

from codebreak_client.live.channel import Channel
from codebreak_client.live.connector import Frame
from codebreak_client.live.following import Following, next_race, next_round
from codebreak_client.live.guessing import GuessOperation
from codebreak_client.live.reconnecting import ReconnectingSocket
from codebreak_client.live.subscription import Subscription
from codebreak_client.shapes import GroupList, Inbox, LiveArena, News, Race, Round, SeasonNews, Table
from codebreak_client.table_folding import fold_table_all
from codebreak_client.transport import key_or_new


class Live:
    """A socket that reconnects by itself. It carries many topics, each at most once for a game."""

    def __init__(self, socket: ReconnectingSocket, game: str | None = None) -> None:
        self._game = game
        self._socket = socket
        self._multiplexer = socket.multiplexer

    async def __aenter__(self) -> Self:
        await self._socket.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._socket.aclose()

    @property
    def is_connected(self) -> bool:
        return self._multiplexer.is_attached

    def now(self) -> datetime:
        """The time by the server's clock, which is the one that countdowns run on."""
        return datetime.now(UTC) + self._socket.clock_offset

    def subscribe(
        self,
        topic: str,
        *,
        after: int | None = None,
        epoch: str | None = None,
        changes: bool = False,
        game: str | None = None,
    ) -> Subscription:
        """Gives every update on a topic, in `async with`. Pass `after` and `epoch` to resume.

        A change that is not an event comes as a new `Snapshot`, or as a small `Change` if `changes` is set.
        """
        if (after is None) != (epoch is None):
            raise ValueError("Give both `after` and `epoch`, or neither.")
        channel = partial(Channel, self._multiplexer, topic, changes=changes, after=after, epoch=epoch)
        return Subscription(partial(channel, game=self._in(game)))

    def follow_race(self, race_id: str) -> Following[Race]:
        """Keeps a race current. Use it in `async with`."""
        return Following(self._multiplexer, f"race:{race_id}", Race, next_race)

    def follow_arena(self, arena_id: str) -> Following[LiveArena]:
        """Keeps an arena's leaders and their race current. Use it in `async with`."""
        return Following(self._multiplexer, f"arena:{arena_id}", LiveArena, lambda arena, _: arena)

    def follow_round(self, round_id: str) -> Following[Round]:
        """Keeps a round current. Use it in `async with`."""
        return Following(self._multiplexer, f"round:{round_id}", Round, next_round)

    def follow_friends(self, *, game: str | None = None) -> Following[Table]:
        """Today's Table of oneself and one's friends, for `async with`."""
        return Following(self._multiplexer, "friends", Table, fold_table_all, self._in(game))

    def follow_group(self, group_id: str, *, game: str | None = None) -> Following[Table]:
        """Today's Table of a group, for `async with`."""
        return Following(self._multiplexer, f"group:{group_id}", Table, fold_table_all, self._in(game))

    def follow_inbox(self) -> Following[Inbox]:
        """Keeps the inbox current. Use it in `async with`."""
        return Following(self._multiplexer, "me", Inbox, lambda inbox, _: inbox)

    def follow_groups(self) -> Following[GroupList]:
        """Keeps the list of one's groups current. Use it in `async with`."""
        return Following(self._multiplexer, "groups", GroupList, lambda groups, _: groups)

    def follow_seasons(self, group_id: str, *, game: str | None = None) -> Following[SeasonNews]:
        """Has a new value whenever the group's seasons or standings should be fetched again."""
        return Following(
            self._multiplexer, f"seasons:{group_id}", SeasonNews, lambda news, _: news, self._in(game)
        )

    def follow_ratings(self, scope: str = "all", *, game: str | None = None) -> Following[News]:
        """Has a new value whenever the ratings of `all`, `me`, `friends` or `group:ID` may have changed."""
        return Following(self._multiplexer, f"ratings:{scope}", News, lambda news, _: news, self._in(game))

    async def guess(
        self, round_id: str, guess: str, *, turn: int | None = None, key: str | None = None
    ) -> Round:
        """Like `Client.rounds.guess`, but it waits for as long as this connection keeps trying."""
        return await self._guess({"type": "guess", "round_id": round_id, "guess": guess, "turn": turn}, key)

    async def guess_daily(
        self,
        day: date,
        guess: str,
        *,
        turn: int | None = None,
        game: str | None = None,
        key: str | None = None,
        on_outdated: Callable[[str], object] | None = None,
    ) -> Round:
        """The same at the Daily, which is started if need be. It is refused unless `day` is today.

        `on_outdated` is passed the round's id once, when it may have changed elsewhere: follow it from then.
        """
        frame = {"type": "daily_guess", "day": str(day), "guess": guess, "turn": turn, "game": self._in(game)}
        return await self._guess(frame, key, on_outdated)

    async def _guess(
        self, frame: Frame, key: str | None, on_outdated: Callable[[str], object] | None = None
    ) -> Round:
        def on_reply(round: Round) -> None:
            if on_outdated:
                self._multiplexer.on_outdated[round.id] = on_outdated

        operation = GuessOperation({**frame, "id": key_or_new(key)}, on_reply)
        self._multiplexer.add(operation)
        try:
            return await operation.reply
        finally:
            self._multiplexer.remove(operation)

    def _in(self, game: str | None) -> str | None:
        return self._game if game is None else game
