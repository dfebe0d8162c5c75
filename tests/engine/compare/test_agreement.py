from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from verification.engine.compare.agreement import Agreement, agreement
from verification.engine.values.figures import find_figures

FAIR, TOO_COARSE, DIFFERENT = Agreement
seeded = settings(derandomize=True, deadline=None, max_examples=100)


def agrees(claimed, stated):
    [ours], [theirs] = find_figures(claimed), find_figures(stated)
    return agreement(ours, theirs)


@pytest.mark.parametrize(
    ("claimed", "stated", "expected"),
    [
        ("62%", "61.8%", FAIR),
        ("62%", "61.4%", DIFFERENT),
        ("$2 million", "$2.4 million", DIFFERENT),
        ("41,000", "41,300", FAIR),
        ("30 homes", "32 homes", DIFFERENT),
        ("140 people", "143 people", DIFFERENT),
        ("900 people", "897 people", FAIR),
        ("about 140 people", "143 people", FAIR),
        ("5%", "5.25%", DIFFERENT),
        ("5%", "5.2%", FAIR),
        ("$2,396,500", "$2.4 million", TOO_COARSE),
        ("nearly 2,000", "1,940", FAIR),
        ("nearly 2,000", "2,040", DIFFERENT),
        ("nearly 2,000", "1,240", DIFFERENT),
        ("about 1,000", "940", FAIR),
        ("about 1,000", "610", DIFFERENT),
        ("more than 900", "937", FAIR),
        ("more than 90", "90", DIFFERENT),
        ("over 100 million", "100 million", TOO_COARSE),
        ("more than 200", "more than 150", TOO_COARSE),
        ("more than 200", "fewer than 300", TOO_COARSE),
        ("over 60", "over 65", TOO_COARSE),
        ("under $50,000", "under $40,000", TOO_COARSE),
        ("up to 20 years", "up to 18 years", TOO_COARSE),
        ("more than 41,000", "more than 41,300", FAIR),
        ("more than 1,000 people", "more than 1,250 people", FAIR),
        ("150 to 200 people", "150 people", TOO_COARSE),
        ("under 50", "over 50", DIFFERENT),
        ("a third of them", "32%", FAIR),
        ("half of them", "46%", DIFFERENT),
        ("more than half", "46%", DIFFERENT),
        ("one in five", "20%", FAIR),
        ("104F", "40C", FAIR),
        ("2.3 tonnes", "2,300 kg", FAIR),
        ("140 hectares", "140 acres", DIFFERENT),
        ("18 months", "a year and a half", FAIR),
        ("100 basis points", "1 percentage point", FAIR),
        ("2%", "2 percentage points", DIFFERENT),
        ("$35m", "€35m", DIFFERENT),
        ("$120,000 a year", "$10,000 a month", FAIR),
        ("$450 per person", "$450 per household", DIFFERENT),
        ("12 per 1,000", "1,200 per 100,000", FAIR),
        ("38", "38 per 100,000", DIFFERENT),
        ("10-15%", "between 10% and 15%", FAIR),
        ("up to 15%", "10-15%", FAIR),
        ("12%", "10-15%", TOO_COARSE),
        ("20%", "10-15%", DIFFERENT),
    ],
)
def test_agreement(claimed, stated, expected):
    assert agrees(claimed, stated) is expected


@seeded
@given(st.integers(1_000_000, 999_000_000))
def test_rounding_to_one_decimal_of_a_million_is_fair_and_a_slipped_scale_is_not(value):
    digits = f"{Decimal(value) / 10**6:.1f}"
    assert agrees(f"${digits} million", f"${value:,}") is FAIR
    assert agrees(f"${digits} billion", f"${value:,}") is DIFFERENT


@seeded
@given(st.integers(2, 99_999), st.integers(2, 99_999))
def test_more_than_and_fewer_than_are_fair_exactly_when_true(limit, value):
    assert (agrees(f"more than {limit:,} homes", f"{value:,} homes") is FAIR) == (value > limit)
    assert (agrees(f"fewer than {limit:,} homes", f"{value:,} homes") is FAIR) == (value < limit)


@seeded
@given(st.integers(20, 900))
def test_a_conversion_is_fair_both_ways_and_a_swapped_unit_is_not(miles):
    kilometres = f"{miles * 1.609344:,.1f} km"
    assert agrees(f"{miles} miles", kilometres) is agrees(kilometres, f"{miles} miles") is FAIR
    assert agrees(f"{miles} km", f"{miles} miles") is DIFFERENT
