import pytest

from tests.engine.judging import CONFIRMED, fooled, omitted, outcome

PROJECTS = """Project,Ward,Cost,Status
Mill Lane bridge,Elm,"$4,000,000",Cancelled in 2023
Harbour school,Dockside,"$9,500,000",Proposed
Ash Road clinic,Dockside,"$2,200,000",Completed
"""


@pytest.mark.parametrize(
    ("claim", "expected"),
    [
        ("The city spent $4 million on the Mill Lane bridge.", omitted(None, "Cancelled in 2023")),
        ("The city built the Harbour school for $9.5 million.", omitted(None, "Proposed")),
        ("The Ash Road clinic cost $2.2 million.", CONFIRMED),
        ("The Mill Lane bridge would have cost $4 million.", CONFIRMED),
        ("The Harbour school is in Dockside.", CONFIRMED),
    ],
)
def test_a_row_that_did_not_happen_is_not_told_as_done(claim, expected):
    assert fooled(claim, PROJECTS, name="projects.csv") == expected


@pytest.mark.parametrize(
    ("status", "is_done"),
    [("Closed", False), ("Not completed", False), ("40% complete", False), ("Delivered", True), ("", True)],
)
def test_a_status_that_is_not_known_to_mean_done_is_left_to_a_person(status, is_done):
    got = fooled("The city built the Ash Road clinic.", PROJECTS.replace("Completed", status), name="projects.csv")
    assert got == (CONFIRMED if is_done else omitted(None, status))


def test_a_status_of_another_kind_raises_no_doubt():
    payroll = 'Name,Pay,Status\nDale Orr,"$50,000",Full-time\nIda Wen,"$20,000",Part-time\n'
    assert fooled("Dale Orr was paid $50,000.", payroll, name="pay.csv") == CONFIRMED


def test_a_header_may_run_its_words_together():
    claim, source = "The city built the Harbour school for $9.5 million.", PROJECTS.replace("Status", "WorkStatus")
    assert fooled(claim, source, name="projects.csv") == omitted(None, "Proposed")


def test_a_row_that_did_not_happen_is_not_added_to_those_that_did():
    assert outcome("The city spent a total of $11.7 million in Dockside.", PROJECTS, name="projects.csv")[0] == "nuance"
