import pytest

from tests.engine.judging import (
    CONFIRMED,
    UNKNOWN,
    YES,
    LiteralEntailer,
    claim_of,
    fooled,
    index,
    judge_with,
    misquoted,
    outcome,
)


@pytest.mark.parametrize(
    ("claim", "source", "bases"),
    [
        ("Half of smokers are men.", "Half of men are smokers.", ("smokers", "men")),
        ("Nine in ten nurses are women.", "Nine in ten women are nurses.", ("nurses", "women")),
        ("Some 30% of tenants are students.", "Tenants make up 30% of students.", ("tenants", "students")),
        ("Some 30% of tenants are students.", "Of the students, 30% were tenants.", ("tenants", "Of the students")),
        (
            "Half of the farms that flooded were insured.",
            "Half of the insured farms, 40 in all, were flooded.",
            ("the farms that flooded", "the insured farms"),
        ),
    ],
)
def test_a_share_turned_round_is_misquoted(claim, source, bases):
    assert fooled(claim, source) == misquoted(*bases)


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        ("Half of smokers are men.", "Men make up half of smokers."),
        ("Women account for 90% of nurses.", "Some 90% of nurses are women."),
        ("Some 40% of crashes involved lorries.", "Lorries were involved in 40% of crashes."),
        ("Some 30% of students are tenants.", "Of the students, 30% were tenants."),
        ("Some 40% of Norway's exports go to Germany.", "Norway sends 40% of its exports to Germany."),
        ("Renters spend 35% of income on housing.", "Some 35% of renters' income goes on housing."),
        ("In the north, 40% of rural voters said no.", "In rural areas, 40% of voters in the north said no."),
    ],
)
def test_the_same_share_in_another_order_stands(claim, source):
    assert fooled(claim, source) == CONFIRMED


def test_the_share_the_other_way_round_is_no_rival():
    assert outcome("Some 25% of smokers are men.", "Some 50% of men are smokers.")[:2] != ("refute", "misquotation")


def test_a_base_with_its_words_in_another_order_is_not_put_to_the_model():
    claim, source = "44% of the city's registered voters took part.", "Turnout was 44% of registered city voters."
    believes = {claim: YES, "They are the city's registered voters.": UNKNOWN}
    entailer = LiteralEntailer(believes)
    assert judge_with(entailer).judge(claim_of(claim), index(source)).stance == "confirm"
    assert not any(premise.startswith("They") for premise, _ in entailer.questions)
