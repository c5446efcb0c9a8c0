"""Finding players, their pages, their reports, and what staff do to them."""

from dataclasses import replace

import pytest

from domain import reports
from services.backup import TABLES
from tests.support.backups import back_up, restore
from tests.support.databases import new_database
from tests.support.site import Refused, Visitor, refusal, serving


async def found(site, query, **more):
    return [each["name"] for each in (await site.admin.get("/v1/admin/players", q=query, **more))["items"]]


async def test_a_player_is_found_by_part_of_a_name_or_by_what_identifies_them(site):
    names = "Zoë Ångström", "zoe", "Old Zoe", "鍵の達人", "ИВАН", "100%_o'k\\", "Lee"
    zoe, *_, lee = [await site.guest(name) for name in names]
    await lee.register("Secret.Handle")
    await site.admin.post("/v1/admin/sessions", external_id="U-7", name="Outsider")
    guest = await site.guest("Zoe the guest")
    await guest.log_in("secret.handle")
    await site.admin.post(f"/v1/admin/players/{zoe.id}/ban")

    for query, expected in {
        " ZOE ": ["zoe", "Zoë Ångström", "Old Zoe"],
        "e  angs": ["Zoë Ångström"],
        "達": ["鍵の達人"],
        "ван": ["ИВАН"],
        "%": ["100%_o'k\\"],
        "o'k\\": ["100%_o'k\\"],
        "secret.handle": ["Lee"],
        "secret": [],
        "U-7": ["Outsider"],
        (await lee.get("/v1/me"))["friend_code"].lower(): ["Lee"],
        guest.id: ["Lee"],
        "": [],
        "\0": [],
        "\N{COMBINING ACUTE ACCENT}": [],
    }.items():
        assert await found(site, query) == expected, query
    first = await site.admin.get("/v1/admin/players", q="zoe", limit=2)
    assert [each["status"] for each in first["items"]] == ["active", "banned"]
    assert await found(site, "zoe", cursor=first["next"]) == ["Old Zoe"]

    await site.admin.call("PATCH", f"/v1/admin/players/{lee.id}", {"name": "Leopold"})
    await site.admin.delete(f"/v1/admin/players/{zoe.id}")
    assert (await found(site, "lee"), await found(site, "pol"), await found(site, "angs")) == (
        [],
        ["Leopold"],
        [],
    )


async def test_a_players_page_has_what_they_have_done(site):
    ada, bob = await site.account("ada"), await site.guest()
    group = await site.group(bob, ada)
    rated, *rounds = await site.race(ada, bob, source="fresh", rated=True)
    for misses, (racer, round) in enumerate(zip((ada, bob), rounds, strict=True)):
        await racer.solve(round, misses)
    race, adas, _ = await site.race(ada, bob)
    await ada.solve(adas, misses=4)
    await bob.post("/v1/reports", player_id=ada.id, comment="Too good")

    page = await site.admin.get(f"/v1/admin/players/{ada.id}")

    assert page["record"] == await ada.get("/v1/me/record") and page["record"]["best"] == 80
    assert page["rating"] == await ada.get("/v1/me/rating") and page["rating"]["rating"] > 1500
    ids = {
        key: [each["id"] for each in page[key]] for key in ("rounds", "races", "groups", "sessions", "flags")
    }
    sessions = [each["id"] for each in (await ada.get("/v1/sessions"))["items"]]
    assert ids == {
        "rounds": [adas["id"]],
        "races": [race["id"], rated["id"]],
        "groups": [group["id"]],
        "sessions": sessions,
        "flags": [],
    }
    assert (page["username"], page["reports"][0]["comment"]) == ("ada", "Too good")
    assert [each["id"] for each in page["fair_play"]["rounds"]] == [adas["id"]]
    assert await refusal(site.admin.get("/v1/admin/players/nobody")) == "not_found"


async def test_a_hidden_player_leaves_only_the_public_leaderboards(site, clock):
    cheat, bob, _ = await site.guest(), await site.guest(), await site.account("ada")
    await bob.befriend(cheat)
    await cheat.play_daily(1)
    await bob.play_daily(5)

    async def ranks(path):
        return [(each["player"]["id"], each["rank"]) for each in (await bob.get(f"/v1/{path}"))["items"]]

    assert (await site.admin.post(f"/v1/admin/players/{cheat.id}/hide"))["hidden"]
    ada = await cheat.log_in("ada")
    clock.advance(days=1)
    await ada.play_daily(1)

    for table in ("days/2026-07-01/leaderboard", "leaderboards/week", "leaderboards/all?around=me"):
        assert await ranks(table) == [(bob.id, 1)]
    assert (await bob.get("/v1/days/2026-07-01"))["me"]["rank"] == 1
    assert (await ada.get("/v1/days/today/leaderboard", around="me"))["items"] == []
    both = [(ada.id, 1), (bob.id, 2)]
    assert await ranks("leaderboards/all?scope=friends") == await ranks("days/2026-07-01/friends") == both
    await site.admin.post(f"/v1/admin/players/{ada.id}/unhide")
    assert await ranks("leaderboards/all") == await ranks("days/2026-07-01/leaderboard") == both


async def test_ranks_are_the_same_on_pages_of_any_size_with_hidden_players_among_them(site):
    turns, hidden = (1, 1, 5, 5, 5, 6, 7, 7, 8, "X"), (0, 3, 5, 9)
    for index, (player, turn) in enumerate(zip(await site.guests(len(turns)), turns, strict=True)):
        await player.play_daily(turn)
        if index in hidden:
            await site.admin.post(f"/v1/admin/players/{player.id}/hide")

    for limit in (1, 2, 4, 10):
        pages = [await site.get("/v1/leaderboards/all", limit=limit)]
        while pages[-1]["next"]:
            pages.append(await site.get("/v1/leaderboards/all", limit=limit, cursor=pages[-1]["next"]))
        assert [each["rank"] for page in pages for each in page["items"]] == [1, 2, 2, 4, 4, 6]


async def test_reports_queue_until_they_are_dealt_with(site):
    rude, ada, bob = await site.guest("Rude"), *await site.guests(2)
    group = await site.group(rude, ada)

    async def queue():
        return [
            (each["name"], each["about"]) for each in (await site.admin.get("/v1/admin/reports"))["items"]
        ]

    first = await ada.post("/v1/reports", player_id=rude.id, comment=" Always\nwins ")
    assert await ada.post("/v1/reports", player_id=rude.id) == first and first["comment"] == "Always wins"
    await bob.post("/v1/reports", player_id=rude.id)
    await ada.post("/v1/reports", player_id=rude.id, about="name")
    await ada.post("/v1/reports", group_id=group["id"], about="name")
    for body, cause in (
        ({"player_id": bob.id}, "That is you"),
        ({}, "exactly one"),
        ({"group_id": group["id"], "about": "name"}, "not in this group"),
        ({"player_id": rude.id, "comment": "x" * 501}, "`comment` has at most 500"),
        ({"player_id": rude.id, "comment": "\x1b[2J"}, "U\\+001B"),
    ):
        with pytest.raises(Refused, match=cause):
            await bob.call("POST", "/v1/reports", body)
    await rude.call("PATCH", "/v1/me", {"name": "Polite"})
    assert await queue() == [
        ("Rude", "player"),
        ("Rude", "player"),
        ("Rude", "name"),
        ("Safecrackers", "name"),
    ]
    assert len((await ada.get("/v1/me/export"))["reports"]) == 3

    await site.admin.post(f"/v1/admin/reports/{first['id']}/resolve")
    await site.admin.call("PATCH", f"/v1/admin/groups/{group['id']}", {"name": "Group"})
    assert await queue() == [("Rude", "name")]
    assert (await ada.get(f"/v1/groups/{group['id']}"))["name"] == "Group"
    await site.account("account")
    account = await rude.log_in("account")
    await site.admin.call("PATCH", f"/v1/admin/players/{account.id}", {"name": "Player"})
    assert await queue() == []
    await ada.post("/v1/reports", player_id=rude.id)
    assert await queue() == [("Player", "player")]
    await site.admin.post(f"/v1/admin/players/{rude.id}/ban")
    assert await queue() == []

    await site.admin.delete(f"/v1/admin/groups/{group['id']}")
    assert (await ada.get("/v1/me/groups"))["items"] == []
    assert await refusal(bob.post("/v1/groups/join", invite=group["invite"])) == "not_found"


async def test_free_text_is_in_a_backup_and_goes_with_an_erasure(
    site, new_key, settings, servers, clock, tmp_path
):
    rude, ada = await site.guest("Rudename"), await site.guest()
    support, player = await new_key("support"), f"/v1/admin/players/{rude.id}"
    await ada.post("/v1/reports", player_id=rude.id, comment="Rudecomment")
    await rude.post("/v1/reports", player_id=ada.id, comment="Rudereport")
    await support.post(f"{player}/ban", reason="Rudereason")
    await site.admin.post("/v1/admin/sessions", external_id="u-1")
    audit = (await support.get("/v1/admin/audit", sign_ins=False))["items"]
    assert [(each["action"], each["key_id"]) for each in audit] == [
        ("ban", support.id),
        ("create_key", "command-line"),
    ]
    assert (await support.get("/v1/admin/audit", player_id=rude.id))["items"] == audit[:1]
    assert (await support.get("/v1/admin/audit", key_id=support.id))["items"] == audit[:1]

    await back_up(settings.database_url, tmp_path / "backup")
    async with new_database(servers.database_url) as url:
        await restore(url, tmp_path / "backup")
        async with serving(replace(settings, database_url=url), clock) as copy:
            for path in (player, "/v1/admin/audit", "/v1/admin/reports", "/v1/admin/players?q=rude"):
                assert await Visitor(copy, support.token).get(path) == await support.get(path)

    await support.call("DELETE", player, {"reason": "Ticket 12"})
    erased, banned = (await support.get("/v1/admin/audit", player_id=rude.id))["items"]
    assert (erased["reason"], banned["reason"], banned["player"]["kind"]) == ("Ticket 12", None, "deleted")
    assert await found(site, "rude") == []
    for table in (*TABLES, "read_names.names"):
        assert not await site.node.backend.database.fetch(
            f"SELECT FROM {table} AS t WHERE t::text ILIKE '%rude%'"
        )
    assert await refusal(support.get(player)) == "not_found"


async def test_a_merge_lets_nobody_repeat_a_report_or_have_more_waiting(site, monkeypatch):
    monkeypatch.setattr(reports, "MAX_OPEN_BY_ONE", 1)
    ada, _, reporter, rude = await site.account("ada"), await site.account("bob"), *await site.guests(2)
    first = await reporter.post("/v1/reports", player_id=rude.id)

    await reporter.log_in("ada")
    bob = await rude.log_in("bob")

    assert await ada.post("/v1/reports", player_id=bob.id) == first
    assert await refusal(ada.post("/v1/reports", player_id=bob.id, about="name")) == "limit_reached"
