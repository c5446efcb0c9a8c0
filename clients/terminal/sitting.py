from dataclasses import dataclass

from clients.terminal.logins import SavedLogin
from clients.terminal.screen import Screen
from codebreak_client import Client, CodebreakError, Ruleset, Unreachable


class Quit(Exception):
    """The player has asked to stop."""


class Mistake(Exception):
    """What was typed cannot be done. The message says why."""


@dataclass
class Sitting:
    """One run of the program."""

    client: Client
    screen: Screen
    login: SavedLogin
    rulesets: dict[str, Ruleset]

    async def player_id(self) -> str:
        """A guest is made only once there is something to play."""
        if self.client.token is not None:
            return (await self.client.players.me()).id
        player = (await self.client.players.create_guest()).player
        self.remember()
        self.screen.say(f"You are playing as {player.name}, a guest.")
        return player.id

    def remember(self) -> None:
        self.login.save(self.client.token)

    def ruleset(self, typed: str) -> Ruleset:
        if rules := self.rulesets.get(typed.lower()):
            return rules
        raise Mistake(f"There is no ruleset {typed}. Choose from {', '.join(self.rulesets)}.")

    def explain(self, error: CodebreakError) -> None:
        """Says why something was refused, unless the game cannot go on."""
        if isinstance(error, Unreachable) or error.code in ("unauthorized", "closed"):
            raise error
        self.screen.say(error.detail, "red")
