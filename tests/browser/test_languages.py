"""The page in other languages."""

import re

import pytest
from playwright.async_api import expect

from services.theme import Theme
from tests.browser.articles import Embed
from tests.browser.clicking import click
from tests.browser.test_access import on_every_screen
from tests.support.arenas import Arena, named
from tests.support.themes import pseudo_locale, stretched, theme_in

pytestmark = pytest.mark.slow

NARROW = {"width": 360, "height": 640}

WORDS = """() => {
    const labels = ["aria-label", "title", "placeholder", "alt"].flatMap((name) =>
        [...document.querySelectorAll(`body [${name}]`)].map((each) => each.getAttribute(name)));
    const texts = [];
    const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    while (walker.nextNode())
        if (!walker.currentNode.parentElement.closest("option[lang]")) texts.push(walker.currentNode.data);
    return [document.title, ...labels, ...texts].join(" ");
}"""
OVERFLOWING = """() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    const found = scrollWidth > clientWidth ? ["scrolls sideways"] : [];
    const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const text = walker.currentNode, parent = text.parentElement, range = new Range();
        if (!/\\p{L}/u.test(text.data) || !parent.checkVisibility()) continue;
        if (parent.closest(".unseen, .skip, .wide, bdi, [inert]")) continue;
        range.selectNode(text);
        const { left, right } = range.getBoundingClientRect();
        for (let box = parent; box; box = box.parentElement) {
            const [edges, style] = [box.getBoundingClientRect(), getComputedStyle(box)];
            if (["inline", "contents"].includes(style.display)) continue;
            const scrolls = style.overflowX === "auto" && !box.matches("dialog");
            if (edges.width <= 1 || scrolls || style.textOverflow === "ellipsis") break;
            if (left < edges.left - 1 || right > edges.right + 1) {
                found.push(`${text.data} runs out of ${box.localName}.${box.className}`);
                break;
            }
            if (["absolute", "fixed"].includes(style.position) && left >= 0 && right <= clientWidth) break;
        }
    }
    return found;
}"""
LEFT_TO_RIGHT = """elements => elements
    .sort((a, b) => a.getBoundingClientRect().left - b.getBoundingClientRect().left)
    .map((each) => each.textContent).join("")"""
# What the story's players typed, invites and ids, the time zone, and their browser's name.
NOT_WORDED = re.compile(
    r"Ada|Sydney|W{32}|Safecrackers|\b[A-Z\d]{4,}\b|\S+/(join|add|arenas)/\S+|\?lang=el|python-httpx\S+"
)


def english_in(words):
    return re.findall("[A-Za-z]{2,}", NOT_WORDED.sub("", words))


async def english_or_overflow(screen):
    return english_in(await screen.page.evaluate(WORDS)) + await screen.page.evaluate(OVERFLOWING)


async def test_a_newcomers_screens_and_the_rarer_ones_have_no_english_or_overflow(
    site_with, clock, open_page, tmp_path
):
    site = await site_with(theme=theme_in(tmp_path, {"el": pseudo_locale()}, name="Χρηματοκιβώτιο"))
    me, owner = await site.guest("Ada"), await site.guest("Ada")
    await owner.play_daily(3)
    group, friend_code = await site.group(owner), (await owner.get("/v1/me"))["friend_code"]
    clock.advance(days=1)
    await me.miss(await me.daily())
    clock.advance(days=1)
    bot_race = await me.post("/v1/races", source="fresh", bot="easy")
    screen = await open_page(site, player=me, locale="el", viewport=NARROW)

    found = {}
    for path in (
        *("/", "/yesterday", "/archive/2026-07-01", "/archive/2026-07-02", "/friends/days/today", "/nowhere"),
        *(f"/groups/join/{group['invite']}", f"/friends/add/{friend_code}", f"/races/{bot_race['id']}"),
    ):
        await screen.go(path)
        found[path] = await english_or_overflow(screen)
    screen = await open_page(site, "/match/fresh/codebreak-4", owner, locale="el", viewport=NARROW)
    found["match"] = await english_or_overflow(screen)
    await site.admin.post(f"/v1/admin/players/{owner.id}/ban")
    await screen.reload()
    await screen.sees(stretched("You are banned"))
    found["banned"] = [each for each in await english_or_overflow(screen) if each not in owner.id]

    assert {path: each for path, each in found.items() if each} == {}


async def test_an_arenas_player_meets_no_english_or_overflow(site_with, clock, open_page, tmp_path):
    site = await site_with(theme=theme_in(tmp_path, {"el": pseudo_locale()}, name="Χρηματοκιβώτιο"))
    me, rival = await named(site, f"Ada {'W' * 32}")
    arena = await Arena.made(me, clock, me, name="W" * 32)
    screen = await open_page(site, f"/arenas/{arena.id}", me, locale="el", viewport=NARROW)
    await expect(screen.field(stretched("The arena’s link"))).to_have_value(
        f"{site.url}/arenas/{arena.id}?lang=el"
    )

    async def check(text):
        await screen.wake()
        await screen.sees(stretched(text))
        assert await english_or_overflow(screen) == []

    await check("Looking for your next rival")
    await arena.join(rival)
    await check("Next you race")
    clock.advance(seconds=5)
    await check("Pause after this race")
    clock.advance(minutes=2)
    await check("so you both lost")
    await me.post(f"{arena.path}/cancel")
    await check("This arena was cancelled")


async def test_an_embedded_game_has_no_english_or_overflow(site_with, articles, open_page, tmp_path):
    theme = theme_in(tmp_path, {"el": pseudo_locale()}, name="Χρηματοκιβώτιο")
    articles.site = site = await site_with(theme=theme, embed_origins=(articles.url,))
    owner = await site.guest("Ada")
    group, round = await site.group(owner), await owner.play_daily(3)
    address = f"{articles.url}/#codebreak=/groups/join/{group['invite']}"
    page = (await open_page(site, address, locale="el", viewport=NARROW)).page
    game = Embed(page)

    async def check(text):
        await game.sees(stretched(text))
        assert english_in(await game.evaluate(WORDS)) + await game.evaluate(OVERFLOWING) == []

    await check("No thanks")
    await game.frame.locator("#check").wait_for()
    await click(game.frame.get_by_role("heading", level=1))
    await page.keyboard.type(f"{round['code']}\n")
    await check("Replay and analysis")
    articles.body = articles.tag("nosuch")
    await page.reload()
    await check("a game that does not exist")


async def test_in_a_language_of_long_words_no_screen_has_english_or_overflows(
    site_with, clock, open_page, tmp_path
):
    site = await site_with(theme=theme_in(tmp_path, {"el": pseudo_locale()}, name="Χρηματοκιβώτιο"))

    openers = stretched("Start a season"), stretched("Options for")
    assert (
        await on_every_screen(
            site, clock, open_page, english_or_overflow, openers, locale="el", viewport=NARROW
        )
        == {}
    )


@pytest.mark.parametrize(
    ("locale", "openers"),
    [
        ("de", ("Saison starten", "Optionen für")),
        ("es", ("Crear una temporada", "Opciones para")),
        ("he", ("פתיחת עונה", "אפשרויות עבור")),
    ],
    ids=["de", "es", "he"],
)
async def test_no_screen_overflows_in_a_shipped_language(site, clock, open_page, locale, openers):
    async def check(screen):
        return await screen.page.evaluate(OVERFLOWING)

    assert await on_every_screen(site, clock, open_page, check, openers, locale=locale, viewport=NARROW) == {}


async def test_the_page_follows_the_browser_until_the_player_chooses(site, open_page):
    player = await site.guest()
    await player.miss(await player.daily())
    screen = await open_page(site, player=player, locale="de-AT")
    await screen.sees("Mittwoch, 1. Juli")
    tried = (await player.daily())["rows"][0]["guess"]
    await screen.page.keyboard.type(f"{tried}\n")
    await screen.sees(f"{tried} hast du in dieser Runde schon versucht.")

    await screen.page.get_by_label("Sprache").select_option(label="Español")
    await screen.sees("El código de hoy")
    again = await screen.new_tab("/race")
    await again.click("Bot fácil")
    await expect(again.page.locator("main bdi", has_text="Bot fácil").first).to_be_attached()
    await expect(again.page.locator("html")).to_have_attribute("lang", "es")


@pytest.mark.parametrize("keys", [["Enter"], ["Tab", "Enter"]])
async def test_arrow_keys_move_through_the_languages_until_one_is_confirmed(site, open_page, keys):
    page = (await open_page(site, "/help")).page
    menu = page.get_by_label("Language")
    await menu.focus()

    for key in "Home", "ArrowDown", "End", "ArrowUp":
        await page.keyboard.press(key)
        assert "codebreak_language" not in [each["name"] for each in await page.context.cookies()]
    await expect(menu).to_have_value("es")
    for key in keys:
        await page.keyboard.press(key)

    await expect(page.locator("html")).to_have_attribute("lang", "es")


async def test_dates_follow_the_browsers_region(site, open_page):
    await (await open_page(site, locale="en-US")).sees("Wednesday, July 1")


@pytest.mark.parametrize(
    ("locale", "first", "column"), [("en-US", "Sun", 3), ("es", "lun", 2), ("he", "יום א׳", 3)]
)
async def test_the_calendars_weeks_begin_on_the_readers_own_first_day(site, open_page, locale, first, column):
    player = await site.guest()
    await player.play_daily(2)
    page = (await open_page(site, "/record", player, locale=locale)).page

    await expect(page.locator(".calendar small").first).to_have_text(first)
    await expect(page.locator(".calendar > *").nth(35 + column)).to_have_class(re.compile("today"))


@pytest.mark.parametrize("board", ["safe", "tiles", "pegs"])
async def test_a_right_to_left_page_keeps_codes_and_keys_in_order(site_with, open_page, board):
    site = await site_with(theme=Theme(boards=(("main", board),)))
    player = await site.guest()
    [row] = (await player.miss(await player.daily()))["rows"]
    screen = await open_page(site, player=player, locale="he-IL")
    page = screen.page
    await expect(page.locator("html")).to_have_attribute("dir", "rtl")
    await page.keyboard.type("12")

    boards = page.locator(".board li")
    assert await boards.nth(0).locator(".tile").evaluate_all(LEFT_TO_RIGHT) == row["guess"]
    await expect(boards.nth(1).locator(".clue")).to_have_text("12")
    assert await boards.nth(1).locator(".tile").evaluate_all(LEFT_TO_RIGHT) == "12"
    assert await page.locator(".key:nth-child(-n+3)").evaluate_all(LEFT_TO_RIGHT) == "123"
    brand, tools = [await page.locator(each).bounding_box() for each in (".brand", ".tools")]
    assert brand["x"] > tools["x"]


async def test_a_word_game_says_word_and_a_hebrew_word_runs_from_the_right(site, open_page):
    words = ["שלום", "חלון", "ספרה", "מפתח", "כספת"]
    await site.admin.post("/v1/admin/rulesets", id="milim", feedback="marks", answers=words, max_guesses=6)
    await site.add_game("milim", "milim")
    player = await site.guest()
    [row] = (await player.miss(await player.daily(game="milim")))["rows"]
    screen = await open_page(site, "/?game=milim", player=player)

    assert await screen.clues.first.locator(".tile").evaluate_all(LEFT_TO_RIGHT) == row["guess"][::-1]
    await player.solve(await player.daily(game="milim"))
    await screen.reload()
    await screen.sees("Next word in")
    await screen.go("/arenas")
    await screen.sees("each time on a new word")
    lobby = await player.post("/v1/races", source="fresh", game="milim")
    await (await screen.new_tab(f"/races/{lobby['id']}")).sees("Random word")
    newcomer = await open_page(site, "/race?game=milim", locale="es")
    await newcomer.sees("se usa una palabra al azar")


async def test_a_theme_rewords_the_page_and_what_its_language_leaves_out_is_english(
    site_with, open_page, tmp_path
):
    files = {"fr": "safe-check = Vérifier <b>", "en": "nav-daily = Puzzle"}
    site = await site_with(theme=theme_in(tmp_path, files, name="Le { Coffre }", language="fr"))
    screen = await open_page(site)

    await expect(screen.control("Vérifier <b>")).to_be_visible()
    await expect(screen.page).to_have_title("Puzzle · Le { Coffre }")
    await screen.sees("mercredi 1 juillet")


async def test_another_language_costs_no_request(site, open_page):
    async def files(locale):
        screen = await open_page(site, locale=locale)
        names = await screen.page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
        return {name for name in names if "/v1/" not in name and "icon" not in name}

    assert await files("he") == await files("en-AU")
