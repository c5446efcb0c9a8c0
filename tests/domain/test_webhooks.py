from datetime import timedelta
from functools import reduce

import pytest

from domain import webhooks
from domain.refusals import InvalidRequest, LimitReached, NotFound
from domain.webhooks import Interest, WebhookDayEnded, Webhooks, read_interest, retry_delay_s
from tests.support.boards import TODAY

PUBLIC = ("round_started", "round_finished")
FINISHES, TABLES = Interest(("round_finished",)), Interest(("day_ended",), "group")


def then(state, events):
    return reduce(webhooks.evolve, events, state)


def adding(state, id, interest, day=TODAY):
    return then(state, webhooks.add(state, id, interest, day))


def in_days(count):
    return TODAY + timedelta(count)


@pytest.mark.parametrize(
    ("events", "format", "sent"),
    [
        (["round_finished", "member_left", "round_finished"], "json", ("round_finished", "member_left")),
        ([], "slack", ("round_finished", "day_ended")),
        (["round_finished"], "discord", ("round_finished", "day_ended")),
        (["day_ended"], "slack", ("day_ended",)),
    ],
)
def test_what_an_endpoint_with_a_group_is_sent(events, format, sent):
    assert read_interest(events, "group", format, PUBLIC) == Interest(sent, "group", format)


@pytest.mark.parametrize(
    ("events", "group_id", "format", "cause"),
    [
        ([], None, "json", "`events` needs one or more of round_started"),
        (["player_erased"], None, "json", "cannot hold 'player_erased'"),
        (["day_ended"], None, "json", "day_ended needs a `group_id`"),
        ([], None, "slack", "slack format needs a `group_id`"),
        (["round_started"], "group", "discord", "Choose from round_finished, day_ended"),
        (["round_started"], None, "xml", "`format` is one of json, slack, discord"),
    ],
)
def test_a_bad_interest_is_refused_with_its_cause(events, group_id, format, cause):
    with pytest.raises(InvalidRequest, match=cause):
        read_interest(events, group_id, format, PUBLIC)


def test_removing_makes_room_and_is_safe_to_repeat():
    full = reduce(lambda state, n: adding(state, str(n), FINISHES), range(webhooks.MAX_WEBHOOKS), Webhooks())
    with pytest.raises(LimitReached):
        adding(full, "more", FINISHES)
    with pytest.raises(NotFound):
        webhooks.remove(full, "more")

    fewer = then(full, webhooks.remove(full, "0"))

    assert webhooks.remove(fewer, "0") == []
    assert "more" in adding(fewer, "more", FINISHES).by_id


def test_each_day_ends_once_and_only_while_a_table_is_wanted():
    state = adding(Webhooks(), "finishes", FINISHES)
    assert webhooks.end_days(state, in_days(5)) == []

    state = adding(state, "tables", TABLES, in_days(5))
    assert webhooks.end_days(state, in_days(5)) == []

    state = adding(state, "later tables", TABLES, in_days(7))
    ended = webhooks.end_days(state, in_days(7))
    assert ended == [WebhookDayEnded(in_days(5)), WebhookDayEnded(in_days(6))]
    assert webhooks.end_days(then(state, ended), in_days(7)) == []
    assert webhooks.end_days(then(state, ended), in_days(6)) == []


def test_retries_begin_within_seconds_and_back_off_to_ten_minutes():
    assert [retry_delay_s(failures) for failures in (0, 1, 2, 8, 9, 10**6)] == [2, 4, 8, 512, 600, 600]
    assert [retry_delay_s(0, asked_s) for asked_s in (-5, 1, 30, float("inf"))] == [2, 2, 30, 3600]
