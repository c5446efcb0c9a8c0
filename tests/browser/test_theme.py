"""The page in a studio's theme."""

import json
import re

import pytest
from playwright.async_api import expect

from services.theme import read_theme
from tests.browser.test_access import arena_screens, on_every_screen
from tests.browser.test_languages import WORDS
from tests.browser.test_several_games import switch_to
from tests.support.looks import FULL, written
from tests.support.site import PASSWORD

pytestmark = pytest.mark.slow

PHONE = {"width": 360, "height": 640}
MARKUP = '</title><b>"x" & $1 \\1 {x}</head>'
GREYS = 'name = "Grey"\n[light]\naccent = "#444"\nheader = "#767676"\nmisplaced = "#bbb"\nexact = "#222"'

# What is still bluish or golden in a theme of greys, but for avatars and a streak's flame.
STOCK_COLOURS = """() => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    const isStock = (colour) => {
        pen.clearRect(0, 0, 1, 1);
        pen.fillStyle = colour;
        pen.fillRect(0, 0, 1, 1);
        const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
        return alpha > 15 && (blue - red > 12 || (green - blue > 12 && green - blue > (red - blue) / 3));
    };
    const painted = ["color", "background", "border-bottom", "box-shadow", "text-shadow", "fill", "stroke"];
    const elements = document.querySelectorAll("body, body :not(.avatar, .figures .icon, .figures .icon *)");
    return [...elements].flatMap((element) =>
        [null, "::before", "::after"].flatMap((part) => {
            const style = getComputedStyle(element, part);
            const values = painted.map((name) => style.getPropertyValue(name)).join();
            const colours = values.match(/(rgba?|color)\\(.*?\\)/g);
            return colours.filter(isStock).map((colour) => `${element.outerHTML.slice(0, 50)} ${colour}`);
        }),
    );
}"""


@pytest.fixture
def themed(site_with, tmp_path):
    # With no import, since axe-core would copy it into an inline style.
    sheet = {"css/theme.css": "footer { font-style: italic; cursor: url('../my mark.svg'), auto }"}
    return lambda toml=FULL: site_with(theme=read_theme(written(tmp_path, toml, **sheet)))


async def test_a_whole_theme_with_a_board_for_each_game(axe, themed, open_page):
    site = await themed()
    await site.add_game("killer", "gkai")
    await site.add_game("vault")
    ada, bob = await site.guest("Ada"), await site.guest("Bob")
    theirs = await bob.play_daily(3, game="killer")
    screen = await open_page(site, "/help", ada, viewport=PHONE)
    page, peg = screen.page, "getComputedStyle(document.querySelector('.tile'), '::before').borderRadius"

    await expect(screen.control("Privacy")).to_have_attribute("href", "https://example.com/privacy")
    await expect(screen.control("Support")).to_have_attribute("href", "mailto:help@example.com")
    await expect(page.locator("footer")).to_have_css("font-style", "italic")
    await page.wait_for_function("() => document.querySelector('img.logo').naturalWidth > 0")
    assert await page.evaluate("document.fonts.load('1em Theme').then((fonts) => fonts.length)") == 1

    for game, has_safe, radius in ("main", False, "0px"), ("vault", True, "0px"), ("killer", False, "50%"):
        await screen.go(f"/?game={game}")
        await expect(screen.region("Safe")).to_have_count(int(has_safe))
        await screen.guess("9876")
        assert await page.evaluate(peg) == radius
        await expect(screen.control("Check guess")).to_be_in_viewport(ratio=1)
        for scheme in "dark", "light":
            await page.emulate_media(color_scheme=scheme)
            assert await screen.findings() == []
    await screen.enter("12")
    await expect(page.locator(".pad .warning")).to_be_visible()
    await page.keyboard.press("Backspace")
    await page.keyboard.press("Backspace")
    await screen.guess(theirs["code"])
    await expect(screen.region("Your guess")).to_contain_text(f"Cracked in 2The code was {theirs['code']}.")
    assert await screen.findings() == []

    await switch_to(screen, "Vault")
    await screen.go(f"/rounds/{theirs['id']}")
    await expect(page.locator("html")).to_have_attribute("data-board", "pegs")

    logo = await page.locator("img.logo").evaluate("logo => logo.src")
    await page.goto(logo.replace("logo.png", "files/my mark.svg"))
    assert await page.locator("svg").get_attribute("id") is None


async def test_no_stock_colour_is_left_by_day_or_night(axe, themed, clock, open_page):
    site = await themed(GREYS)
    ada, bob = await site.guest("Ada"), await site.guest("Bob")
    await ada.befriend(bob)
    await bob.play_daily(2)
    round = await ada.play_daily(3)
    arenas = await arena_screens(site, clock, ada, bob, await site.group(ada, bob))
    screen = await open_page(site, "/", ada)

    for path in *arenas, "/", "/unlimited", "/friends", "/record", "/analytics", f"/rounds/{round['id']}":
        await screen.go(path)
        for scheme in "light", "dark":
            await screen.page.emulate_media(color_scheme=scheme)
            assert await screen.page.evaluate(STOCK_COLOURS) == []
            assert await screen.findings() == []
    await screen.click("Switch light and dark")
    await expect(screen.page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


async def test_every_line_of_a_seasons_chart_takes_the_themes_colours(themed, clock, open_page):
    site = await themed(GREYS)
    owner, *others = [await site.guest() for _ in range(7)]
    seasons = f"/groups/{(await site.group(owner, *others))['id']}/seasons"
    season = await owner.post(f"/v1{seasons}", name="July", first_day="today", last_day="2026-07-09")
    for player in others:
        await player.play_daily(1)
    clock.advance(days=1)
    page = (await open_page(site, f"{seasons}/{season['id']}", owner)).page
    lines = page.locator(".plot polyline")
    await expect(lines).to_have_count(6)

    for scheme in "light", "dark":
        await page.emulate_media(color_scheme=scheme)
        for stroke in await lines.evaluate_all("all => all.map((each) => getComputedStyle(each).stroke)"):
            assert len(set(re.findall(r"[\d.]+", stroke))) == 1, f"{stroke} is not a grey"


async def test_colours_come_before_the_script_and_a_late_font_and_logo_move_nothing(themed, open_page):
    screen = await open_page(await themed(), "/help", viewport=PHONE)
    page = await screen.page.context.new_page()
    screen.page = page
    boxes = "elements => elements.map((each) => each.getBoundingClientRect().toJSON())"

    async with screen.delaying("**/{font.ttf,logo.png}"):
        async with screen.delaying("**/assets/*.js"):
            await page.goto(screen.site.url, wait_until="commit")
            await expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
            await expect(page).to_have_title("Código Ñandú")
        await screen.settled()
        before = await page.locator(".top *, .stage *").evaluate_all(boxes)
    await page.wait_for_load_state("load")
    await page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")

    assert await page.locator(".top *, .stage *").evaluate_all(boxes) == before
    await screen.reload()
    assert (await page.evaluate("getComputedStyle(document.body).fontFamily")).startswith("Theme")


async def test_a_themes_words_stay_text_and_a_banned_player_is_told_where_to_ask(axe, themed, open_page):
    text, support = json.dumps(MARKUP), 'https://example.com/help?a="b"&c=<i>' + "x" * 60
    site = await themed(
        f"name = {text}\ntagline = {text}\nsupport = '{support}'\n"
        f"[[links]]\nlabel = {text}\nurl = '{support}'"
    )
    ada = await site.account("ada")
    screen = await open_page(site, "/", ada, viewport=PHONE)
    page = screen.page

    assert (await page.title()).endswith(MARKUP)
    await expect(page.locator(".brand b")).to_have_text(MARKUP)
    await expect(page.locator("meta[name=description]")).to_have_attribute("content", MARKUP)
    await expect(page.locator("footer").get_by_role("link", name=MARKUP)).to_have_attribute("href", support)
    await expect(screen.control("Switch light and dark")).to_be_in_viewport(ratio=1)
    assert await screen.findings() == []

    await site.admin.post(f"/v1/admin/players/{ada.id}/ban")
    await expect(screen.control(support)).to_have_attribute("href", support)
    assert await screen.findings() == []

    other = await open_page(site, "/account")
    await other.click("Log in")
    await other.submit("Log in", Username="ada", Password=PASSWORD)
    await other.sees(f"Reach support at {support}")


async def test_with_only_a_name_no_screen_or_download_has_the_stock_one(themed, clock, open_page):
    site = await themed('name = "Caja Fuerte"')

    async def stock_words(screen):
        return re.findall("(?i).{0,30}(?:codebreak|one safe).{0,30}", await screen.page.evaluate(WORDS))

    assert await on_every_screen(site, clock, open_page, stock_words) == {}
    screen = await open_page(site, "/account", await site.guest())
    daily_icon = screen.page.locator(".sections a path").first
    assert "M12 3a9" not in await daily_icon.get_attribute("d")  # the ring of the safe's dial
    async with screen.page.expect_download() as download:
        await screen.click("Export my data")
    assert (await download.value).suggested_filename == "caja-fuerte.json"
