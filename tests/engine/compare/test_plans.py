import pytest

from tests.engine.judging import (
    CONFIRMED,
    NO,
    UNKNOWN,
    YES,
    LiteralEntailer,
    claim_of,
    contradicted,
    index,
    judge_with,
    outcome,
    overstated,
)


@pytest.mark.parametrize(
    ("claim", "source", "reading", "expected"),
    [
        (
            "The governor signed the law.",
            "The governor will sign the law. The Senate has yet to vote.",
            UNKNOWN,
            contradicted("signed", "will sign"),
        ),
        ("The governor signed the law.", "The governor will sign the law.", UNKNOWN, overstated("signed", "will sign")),
        ("The dairy is due to close the creamery.", "The dairy will close the creamery.", YES, CONFIRMED),
        ("The creamery makes butter.", "The dairy plans to close the creamery, which makes butter.", YES, CONFIRMED),
    ],
)
def test_a_plan_is_not_a_deed(claim, source, reading, expected):
    assert outcome(claim, source, believes={claim: reading}) == expected


def test_a_plan_explains_the_models_contradiction():
    class Strict(LiteralEntailer):
        def read(self, sentence, hypothesis):
            return NO if "plans to" in sentence else super().read(sentence, hypothesis)

    source = index("The dairy plans to close the creamery.")
    finding = judge_with(Strict()).judge(claim_of("The dairy closed the creamery."), source)
    assert (finding.stance, finding.deviations[0].source_value) == ("refute", "plans to close")


@pytest.mark.parametrize(
    ("claim", "expected"),
    [
        ("The dairy bought the mill in a cash deal.", overstated("bought", "will buy")),
        ("The dairy is to buy the mill.", CONFIRMED),
        ("The dairy buys the mill on Friday.", CONFIRMED),
        ("The mill is due to be bought.", CONFIRMED),
    ],
)
def test_the_claims_tense_tells_a_deed_from_a_plan(claim, expected):
    source = "The dairy will buy the mill in a cash deal on Friday. It sells butter."
    assert outcome(claim, source, believes={} if "bought the" in claim else {claim: YES}) == expected


def test_a_timetable_is_not_made_doubtful_by_something_else_that_is_pending():
    assert outcome("The fair opens on Friday.", "The fair will open on Friday. The band is not yet named.") == CONFIRMED


@pytest.mark.parametrize(
    ("verb", "stance"),
    [("began", "nuance"), ("begins", "confirm")],
)
@pytest.mark.parametrize("day", ["on Monday", "on 3 May", "on May 3, 2025", "in March"])
def test_a_past_day_is_not_confirmed_by_a_notice_in_other_words(verb, day, stance):
    class Loose(LiteralEntailer):
        def read(self, sentence, hypothesis):
            return super().read(sentence.replace("start", "begin"), hypothesis)

    claim, source = claim_of(f"The strike {verb} {day}."), index(f"The strike will start {day}.")
    assert judge_with(Loose()).judge(claim, source).stance == stance


def test_a_deed_on_one_day_is_not_the_plan_that_it_announces():
    claim = "The mayor unveiled a tram line on Monday."
    assert outcome(claim, "The tram line, unveiled by the mayor on Monday, will link the towns.") == CONFIRMED


@pytest.mark.parametrize(
    ("claim", "stance"), [("The fare went up by 20p.", "nuance"), ("The fare goes up by 20p.", "confirm")]
)
def test_a_rise_that_is_to_come_has_not_happened_in_other_words(claim, stance):
    class Loose(LiteralEntailer):
        def read(self, sentence, hypothesis):
            return super().read(f"{sentence} go".replace("rise", "goes"), hypothesis)

    assert judge_with(Loose()).judge(claim_of(claim), index("The fare will rise by 20p.")).stance == stance


def test_a_plan_beside_a_claim_that_fails_anyway_costs_no_more_readings():
    entailer = LiteralEntailer()
    source = index(
        "The council will meet in the library. Rents rose. Wages fell." + " Rain fell on the hills all night." * 60
    )
    judge_with(entailer).judge(claim_of("The council froze rents and wages for its library cleaners."), source)
    assert len({premise for premise, _ in entailer.questions}) == 1
