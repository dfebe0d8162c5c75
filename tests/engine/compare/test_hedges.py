import pytest

from tests.engine.judging import (
    CONFIRMED,
    UNKNOWN,
    finding_for,
    omitted,
    outcome,
)


@pytest.mark.parametrize(
    ("claim", "source", "expected"),
    [
        ("Wiring caused the fire.", "Wiring may have caused the fire.", omitted("caused", "may have caused")),
        ("The bursar stole the money.", "The bursar allegedly stole the money.", omitted("stole", "allegedly stole")),
        ("Wiring possibly caused the fire.", "Wiring possibly caused the fire.", CONFIRMED),
        ("Police say the bursar stole the money.", "Police say the bursar allegedly stole the money.", CONFIRMED),
        (
            "Wiring caused the fire.",
            "Wiring may have caused the fire, police said. Tests then showed that wiring caused the fire.",
            CONFIRMED,
        ),
        ("The hotel burned.", "The hotel burned, and guests may sue.", CONFIRMED),
        ("The hotel burned in May.", "In May the hotel burned.", CONFIRMED),
    ],
)
def test_a_hedge_over_the_claim_must_be_kept(claim, source, expected):
    assert outcome(claim, source) == expected


def test_a_modal_verb_is_put_back():
    [deviation] = finding_for("Reserves will run dry.", "Reserves could run dry.").deviations
    assert deviation.suggested_wording == "Reserves could run dry."


def test_a_word_of_doubt_explains_the_models_own():
    claim = "The coach hit a player."
    assert outcome(claim, "A parent claims the coach hit a player.", believes={claim: UNKNOWN}) == omitted(
        None, "claims"
    )


def test_as_soon_as_possible_is_no_doubt():
    claim = "Crews repaired the dam quickly."
    assert outcome(claim, "Crews repaired the dam as quickly as possible.", believes={claim: UNKNOWN})[0] == "silent"


@pytest.mark.parametrize(
    ("claim", "source", "stance"),
    [
        ("Orr was arrested after he hit a steward.", "Orr was arrested after he allegedly hit a steward.", "nuance"),
        ("Orr was arrested for hitting a steward.", "Orr was arrested for allegedly hitting a steward.", "confirm"),
        ("Orr was arrested after hitting a steward.", "Orr was arrested after allegedly hitting a steward.", "nuance"),
        ("Orr, who is 34, was arrested for theft.", "Orr, 34, was arrested on suspicion of theft.", "confirm"),
        ("Orr stole a van and called a friend.", "Orr allegedly stole a van and called a friend.", "nuance"),
        ("The move will cost an estimated 300 jobs.", "The move could cost an estimated 300 jobs.", "nuance"),
        ("An estimated 300 sheep drowned.", "An estimated 300 sheep may have drowned.", "confirm"),
    ],
)
def test_caution_about_one_thing_does_not_excuse_certainty_about_another(claim, source, stance):
    assert outcome(claim, source)[0] == stance


@pytest.mark.parametrize(
    ("claim", "stance"),
    [("Revenue will reach $70 million.", "nuance"), ("Revenue is forecast to reach $70 million.", "confirm")],
)
def test_a_forecast_is_no_certainty(claim, stance):
    assert outcome(claim, "Revenue is forecast to reach $70 million.")[0] == stance


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Wiring caused the fire, investigators believe.", omitted(None, "investigators believe")),
        ("Wiring caused the fire, it seems.", omitted(None, "it seems")),
        ("Wiring caused the fire, investigators found.", CONFIRMED),
        ("Wiring caused the fire and it spread through the loft, investigators believe.", CONFIRMED),
        ("Wiring caused the fire, amid safety fears.", CONFIRMED),
        ("Wiring caused the fire, sooner than most people think.", CONFIRMED),
    ],
)
def test_a_doubt_at_the_end_of_a_sentence_bears_on_its_last_clause(source, expected):
    assert outcome("Wiring caused the fire.", source) == expected


@pytest.mark.parametrize("refusal", ["would neither confirm nor deny", "declined to confirm"])
def test_a_refusal_to_confirm_confirms_nothing(refusal):
    source = f"Officials {refusal} that the principal is under investigation."
    assert outcome("The principal is under investigation.", source)[:2] == omitted()[:2]
