import pytest

from tests.engine.judging import (
    CONFIRMED,
    UNKNOWN,
    YES,
    finding_for,
    fooled,
    misquoted,
    omitted,
    outcome,
    unaddressed,
)


@pytest.mark.parametrize(
    ("claim", "source", "expected"),
    [
        ("The barrier cost $4.7 billion.", "The barrier cost $4.7 million.", misquoted("$4.7 billion", "$4.7 million")),
        ("The club paid £35 million.", "The club paid €35 million.", misquoted("£35 million", "€35 million")),
        ("The wind speed reached 120 mph.", "The wind speed reached 120 km/h.", misquoted("120 mph", "120 km/h")),
        (
            "The rate rose 2 percent.",
            "The rate rose 2 percentage points.",
            misquoted("2 percent", "2 percentage points"),
        ),
        (
            "The tanker spilled 5,000 gallons.",
            "The tanker spilled 5,000 barrels.",
            misquoted("5,000 gallons", "5,000 barrels"),
        ),
        (
            "The county had 38 deaths.",
            "The county had 38 deaths per 100,000.",
            misquoted("38 deaths", "38 deaths per 100,000"),
        ),
        ("The manager earns $900 a year.", "The manager earns $900 a month.", misquoted("$900 a year", "$900 a month")),
        ("The courthouse cost $2.4 million.", "The courthouse cost $2,396,500.", CONFIRMED),
        ("The tunnel runs about five miles.", "The tunnel runs 8.05 kilometres.", CONFIRMED),
        ("The canal serves 350,000 farmers.", "The canal serves 3.5 lakh farmers.", CONFIRMED),
        ("The smelter will cut 400 jobs.", "The smelter will cut up to 400 jobs.", omitted("400", "up to 400")),
        (
            "The petition drew 1,240 names.",
            "The petition drew more than 1,000 names.",
            unaddressed("1,240", "more than 1,000"),
        ),
        ("The vineyard cost $3.2 million.", "The vineyard cost a great deal.", unaddressed("$3.2 million", None)),
    ],
)
def test_a_figure_is_held_to_the_source_even_when_the_model_is_fooled(claim, source, expected):
    assert fooled(claim, source) == expected


def test_a_figure_that_belongs_to_something_else_does_not_vouch_for_the_claim():
    source = "The vigil drew 1,240 people. Organisers printed 2,000 programmes."
    assert outcome("The vigil drew nearly 2,000 people.", source) == misquoted("nearly 2,000", "1,240")


def test_two_wrong_figures_are_both_named():
    finding = finding_for(
        "The old ferry route carried 800 passengers and 45 cars.",
        "The old ferry route carried 600 passengers and 30 cars.",
    )
    assert {(d.claim_value, d.source_value) for d in finding.deviations} == {("800", "600"), ("45", "30")}


def test_a_wrong_figure_comes_with_its_correction():
    [deviation] = finding_for("The barrier cost $4.7 billion.", "The barrier cost $4.7 million.").deviations
    assert deviation.explanation == "The claim says “$4.7 billion”; the source appears to say “$4.7 million”."
    assert deviation.suggested_wording == "The barrier cost $4.7 million."
    assert deviation.severity == "high"


def test_a_conversion_shows_its_working():
    finding = finding_for("The tunnel runs about five miles.", "The tunnel runs 8.2 kilometres.")
    assert finding.notes == ("The source’s 8.2 kilometres is about 5.1 miles.",)


def test_either_count_of_so_many_out_of_so_many_can_be_misquoted():
    assert outcome("Inspectors failed 18 kitchens.", "Inspectors failed 15 out of 28 kitchens.")[:3] == (
        "refute",
        "misquotation",
        "18",
    )


def test_a_mark_that_was_passed_is_a_level_and_not_the_size_of_a_change():
    [deviation] = finding_for("Births fell below 1,000.", "Births fell to 1,040.").deviations
    assert deviation.suggested_wording == "Births fell to 1,040."


def test_a_part_does_not_bring_the_whole_under_a_limit():
    source = "The county had 730 fires, of which 210 were in barns."
    believes = {"The county had 210 fires.": YES}
    assert outcome("The county had fewer than 700 fires.", source, believes=believes)[:1] == ("refute",)


def test_a_word_may_part_a_number_from_its_unit():
    assert fooled("The strike lasted 40 days.", "The strike lasted 40 full days.") == CONFIRMED


def test_older_than_is_a_bound():
    assert fooled("The oak is older than 300 years.", "The oak is 340 years old.") == CONFIRMED


@pytest.mark.parametrize("longer", ["1,500", "2.500"])
def test_the_end_of_a_longer_number_is_not_the_figure(longer):
    assert fooled("The strike lasted 500 days.", f"The strike lasted {longer} full days.") != CONFIRMED


def test_a_percentage_stands_in_for_so_many_in_so_many_with_its_of():
    [deviation] = finding_for("Two in five tenants moved.", "Some 20% of tenants moved.").deviations
    assert deviation.suggested_wording == "Some 20% of tenants moved."


def test_a_bare_number_beside_a_sum_of_money_is_not_money():
    assert outcome("The fine was $300.", "The fine was 45.") == misquoted("$300", "$45")
    assert outcome("The fine was $300.", "The fine, under rule 45, was $20.") == misquoted("$300", "$20")


@pytest.mark.parametrize(("claim", "stance"), [("Fines are capped at $900.", "confirm"), ("Fines are $900.", "nuance")])
def test_a_cap_keeps_the_sense_of_up_to(claim, stance):
    believes = {claim: YES, claim.replace("$900", "up to $900"): YES}
    assert finding_for(claim, "Fines are up to $900.", believes=believes).stance == stance


def test_a_figure_that_was_found_in_other_digits_is_not_called_missing():
    [deviation] = finding_for(
        "Fuel cost $10.4m.",
        "Fuel cost $10,400,000.",
        believes={"Fuel cost $10,400,000.": UNKNOWN, "Fuel cost $10.4m.": UNKNOWN},
    ).deviations
    assert deviation.explanation == "The source is on the subject, but does not appear to say this."


def test_ages_agree_however_the_range_is_worded():
    assert fooled("The rate for 16 to 24-year-olds is 13%.", "The rate for those aged 16 to 24 is 13%.") == CONFIRMED


@pytest.mark.parametrize(("given", "stance"), [("$85", "nuance"), ("$812", "refute")])
def test_a_far_smaller_sum_is_a_rival_only_if_its_digits_are_the_claims(given, stance):
    claim = "The county paid fees of $812 million."
    assert finding_for(claim, f"The county paid fees of {given}.", believes={claim: UNKNOWN}).stance == stance


def test_a_fall_is_no_rival_to_a_fraction():
    claim = "Domestic traffic was a fifth."
    assert fooled(claim, "Domestic traffic was -3%.")[0] != "refute"


def test_the_base_of_a_rate_is_not_worked_out_from_other_figures():
    claim, source = "Eastvale led in evictions per 1,000 residents.", "Eastvale had 760 evictions and Glenmoor had 240."
    believes = {claim.replace("1,000", other): YES for other in ("760 plus 240", "240 plus 760", "760")}
    assert finding_for(claim, source, believes=believes).stance not in ("confirm", "refute")


@pytest.mark.parametrize(("cited", "is_refuted"), [(True, True), (False, False)])
def test_a_figure_that_an_uncited_source_only_lacks_is_not_refuted(cited, is_refuted):
    claim, source = "The sheriff asked for new deputies, and may employ 94.", "The sheriff asked for 12 new deputies."
    believes = {claim: UNKNOWN, claim.replace("94", "12"): YES}
    assert (finding_for(claim, source, believes=believes, cited=cited).stance == "refute") is is_refuted


def test_over_may_be_no_bound():
    claim, source = "Talks broke down over 11 officers.", "Talks broke down about the posting of 11 officers."
    assert fooled(claim, source)[0] != "refute"
