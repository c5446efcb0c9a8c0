import re

from clients.terminal.screen import text

MARKUP = "[red]x[/red] :fire:"


async def test_a_rivals_guess_appears_while_one_is_typing(site, me, play):
    rival = await site.guest(MARKUP)
    _, own, theirs = await site.race(me, rival, source="fresh")
    code = await site.code_of(own)
    terminal = play("rejoin", tty=True)
    await terminal.shows("Go!")
    terminal.type(f"{code[:2]}x\x7f\x1b[A")
    await terminal.shows(f" {code[:2]}_")

    await rival.miss(theirs)
    await terminal.shows("· · · ·")
    terminal.type(f"{code[2:]}\n")
    await terminal.shows("Waiting for the others")
    await rival.guess(theirs, code)

    await terminal.shows("Place 1: You, solved in 1")
    await terminal.shows(f"Place 2: {MARKUP}, solved in 2")


async def test_piped_guesses_wait_for_the_start_and_later_lines_for_the_end(site, me, play):
    rival = await site.guest("Bob")
    code = await site.code_of(theirs := await rival.daily())
    race = await site.lobby(rival)
    terminal = play()
    terminal.type(f"join {race['invite'].lower()}\n{code}\nrecord\n")
    await terminal.shows("You: seated")

    await rival.post(f"/v1/races/{race['id']}/ready")
    await terminal.shows("You: solved in 1")
    await rival.solve(theirs, misses=1)

    out = await terminal.finish()
    assert re.search(r"Bob:  2\. .*✓ ✓ ✓ ✓.*Place 1: You.*Dailies played 1", out, re.DOTALL), out


async def test_a_host_keeps_the_seat_at_the_end_of_input(site, me, play):
    invite = re.search(r"Invite: (\w+)", await play("race", "gkai", "3").finish())[1]
    race = await (await site.guest()).post("/v1/races/join", invite=invite)

    out = await play("rejoin").finish("start", "leave")

    assert (race["ruleset"], race["seats"], race["racers"][0]["ready"]) == ("gkai", 3, True)
    assert "at least two racers" in out and "The race was cancelled." in out


async def test_giving_up_against_the_bot_shows_the_code(me, play):
    out = await play("bot", "hard", "codebreak-1").finish("leave")

    [race] = (await me.get("/v1/me/races"))["items"]
    assert race["racers"][1]["player"]["kind"] == "bot"
    assert f"Resigned. The code was {race['racers'][0]['round']['code']}." in out


def test_text_from_others_cannot_drive_the_terminal():
    assert text("\x1b[2J\x9b1m\x07\r\n\u202eé 龍").plain == "?[2J?1m???é 龍"


async def test_a_rematch_waits_for_the_end_and_then_for_the_rival(site, me, play):
    rival = await site.guest("Bob")
    assert "You have not raced yet." in await play().finish("rematch")
    race, own, theirs = await site.race(me, rival, source="fresh", ruleset="gkai")
    await me.solve(own)
    assert "still running" in await play().finish("rematch")
    await rival.solve(theirs, misses=1)

    terminal = play("rematch")
    await terminal.shows("Bob: seated")
    again = await rival.post(f"/v1/races/{race['id']}/rematch")
    await rival.post(f"/v1/races/{again['id']}/leave")
    await terminal.shows("Bob: left")
    await rival.post(f"/v1/races/{race['id']}/rematch")
    again = await rival.post(f"/v1/races/{again['id']}/ready")
    await terminal.shows("The race is on.")
    await rival.solve(again["racers"][1]["round"])

    out = await terminal.finish("leave")
    assert again["ruleset"] == "gkai" and out.count("Bob: seated") == 2
    assert "Place 1: Bob, solved in 1" in out and "`rematch` races the same rivals" in out
