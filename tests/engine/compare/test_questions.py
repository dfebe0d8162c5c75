import pytest

from tests.engine.judging import YES, finding_for, fooled

CLAIM = "The depot has lost 300 parcels."


@pytest.mark.parametrize(
    "source",
    [
        "Isn't it true that the depot has lost 300 parcels? We look into every complaint.",
        "The depot has lost 300 parcels, hasn't it? That is not correct.",
        "The depot has lost 300 parcels? We have no comment.",
    ],
)
def test_a_question_asserts_nothing(source):
    finding = finding_for(CLAIM, source, believes={CLAIM: YES})
    assert (finding.stance, finding.deviations[0].explanation) == ("silent", "The source appears only to ask this.")
    assert finding.excerpt.text.endswith("?")


@pytest.mark.parametrize(
    "source",
    [
        "Has the depot lost 300 parcels? Yes.",
        "Has the depot lost 300 parcels? It has, and we are sorry.",
        "Has the depot lost 300 parcels? It has lost them all.",
        "Why has the depot lost 300 parcels? Nobody knows.",
        "Did you know that the depot has lost 300 parcels?",
        "Can it survive now that the depot has lost 300 parcels?",
        "Has the depot lost 300 parcels? An audit is in. The depot has lost 300 parcels.",
    ],
)
def test_a_question_that_is_agreed_to_or_takes_the_thing_as_given_is_support(source):
    assert fooled(CLAIM, source)[0] == "confirm"


def test_a_claim_may_report_the_question():
    assert (
        fooled("Orr asked whether the depot lost parcels.", "Orr said: “Has the depot lost parcels?”")[0] == "confirm"
    )
