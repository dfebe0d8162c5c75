import pytest

from tests.engine.judging import YES, LiteralEntailer, claim_of, index, judge_with


class Believer(LiteralEntailer):
    def read(self, sentence, hypothesis):
        return YES


@pytest.mark.parametrize(
    ("ours", "theirs", "stance", "severities"),
    [
        ("40", "more than 40", "nuance", ["medium"]),
        ("40", "at least 40", "nuance", ["medium"]),
        ("40", "fewer than 40", "nuance", ["medium"]),
        ("40", "40 or more", "nuance", ["medium"]),
        ("40 or more", "at least 40", "confirm", []),
        ("about 40", "up to 40", "nuance", ["medium"]),
        ("about 40", "more than 40", "confirm", []),
        ("a minimum of 40", "at least 40", "confirm", []),
        ("40", "about 40", "confirm", ["low"]),
        ("41,000", "41,300", "confirm", ["low"]),
        ("about 41,000", "41,300", "confirm", []),
        ("40", "40", "confirm", []),
    ],
)
def test_a_dropped_limit_is_queried_and_a_loose_rounding_noted(ours, theirs, stance, severities):
    words = "The flood closed {} farms."
    finding = judge_with(Believer()).judge(claim_of(words.format(ours)), index(words.format(theirs)))
    assert (finding.stance, [deviation.severity for deviation in finding.deviations]) == (stance, severities)


def test_the_model_reads_a_limit_that_only_the_claim_puts_before_the_figure():
    model, claim = LiteralEntailer(), "The flood closed up to 40 farms."
    judge_with(model).judge(claim_of(claim), index("The flood closed 40 farms or more."))
    assert model.questions[0][1] == claim


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("60 or older", "65 and older"),
        ("under 12", "12 or under"),
        ("12 or under", "under 12"),
        ("up to 12", "12 or more"),
    ],
)
def test_a_threshold_must_be_the_same_line(ours, theirs):
    words = "People aged {} ride the tram for free."
    assert (
        judge_with(LiteralEntailer()).judge(claim_of(words.format(ours)), index(words.format(theirs))).stance
        == "refute"
    )
