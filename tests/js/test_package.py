"""The packed client, used from an empty folder by Node with no flag."""

import re
import shutil
from pathlib import Path

import pytest

from tests.support.packed_client import TSC, output_of
from tests.support.rulesets import FIVE, THREE
from tests.support.site import ADMIN_TOKEN

CONSUMER = Path(__file__).parent / "consumer"


async def test_it_retries_resumes_and_follows(packed_client, site):
    program = shutil.copy(CONSUMER / "playing.mjs", packed_client)

    await output_of("node", program, CODEBREAK_TEST_URL=site.url, CODEBREAK_TEST_ADMIN_TOKEN=ADMIN_TOKEN)


async def test_its_types_work_in_a_program_that_installs_it(packed_client):
    program = shutil.copy(CONSUMER / "typed.ts", packed_client)

    await output_of(*TSC, program, cwd=packed_client)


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
