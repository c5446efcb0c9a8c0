"""Files as spreadsheets save them."""

from datetime import date

import pytest

from domain.calendar import Calendar
from domain.imports import Scoring
from domain.refusals import InvalidRequest
from domain.schedule import Schedule
from services.importing.dates import read_date
from services.settings import SetupError
from tests.support.importing import HEADER, checked_text

SCORING = Scoring(Calendar(), Schedule(), date(2026, 7, 1))
PLAIN = f"{HEADER}\n007,2026-06-30,X,,Zoë\n007,2026-06-29,5,1200,Old name\n"


def read(text, **options):
    with checked_text(text, SCORING, **options) as found:
        assert found.rows.first_bad(1) == []
        return [
            (id, name, str(day), result.solved, result.guesses, result.points)
            for id, name, rows in found.rows.histories()
            for _, day, result in rows
        ]


def bad_lines(*lines):
    with checked_text("\n".join([HEADER, *lines]), SCORING) as found:
        return dict(found.rows.first_bad(100))


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        PLAIN.replace("\n", "\r"),
        PLAIN.replace(",", "\t"),
        "\ufeff" + PLAIN.replace("\n", "\r\n"),
        "\ufeffsep=^\n" + PLAIN.replace(",", "^"),
        f"Results, by day;;\n\n{PLAIN},,,,\n\n{PLAIN}",
        ' Name ;Notes;GUESSES;External ID;Points;Day\nZoë;"a;\nb"; x ; 007 ;;30.06.2026\n'
        ';;5,0;"007";1.200;29 Jun 2026 00:00;;\n',
    ],
)
def test_each_way_of_saving_gives_the_same_results(text):
    assert read(text) == [
        ("007", "Zoë", "2026-06-29", True, 5, 1200),
        ("007", "Zoë", "2026-06-30", False, 8, 0),
    ]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_must_be_named(encoding):
    with pytest.raises(SetupError, match=r"is not utf-8 text.*--encoding"):
        read(PLAIN.encode(encoding))
    assert read(PLAIN.encode(encoding), encoding=encoding) == read(PLAIN)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no header with the columns"),
        ("user,day,guesses\n", "Line 1, 'user,day,guesses', lacks external_id"),
        ("external_id,day,guesses,Day\n", "more than one day column"),
        (f"{HEADER}\n{'a' * 200_000}", "Line 2 is longer than"),
    ],
    ids=["empty", "missing", "twice", "long"],
)
def test_a_file_that_is_no_such_table_is_refused_whole(text, cause):
    with pytest.raises(SetupError, match=cause):
        read(text)


def test_every_bad_line_is_named_with_its_cause():
    causes = {
        "ada,2026-06-30,4": None,
        "ada,30 June 2026,4.0,100": None,
        "ada,2026-06-30,5": "Line 2 gives this player another result",
        "1.23E+15,2026-06-30,4": "'1.23E+15' is an id that a spreadsheet has rewritten",
        "1001.0,2026-06-30,4": "rewritten as a number",
        "12e5,2026-06-30,4": None,
        "#N/A,2026-06-30,4": "a spreadsheet's error",
        ",2026-06-30,4": "external_id ''",
        "bob,2026-06-30,4.5": "guesses '4.5'",
        "bob,2026-06-30,0": "guesses '0'",
        "bob,2026-06-30,4,-1": "points '-1'",
        "bob,2026-06-30,4,1.000": "could be 1 or 1000",
        "bob,2026-06-30,4,,Lee, Jr.": "more cells than the header",
        "bob,2026-06-30,4,,\x1b[2J": r"name '\x1b[2J'",
        f"bob,{'9' * 5000},4": f"day '{'9' * 60}'… is not a date",
        'bob,2026-06-30,4,,"Bob': "A quote is not closed",
        "cy,2026-06-30,4": None,
    }
    found = bad_lines(*causes)
    expected = {line: cause for line, cause in enumerate(causes.values(), 2) if cause}
    assert found.keys() == expected.keys()
    for line, cause in expected.items():
        assert cause in found[line] and found[line].isprintable()


def test_a_date_with_one_reading_needs_no_flag_and_ignores_it():
    for cell in (
        *("2026-07-01", "2026/7/1", "20260701", "2026年7月1日", "2026-07-01T00:00:00.000Z"),
        *("2026-07-01 00:00:00+10", "1 Jul 2026", "01-JUL-26", "July 1st, 2026 12:00:00 AM"),
        "Wednesday, 1 July 2026",
    ):
        assert {read_date(cell, order) for order in (None, "dmy", "mdy")} == {date(2026, 7, 1)}, cell
    assert {read_date(cell, None) for cell in ("25/06/2026", "6/25/26 0:00")} == {date(2026, 6, 25)}
    assert read_date("6/6/2026", None) == date(2026, 6, 6)


def test_the_flag_settles_a_date_with_two_readings():
    for cell, order in (("7/1/2026", "mdy"), ("01.07.2026", "dmy"), ("26-07-01", "ymd")):
        with pytest.raises(InvalidRequest, match=rf"'{cell}' could be.* 2026-07-01 \(--date-order {order}\)"):
            read_date(cell, None)
        assert read_date(cell, order) == date(2026, 7, 1)


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("6/25/2026", "not a date under --date-order dmy"),
        ("2026-02-30", "not a date"),
        ("1 Jul", "not a date"),
        ("46204", "count of days"),
        ("2026-07-01T14:00:00Z", "has a time"),
        ("1/7/2026 12:00", "has a time"),
    ],
)
def test_a_date_is_never_guessed(cell, cause):
    with pytest.raises(InvalidRequest, match=cause):
        read_date(cell, "dmy")
