import pytest

from tests.engine.judging import (
    CONFIRMED,
    UNKNOWN,
    YES,
    finding_for,
    fooled,
    misquoted,
    outcome,
    unaddressed,
)
from verification.engine.compare.changes import way_of_change
from verification.engine.values.figures import find_figures

FARE = "The fare rose from $8 to $10."


@pytest.mark.parametrize(
    ("claim", "source", "working"),
    [
        ("The fare rose 25%.", FARE, "From $8 to $10 is a rise of 25%."),
        ("The fare rose by a quarter.", FARE, "From $8 to $10 is a rise of 25%."),
        ("The fare rose by $2.", FARE, "From $8 to $10 is a rise of $2."),
        ("The fare is up just 25%.", FARE, "From $8 to $10 is a rise of 25%."),
        ("The gap narrowed by 25%.", "The gap narrowed from $8 to $6.", "From $8 to $6 is a fall of 25%."),
        ("Support fell six points.", "Support fell from 50% to 44%.", "From 50% to 44% is a fall of 6 points."),
        ("Puffin numbers doubled.", "Puffin numbers increased from 40 to 81.", "From 40 to 81 is 2.02 times as much."),
        (
            "Solvang won by 212 votes.",
            "Solvang won with 8,431 votes to 8,219.",
            "From 8,219 to 8,431 is a rise of 212.",
        ),
        ("The panel granted three-quarters of bids.", "The panel granted 36 of 48 bids.", "36 of 48 is 75%."),
        ("Donors gave $500.", "Donors gave $300 plus $200.", "$300 plus $200 is $500."),
        ("2,000 students failed.", "Of 10,000 students, 20% failed.", "20% of the 10,000 is 2,000."),
        (
            "Parks get $200 per resident.",
            "Parks get $10 million for 50,000 residents.",
            "$10 million divided by 50,000 is $200.",
        ),
    ],
)
def test_fair_arithmetic_confirms_and_shows_its_working(claim, source, working):
    finding = finding_for(claim, source)
    assert (finding.stance, finding.notes) == ("confirm", (working,))


@pytest.mark.parametrize(
    ("claim", "source", "expected"),
    [
        ("The fare rose 50%.", FARE, misquoted("50%", "25%")),
        ("Evictions tripled.", "Evictions increased from 410 to 655.", misquoted("tripled", "1.6 times")),
        ("The panel granted 90% of bids.", "The panel granted 36 of 48 bids.", misquoted("90%", "75%")),
    ],
)
def test_wrong_arithmetic_is_refuted_even_when_the_model_is_fooled(claim, source, expected):
    assert fooled(claim, source) == expected


def test_arithmetic_on_figures_about_something_else_confirms_nothing():
    source = "The Herald's daily circulation decreased from 64,000 to 51,000. The newsroom decreased from 80 to 40."
    assert outcome("The Herald's daily circulation halved.", source) == misquoted("halved", "0.797 times")


def test_a_sum_does_not_vouch_for_an_open_ended_figure():
    source = "The region reported 30,649 cases plus 749 recoveries."
    assert outcome("The region reported more than 31,000 cases.", source) == misquoted("more than 31,000", "30,649")


def test_a_fall_in_points_is_not_a_fall_in_percent():
    claim, source = "Turnout fell 11 per cent.", "Turnout was 55 per cent in 2020 and 44 per cent in 2024."
    [deviation] = finding_for(claim, source, believes={claim: YES}).deviations
    assert deviation.explanation.endswith("a fall of 11 percentage points, or 20 per cent.")


TWO_RISES = "Rents rose from $800 to $1,000. Wages rose from $2,000 to $2,200."


def test_a_change_must_end_at_the_figure_that_the_claim_gives():
    assert fooled("Rents rose 10%, to $1,000.", TWO_RISES)[0] != "confirm"
    assert fooled("Rents rose 25%, to $1,000.", TWO_RISES)[0] == "confirm"


def test_that_was_a_rise_is_worked_out_from_the_figure_before():
    claim, context = "That was a rise of 25%.", "Rents reached $1,000."
    finding = finding_for(claim, TWO_RISES, context=context)
    assert (finding.stance, finding.notes) == ("confirm", ("From $800 to $1,000 is a rise of 25%.",))


def test_a_small_fall_is_not_a_fall_below_a_mark():
    assert finding_for("Births fell below 100.", "Births fell from 190 to 140.").stance == "refute"


def test_money_off_is_a_fall():
    finding = finding_for("The fare is 20% off.", "The fare fell from $10 to $8.")
    assert finding.notes == ("From $10 to $8 is a fall of 20%.",)


@pytest.mark.parametrize(
    ("between", "counted", "expected"),
    [
        ("Rehearsals are weekly.", "songs", unaddressed("20%")),
        ("Rehearsals are weekly.", "singers", misquoted("20%", "50%")),
        ("", "voices", misquoted("20%", "50%")),
    ],
)
def test_counts_of_different_things_far_apart_do_not_show_a_change_to_be_wrong(between, counted, expected):
    claim, source = "The choir grew 20%.", f"The choir had 40 singers. {between} The choir now has 60 {counted}."
    assert outcome(claim, source, believes={claim: YES, "The choir grew from 40 to 60.": YES}) == expected


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("Atlases", "Novels", unaddressed("20%")),
        ("2022", "2023", misquoted("20%", "50%")),
        ("Spring", "Autumn", misquoted("20%", "50%")),
    ],
)
def test_two_rows_show_a_change_to_be_wrong_only_if_they_are_years_or_the_claim_names_one(first, second, expected):
    claim = "Autumn loans rose 20%."
    source = f"| Entry | Loans |\n|---|---|\n| {first} | 400 |\n| {second} | 600 |"
    assert outcome(claim, source, believes={claim: YES, "Autumn loans rose from 400 to 600.": YES}) == expected


@pytest.mark.parametrize(("rise", "expected"), [("60%", unaddressed("60%")), ("90%", misquoted("90%", "33.3%"))])
def test_arithmetic_that_gives_the_figure_exactly_is_not_refuted_by_other_arithmetic(rise, expected):
    claim, source = f"The permit fee rose by {rise}.", "The permit fee was $50, then $60, and is now $80."
    believes = {
        claim: YES,
        "The permit fee rose from $50 to $80.": UNKNOWN,
        "The permit fee rose from $60 to $80.": YES,
    }
    assert outcome(claim, source, believes=believes) == expected


def test_a_fall_in_percent_is_not_a_fall_in_points():
    claim, source = "Turnout fell 20 percentage points.", "Turnout was 55 per cent in 2020 and 44 per cent in 2024."
    assert fooled(claim, source) == misquoted("20 percentage points", "11 percentage points")


@pytest.mark.parametrize(("share", "notes"), [("75%", ("600 of 800 is 75%.",)), ("60%", ())])
def test_a_share_of_a_vote_is_out_of_both_sides(share, notes):
    claim, source = f"{share} of members voted to strike.", "Members voted to strike, with 600 for and 200 against."
    assert finding_for(claim, source, believes={"600 of 800 of members voted to strike.": YES}).notes == notes


def test_a_name_that_ends_in_falls_is_no_fall():
    assert way_of_change("It is 40% Arden Falls water.", find_figures("It is 40% Arden Falls water.")[0]) is None


def test_arithmetic_that_is_far_from_the_claims_figure_is_not_the_writers():
    claim, source = "The fare rose 0.5%.", FARE
    assert fooled(claim, source) == unaddressed("0.5%")


@pytest.mark.parametrize("rest", [".", ", and Roe on 350 voted in too."])
def test_two_candidates_need_not_have_all_the_votes(rest):
    claim, source = "Hale won 60% of the vote.", f"Hale won 600 votes, ahead of Orr on 400{rest}"
    assert outcome(claim, source, believes={"Hale won 600 of 1,000 of the vote.": YES}) != CONFIRMED


def test_two_percentages_elsewhere_do_not_outweigh_the_claims_own_arithmetic():
    source = "Vacancies in Fenn rose from 5,000 to 5,100 last year. Vacancies last year were 4% in Ely and 6% in Rye."
    assert outcome("Vacancies in Fenn rose 2% last year.", source) == CONFIRMED


@pytest.mark.parametrize(("count", "notes"), [("Six", ("A teacher and five others are six in all.",)), ("Seven", ())])
def test_one_who_is_named_apart_is_counted_too(count, notes):
    claim = f"{count} people were rescued."
    assert finding_for(claim, "A teacher and five pupils were rescued.", believes={claim: YES}).notes == notes


@pytest.mark.parametrize(
    ("claim", "source", "working"),
    [
        (
            "The rest of voters, 11%, are unsure.",
            "Of voters, 52% agree, 37% object and the rest are unsure.",
            "All but 52% and 37% is 11%.",
        ),
        (
            "The stock fell by 75%.",
            "The stock is at 25% of its former level.",
            "To be at 25% of a level is to have fallen by 75%.",
        ),
    ],
)
def test_what_is_left_of_a_whole_is_worked_out(claim, source, working):
    assert finding_for(claim, source, believes={claim: YES}).notes == (working,)


def test_a_place_in_a_chart_is_no_sum():
    claim = "The album is at number four."
    assert not finding_for(
        claim, "The album sold 3 copies and 1 poster.", believes={"The album is at number 3 plus 1.": YES}
    ).notes


@pytest.mark.parametrize(
    ("source", "notes"),
    [
        ("She took 12 rides at $19 each.", ("$19 times 12 is $228 in all.",)),
        ("She paid $19 a month for one year.", ("$19 times 12 is $228 in all.",)),
        ("She took 12 rides at a cost of $19.", ()),
        ("She paid $19 a month for 12 years.", ()),
    ],
)
def test_a_price_is_multiplied_only_by_what_it_is_for_each_of(source, notes):
    assert finding_for("She paid more than $200.", source, believes={"She paid $228.": YES}).notes == notes


def test_a_lead_in_points_is_the_gap_between_two_shares():
    believes = {"Orr has a lead of 40% to 28%.": YES}
    assert (
        finding_for("Orr has a lead of 12 points.", "Orr is on 40% and Voss on 28%.", believes=believes).stance
        == "confirm"
    )


def test_a_cut_of_a_whole_that_the_claim_gives_is_read_as_its_part():
    claim, source = "The firm cut 10% of its 2,400 staff.", "The firm employs 2,400 staff. It cut 240 jobs."
    finding = finding_for(claim, source, believes={"The firm cut 240 of its 2,400 staff.": YES})
    assert (finding.stance, finding.notes) == ("confirm", ("240 of 2,400 is 10%.",))


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        ("Some 20% voted no.", "On a turnout of 20%, 60% voted yes and the rest voted no."),
        ("Some 55% are unsure.", "Of voters, 45% agree, 40% object and the rest are unsure."),
    ],
)
def test_the_rest_is_what_all_the_parts_leave(claim, source):
    assert not finding_for(claim, source, believes={claim: YES}).notes


def test_a_price_for_each_unit_is_multiplied_by_the_amount_just_before():
    source = "It dumped 9,400 tons. The county paid $85 a ton for it."
    finding = finding_for("The county paid about $800,000.", source, believes={"The county paid $799,000.": YES})
    assert finding.notes == ("$85 times 9,400 is $799,000 in all.",)


def test_a_share_is_worked_out_from_the_whole_that_the_claim_gives():
    claim = "A third of the 240 flats are affordable."
    source = "There are 240 flats in three blocks of nine storeys, and 48 are affordable."
    assert outcome(claim, source, believes={claim: YES, "48 of the 240 flats are affordable.": YES})[0] == "refute"


def test_two_figures_on_another_subject_do_not_refute_a_margin():
    claim = "Abandoning the glazed river wing would cost $5 million more than finishing."
    source = "Abandoning the glazed river wing is dear. It is a pity. Loans are $1.1 million and grants $2.3 million."
    restated = "Abandoning the glazed river wing would cost more than finishing ($2.3 million against $1.1 million)."
    assert outcome(claim, source, believes={restated: YES})[0] == "nuance"


@pytest.mark.parametrize("verb", ["scaled back", "scaled-back", "trimmed"])
def test_a_change_is_worked_out_in_the_claims_direction(verb):
    finding = finding_for(f"The fleet was {verb} by a quarter.", f"The fleet was {verb} from 48 to 36.")
    assert finding.notes == ("From 48 to 36 is a fall of 25%.",)


PAY = "Ann Dray was paid $640,000, Bill Oakes $410,000 and Sue Pak $380,000."


@pytest.mark.parametrize(
    ("margin", "expected"), [("$230,000", CONFIRMED), ("$260,000", unaddressed("$260,000"))], ids=["Oakes", "Pak"]
)
def test_a_difference_counts_only_between_the_figures_of_those_whom_the_claim_names(margin, expected):
    claim = f"Dray was paid {margin} more than Oakes."
    believes = {claim: YES, "Dray was paid more than Oakes ($640,000 against $380,000).": UNKNOWN}
    assert outcome(claim, PAY, believes=believes) == expected


@pytest.mark.parametrize(("years", "is_confirmed"), [("25 years", True), ("50 years", False)])
def test_an_interval_is_between_the_dates_that_stand_by_the_claims_events(years, is_confirmed):
    source = "The hospital opened in 1962, added a cancer wing in 1987 and, long afterwards, was sold in 2012."
    claim = "The hospital added a cancer wing {} after it opened."
    believes = {claim.format(each): YES for each in ("25 years", "50 years")}
    assert (outcome(claim.format(years), source, believes=believes) == CONFIRMED) is is_confirmed
