"""The OpenAPI and AsyncAPI documents, as generators and validators read them."""

import copy
import json
import shutil

import jsonschema_rs
import pytest

from services.features import BUILT_IN
from services.http.schemas import name_of, objects_in
from services.live import frames
from services.views.public_events import shapes_of
from tests.support.packed_client import ROOT, TOOLS, TSC, output_of, require_node_tools
from tests.vectors import files as vectors


def validator(document, schema):
    """Unlike a client, it refuses a field that the document does not tell of."""
    components = copy.deepcopy(document["components"])
    for shape in objects_in(components["schemas"]):
        if "title" in shape and "properties" in shape and "oneOf" not in shape:
            shape["additionalProperties"] = False
    return jsonschema_rs.Draft7Validator({"allOf": [schema], "components": components})


def messages(document, operation):
    named = document["components"]["messages"]
    payloads = [named[name_of(each)]["payload"] for each in document["operations"][operation]["messages"]]
    return validator(document, {"oneOf": payloads})


@pytest.mark.slow
async def test_openapi_typescript_makes_the_right_types_by_default(site, tmp_path):
    require_node_tools()
    (tmp_path / "openapi.json").write_text(json.dumps(await site.get("/openapi.json")))
    shutil.copy(ROOT / "tests" / "js" / "consumer" / "generated.ts", tmp_path)

    await output_of(TOOLS / "openapi-typescript", "openapi.json", "-o", "api.ts", cwd=tmp_path)

    await output_of(*TSC, "generated.ts", cwd=tmp_path)


async def test_events_errors_and_the_log_are_described_as_they_are_sent(site):
    spec = await site.get("/openapi.json")
    schemas = spec["components"]["schemas"]
    ada, bo = await site.guests(2)
    race, round, _ = await site.race(ada, bo)
    await ada.solve(round, misses=1)

    assert schemas["EventPage"]["title"] == "EventPage"
    discriminator = schemas["PublicEvent"]["discriminator"]
    assert discriminator["propertyName"] == "type"
    assert {tag: name_of({"$ref": target}) for tag, target in discriminator["mapping"].items()} == {
        event.__struct_config__.tag: event.__name__ for event in shapes_of(BUILT_IN.public_events)
    }
    validator(spec, schemas["EventPage"]).validate(await bo.get(f"/v1/races/{race['id']}/events"))

    problem = (await ada.request("POST", f"/v1/rounds/{round['id']}/guesses", {"guess": "1234"})).json()
    problems = validator(spec, schemas["Problem"])
    problems.validate(problem)
    assert not problems.is_valid(problem | {"code": "no_such_code"})

    answer = spec["paths"]["/v1/admin/events"]["get"]["responses"]["200"]
    lines = validator(spec, answer["content"]["application/x-ndjson"]["schema"]["contentSchema"])
    log = await site.log()
    lines.validate(log)
    assert not lines.is_valid([log[0] | {"type": "no_such_event"}])


async def test_the_asyncapi_document_is_valid(site):
    require_node_tools()
    document = await site.get("/asyncapi.json")
    published = ROOT / "node_modules" / "@asyncapi" / "specs" / "schemas"
    rules = json.loads((published / f"{document['asyncapi']}-without-$id.json").read_text())

    jsonschema_rs.Draft7Validator(rules).validate(document)

    for reference in [each["$ref"] for each in objects_in(document) if "$ref" in each]:
        target = document
        for key in reference.split("/")[1:]:
            target = target[key]
    assert document["servers"]["codebreak"] == {"host": site.url.removeprefix("http://"), "protocol": "ws"}


async def test_every_kind_of_real_frame_fits_the_asyncapi_document(site):
    document = await site.get("/asyncapi.json")
    ada = await site.guest()
    round = await ada.practice()
    topic = f"round:{round['id']}"
    from_client = messages(document, "receiveProtocol2")
    from_server = messages(document, "sendProtocol2")
    live = await site.socket()
    guess = {"type": "guess", "id": "k", "round_id": (await ada.practice())["id"]}
    for frame, answer in (
        ({"type": "hello", "token": ada.token, "protocol": 2}, "ready"),
        ({"type": "subscribe", "topic": "me"}, "snapshot"),
        ({"type": "subscribe", "topic": "round:nope"}, "error"),
        ({"type": "subscribe", "topic": topic, "after": round["position"]}, "resumed"),
        (guess | {"guess": "1234"}, "reply"),
        ({"type": "ping"}, "pong"),
    ):
        if answer == "resumed":
            frame["epoch"] = live.seen[0]["epoch"]
        from_client.validate(frame)
        await live.send(**frame)
        await live.until(answer)
    assert not from_client.is_valid(guess | {"guess": 1234})
    assert not from_client.is_valid({"type": "hello"})
    race = await site.lobby(ada)
    await live.send("subscribe", topic=f"race:{race['id']}")
    await live.send("ping")
    await live.until("pong")
    await ada.post(f"/v1/races/{race['id']}/reactions", emoji="🔥")
    await live.until("reaction")
    miss = "5678" if await site.code_of(await (await site.guest()).daily()) == "1234" else "1234"
    await live.send("daily_guess", id="k", day=(await site.get("/v1/daily"))["day"], guess=miss)
    await ada.miss((await live.until("reply"))[-1]["round"])
    await live.until("round_changed")

    # The vectors hold what a real server sends for races, tables and their changes.
    stories = [vectors.load(name) for name in vectors.names()]
    sent = live.seen + [story["snapshot"] for story in stories]
    sent += [frame for story in stories for step in story["steps"] for frame in step["frames"]]
    for frame in sent:
        from_server.validate(frame)
    from_server.validate(sent)
    kinds = {frame["type"] for frame in sent}

    assert kinds == {frame.__struct_config__.tag for frame in frames.outbound(BUILT_IN)}
