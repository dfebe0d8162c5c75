from dataclasses import replace

import pytest

from tests.engine.judging import YES, LiteralEntailer, claim_of, index, judge_with, outcome_of, unaddressed

FILLER = "".join(f" Stall number {number} opened." for number in range(100, 110))


class Suspicious(LiteralEntailer):
    """Passes every claim, and has one word down as distorted."""

    def __init__(self, word, odds):
        super().__init__()
        self.word, self.odds = word, odds

    def read(self, sentence, hypothesis):
        return YES

    def infer(self, premise, hypothesis):
        distorted = tuple(self.odds if word == self.word else -8.0 for word in hypothesis.split())
        return replace(super().infer(premise, hypothesis), distorted=distorted)


def judged(claim, source, word, odds):
    return judge_with(Suspicious(word, odds)).judge(claim_of(claim), index(source))


def test_the_distorted_word_is_left_to_a_person():
    finding = judged("The storm left 8,400 people without power.", "The storm left 8,400 without power.", "people", 1)
    assert outcome_of(finding) == unaddressed("people", None)


@pytest.mark.parametrize(("filler", "is_confirmed"), [("", True), (FILLER, False)])
def test_a_slight_suspicion_counts_only_against_a_longer_source(filler, is_confirmed):
    claim = "The storm left many people without power."
    assert (judged(claim, claim + filler, "people", -0.5).stance == "confirm") is is_confirmed


@pytest.mark.parametrize(
    ("claim", "source", "word"),
    [
        ("The storm hit half of the farms.", "The storm hit 50% of the farms.", "50%"),
        ('"We will rebuild every single farm by May," Holt said.', None, "farm"),
        ("Kelby has 40 farms.", "| Town | Farms |\n|---|---|\n| Kelby | 40 |\n| Tarrow | 12 |", "Kelby"),
    ],
)
def test_what_code_has_checked_is_not_suspected(claim, source, word):
    assert judged(claim, source or claim, word, 5).stance == "confirm"
