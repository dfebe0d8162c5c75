import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from verification.engine.values.magnitudes import find_magnitudes

SIZES = ["most of", "nearly all", "a minority of", "the vast majority of", "dozens", "tens of millions", "six-figure"]


@pytest.mark.parametrize(
    ("text", "fair", "arguable", "wrong"),
    [
        ("Most voters agree", 50.5, None, 50),
        ("the majority of them", 51, None, 49),
        ("it is mostly wind", 70, None, 36),
        ("the vast majority of them", 75, 65, 55),
        ("almost all of them", 90, 85, 70),
        ("only a minority of them", 30, 50, 51),
        ("hundreds of homes", 200, 120, 85),
        ("tens of thousands", 20_000, 12_000, 9_000),
        ("hundreds of millions of dollars", 3e8, 2e9, 9e7),
        ("a six-figure sum", 100_000, 1_000_000, 99_000),
    ],
)
def test_a_size_stands_for_a_range(text, fair, arguable, wrong):
    [size] = find_magnitudes(text)
    assert size.fits(fair)
    assert size.rules_out(wrong)
    assert arguable is None or not (size.fits(arguable) or size.rules_out(arguable))


@pytest.mark.parametrize(
    "text",
    ["the most popular schools", "Europe's most visited parks", "it won most votes", "a majority of 400", "at most"],
)
def test_a_superlative_or_a_margin_is_no_share(text):
    assert find_magnitudes(text) == []


@settings(derandomize=True, deadline=None)
@given(st.sampled_from(SIZES), st.floats(0, 100) | st.floats(0, 1e12))
def test_no_value_is_both_fair_and_ruled_out(text, value):
    [size] = find_magnitudes(f"{text} them")
    assert not (size.fits(value) and size.rules_out(value))
