import pytest

from tests.engine.judging import NO, UNKNOWN, finding_for

BEFORE = "Dana Whitt was arrested on a fraud charge."
ANOTHER = "Police said Evan Roark was arrested on an assault charge. Bail was set at $25,000."


@pytest.mark.parametrize("claim", ["Bail was set at $25,000.", "Bail was set at $5,000."])
def test_another_arrest_neither_confirms_nor_refutes(claim):
    finding = finding_for(claim, ANOTHER, context=BEFORE, cited=False, believes={BEFORE: NO})
    assert (finding.stance, finding.deviations[0].rule) == ("silent", "elsewhere")


@pytest.mark.parametrize(
    ("claim", "source", "options"),
    [
        ("Bail was set at $25,000.", ANOTHER, {"cited": True}),
        ("Bail was set at $25,000.", ANOTHER, {"believes": {BEFORE: UNKNOWN}}),
        ("Bail was set at $25,000.", ANOTHER.replace("Evan Roark", "Ms. Whitt"), {}),
        ("Bail for Evan Roark was set at $25,000.", ANOTHER.replace("Bail", "Bail for Evan Roark"), {}),
    ],
    ids=["it is cited", "it does not tell the sentence before otherwise", "it has her surname", "the claim names him"],
)
def test_a_source_counts_if(claim, source, options):
    options = {"cited": False, "believes": {BEFORE: NO}} | options
    assert finding_for(claim, source, context=BEFORE, **options).stance == "confirm"
