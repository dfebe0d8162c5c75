import pytest

from tests.engine.judging import (
    CONFIRMED,
    NO,
    contradicted,
    finding_for,
    outcome,
)


@pytest.mark.parametrize(
    ("claim", "context", "source", "expected"),
    [
        ("The port, meanwhile, bought a crane.", "", "The port bought a crane.", CONFIRMED),
        ("By comparison, the port bought a crane.", "", "The port bought a crane.", CONFIRMED),
        ("The port bought a crane that year.", "Trade fell in 2024.", "The port bought a crane in 2024.", CONFIRMED),
        (
            "The port bought a crane that year.",
            "Trade fell in 2019.",
            "The port bought a crane in 2024.",
            contradicted("that year"),
        ),
        ("That was up from 300 calls.", "Ships made 402 calls.", "There were 402 calls, up from 300.", CONFIRMED),
    ],
)
def test_a_claim_is_read_in_its_context(claim, context, source, expected):
    assert outcome(claim, source, context=context) == expected


@pytest.mark.parametrize(("calls", "is_refuted"), [(402, True), (57, False)])
def test_backup_without_the_figure_that_a_claim_points_at_does_not_refute_it(calls, is_refuted):
    claim, source = "That was more than the harbour pilots expected.", f"The harbour pilots expected more than {calls}."
    believes = {claim.replace("That", "402"): NO}
    finding = finding_for(claim, source, believes=believes, cited=False, context="Ships made 402 calls.")
    assert (finding.stance == "refute") == is_refuted
