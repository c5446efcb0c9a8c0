from domain import player_races
from domain.player_races import PlayerRaces, evolve
from tests.support.races import leaves, lobby_of, running, solves, then


def test_seats_are_kept_newest_first_once_each_and_ten_at_most():
    races = PlayerRaces()
    for id in [*"abcdefghijk", "c"]:
        races = evolve(races, player_races.seated(races, id))
    assert (races.seats, races.last_seat) == (tuple("ckjihgfedb"), "c")


def test_a_quick_match_is_remembered_through_later_seats_and_challenges():
    races = PlayerRaces()
    races = evolve(races, player_races.seated(races, "match", matched=True))
    races = evolve(races, player_races.seated(races, "lobby"))
    races = evolve(races, player_races.challenged(races, "offer"))
    assert races == PlayerRaces(("lobby", "match"), ("offer",), "match")


def test_pruning_keeps_only_the_races_with_something_left_to_do():
    waiting, left = lobby_of("ada", id="waiting"), then(lobby_of("bo", "ada"), leaves("ada"))
    solved = then(running(lobby_of("ada", "bo")), solves("ada"))
    assert player_races.pruned(PlayerRaces(), [solved, waiting, left], "ada").seats == ("waiting",)


def test_a_merge_unites_both_lists_with_the_guests_first():
    guest, account = PlayerRaces(("a", "b"), ("x",)), PlayerRaces(("b", "c"), ("y",), "c")
    assert evolve(account, player_races.merged(guest, account)) == PlayerRaces(
        ("a", "b", "c"), ("x", "y"), "c"
    )
