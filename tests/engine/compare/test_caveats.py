import pytest

from tests.engine.judging import (
    CONFIRMED,
    YES,
    finding_for,
    fooled,
)


@pytest.mark.parametrize(
    ("claim", "source", "left_out"),
    [
        ("Profit rose 40%.", "Profit rose 40%, entirely because of a land sale.", "entirely because of a land sale"),
        ("The drug shrank tumours.", "The drug shrank tumours. It was tested in mice.", "in mice"),
        (
            "The water contained lead.",
            "The water contained lead, though at levels within the law.",
            "though at levels within the law",
        ),
        ("Jones was convicted.", "Jones was convicted. The verdict was quashed.", "quashed"),
        ("The drug shrank tumours.", "In mice, the drug shrank tumours.", "In mice"),
        ("The firm made £4 million.", "Excluding the recall, the firm made £4 million.", "Excluding the recall"),
        ("Burglaries doubled.", "Burglaries doubled, from one to two.", "from one to two"),
        ("Fares may fall in May.", "Fares may fall in May, but only for pensioners.", "but only for pensioners"),
        ("The bill is $40.", "The bill is $40. That leaves out the standing charge.", "leaves out the standing charge"),
        (
            "Visits rose 80%.",
            "Visits rose 80% on a year earlier, when the roof was off.",
            "on a year earlier, when the roof was off",
        ),
    ],
)
def test_a_limit_that_changes_the_meaning_is_quoted(claim, source, left_out):
    [deviation] = finding_for(claim, source, believes={claim: YES}).deviations
    assert deviation.type == "selective_omission"
    assert deviation.explanation.endswith(f"“{left_out}”.")


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        ("Sales rose 8%.", "Sales rose 8%, but profits fell."),
        ("The drug shrank tumours in mice.", "The drug shrank tumours in mice."),
        ("Strikes are backed by 32% of nurses.", "Strikes are backed by 32% of nurses who were surveyed."),
        ("Visits rose 80%.", "Visits rose 80% on a year earlier, when 500 came."),
        ("Keepers need a permit.", "Keepers need a permit. Leaving out food is an offence."),
        ("Frost may have split the main.", "Frost may have split the main, but that is not yet known."),
        ("Visits rose 3%.", "Visits rose 3% on a year earlier, when the shop opened."),
    ],
)
def test_other_words_of_the_sentence_are_no_caveat(claim, source):
    assert fooled(claim, source) == CONFIRMED


@pytest.mark.parametrize(
    ("claim", "stance"), [("62% of tenants want to move.", "nuance"), ("62% of respondents want to move.", "confirm")]
)
def test_a_sample_that_does_not_speak_for_all_must_be_named(claim, stance):
    source = "Among tenants, 62% of respondents want to move. The results do not represent all tenants."
    assert fooled(claim, source)[0] == stance


def test_a_caveat_is_found_by_the_percentage_however_the_claim_is_worded():
    source = "Of respondents, 62% favoured relocation. The results do not represent all tenants."
    assert fooled("Fully 62% of tenants want to move.", source)[0] == "nuance"


@pytest.mark.parametrize(
    ("claim", "sequel", "stance"),
    [
        ("The driver was arrested.", "The road was cleared by noon.", "confirm"),
        ("The driver was arrested.", "His brother was cleared of all charges.", "confirm"),
        ("The driver was arrested.", "He was cleared in May.", "nuance"),
        ("Sales rose 5%.", "Excluding fuel, they rose 6%.", "confirm"),
        ("Sales rose 5%.", "Excluding fuel, they fell 4%.", "nuance"),
        ("Sales rose 5%.", "Excluding fuel, they rose 1%.", "nuance"),
        ("Sales rose 60%.", "That flatters the shop, which was shut for half of last May.", "nuance"),
        ("Reyl leads Orr by 58% to 35%.", "The margin of error is three points.", "confirm"),
        ("Reyl leads Orr by 42% to 39%.", "The margin of error is three points.", "nuance"),
        ("The plan has 52% support.", "The margin of error is three points.", "nuance"),
        ("Reyl won the seat.", "But only a third turned out.", "confirm"),
        ("Reyl won the seat.", "Her rival dropped out.", "confirm"),
        ("The diet worked for 80% of men.", "Half had dropped out.", "nuance"),
    ],
)
def test_the_next_sentence_is_a_warning_only_if_it_bears_on_the_claim(claim, sequel, stance):
    assert fooled(claim, f"{claim} {sequel}")[0] == stance


def test_a_warning_beside_the_claims_own_measurement_counts():
    source = "Days fell by 6.1, a change that was not statistically significant."
    assert fooled("The injection left patients with 6.1 fewer bad days.", source)[0] == "nuance"


def test_a_limit_elsewhere_in_the_claims_sentence_is_not_left_out():
    claim, source = "The drug shrank tumours.", "The drug shrank tumours, but only in mice."
    assert fooled(claim, source, sentence="The drug shrank tumours, but only in mice.") == CONFIRMED
