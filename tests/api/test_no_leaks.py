"""Nothing that an unfinished player or a stranger is sent may depend on the day's code.

The same story is played in two installations, with different codes and guesses but the same feedback.
Every route in the OpenAPI document is then tried, so one added later is covered too, and every topic
under both protocols.
Equal answers rule out a leak by any side path, figures derived from digits included.
"""

import json
import re
from dataclasses import replace
from itertools import product

from domain.day import DayOpened
from domain.streams import DAY
from services.api import openapi
from tests.support.databases import new_database
from tests.support.site import serving

STORIES = [("1234", "2143", "1243"), ("5617", "6571", "5671")]
OPAQUE = re.compile(
    r'\b[a-z2-7]{24}\b|127\.0\.0\.1:\d+|(?<="token":")[^"]+|(?<="epoch":")[^"]+'
    r'|(?<="invite":")[^"]+|(?<=_code":")[^"]+'
)
BODY = {"guess": "9998", "name": "Name", "invite": "NONE", "player_id": "none", "source": "daily"}
ENDS_THE_TOKEN = {"DELETE /v1/me", "DELETE /v1/sessions/current"}


async def tell(site, clock, code, *misses):
    """Ada has solved, in a race with Bo, who is still playing. Returns what each onlooker was sent."""
    await site.node.backend.run(
        lambda uow: uow.emit(DAY(clock.today), [DayOpened(clock.today, "codebreak-4", code)])
    )
    ada, bo, stranger = [await site.guest(name) for name in ("Ada", "Bo", "Stranger")]
    await ada.befriend(bo)
    group = await site.group(ada, bo)
    race, solved, playing = await site.race(ada, bo)
    topics = [f"round:{solved['id']}", f"race:{race['id']}", f"group:{group['id']}", "friends", "me"]
    onlookers = {"bo": bo, "stranger": stranger, "nobody": site}
    sockets = [await each.live(protocol=protocol) for protocol in (1, 2) for each in onlookers.values()]
    for live, topic in product(sockets, topics):
        await live.send("subscribe", topic=topic)
        await live.next()
    for guess in (*misses, code):
        await ada.guess(solved, guess)
    await bo.guess(playing, "9999")

    sent = []
    for live in sockets:
        for _ in range(4 if live in sockets[::3] else 2):  # the topics that carry Ada's round
            await live.until("round_finished")
        sent += [frame for frame in live.seen if frame.get("event", {}).get("round_id") == solved["id"]]
    sent.sort(key=lambda frame: (frame["topic"][:4], frame["event"]["position"]))
    sent += await changes_sent(site, sockets[::3], bo, group, code, misses)
    for onlooker, topic, after, protocol in product(
        onlookers.values(), topics, (None, solved["position"]), (1, 2)
    ):
        live = await onlooker.live(protocol=protocol)
        await live.resume(topic, after)
        await live.send("ping")
        sent += await live.until("pong")
        await live.connection.close()

    ids = [solved["id"], playing["id"], race["id"], group["id"]]
    values = {"id": ids, "player_id": [ada.id], "day": ["today"], "period": ["week"]}
    answers = [re.sub(r'"online":\w+', "", json.dumps(frame, separators=(",", ":"))) for frame in sent]
    for method, path in routes():
        names = re.findall(r"\{(\w+)\}", path)
        for (role, onlooker), filling in product(
            onlookers.items(), product(*(values[name] for name in names))
        ):
            address = path.format(**dict(zip(names, filling, strict=True)))
            for query in (
                ("", "?turn=1&scope=friends&around=me", "?ruleset=codebreak-4") if method == "GET" else ("",)
            ):
                reply = await onlooker.request(method, address + query, None if method == "GET" else BODY)
                text = re.sub(r'"online":\w+', "", reply.text)
                if path == "/metrics":  # whose values are timings, so only its labels are looked at
                    text = str([digits for digits in (code, *misses) if f'"{digits}"' in text])
                answers.append(f"{role} {method} {path}{query} {reply.status_code} {text}")
    return [OPAQUE.sub("…", answer) for answer in answers], (await ada.get(f"/v1/rounds/{solved['id']}"))[
        "code"
    ]


async def changes_sent(site, sockets, bo, group, code, misses):
    """What Bo is sent under each protocol as someone who has solved joins his Tables, and is then voided."""
    cy, sent = await site.guest("Cy"), []
    round = await cy.daily()
    for guess in (misses[0], code):
        await cy.guess(round, guess)
    for count, change in (
        (1, cy.post("/v1/groups/join", invite=group["invite"])),
        (1, cy.befriend(bo)),
        (2, site.admin.post(f"/v1/admin/rounds/{round['id']}/void")),
    ):
        await change
        for live in sockets:
            frames = []
            while len(frames) < count:
                if round["id"] in json.dumps(frame := await live.next()):
                    frames.append(frame)
            sent += sorted(frames, key=lambda frame: frame["topic"])
    assert {frame["type"] for frame in sent} == {"snapshot", "member_joined", "member_changed"}
    assert not [frame for live in sockets for frame in live.seen if frame["type"] == "digits_revealed"]
    return sent


def routes():
    paths = openapi.document()["paths"]
    every = [(method.upper(), path) for path in paths for method in paths[path]]
    return sorted(
        (route for route in every if " ".join(route) not in ENDS_THE_TOKEN), key=lambda r: r[0] != "GET"
    )


async def test_no_answer_depends_on_digits_that_the_viewer_may_not_see(site, settings, servers, clock):
    first, first_code = await tell(site, clock, *STORIES[0])
    async with (
        new_database(servers.database_url) as url,
        serving(replace(settings, database_url=url), clock) as twin,
    ):
        second, second_code = await tell(twin, clock, *STORIES[1])

    assert (first_code, second_code) == ("1234", "5617")
    assert sum('"guess":null' in answer for answer in first) > 50
    for one, other in zip(first, second, strict=True):
        assert one == other
