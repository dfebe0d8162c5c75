import pytest

from tests.engine.judging import (
    CONFIRMED,
    UNKNOWN,
    contradicted,
    finding_for,
    outcome,
    stale,
)


@pytest.mark.parametrize(
    ("claim", "source", "expected"),
    [
        (
            "The town is banning gas stoves.",
            "A post says the town is banning gas stoves. That is false.",
            contradicted(),
        ),
        (
            "The water contains arsenic.",
            "A viral message says the water contains arsenic. It does not.",
            contradicted(),
        ),
        (
            "The victim was born in Leeds.",
            "An earlier version said the victim was born in Leeds. It was York.",
            stale(None, None),
        ),
        (
            "A post claimed the water contains arsenic.",
            "A post claimed the water contains arsenic. That is false.",
            CONFIRMED,
        ),
        (
            "The town shut its pool.",
            "The mayor said the town shut its pool. Another post blames a shark. That is false.",
            CONFIRMED,
        ),
        (
            "The town shut its pool.",
            "A post says the town shut its pool. The claim was shared widely. That is false.",
            contradicted(),
        ),
        ("The town opened a pool.", "The town opened a pool. A fake leaflet went round.", CONFIRMED),
    ],
)
def test_a_claim_repeated_to_be_rejected_is_not_support(claim, source, expected):
    assert outcome(claim, source) == expected


@pytest.mark.parametrize(
    ("sequel", "expected"),
    [
        ("There is no evidence of arson.", CONFIRMED),
        ("It sold fake cigarettes.", CONFIRMED),
        ("Staff staged a walkout.", CONFIRMED),
        ("There is no evidence for this.", contradicted()),
        ("Inspectors have debunked the claim.", contradicted()),
        ("Records show no evidence of a shop closing.", contradicted()),
        ("That is untrue, the owner said.", contradicted()),
        ("The footage was doctored with software.", contradicted()),
    ],
)
def test_a_denial_must_be_of_the_claim(sequel, expected):
    assert outcome("The shop closed.", f"A neighbour said the shop closed. {sequel}") == expected


@pytest.mark.parametrize(("opening", "expected"), [("", CONFIRMED), ("A post claims that ", contradicted())])
def test_that_someone_said_it_is_true_even_if_it_is_not(opening, expected):
    assert (
        outcome("Hale said the plan saved money.", f"{opening}Hale said the plan saved money. That is false.")
        == expected
    )


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("The council mistakenly billed the school.", CONFIRMED),
        ("We mistakenly reported that the council billed the school.", stale(None, None)),
    ],
)
def test_only_a_mistake_in_the_reporting_is_a_correction(source, expected):
    assert outcome("The council billed the school.", source) == expected


def test_what_someone_did_before_saying_a_false_thing_is_not_denied():
    source = "Orr held a rally in Dayton and told supporters the vote was rigged. He offered no evidence."
    assert finding_for("Orr held a rally in Dayton.", source).stance == "confirm"


@pytest.mark.parametrize(
    ("sequel", "stance"), [("Claims that the mayor owns a yacht are false.", "silent"), ("That is nonsense.", "refute")]
)
def test_a_denial_that_names_another_claim_is_not_about_this_one(sequel, stance):
    claim = "The tram runs at night."
    assert outcome(claim, f"The tram runs at night, a leaflet says. {sequel}", believes={claim: UNKNOWN})[0] == stance
