"""What can be typed at the first prompt, or given on the command line."""

import inspect
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from clients.terminal import account, lobbies, solo
from clients.terminal.logins import SavedLogin
from clients.terminal.screen import Screen
from clients.terminal.sitting import Mistake, Quit, Sitting
from codebreak_client import Client, CodebreakError, Retry


class Choice(NamedTuple):
    act: Callable[..., Awaitable[None]]
    arguments: str
    summary: str


async def _help(sitting: Sitting) -> None:
    for line in listing():
        sitting.screen.say(line)
    sitting.screen.say(f"Rulesets: {', '.join(sitting.rulesets)}.", "dim")


async def _quit(sitting: Sitting) -> None:
    raise Quit


CHOICES = {
    "daily": Choice(solo.daily, "", "Play today's code"),
    "yesterday": Choice(solo.yesterday, "", "Finish yesterday's"),
    "practice": Choice(solo.practice, "[RULESET]", "Play for fun, with hints"),
    "race": Choice(lobbies.host, "[fresh|RULESET] [SEATS]", "Host a race; by default on the Daily"),
    "join": Choice(lobbies.join, "INVITE", "Join a friend's race"),
    "bot": Choice(lobbies.bot, "[easy|hard] [RULESET]", "Race the solver"),
    "rejoin": Choice(lobbies.rejoin, "", "Go back to your race"),
    "rematch": Choice(lobbies.rematch, "", "Race your last rivals again"),
    "record": Choice(solo.record, "", "Your Dailies so far"),
    "name": Choice(account.rename, "NAME", "Change your name"),
    "register": Choice(account.register, "", "Keep your games under a username"),
    "login": Choice(account.log_in, "", "Log in, bringing a guest's games"),
    "logout": Choice(account.log_out, "", "Log out"),
    "help": Choice(_help, "", "This list"),
    "quit": Choice(_quit, "", "Stop. Everything is saved"),
}


def listing() -> list[str]:
    return [f"  {f'{name} {choice.arguments}':<30}{choice.summary}" for name, choice in CHOICES.items()]


async def play(url: str, words: Sequence[str], screen: Screen) -> None:
    """Does what the words say, or without any, asks until told to stop."""
    # A server that is absent at the start is reported at once. One that goes away is waited for.
    async with Client(url, retry=Retry(patience_s=0), timeout_s=5) as visitor:
        rulesets = {rules.id: rules async for rules in visitor.rulesets()}
    login = SavedLogin(visitor.url)
    async with Client(url, token=login.load(), retry=Retry(longest_pause_s=1)) as client:
        sitting = Sitting(client, screen, login, rulesets)
        await account.greet(sitting)
        with suppress(Quit, EOFError):
            await (_choose(sitting, *words) if words else _converse(sitting))


async def _converse(sitting: Sitting) -> None:
    if sitting.screen.is_live:
        await _help(sitting)
    while True:
        sitting.screen.say("")
        if words := (await sitting.screen.ask("codebreak>")).split():
            try:
                await _choose(sitting, *words)
            except Mistake as mistake:
                sitting.screen.say(str(mistake), "red")
            except CodebreakError as error:
                sitting.explain(error)


async def _choose(sitting: Sitting, name: str, *arguments: str) -> None:
    if (choice := CHOICES.get(name.lower())) is None:
        raise Mistake(f"There is no command {name}. `help` lists them.")
    try:
        inspect.signature(choice.act).bind(sitting, *arguments)
    except TypeError:
        raise Mistake(f"Type: {name} {choice.arguments}") from None
    await choice.act(sitting, *arguments)
