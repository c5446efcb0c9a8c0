"""Who is playing."""

from clients.terminal.sitting import Mistake, Sitting
from codebreak_client import CodebreakError


async def greet(sitting: Sitting) -> None:
    if sitting.client.token is None:
        return
    try:
        me = await sitting.client.players.me()
    except CodebreakError as error:
        if error.code != "unauthorized":
            raise
        sitting.client.token = None
        sitting.screen.say("Your saved login has ended. `login` again, or play as a new guest.")
        return
    sitting.screen.say(f"Hello, {me.name} ({me.username or 'guest'}).")
    if (await sitting.client.inbox.get()).race:
        sitting.screen.say("You have a seat in a race: `rejoin` goes back to it.")


async def rename(sitting: Sitting, first: str, *rest: str) -> None:
    await sitting.player_id()
    me = await sitting.client.players.rename(" ".join((first, *rest)))
    sitting.screen.say(f"You are now {me.name}.")


async def register(sitting: Sitting) -> None:
    username, password = await _credentials(sitting)
    if sitting.screen.is_live and await sitting.screen.ask("Password again:", secret=True) != password:
        raise Mistake("The two passwords differ.")
    account = await sitting.client.accounts.register(username, password)
    sitting.screen.say(f"Registered as {username}. Keep this recovery code: it is shown only once.")
    sitting.screen.say(account.recovery_code, "bold")
    sitting.remember()


async def log_in(sitting: Sitting) -> None:
    try:
        session = await sitting.client.accounts.log_in(*await _credentials(sitting))
    except CodebreakError as error:
        if error.code == "unauthorized":  # which anywhere else ends the game
            raise Mistake(error.detail) from None
        raise
    sitting.remember()
    sitting.screen.say(f"Logged in as {session.player.name}.")


async def log_out(sitting: Sitting) -> None:
    if sitting.client.token is not None:
        if (await sitting.client.players.me()).username is None:
            raise Mistake("A guest who logs out loses their games. `register` or `login` first.")
        await sitting.client.accounts.log_out()
    sitting.remember()
    sitting.screen.say("Logged out.")


async def _credentials(sitting: Sitting) -> tuple[str, str]:
    return await sitting.screen.ask("Username:"), await sitting.screen.ask("Password:", secret=True)
