import json
from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect

from tests.browser.screen import wrong_guesses
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


async def has_socket(screen):
    """The page subscribes only once its socket is ready."""
    player = await screen.player()
    id = (await player.get("/v1/me"))["id"]

    async def follows_inbox():
        return ("me", id) in screen.site.node.hub.topics

    await eventually(follows_inbox)


async def test_a_returning_players_daily_takes_two_requests(site, open_page):
    player = await site.guest()
    screen = await open_page(site, "/help", player)
    await eventually(lambda: screen.page.evaluate("localStorage['codebreak.cookie']"))
    await screen.page.goto("about:blank")
    await site.sees_offline(player)
    asked = []
    screen.page.on(
        "request", lambda request: "/v1/" in request.url and asked.append(urlsplit(request.url).path)
    )

    await screen.go("/")
    await has_socket(screen)
    await screen.guess(await site.code_of(await (await site.guest()).daily()))
    await screen.sees("You are the first to finish")
    await screen.click("Share")

    await screen.sees("Result copied.")
    assert "1/8, 100 points" in await screen.clipboard()
    # On a slow machine the page may tire of waiting for the socket's reply.
    assert [path for path in asked if not path.endswith(("/daily/round", "/guesses"))] == [
        "/v1/opening",
        "/v1/days/2026-07-01/result",
    ]


async def test_a_guess_whose_reply_the_socket_loses_is_stored_once(site, open_page):
    player = await site.guest()
    first, second = await wrong_guesses(site, await (await site.guest()).daily(), 2)
    screen, lost = await open_page(site, "/help", player), []

    def lose_replies(page_side):
        def pass_on(message):
            frames = frames if isinstance(frames := json.loads(message), list) else [frames]
            lost.extend(frame["id"] for frame in frames if frame["type"] == "reply")
            for frame in frames:
                if frame["type"] != "reply":
                    page_side.send(json.dumps(frame))

        page_side.connect_to_server().on_message(pass_on)

    await screen.page.goto("about:blank")
    await site.sees_offline(player)
    await screen.page.route_web_socket("**/v1/live", lose_replies)
    await screen.go("/")
    await has_socket(screen)
    await screen.enter(first)
    await screen.enter(second)

    await expect(screen.clues).to_have_count(2)
    assert [row["guess"] for row in (await player.daily())["rows"]] == [first, second]
    assert lost[0] == f"1-{first}"


async def test_the_page_starts_when_its_opening_is_lost(site, open_page):
    player = await site.guest()
    await player.miss(await player.daily())
    screen = await open_page(site, player=player)

    await screen.page.route("**/v1/opening*", lambda route: route.abort())
    await screen.reload()

    await expect(screen.clues).to_have_count(1)


async def test_a_first_friend_appears_under_a_result_that_is_on_show(site, open_page):
    ada, bob = await site.guest("Ada"), await site.guest("Bob")
    await ada.play_daily(2)
    screen = await open_page(site, player=ada)
    await screen.sees("You are the first to finish")

    await ada.befriend(bob)

    await expect(screen.region("Friends")).to_contain_text("Bob")


@pytest.mark.parametrize("socket_drops", [False, True])
async def test_a_daily_begun_here_shows_guesses_made_elsewhere(site, open_page, socket_drops):
    player = await site.guest()
    screen = await open_page(site, player=player)
    await has_socket(screen)
    [first] = await wrong_guesses(site, await (await site.guest()).daily(), 1)
    round = await screen.guess(first)
    if socket_drops:
        site.node.hub.close_all("Restarting.")

    round = await player.miss(round)
    await expect(screen.clues).to_have_count(2)
    await player.miss(round)
    await expect(screen.clues).to_have_count(3)


async def test_a_tab_that_has_made_no_guess_shows_the_daily_begun_in_another(site, open_page):
    round = await (await site.guest()).daily()
    [miss] = await wrong_guesses(site, round, 1)
    screen = await open_page(site, player=await site.guest())
    # It also asks now and then, which would hide a fault here.
    await screen.page.context.add_init_script(
        "{ const set = setInterval; window.setInterval = (work, ms) => ms < 30000 && set(work, ms); }"
    )
    idle = await screen.new_tab("/")

    await screen.guess(miss)
    await expect(idle.clues).to_have_count(1)
    await idle.guess(await site.code_of(round))

    for tab in screen, idle:
        await tab.sees("Cracked in 2")
