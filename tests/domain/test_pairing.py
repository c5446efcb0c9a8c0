from datetime import timedelta

import pytest
from msgspec.structs import replace

from domain.player import Player
from domain.player_races import PlayerRaces
from domain.race import pairing
from domain.race.pairing import Seeker
from domain.refusals import DailyStarted
from tests.support.boards import NOW, guessed, started
from tests.support.races import NOBODY, knowing, lobby_of, running, solves, then

TERMS = lobby_of("ada").terms
ADA = Seeker(Player("ada"), NOBODY, PlayerRaces(), None)
BO = Seeker(Player("bo"), NOBODY, PlayerRaces(("earlier",)), None)
TICKET = pairing.ticket_for(BO, TERMS, NOW)


def test_a_ticket_lasts_two_minutes_and_is_not_for_one_who_has_begun_the_daily():
    assert TICKET.expires_at - NOW == timedelta(minutes=2)
    with pytest.raises(DailyStarted):
        pairing.ticket_for(replace(ADA, daily=guessed(started(), "5555")), TERMS, NOW)


CASES = {
    "nothing has changed": (ADA, BO, True),
    "the other has only opened the Daily": (ADA, replace(BO, daily=started()), True),
    "the other has guessed since": (ADA, replace(BO, daily=guessed(started(), "5555")), False),
    "the other has taken a seat since": (ADA, replace(BO, races=PlayerRaces(("new", "earlier"))), False),
    "the other is banned": (ADA, replace(BO, player=Player("bo", "banned")), False),
    "the other has blocked the seeker": (replace(ADA, relationships=knowing(bo="blocked")), BO, False),
}


@pytest.mark.parametrize(("seeker", "other", "expected"), CASES.values(), ids=CASES)
def test_who_can_be_paired(seeker, other, expected):
    assert pairing.can_pair(seeker, other, TICKET) == expected


def test_those_online_come_first_and_then_the_longest_waiting():
    def waited(seconds, terms=TERMS):
        return pairing.ticket_for(BO, terms, NOW - timedelta(seconds=seconds))

    others = {"new": waited(1), "old": waited(60), "online": waited(0), "lapsed": waited(120)}
    others["elsewhere"] = waited(90, replace(TERMS, ruleset="gkai"))
    assert pairing.candidates(TICKET, others, {"online"}, NOW) == ["online", "old", "new"]


def test_a_match_keeps_a_player_from_another_until_they_are_done_or_time_is_up():
    race = running(lobby_of("ada", "bo"))
    assert pairing.is_still_on(race, "ada", NOW)
    assert not pairing.is_still_on(then(race, solves("ada")), "ada", NOW)
    assert not pairing.is_still_on(race, "ada", race.ends_at)
