"""The packed client, used from an empty folder by Node with no flag."""

import re

import pytest

from tests.support.packed_client import output_of
from tests.support.rulesets import FIVE, THREE


@pytest.mark.parametrize("rules", [FIVE, THREE], ids=lambda rules: rules["id"])
async def test_the_example_races_under_any_ruleset(packed_client, site, rules):
    await site.admin.post("/v1/admin/rulesets", **rules)

    output = await output_of("node", "race.mjs", site.url, rules["id"], cwd=packed_client)

    race = await site.get(f"/v1/races/{output.split()[1].rstrip(',')}")
    assert (race["status"], race["source"], race["ruleset"]) == ("finished", "fresh", rules["id"])
    assert set(re.findall(r"^Place (\d): (\w+), solved on turn (\d+)$", output, re.MULTILINE)) == {
        (str(racer["place"]), racer["player"]["name"], str(len(racer["round"]["rows"])))
        for racer in race["racers"]
    }


async def test_the_example_says_why_it_cannot_race(packed_client, site):
    output = await output_of("node", "race.mjs", site.url, "nope", cwd=packed_client, status=1)

    assert re.fullmatch(r"Cannot race: .*ruleset.*\n", output)
