from itertools import count
from threading import Barrier, Event

import pytest

from tests.engine.evidence import document, source
from tests.engine.judging import LiteralEntailer, judge_with
from verification.pipeline.overlap import LOOK_AHEAD, overlapped
from verification.pipeline.sources import Source
from verification.pipeline.verify import Statement, VerifyJob, verify

PATIENCE = 10


def test_results_keep_their_order_when_a_later_item_finishes_first():
    third_started = Event()

    def work(number):
        if number == 2:
            third_started.set()
        assert number > 0 or third_started.wait(PATIENCE)
        return number

    assert list(overlapped(work, range(50))) == list(range(50))


def test_items_are_taken_only_a_little_ahead_of_the_results():
    numbers = count()
    assert next(overlapped(str, numbers)) == "0"
    assert next(numbers) == LOOK_AHEAD + 1


def test_an_error_comes_after_the_results_before_it():
    results = overlapped(int, ["1", "two", "3"])
    assert next(results) == 1
    with pytest.raises(ValueError, match="two"):
        next(results)


def test_two_claims_are_with_the_model_at_once():
    both = Barrier(2, timeout=PATIENCE)

    class Meeting(LiteralEntailer):
        def infer(self, premise, hypothesis):
            both.wait()
            return super().infer(premise, hypothesis)

    claims = ["The ferry carries bicycles.", "The harbour has a lighthouse."]
    job = VerifyJob("abc", [Statement(number, claim) for number, claim in enumerate(claims)])

    answer = verify(judge_with(Meeting()), job, Source(source("a.example"), document(" ".join(claims))))

    assert [result.stance for result in answer.results] == ["confirm", "confirm"]
