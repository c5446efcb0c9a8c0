"""The article hears once of a round's end, whichever way the frame learns of it."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.browser.articles import Embed, hand_over, told
from tests.browser.test_embedding import todays
from tests.browser.test_race_starts import NO_SOCKETS
from tests.players.test_external_ids import sign_in
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("by", ["the socket", "the reply", "a repeated request"])
async def test_a_reader_finishes_the_round_that_they_began_as_a_guest(
    by, embedding_site, articles, open_page
):
    site = embedding_site
    (code, misses), ada = await todays(site), await sign_in(site, name="Ada")
    screen = await open_page(site, articles.url)
    game = Embed(screen.page)
    await game.guess(misses[0])
    if by != "the socket":
        await screen.page.add_init_script(NO_SOCKETS)
    await screen.page.reload()
    await expect(game.clues).to_have_count(1)
    await hand_over(screen.page, ada.token)
    await expect(game.player).to_have_text("Ada")

    async def withhold_reply(route):
        await route.fetch()

    if by == "the socket":
        await screen.page.route("**/guesses", withhold_reply)
    elif by == "a repeated request":
        await screen.lose_next("**/guesses")
    await game.guess(code)
    await game.sees("See how your friends did")

    result = {"game": "main", "day": "2026-07-01", "solved": True, "guesses": 2, "points": 100}
    assert await told(screen.page, 1) == [["end", result]]


@pytest.mark.parametrize("reply", ["late", "lost"])
@pytest.mark.parametrize("meanwhile", ["a login", "midnight"])
async def test_the_end_is_told_though_the_board_goes_while_the_last_guess_is_on_its_way(
    meanwhile, reply, embedding_site, articles, open_page, clock
):
    site = embedding_site
    (code, misses), ada = await todays(site), await sign_in(site, name="Ada")
    screen = await open_page(site, articles.url)
    await screen.page.add_init_script(NO_SOCKETS)
    await screen.page.reload()
    game, held, released = Embed(screen.page), [], asyncio.Event()
    await screen.page.route("**/v1/rounds/*", lambda _: None)  # or a poll would bring the result
    await game.guess(misses[0])

    async def hold_reply(route):
        if held:
            await route.fallback()
            return
        held.append(await route.fetch())
        await released.wait()
        await (route.fulfill(response=held[0]) if reply == "late" else route.abort())

    await screen.page.route("**/guesses", hold_reply)
    await screen.page.keyboard.type(f"{code}\n")
    await eventually(lambda: held)
    if meanwhile == "a login":
        await hand_over(screen.page, ada.token)
    else:
        clock.go_to("2026-07-02", "00:01")
        await game.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await expect(game.clues).to_have_count(0)
    released.set()

    await game.sees("Cracked in 2" if meanwhile == "a login" else "Thursday 2 July")
    day = {"game": "main", "day": "2026-07-01"}
    result = {**day, "solved": True, "guesses": 2, "points": 100}
    assert await told(screen.page, 2) == [["start", day], ["end", result]]
