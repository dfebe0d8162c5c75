import pytest

from tests.engine.judging import (
    CONFIRMED,
    NO,
    YES,
    contradicted,
    fooled,
    outcome,
    overstated,
)


@pytest.mark.parametrize(
    ("claim", "source", "reading", "expected"),
    [
        (
            "Ondry is the deepest lake.",
            "Ondry is the second-deepest lake.",
            NO,
            contradicted("deepest", "second-deepest"),
        ),
        (
            "The pottery is the largest employer.",
            "The pottery is among the largest employers.",
            YES,
            overstated("largest", "among the largest"),
        ),
        (
            "Exports hit a record.",
            "Exports hit their highest level since 2012.",
            YES,
            overstated("record", "highest level since 2012"),
        ),
        (
            "October was the wettest on record.",
            "October had 212 mm, the wettest since 1987, when 260 mm fell.",
            NO,
            contradicted("record", "wettest since 1987"),
        ),
        (
            "Exports have never been so low.",
            "Exports are the lowest since the strike of 2012.",
            YES,
            overstated("never been so low", "lowest since the strike of 2012"),
        ),
        ("Exports were the highest since 2012.", "Exports were the highest since 2012.", YES, CONFIRMED),
        (
            "Halden is the biggest hospital.",
            "Halden is the biggest hospital, and Crewe the second-biggest.",
            YES,
            CONFIRMED,
        ),
    ],
)
def test_a_first_place_needs_a_source_that_gives_it(claim, source, reading, expected):
    assert outcome(claim, source, believes={claim: reading}) == expected


def test_a_record_is_not_limited_by_a_superlative_of_something_else():
    source = "Hale had record rain, bringing the worst floods in 30 years."
    assert fooled("Hale had record rain.", source) == CONFIRMED


@pytest.mark.parametrize(
    ("claim", "source", "stance"),
    [
        ("Orvane is the biggest landlord.", "Orvane is the biggest private landlord.", "nuance"),
        ("Orvane is the biggest private landlord.", "Orvane is the biggest private landlord.", "confirm"),
        ("It was the hottest day in Hale.", "It was the hottest day of the year in Hale.", "nuance"),
        ("It was the year's hottest day in Hale.", "It was the hottest day of the year in Hale.", "confirm"),
    ],
)
def test_a_superlative_keeps_its_field(claim, source, stance):
    assert fooled(claim, source)[0] == stance


def test_the_only_one_is_not_limited_by_some_other_superlative():
    claim = "Cyclists were the only group whose toll rose."
    assert fooled(claim, "The toll rose for the cyclists' group, in the worst year since 2020.")[0] == "confirm"


@pytest.mark.parametrize(
    ("since", "stance"),
    [
        ("records began in 1968", "confirm"),
        ("1968", "nuance"),
        ("the record set in 1968", "nuance"),
    ],
)
def test_the_highest_since_records_began_is_a_record(since, stance):
    assert (
        fooled("The river reached a record level.", f"The river reached its highest level since {since}.")[0] == stance
    )
