import pytest

from tests.engine.judging import CONFIRMED, NO, fooled, omitted, outcome


@pytest.mark.parametrize(
    ("claim", "source", "limit"),
    [
        ("The flood was caused by the weir.", "The flood was partly caused by the weir.", "partly"),
        ("The trial was funded by a brewer.", "The trial was funded in part by a brewer.", "in part"),
        ("The board approved the sale.", "The board approved the sale in principle.", "in principle"),
        ("The board approved the sale.", "The board approved the sale in principle on Tuesday.", "in principle"),
        ("The board approved the sale.", "The board provisionally approved the sale.", "provisionally"),
        ("Callers wait 40 minutes.", "Callers sometimes wait 40 minutes.", "sometimes"),
        ("Callers wait 40 minutes.", "At peak times, callers wait 40 minutes.", "At peak times"),
        ("Rents rose 9%.", "Rents rose 9% in some parts of the city.", "in some parts of the city"),
        ("The pier has closed.", "The pier has temporarily closed.", "temporarily"),
        ("Tenants will save £90.", "Tenants will save £90 at best.", "at best"),
        (
            "All the lifts work.",
            "Apart from the one in the annexe, all the lifts work.",
            "Apart from the one in the annexe",
        ),
        (
            "Hale got a year in prison.",
            "Hale got a year in prison, suspended for two years.",
            "suspended for two years",
        ),
    ],
)
def test_a_dropped_limit_is_named(claim, source, limit):
    assert fooled(claim, source) == omitted(None, limit)


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        ("The weir contributed to the flood.", "The flood was partly caused by the weir."),
        ("Callers can wait 40 minutes.", "Callers sometimes wait 40 minutes."),
        ("Callers occasionally wait 40 minutes.", "Callers sometimes wait 40 minutes."),
        ("The pier was closed on Monday.", "The pier was temporarily closed on Monday."),
        ("Tenants will save up to £90.", "Tenants will save £90 at best."),
    ],
)
def test_a_claim_may_keep_the_limit_in_its_own_words(claim, source):
    assert fooled(claim, source) == CONFIRMED


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        ("Sales fell 8%.", "Sales fell 8%, partly because of the snow."),
        ("The pier cost £4 million.", "The pier cost £4 million and was partly funded by a brewer."),
        ("The pier cost £4 million.", "The pier, funded in part by a brewer, cost £4 million."),
        ("The pier will be sold.", "The temporarily closed pier will be sold."),
        ("Rents rose 5%.", "Rents rose 5%, with rises of 12% in some districts."),
        ("Snow fell in Fife.", "Snow fell in parts of Fife."),
        ("The power is set out.", "The power is set out in part 3."),
        ("Nurses walked out.", "Nurses at most hospitals walked out."),
        ("Hale was jailed for a year.", "Hale was jailed for a year and his licence was suspended for two years."),
        ("Orr wrote the song.", "Orr wrote the song Sometimes."),
    ],
)
def test_a_limit_on_something_else_is_not_the_claims(claim, source):
    assert fooled(claim, source) == CONFIRMED


def test_a_limit_does_not_count_where_the_source_also_says_it_outright():
    assert (
        fooled("Callers wait 40 minutes.", "Callers sometimes wait 40 minutes. All callers now wait 40 minutes.")
        == CONFIRMED
    )


@pytest.mark.parametrize(("verb", "stance"), [("approved", "nuance"), ("rejected", "refute")])
def test_a_limit_explains_the_models_contradiction_only_if_nothing_else_differs(verb, stance):
    claim = "The harbour board approved the sale of the old pier."
    source = f"The harbour board {verb} the sale of the old pier in principle."
    assert outcome(claim, source, believes={claim: NO})[0] == stance
