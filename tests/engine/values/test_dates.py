from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from verification.engine.values.dates import find_dates, find_times
from verification.engine.values.relative_dates import find_relative_dates


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("Sept. 9", [(None, 9, 9)]),
        ("the first of July", [(None, 7, 1)]),
        ("in May 2019", [(2019, 5, None)]),
        ("Christmas Eve 1993", [(1993, 12, 24)]),
        ("12/25/2020", [(2020, 12, 25)]),
        ("in 1348", [(1348, None, None)]),
        ("the 2020 elections", [(2020, None, None)]),
        ("Theresa May", []),
        ("they may march", []),
        ("1500 metres", []),
        ("$2019", []),
        ("2000 people", []),
        ("four 2000 batteries", []),
        ("it permits 2000 visitors", []),
        ("said that 1800 homes", []),
    ],
)
def test_a_date_is_as_precise_as_its_text(text, parts):
    assert [found.parts for found in find_dates(text)] == parts


@settings(derandomize=True, deadline=None)
@given(st.dates(date(1700, 1, 1), date(2099, 12, 31)))
def test_every_way_of_writing_a_day_gives_that_day(day):
    for written in (
        f"{day}",
        f"{day.day} {day:%B %Y}",
        f"{day:%B} {day.day}, {day.year}",
        f"{day:%b}. {day.day}, {day.year}",
    ):
        assert [found.parts for found in find_dates(f"It was {written}.")] == [(day.year, day.month, day.day)]


@pytest.mark.parametrize(
    ("text", "minutes"),
    [("6.15pm", 1095), ("12:07 a.m.", 7), ("19:00", 1140), ("noon", 720), ("0314 hours", 194), ("at 2210 hrs", 1330)],
)
def test_a_time_of_day(text, minutes):
    assert [time.minutes for time in find_times(text)] == [minutes]


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("on Monday", (2024, 12, 30)),
        ("It will vote on Monday", (2025, 1, 6)),
        ("A hearing is set for Friday", (2025, 1, 3)),
        ("It will appeal, it said on Monday", (2024, 12, 30)),
        ("tomorrow", (2025, 1, 2)),
        ("yesterday", (2024, 12, 31)),
        ("last month", (2024, 12, None)),
        ("next year", (2026, None, None)),
    ],
)
def test_a_relative_date_counts_from_publication(text, parts):
    assert [found.parts for found in find_relative_dates(text, date(2025, 1, 1))] == [parts]


@pytest.mark.parametrize(
    ("text", "parts"), [("our 2024 graduates", (2024, None, None)), ("found that August", (None, 8, None))]
)
def test_a_determiner_shows_a_date(text, parts):
    assert [date.parts for date in find_dates(text)] == [parts]


def test_a_round_number_of_hours_is_no_time_of_day():
    assert not find_times("Overtime peaked at 1200 hours.")
