import pytest

from tests.engine.judging import claim_of, index
from verification.engine.compare.case import Case
from verification.engine.compare.matches import match_figures

TAKEN = "The clerk took $212,400 in cheques and $106,150 in cash."


def match_for(claim, source):
    passages = index(source)
    [match] = match_figures(Case(claim_of(claim), passages, tuple(passages[at] for at in range(len(passages))), None))
    return match


@pytest.mark.parametrize(
    ("claim", "source", "sums"),
    [
        ("The clerk took more than $318,000.", TAKEN, ["$212,400 plus $106,150 is $318,550."]),
        ("The clerk took more than $250,000.", TAKEN, []),
        (
            "Kelby had 700 ships.",
            "Kelby had 410 ships. It had 170 ships. It had 120.",
            ["410 plus 170 plus 120 is 700."],
        ),
        ("Kelby had 700 ships.", "Kelby had 410 ships. It had 55 ships. It had 170 ships. It had 120 ships.", []),
        (
            "Kelby lost 700 jobs.",
            "Kelby lost 410 of 900 jobs. It lost 170 of 650 jobs. It lost 120 of 333 jobs.",
            ["410 plus 170 plus 120 is 700."],
        ),
        ("The city cut 58 buses.", "The city cut buses on Route 17 (Elm Street) and Route 41 (Docks).", []),
        ("People drank up to three cups.", "People drank three or more cups. Type 2 diabetes had a ratio of 0.82.", []),
    ],
)
def test_a_sum_that_comes_about_by_chance_is_not_offered(claim, source, sums):
    assert [fair.edit.working for fair in match_for(claim, source).fair] == sums


@pytest.mark.parametrize(
    ("claim", "rivals"), [("Kelby has 46 confirmed and probable cases.", []), ("Kelby has 46 confirmed cases.", ["31"])]
)
def test_the_parts_of_a_total_are_no_rivals_if_the_claim_names_them_all(claim, rivals):
    match = match_for(claim, "Kelby has 46 cases, of which 31 are confirmed and 15 probable.")
    assert [rival.figure.text for rival in match.rivals] == rivals


def test_a_record_does_not_count_from_any_two_dates():
    source = "Sales were the highest in 2025. Sales began in 2016."
    assert not match_for("Sales were the highest in four years.", source).rivals
    assert match_for("Sales were the highest in four years.", "Sales in 2025 were the highest since 2016.").rivals
    assert match_for("Sales went on for four years.", source).rivals


@pytest.mark.parametrize(
    ("source", "rivals"),
    [
        ("Crews came after 34 minutes.", []),
        ("Crews came after 36 minutes.", ["36 minutes"]),
        ("Crews came within 34 minutes.", ["34 minutes"]),
    ],
)
def test_a_little_less_is_within_a_time(source, rivals):
    assert [rival.figure.text for rival in match_for("Crews came within 35 minutes.", source).rivals] == rivals


def test_a_deadline_in_days_must_be_exact():
    assert match_for("Tenants must appeal within 30 days.", "Tenants have 28 days to appeal.").rivals


@pytest.mark.parametrize(("payer", "is_worked_out"), [("member", True), ("household", False)])
def test_an_average_is_over_a_count_that_goes_with_the_amount(payer, is_worked_out):
    source = "All 7 members came to Kelby. Kelby had rain. Kelby had wind. The Kelby bill was $56."
    assert bool(match_for(f"The average Kelby {payer} paid a bill of $8.", source).fair) is is_worked_out
