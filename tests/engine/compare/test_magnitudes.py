import pytest

from tests.engine.judging import CONFIRMED, UNKNOWN, finding_for, fooled, misquoted, outcome, overstated


@pytest.mark.parametrize(
    ("claim", "source", "expected"),
    [
        ("A majority of tenants want to move.", "47% of tenants want to move.", misquoted("A majority", "47%")),
        ("Nearly all tenants want to move.", "68% of tenants want to move.", misquoted("Nearly all", "68%")),
        ("Thousands marched.", "About 900 marched.", misquoted("Thousands", "about 900")),
        ("The bank lost millions of euros.", "The bank lost €640,000.", misquoted("millions of euros", "€640,000")),
        ("Orr earns a six-figure salary.", "Orr earns a salary of £92,000 a year.", misquoted("six-figure", "£92,000")),
        ("A majority of tenants want to move.", "57% of tenants want to move.", CONFIRMED),
        ("Hundreds of homes flooded.", "340 homes flooded.", CONFIRMED),
    ],
)
def test_a_size_is_set_against_the_sources_figure(claim, source, expected):
    assert outcome(claim, source) == expected


def test_the_sources_figure_is_suggested():
    [deviation] = finding_for("Hundreds of homes flooded.", "85 homes flooded.").deviations
    assert deviation.suggested_wording == "85 homes flooded."


def test_the_largest_share_is_queried_when_it_is_called_most():
    assert fooled("Most calls were about noise.", "38% of calls were about noise.") == overstated("Most", "38%")


def test_a_share_is_worked_out_from_two_counts():
    claim = "Most pupils passed."
    finding = finding_for(claim, "Of the 400 pupils, 270 passed.", believes={claim: UNKNOWN})
    assert (finding.stance, finding.notes) == ("confirm", ("270 of 400 is 67.5%.",))


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        ("Hundreds of homes flooded.", "85 homes flooded in Eldon. 140 homes flooded in Marlow."),
        ("Hundreds were hurt.", "At least 90 were hurt."),
        ("Hundreds of homes flooded.", "Hundreds of homes flooded. 85 homes flooded in Eldon."),
        ("The scheme will cost millions.", "The scheme will cost £800,000 a year."),
        ("Most tenants want to move.", "30% of tenants strongly want to move."),
        ("Most tenants want to move.", "58% of tenants want to move, up from 44%."),
    ],
)
def test_a_figure_that_may_be_only_a_part_rules_nothing_out(claim, source):
    assert fooled(claim, source) == CONFIRMED
