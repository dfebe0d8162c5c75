from dataclasses import replace

import pytest

from tests.engine.judging import LiteralEntailer, claim_of, index, judge_with, outcome_of
from verification.engine.seams import Inference


def outcome_when_it_half_doubts(word, claim, source, entailment=0.9, odds=-0.3):
    class HalfDoubting(LiteralEntailer):
        def infer(self, premise, hypothesis):
            doubts = tuple(odds if word in each else -6.0 for each in hypothesis.split())
            return replace(
                Inference(entailment, 0.999 - entailment, 0.001), unsupported=doubts, contradicted=(-6.0,) * len(doubts)
            )

    return outcome_of(judge_with(HalfDoubting()).judge(claim_of(claim), index(source)))[::2]


@pytest.mark.parametrize(
    ("claim", "word", "expected"),
    [
        ("The mill in Tarrow closed.", "Tarrow", ("silent", "Tarrow")),
        ("The mill closed in October.", "October", ("silent", "October")),
        ("The old mill closed.", "old", ("confirm",)),
    ],
)
def test_a_little_doubt_is_too_much_for_a_name_or_month_that_the_source_lacks(claim, word, expected):
    assert outcome_when_it_half_doubts(word, claim, "The mill closed.") == expected


def test_a_name_that_the_model_is_sure_of_may_be_in_other_words():
    assert outcome_when_it_half_doubts("Dutch", "A Dutch firm won.", "A firm from Holland won.", 0.99) == ("confirm",)


@pytest.mark.parametrize(
    ("source", "expected"),
    [("Judge Miriam Oakes ruled.", ("silent", "Thea")), ("Judge Oakes ruled.", ("confirm",))],
)
def test_less_doubt_is_needed_of_a_forename_where_the_source_gives_another(source, expected):
    assert outcome_when_it_half_doubts("Thea", "Judge Thea Oakes ruled.", source, odds=-1.5) == expected
