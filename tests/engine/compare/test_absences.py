import pytest

from tests.engine.judging import (
    CONFIRMED,
    YES,
    finding_for,
    fooled,
    unaddressed,
)


@pytest.mark.parametrize(
    ("claim", "source", "expected"),
    [
        ("The fund has no coal stakes.", "The fund's stakes include wind farms and shops.", unaddressed()),
        ("The fund has no coal stakes.", "The fund's only stakes are wind farms, including two at sea.", CONFIRMED),
        ("The fund has wind stakes.", "The fund's stakes include wind farms and shops.", CONFIRMED),
    ],
)
def test_only_a_closed_list_shows_an_absence(claim, source, expected):
    assert fooled(claim, source) == expected


@pytest.mark.parametrize(("count", "notes"), [("three", ("The source lists all three.",)), ("five", ())])
def test_a_list_as_long_as_its_count_is_complete(count, notes):
    claim, source = "The college has no law school.", f"The college has {count} schools: arts, music and science."
    assert finding_for(claim, source, believes={claim: YES}).notes == notes


def test_examples_in_an_aside_do_not_bear_on_an_absence():
    assert fooled("No guest was hurt.", "The guests left unhurt, including two children.") == CONFIRMED
