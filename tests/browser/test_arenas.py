import re
from datetime import timedelta

import pytest
from playwright.async_api import expect

from tests.browser.clicking import click
from tests.browser.screen import PHONE
from tests.browser.test_console import act, fill, follow, open_console, says, visit
from tests.support.arenas import Arena, named
from tests.support.site import ADMIN_TOKEN

pytestmark = pytest.mark.slow


async def test_a_player_makes_an_arena_is_taken_into_each_race_and_back_and_ends_on_the_podium(
    site, clock, open_page, axe
):
    ada, bob = await named(site, "Ada Bob")
    screen = await open_page(site, "/race", ada, viewport=PHONE)
    await screen.click("See the arenas")
    await screen.sees("There are no arenas yet.")
    await screen.click("Make an arena")
    await screen.submit("Make the arena", Name="<b>Friday</b>")
    await expect(screen.page.get_by_role("timer")).to_have_text(re.compile(r"Starts in[45]:\d\d"))
    arena = Arena(site, clock, screen.page.url.rpartition("/")[2])
    await screen.click("Join")
    await screen.sees("You have joined.")
    assert await screen.findings() == []

    clock.advance(minutes=6)
    await screen.wake()
    await arena.join(bob)
    for number in 1, 2:
        race = await arena.race_of(bob)
        rounds = {each["player"]["id"]: each["round"] for each in race["racers"]}
        clock.advance(seconds=5)
        await screen.wake()
        await screen.guess(await site.code_of(rounds[ada.id]))
        await expect(screen.control("Rematch")).to_have_count(0)
        if number == 2:
            await screen.click("Pause after this race")
            await expect(screen.control("Play on")).to_be_visible()
        await arena.solve(bob, rounds[bob.id])
        await screen.sees(f"You are 1st, with {2 * number} points.")
    await screen.sees("You are paused")
    await expect(screen.card("Standings").get_by_role("listitem").first).to_contain_text("Double points")
    assert await screen.findings() == []

    clock.advance(minutes=30)
    await expect(screen.page.get_by_role("list", name="Podium")).to_contain_text("Ada1st4 points")
    await screen.sees("You came 1st, with 4 points.")
    assert await screen.findings() == []
    await click(screen.card("Standings").get_by_role("link", name="Bob"))
    await screen.sees("Bob’s races")
    await click(screen.page.get_by_role("link", name="Lost to Ada").first)
    await expect(screen.page).to_have_url(re.compile(f"/races/{race['id']}/replay"))
    await screen.click("Back to the arena")
    await expect(screen.page.get_by_role("heading", level=1)).to_have_text("<b>Friday</b>")


async def test_the_big_screen_shows_no_digit_even_on_a_racers_own_device(site, clock, open_page, axe):
    ada, bob = await named(site, "Ada Bob")
    arena = await Arena.made(ada, clock)
    own, rivals = await arena.meet(ada, bob)
    screen = await open_page(
        site, f"/arenas/{arena.id}/screen", ada, viewport={"width": 1920, "height": 1080}
    )

    await bob.miss(rivals)
    await arena.solve(ada, own)

    race = screen.region("The leaders’ race")
    await expect(race.locator(".clue[role=img]")).to_have_count(2)
    assert not re.search(r"\d", "".join(await race.locator(".tile").all_text_contents()))
    assert await screen.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert await screen.findings() == []


async def test_a_player_below_the_leaders_sees_their_own_row_and_can_see_everyone(site, clock, open_page):
    *others, ada = await site.guests(23)
    start = (clock.now + timedelta(hours=1)).isoformat()
    arena = await Arena.made(ada, clock, *others, ada, starts_at=start)
    screen = await open_page(site, f"{site.url}/arenas/{arena.id}", ada)
    rows = screen.card("Standings").get_by_role("listitem")

    await expect(rows).to_have_count(21)
    await screen.click("Show more")
    await expect(rows).to_have_count(23)
    await screen.click("Cancel the arena")
    await screen.confirm("Yes, cancel it")
    await screen.sees("This arena was cancelled.")


async def test_another_tab_learns_of_a_joining_and_is_told_why_it_ends_in_a_pause(site, clock, open_page):
    ada, bob = await named(site, "Ada Bob")
    await site.add_game("bulls", "gkai")
    arena = await Arena.made(ada, clock, game="bulls")
    screen = await open_page(site, "/arenas", ada, viewport=PHONE)
    await click(screen.page.get_by_role("link", name=re.compile("Friday night.*Bulls")))
    await expect(screen.control("Join")).to_be_visible()

    await arena.join(ada)

    await screen.sees("Looking for your next rival")
    await arena.join(bob)
    await screen.sees("Next you race Bob.")
    clock.advance(minutes=3)
    await screen.sees("A race in which you make no guess is lost, and pauses you.")
    await screen.sees("Neither you nor Bob made a guess, so you both lost.")
    await screen.sees("Against Bob: nobody guessed, so both lost")


async def test_a_groups_screen_leads_to_its_own_arenas_that_are_not_over(site, clock, open_page):
    ada, bob = await named(site, "Ada Bob")
    group = (await site.group(ada, bob))["id"]
    await Arena.made(site.admin, clock, name="Public", listed=True)
    await ada.post(f"{(await Arena.made(ada, clock, name='Dropped', group_id=group)).path}/cancel")
    await Arena.made(ada, clock, name="Ours", group_id=group)
    screen = await open_page(site, f"/groups/{group}", bob)

    await click(screen.card("Arenas").get_by_role("link"))

    await expect(screen.page.get_by_role("heading", level=1)).to_have_text("Ours")


async def test_a_long_list_of_standings_is_the_final_one_at_the_end(site, clock, open_page):
    *others, ada, bob = await site.guests(22)
    arena = await Arena.made(ada, clock)
    for player in others:
        await arena.join(player)
        await arena.pause(player)
    won, lost = await arena.meet(ada, bob)
    screen = await open_page(site, f"/arenas/{arena.id}")
    rows = screen.card("Standings").get_by_role("listitem")
    await screen.click("Show more")
    await expect(rows).to_have_count(22)

    await arena.solve(ada, won)
    await arena.solve(bob, lost)
    clock.advance(hours=1)

    await expect(screen.page.get_by_role("list", name="Podium")).to_be_visible()
    await expect(rows.first).to_contain_text("Won 1")


async def test_staff_plan_change_and_call_off_an_arena(site, open_page, axe):
    console = await open_console(open_page, site, ADMIN_TOKEN, "/rules", viewport=PHONE)
    await follow(console, console.control("Arenas"))
    await console.click("Plan an arena")
    await fill(console, Name="Nightly")
    await console.page.get_by_label("Start, in your own time zone").fill("2026-07-03T20:00")
    await console.field("Repeat").select_option("daily")
    await console.confirm("Plan")
    await says(console, "Arena planned.")
    await act(console, "Change Nightly", "Change", Name="Evening")

    [arena] = (await site.get("/v1/arenas"))["items"]
    assert (arena["name"], arena["repeat"], arena["minutes"]) == ("Evening", "daily", 60)
    assert await console.findings() == []
    await act(console, "Call off Evening", "Call it off")
    await visit(console, "/audit")
    await console.sees("Cancelled the arena")


async def test_an_arena_that_is_called_off_is_not_said_to_repeat(site, open_page):
    plan = {"name": "Nightly", "starts_at": "2026-07-03T20:00:00Z", "minutes": 60, "repeat": "daily"}
    arena = await site.admin.post("/v1/admin/arenas", **plan)
    console = await open_console(open_page, site, ADMIN_TOKEN, "/arenas", viewport=PHONE)
    await console.sees("Repeats daily")

    await act(console, "Call off Nightly", "Call it off")

    await expect(console.region("Arenas")).not_to_contain_text("Repeats")
    await console.click("Change Nightly")
    await expect(console.field("Name")).to_be_visible()
    await expect(console.field("Repeat")).to_have_count(0)
    await fill(console, Name="Evening")
    await console.confirm("Change")
    await says(console, "Arena changed.")
    screen = await open_page(site, f"/arenas/{arena['id']}")
    await screen.sees("This arena was cancelled.")
    await expect(screen.page.get_by_text("every day")).to_have_count(0)


async def lose_reply(route):
    await route.fetch()
    await route.abort()


@pytest.mark.parametrize(
    ("path", "button", "field", "route", "listing"),
    [
        ("/arenas/new", "Make the arena", "Name", "/v1/arenas", "/v1/arenas"),
        ("/friends", "Create", "New group’s name", "/v1/groups", "/v1/me/groups"),
    ],
)
async def test_a_players_form_whose_replies_are_lost_makes_one_thing(
    site, open_page, path, button, field, route, listing
):
    ada = await site.guest("Ada")
    screen = await open_page(site, path, ada, viewport=PHONE)
    await screen.page.route(f"**{route}", lose_reply)
    await screen.submit(button, **{field: "Nightly"})
    await expect(screen.page.locator(".refusal:not(:empty)")).to_be_visible()
    await screen.page.unroute(f"**{route}")

    await screen.click(button)

    await screen.page.wait_for_url(re.compile(r"/[a-z0-9]{24}$"))
    assert len((await ada.get(listing))["items"]) == 1


async def test_a_plan_whose_replies_are_lost_can_be_sent_again_and_makes_one_arena(site, open_page):
    console = await open_console(open_page, site, ADMIN_TOKEN, "/arenas", viewport=PHONE)
    dialog = console.page.get_by_role("dialog")

    await console.click("Plan an arena")
    await fill(console, Name="Nightly")
    await dialog.get_by_label("Start, in your own time zone").fill("2026-07-03T20:00")
    await console.page.route("**/v1/admin/arenas", lose_reply)
    await console.confirm("Plan")
    await expect(dialog.get_by_role("alert")).not_to_be_empty()
    await expect(dialog.get_by_role("button", name="Plan")).to_be_in_viewport(ratio=1)
    await console.page.unroute("**/v1/admin/arenas")
    await console.confirm("Plan")

    await expect(dialog).to_have_count(0)
    assert len((await site.get("/v1/arenas"))["items"]) == 1
