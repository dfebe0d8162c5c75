import pytest

from tests.engine.judging import CONFIRMED, YES, fooled, misquoted, omitted, outcome

BY_AGE = """Unemployment in Teverne

| Age | Unemployment rate |
|---|---|
| 16 to 24 | 14.3% |
| 25 and over | 4.1% |
| All ages | 5.7% |
"""


@pytest.mark.parametrize(
    ("claim", "source", "group"),
    [
        ("Unemployment is 14%.", "Youth unemployment is 14%.", "Youth unemployment"),
        (
            "It cured 90% of patients.",
            "It cured 90% of patients who finished the course.",
            "patients who finished the course",
        ),
        ("Of the town's voters, 62% object.", "Among voters aged 18 to 24, 62% object.", "voters aged 18 to 24"),
        ("In all, 68% of Kelby adults object.", "Of those who drive to work, 68% object.", "those who drive to work"),
        ("Some 60% of tenants won a case.", "Some 60% of tenants who sued won a case.", "tenants who sued"),
        ("Output fell 1%.", "Output per head fell 1%.", "Output per head"),
        ("Yields on farms fell 9%.", "On flooded farms, yields fell 9%.", "flooded farms"),
        ("Staff earn an average of $14.", "Part-time staff earn an average of $14.", "Part-time staff"),
    ],
)
def test_a_share_or_an_average_keeps_the_group_that_it_is_for(claim, source, group):
    assert fooled(claim, source) == omitted(None, group)


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        ("Youth unemployment is 14%.", "Youth unemployment is 14%."),
        ("Unemployment is 5%.", "Unemployment is 5%, while youth unemployment is 14%."),
        ("Sales rose 8%.", "Sales rose 8%, driven by online sales."),
        ("The firm owns 40% of it.", "The private firm owns 40% of it."),
        ("In all, 62% of voters agree.", "Despite doubts from older voters, 62% of voters agree."),
        ("In all, 35% of teenage boys vape.", "In all, 35% of boys aged 13 to 19 vape."),
        ("The county closed 40 schools.", "The county closed 40 rural schools."),
        ("In all, 62% of members object.", "In all, 62% of members who replied object."),
        ("In all, 9% of heavily exposed workers fell ill.", "In all, 9% of workers with high doses fell ill."),
        ("In all, 9% of workers who drive object.", "In all, 9% of workers with cars object."),
    ],
)
def test_a_limit_that_is_kept_or_does_not_matter_is_no_omission(claim, source):
    assert fooled(claim, source) == CONFIRMED


def test_the_model_may_find_the_limit_in_the_claims_own_words():
    claim = "Unemployment among school leavers is 14%."
    believes = {claim: YES, "This is about Youth unemployment.": YES}
    assert outcome(claim, "Youth unemployment is 14%.", believes=believes) == CONFIRMED


def test_a_rows_figure_is_not_the_totals():
    believes = {"Teverne's unemployment rate is 14.3%.": YES, "Teverne's unemployment rate is 5.7%.": YES}
    assert outcome("Teverne's unemployment rate is 14.3%.", BY_AGE, believes=believes) == misquoted("14.3%", "5.7%")


@pytest.mark.parametrize("claim", ["The unemployment rate is 5.7%.", "Young people's unemployment rate is 14.3%."])
def test_a_row_that_the_claim_means_is_no_fault(claim):
    assert fooled(claim, BY_AGE) == CONFIRMED


def test_a_limit_on_respondents_holds_whatever_the_claim_calls_them():
    source = "Among the 212 respondents who rent, 74% had cut back."
    assert fooled("In Westmark, 74% have cut back.", source) == omitted(None, "respondents who rent")


def test_one_that_is_named_is_not_the_whole_group():
    table = "Results in the largest counties\n\n| County | Rate |\n|---|---|\n| Bell | 11% |\n| Harlow | 26% |\n"
    assert fooled("In Bell County, the rate was 11%.", table) == CONFIRMED
