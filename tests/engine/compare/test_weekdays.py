import pytest

from tests.engine.judging import CONFIRMED, YES, finding_for, fooled, misquoted, unaddressed

# A Wednesday.
DATED = "---\ndate: 2025-03-05\n---\n\n"
CLAIM = "The ferry ran aground on Tuesday."


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("The ferry ran aground on Tuesday.", CONFIRMED),
        ("The ferry ran aground on Monday.", misquoted("Tuesday", "Monday")),
        ("The ferry ran aground.", unaddressed("Tuesday", None)),
        (f"{DATED}The ferry ran aground yesterday.", CONFIRMED),
        (f"{DATED}The ferry ran aground on 4 March.", CONFIRMED),
        (f"{DATED}The ferry ran aground.", unaddressed("Tuesday", None)),
        ("The ferry ran aground on 4 March 2025.", CONFIRMED),
    ],
)
def test_a_day_must_be_in_the_source_or_follow_from_its_date(source, expected):
    assert fooled(CLAIM, source) == expected


def test_the_sources_today_is_another_day():
    believes = {CLAIM: YES, CLAIM.replace("Tuesday", "Wednesday"): YES}
    [deviation] = finding_for(CLAIM, f"{DATED}The ferry ran aground today.", believes=believes).deviations
    assert (deviation.claim_value, deviation.source_value) == ("Tuesday", "Wednesday")


def test_a_day_in_a_name_is_no_day():
    assert fooled("The Sunday Argus reported the wreck.", "The Argus reported the wreck.") == CONFIRMED


@pytest.mark.parametrize(("dated", "is_worked_out"), [("2025-03-19", True), ("2025-03-05", False)])
def test_last_week_is_in_a_month_only_if_all_of_it_is(dated, is_worked_out):
    claim = "The ferry ran aground in March."
    finding = finding_for(claim, f"---\ndate: {dated}\n---\n\nThe ferry ran aground last week.", believes={claim: YES})
    assert ("By the source’s own date, “last week” was in March." in finding.notes) is is_worked_out


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        ("Monday, March 4, 2025", "4 March 2025", misquoted("Monday", "Tuesday")),
        ("Monday, March 4", "March 4, 2025", misquoted("Monday", "Tuesday")),
        ("Monday, March 4", "Tues. March 4", misquoted("Monday", "Tuesday")),
        ("Tuesday, March 4", "March 4, 2025", CONFIRMED),
        ("Monday, March 4", "March 4", CONFIRMED),
        ("Tuesday, March 4", "March 4, 1990, and again on Tuesday, March 4", CONFIRMED),
    ],
)
def test_a_day_beside_its_date_must_be_that_dates(ours, theirs, expected):
    assert fooled(f"The ferry ran aground on {ours}.", f"The ferry ran aground on {theirs}.") == expected


@pytest.mark.parametrize(
    ("heading", "expected"),
    [("March 4, 2025", CONFIRMED), ("Tues March 4", CONFIRMED), ("March 5, 2025", unaddressed("Tuesday", None))],
)
def test_a_source_is_of_the_day_at_its_top(heading, expected):
    log = " ".join(f"Buoy number {number} was checked and found sound." for number in range(40))
    assert fooled(CLAIM, f"Log for {heading}. {log} The ferry ran aground. {log}") == expected
