import pytest

from tests.engine.judging import (
    CONFIRMED,
    YES,
    finding_for,
    outcome,
    stale,
)

CORRECTED = "The plant employs 900 people.\n\nCorrection: the plant employs 90 people, not 900."
REVISED = "March unemployment, initially 5.1%, was revised to 5.6%. April unemployment was 5.4%."


@pytest.mark.parametrize(
    ("claim", "source", "expected"),
    [
        ("The plant employs 900 people.", CORRECTED, stale("900", "90")),
        ("The plant employs 90 people.", CORRECTED, CONFIRMED),
        ("March unemployment was 5.1%.", REVISED, stale("5.1%", "5.6%")),
        ("March unemployment was 5.6%.", REVISED, CONFIRMED),
        ("April unemployment was 5.4%.", REVISED, CONFIRMED),
        ("March unemployment was initially 5.1%.", REVISED, CONFIRMED),
        (
            "The fire destroyed 30 homes.",
            "The fire destroyed 30 homes.\n\nOfficials revised the homes destroyed by the fire to 12.",
            stale("30", "12"),
        ),
        (
            "Leaks cost 410 million gallons.",
            "Leaks cost a revised 465 million gallons, up from the 410 million gallons in March.",
            stale("410 million gallons", "465 million gallons"),
        ),
        (
            "The storm felled 900 trees.",
            "The storm felled 640 trees, the council said, revising its Monday count of 900.",
            stale("900", "640"),
        ),
        ("The timetable has 14 buses.", "The updated timetable has 14 buses and 9 trains.", CONFIRMED),
    ],
)
def test_a_later_correction_beats_the_earlier_text(claim, source, expected):
    assert outcome(claim, source) == expected


def test_a_revised_figure_is_objected_to_once():
    source = "The ferries carried 691,000 vehicles. This revised figure supersedes the estimate of 738,000."
    [deviation] = finding_for("The ferries carried 738,000 vehicles.", source, cited=False).deviations
    assert (deviation.type, deviation.suggested_wording) == ("data_staleness", "The ferries carried 691,000 vehicles.")


def test_an_approximate_old_figure_is_not_taken_for_the_new_one():
    source = "Ambulance arrivals were revised to 47,900 from the 48,600 published in March."
    assert outcome("Ambulance arrivals were some 48,600.", source) == stale("some 48,600", "47,900")


@pytest.mark.parametrize(("amount", "stance"), [("$4.37 million", "refute"), ("$4 million", "silent")])
def test_an_uncited_notice_is_tied_to_the_claim_by_a_distinctive_amount(amount, stance):
    source = f"The estimate was revised to $6.85 million from the {amount} published in March."
    assert outcome(f"The new footbridge will cost {amount}.", source, cited=False)[0] == stance


@pytest.mark.parametrize(
    ("number", "noun", "expected"),
    [("12", "shelters", CONFIRMED), ("12", "residents", stale("840", "12")), ("790", "people", stale("840", "790"))],
)
def test_a_far_smaller_count_of_something_else_is_not_a_revision(number, noun, expected):
    claim = "The flood displaced 840 residents."
    source = f"{claim}\n\nOfficials revised the flood report to list {number} {noun}."
    believes = {claim: YES, f"The flood displaced {number} residents.": YES}
    assert outcome(claim, source, believes=believes) == expected


@pytest.mark.parametrize(
    ("claim", "verb", "expected"),
    [
        ("The roll was 300 in 2010.", "has risen", CONFIRMED),
        ("The roll is 300.", "has risen", stale("300", "520")),
        ("The roll was 300 in 2010.", "was revised", stale("300", "520")),
    ],
)
def test_a_later_change_leaves_an_earlier_years_figure_standing(claim, verb, expected):
    assert outcome(claim, f"The roll {verb} to 520 from 300 in 2010.") == expected


@pytest.mark.parametrize(
    "sequel", ["The depot has now hired 35 staff.", "In a trading update, it said they would go from 240 to 300."]
)
def test_other_news_is_no_revision(sequel):
    believes = {"The depot has 35 staff.": YES, "The depot has 240 staff.": YES}
    assert outcome("The depot has 240 staff.", f"The depot has 240 staff. {sequel}", believes=believes) == CONFIRMED


@pytest.mark.parametrize(
    "notice",
    [
        "The club's fee was reported as $320,000. The corrected fee is $240,000.",
        "We said the club's fee was $320,000. That figure was wrong: the fee was $240,000.",
    ],
)
def test_the_old_figure_may_stand_in_the_sentence_before_the_notice(notice):
    assert outcome("The club's fee was $320,000.", notice) == stale("$320,000", "$240,000")


def test_what_a_notice_goes_on_to_explain_is_not_revised():
    claim = "The land sale made $6.6 million."
    source = "The deficit has been revised to $34.2 million. The land sale made $6.6 million."
    assert outcome(claim, source, believes={"The land sale made $34.2 million.": YES}) == CONFIRMED


@pytest.mark.parametrize(
    ("claim", "source", "stance"),
    [
        (
            "The school has 600 pupils.",
            "The school has 600 pupils and 90 staff. That figure was wrong: it has 45 staff.",
            "confirm",
        ),
        (
            "The bridge cost $6 million.",
            "We said the bridge cost $9 million. That figure was wrong. The bridge cost $6 million.",
            "confirm",
        ),
        (
            "The bridge cost $6 million.",
            "Correction: the bridge cost should have been stated as $6 million. We said $9 million.",
            "confirm",
        ),
        (
            "The fire burned 1,450 hectares.",
            "The fire burned 1,820 hectares. This replaces the figure of 1,450 hectares.",
            "refute",
        ),
    ],
)
def test_only_the_figure_that_a_notice_disowns_is_stale(claim, source, stance):
    assert outcome(claim, source, believes={claim: YES})[0] == stance


@pytest.mark.parametrize(("name", "stance"), [("Teo Okonjo", "refute"), ("Pascal Renner", None)])
def test_an_uncited_notice_of_the_same_sum_counts_if_it_has_the_claims_names(name, stance):
    source = "Teo Okonjo has scored twice. We put his fee at $3.2 million. That figure was wrong: it was $2.4 million."
    claim = f"The new regime's deadline signing, the striker {name}, cost $3.2 million."
    finding = finding_for(claim, source, cited=False)
    assert (finding and finding.stance) == stance


def test_a_change_since_the_last_update_is_no_new_count():
    source = "Kelby has 212 cases. Since the last update, Kelby cases rose by 133 cases."
    assert outcome("Kelby has 212 cases.", source)[0] == "confirm"
