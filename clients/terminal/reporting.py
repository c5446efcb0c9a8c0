"""The command that reports a rival to support staff."""

from collections.abc import Sequence

from clients.terminal.context import CommandError, GameContext


async def report(context: GameContext) -> None:
    player_id, reports = await context.player_id(), context.client.reports
    latest = (await context.client.races.history().page(limit=1)).items
    players = (racer.player for race in latest for racer in race.racers)
    rivals = [each for each in players if each.kind == "human" and each.id != player_id]
    if not rivals:
        raise CommandError("You can report a person from your last race, and there is none.")
    rival = rivals[await _choose(context, "Report whom?", [each.name for each in rivals])]
    file = (reports.name, reports.player)[await _choose(context, "For what?", ["Their name", "What they do"])]
    await file(rival.id, comment=await context.screen.ask("Comment, if any:"))
    context.screen.say("Reported. Only support staff are told.")


async def _choose(context: GameContext, question: str, options: Sequence[str]) -> int:
    numbers = [str(number) for number in range(1, len(options) + 1)]
    for number, option in zip(numbers, options, strict=True):
        context.screen.say(f"  {number}  {option}")
    if (typed := (await context.screen.ask(f"{question} Type a number:")).strip()) not in numbers:
        raise CommandError("That is not one of the numbers, so nothing was reported.")
    return numbers.index(typed)
