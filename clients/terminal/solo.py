"""The Daily and practice."""

from clients.terminal import boards
from clients.terminal.sitting import Mistake, Quit, Sitting
from codebreak_client import CodebreakError, Round


async def daily(sitting: Sitting) -> None:
    await sitting.player_id()
    today = await sitting.client.daily.today()
    if today.unfinished:
        sitting.screen.say("Yesterday's Daily is still open: `yesterday` finishes it.")
    round = today.round or await sitting.client.daily.start()
    if await _play(sitting, round, f"Daily #{today.number}"):
        sitting.screen.say("")
        for line in (await sitting.client.rounds.share(round.id)).text.splitlines():
            sitting.screen.say(line)


async def yesterday(sitting: Sitting) -> None:
    today = await sitting.client.daily.today()
    if today.unfinished is None:
        raise Mistake("You have no Daily open from yesterday.")
    await _play(sitting, today.unfinished, f"Daily #{today.number - 1}")


async def practice(sitting: Sitting, ruleset: str | None = None) -> None:
    """Carries on the latest open round, if there is one under that ruleset."""
    wanted = ruleset and sitting.ruleset(ruleset).id
    await sitting.player_id()
    rounds = sitting.client.rounds
    open_rounds = (await rounds.unfinished_practice().page()).items
    round = next((round for round in open_rounds if wanted in (None, round.ruleset)), None)
    round = round or await rounds.start_practice(wanted)
    await _play(sitting, round, round.ruleset)


async def record(sitting: Sitting) -> None:
    await sitting.player_id()
    own = await sitting.client.daily.record()
    points = f", best {own.best} points, average {own.average}" if own.played else ""
    sitting.screen.say(f"Dailies played {own.played}, solved {own.solved}{points}.")
    sitting.screen.say(f"Streak {own.streak}, longest {own.best_streak}.")


async def _play(sitting: Sitting, round: Round, title: str) -> bool:
    """True if the round is over, and false if the player has put it aside."""
    screen = sitting.screen
    screen.say(title, "bold")
    screen.print(boards.legend(sitting.ruleset(round.ruleset)))
    if not round.is_over:
        screen.say(
            f"Type a guess, {'hint, resign, ' if round.mode == 'practice' else ''}back or quit.", "dim"
        )
    told = 0
    with screen.showing(lambda: boards.board(round, title)):
        while True:
            for row in round.rows[told:]:
                screen.narrate(boards.clue(row))
            told = len(round.rows)
            if round.is_over:
                break
            if (line := await screen.ask("Guess:")).lower() == "back":
                return False
            round = await _act(sitting, round, line)
    if screen.is_live:
        screen.print(boards.board(round, title))
    screen.say(boards.outcome(round), "bold")
    return True


async def _act(sitting: Sitting, round: Round, line: str) -> Round:
    client = sitting.client
    try:
        match line.lower():
            case "":
                return round
            case "quit":
                raise Quit
            case "resign":
                return await client.rounds.resign(round.id)
            case "hint":
                hint = await client.analysis.hint(round.id)
                sitting.screen.say(f"Codes still possible: {hint.codes_left:,}. Try {hint.suggestion}.")
                return round
        # With its turn, a guess cannot land on a board that has moved on elsewhere.
        return await client.rounds.guess(round.id, line, turn=len(round.rows) + 1)
    except CodebreakError as error:
        sitting.explain(error)
        return await client.rounds.get(round.id)
