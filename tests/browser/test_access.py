"""Every screen, checked by axe-core and for sideways scrolling."""

import pytest
from playwright.async_api import expect

from tests.browser.screen import DESKTOP, PHONE


@pytest.mark.parametrize(
    ("scheme", "viewport"),
    [("light", PHONE), ("dark", DESKTOP)],
    ids=["phone", "desktop"],
)
async def test_no_screen_has_a_serious_finding(axe, site, clock, open_page, scheme, viewport):
    me, friend = await site.guest("Ada"), await site.guest("W" * 32)
    await me.befriend(friend)
    group = await site.group(me, friend)
    seasons = f"/v1/groups/{group['id']}/seasons"
    season = await me.post(seasons, name="W" * 32, first_day="today", last_day="2026-07-09", best_of=3)
    await me.play_daily("X")
    clock.advance(days=1)
    daily = await me.play_daily(4)
    theirs = await friend.play_daily(5)
    await friend.call("PUT", f"/v1/rounds/{daily['id']}/reaction", {"emoji": "👏"})
    finished, *rounds = await site.race(me, friend, source="fresh")
    for racer, round in zip((friend, me), reversed(rounds), strict=True):
        await racer.solve(round, misses=1 if racer is friend else 2)
    running, own, other = await site.race(me, friend, source="fresh", ruleset="codebreak-1")
    await me.miss(own, 2)
    await friend.miss(other)
    lobby = await site.lobby(me, source="fresh")
    challenge = await friend.post("/v1/races", source="fresh", challenge=me.id)
    screen = await open_page(site, player=me, color_scheme=scheme, viewport=viewport)

    found = {}
    for path in (
        *("/", "/unlimited", "/race", "/friends", "/leaders", "/record", "/analytics", "/account", "/help"),
        *(f"/races/{race['id']}" for race in (lobby, running, finished)),
        f"/races/{finished['id']}/replay",
        f"/rounds/{daily['id']}",
        f"/friends/{friend.id}",
        f"/groups/{group['id']}",
        f"/groups/{group['id']}/seasons/{season['id']}",
        f"/groups/{group['id']}/days/today",
        f"/friends/paths/{theirs['id']}",
        "/join/NOSUCHINVITE",
        f"/join/{challenge['invite']}",
    ):
        await screen.go(path)
        found[path] = await screen.findings()

    await screen.go(f"/groups/{group['id']}")
    for opener in (screen.control("Start a season"), screen.page.get_by_label("Options for").last):
        await opener.press("Enter")
        await expect(screen.page.locator("dialog[open]:not(:has(.loading))")).to_be_visible()
        found[str(opener)] = await screen.findings()
        await screen.page.keyboard.press("Escape")

    assert {path: findings for path, findings in found.items() if findings} == {}


async def test_a_small_phone_shows_the_clues_and_the_whole_keypad_at_once(site, open_page):
    screen = await open_page(site, viewport=PHONE)

    await expect(screen.region("Clues")).to_be_in_viewport(ratio=1)
    check = await screen.control("Check guess").bounding_box()
    sections = await screen.page.get_by_role("navigation").bounding_box()
    assert check["y"] + check["height"] <= sections["y"]
