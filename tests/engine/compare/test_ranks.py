import pytest

from tests.engine.judging import CONFIRMED, NO, YES, finding_for, fooled, misquoted, outcome, unaddressed


@pytest.mark.parametrize(
    ("claim", "source", "expected"),
    [
        ("Kelby climbed three places.", "Kelby climbed from fifth to second.", CONFIRMED),
        ("Kelby fell by eight spots.", "Kelby fell from ninth to 17th.", CONFIRMED),
        ("Orr rose eight places.", "Orr rose from No 14 to No 6.", CONFIRMED),
        ("Kelby City rose three places.", "A rise left Kelby City third, up from sixth.", CONFIRMED),
        ("Kelby climbed five places.", "Kelby climbed from fifth to second.", misquoted("five", "3")),
        ("Orr climbed eight places.", "Orr climbed from 12 to 3.", misquoted("eight", "9")),
        ("The firm cut 300 positions.", "The firm cut 200 positions.", misquoted("300", "200")),
        ("Kelby climbed five places.", "Kelby climbed four places.", misquoted("five", "four")),
    ],
)
def test_a_move_is_worked_out_from_two_ranks(claim, source, expected):
    assert outcome(claim, source) == expected


def test_a_move_stated_in_other_words_is_a_rival():
    believes = {"Kelby climbed five places.": NO, "Kelby climbed three places.": YES}
    found = outcome("Kelby climbed five places.", "Kelby climbed three spots.", believes=believes)
    assert found == misquoted("five", "three")


def test_a_rise_is_towards_first_place():
    wording = "Kelby moved up from fourth to second."
    finding = finding_for("Kelby moved up two places.", "Kelby moved from second to fourth.", believes={wording: NO})
    assert finding.stance != "confirm"


def test_the_ranks_are_shown_with_the_working_and_later_news_does_not_revise_them():
    source = "Kelby climbed from seventh to fourth.\n\nIt rained. Few came.\n\nKelby have now climbed four hills."
    finding = finding_for("Kelby climbed three places.", source)
    assert finding.notes == ("From seventh to fourth is 3 places.",)
    assert finding.excerpt.text == "Kelby climbed from seventh to fourth."


@pytest.mark.parametrize(
    "source",
    [
        "Kelby climbed from twenty-first to third.",
        "Kelby climbed from twenty first to third.",
        "Kelby climbed to third with their first win.",
        "Kelby climbed from 1,020th to 1,018th.",
    ],
)
def test_a_move_that_cannot_be_worked_out_is_left_to_a_person(source):
    assert fooled("Kelby climbed two places.", source) == unaddressed("two")
