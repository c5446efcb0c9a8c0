import pytest

from domain import group, relationships, reports
from domain.group import MAX_MEMBERS, Group
from domain.operators import COMMAND_LINE, read_scopes
from domain.refusals import InvalidRequest, LimitReached
from domain.relationships import MAX_FRIENDS, Relationships
from domain.reports import MAX_OPEN_BY_ONE, ReportFiled, Reports

POPULAR = Relationships({str(number): "friends" for number in range(MAX_FRIENDS)})


@pytest.mark.parametrize(
    ("former", "other", "resumed"),
    [
        ("friends", Relationships(), "friends"),
        ("asking", POPULAR, "asking"),
        ("friends", POPULAR, "none"),
        ("blocked", POPULAR, "blocked"),
        ("friends", Relationships({"ada": "blocking"}), "blocked"),
    ],
)
def test_an_unban_resumes_a_relation_if_the_other_has_room(former, other, resumed):
    assert relationships.resumed(former, other, "ada") == resumed


def test_a_group_takes_a_member_back_unless_it_has_ended_filled_up_or_changed_its_invite():
    at_ban = Group("g", ("bob", "ada"))
    since = Group("g", ("bob",)), Group("g"), Group("g", ("x",) * MAX_MEMBERS), Group("g", ("bob",), resets=1)
    assert [group.takes_back(now, at_ban) for now in since] == [True, False, False, False]


def test_a_player_has_only_so_many_reports_waiting_but_may_repeat_one():
    report = ReportFiled("r", "rude", "ada", "name")
    with pytest.raises(LimitReached):
        reports.file(report, None, MAX_OPEN_BY_ONE)
    assert reports.file(report, None, MAX_OPEN_BY_ONE - 1) == [report]
    earlier = reports.repeated([Reports(), Reports((report,))], ["account", "ada"], "name")
    assert reports.file(report, earlier, MAX_OPEN_BY_ONE) == []


def test_scopes_and_reasons_are_read_as_people_type_them():
    assert read_scopes([" Support", "events", "support"]) == ("events", "support")
    assert [COMMAND_LINE.because(typed).reason for typed in (None, " \n", "a\r\nb")] == [None, None, "a b"]
    for typed, cause in (([], "one or more"), (["root"], "no scope 'root'")):
        with pytest.raises(InvalidRequest, match=cause):
            read_scopes(typed)
