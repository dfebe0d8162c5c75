import pytest

from tests.engine.judging import YES, finding_for, fooled

CLAIM = "The depot has lost 300 parcels."


@pytest.mark.parametrize(
    "source",
    [
        "Isn't it true that the depot has lost 300 parcels? We look into every complaint.",
        "The depot has lost 300 parcels, hasn't it? That is not correct.",
        "The depot has lost 300 parcels? I would have to check.",
        "Let us move on. The depot has lost 300 parcels?",
    ],
)
def test_a_leading_question_that_is_not_agreed_to_asserts_nothing(source):
    finding = finding_for(CLAIM, source, believes={CLAIM: YES})
    assert (finding.stance, finding.deviations[0].explanation) == ("silent", "The source appears only to ask this.")
    assert finding.excerpt.text.endswith("?")


@pytest.mark.parametrize(
    "source",
    [
        "The depot has lost 300 parcels, hasn't it? Yes, and we do not know why.",
        "The depot has lost 300 parcels? Sadly, it has.",
        "Has the depot lost 300 parcels? Sure.",
        "Why has the depot lost 300 parcels? We do not know.",
        "With 300 parcels lost by the depot, can it survive? It cannot.",
    ],
)
def test_a_question_that_is_agreed_to_or_takes_the_thing_as_given_is_support(source):
    assert fooled(CLAIM, source)[0] == "confirm"


@pytest.mark.parametrize("claim", ["Orr asked whether the depot lost parcels.", "The depot has not lost parcels."])
def test_a_claim_may_report_the_question_or_its_answer(claim):
    assert fooled(claim, "Orr said: “The depot has lost parcels?” No.")[0] == "confirm"
