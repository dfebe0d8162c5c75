from dataclasses import replace

import pytest

from tests.engine.judging import NO, UNKNOWN, YES, claim_of, index, judge_with
from tests.stand_ins import with_doubts
from verification.engine.evidence import Provenance, SourceProfile
from verification.engine.parts import parts_of
from verification.engine.verdict import conclude
from verification.engine.words import terms_of
from verification.pipeline.examine import Backup, Examination

CLAIM = "The harbour trust raised $143,000 to restore the derelict lighthouse keeper's cottage."
RESULT = "The harbour trust raised $143,000."
PURPOSE = "The harbour trust will restore the derelict lighthouse keeper's cottage."
HOPE = "The harbour trust hoped to have raised $250,000 to restore the derelict lighthouse keeper's cottage."


class ReadsAcross:
    """Gives `jointly` when the premise has every term, in any of its sentences. Else it objects to a `clash`."""

    name = "across"

    def __init__(self, jointly=YES, clash="250,000", half_doubts=""):
        self.jointly, self.clash, self.half_doubts = jointly, clash, half_doubts

    def infer(self, premise, hypothesis):
        given = set(terms_of(premise))
        reading = self.jointly if given.issuperset(terms_of(hypothesis)) else NO if self.clash in premise else UNKNOWN
        reading = with_doubts(reading, hypothesis, lambda word: not given.issuperset(terms_of(word)))
        odds = zip(hypothesis.split(), reading.unsupported, strict=True)
        return replace(reading, unsupported=tuple(-0.2 if word == self.half_doubts else each for word, each in odds))


def outcome(entailer, *texts, cited=False):
    claim = claim_of(CLAIM)
    pile = [
        Backup(SourceProfile(f"s{at}", f"s{at}", provenance=Provenance.SUPPLIED), index(text), cited=cited)
        for at, text in enumerate(texts)
    ]
    evidence = Examination(judge_with(entailer), claim, pile).evidence()
    doubted = [(part.text, part.state) for part in parts_of(claim, evidence) if part.state != "found"]
    return conclude(claim, evidence).verdict, doubted


def test_two_sources_bear_a_claim_out_between_them():
    assert outcome(ReadsAcross(), RESULT, PURPOSE) == ("likely_true", [])


def test_no_word_of_a_joint_reading_may_be_in_doubt():
    verdict, doubted = outcome(ReadsAcross(half_doubts="derelict"), RESULT, PURPOSE)
    assert (verdict, doubted) == ("unverified", [("derelict", "not_found")])


def test_a_source_that_reads_as_against_the_claim_may_be_of_another_event_and_is_not_joined():
    class WithNoWordAtFault(ReadsAcross):
        def infer(self, premise, hypothesis):
            return replace(super().infer(premise, hypothesis), contradicted=(-6.0,) * len(hypothesis.split()))

    assert outcome(WithNoWordAtFault(clash="will restore"), RESULT, PURPOSE)[0] == "unverified"


def test_a_forecast_does_not_refute_the_result_that_another_source_gives():
    assert outcome(ReadsAcross(), RESULT, HOPE) == ("unverified", [("$143,000", "differs")])


@pytest.mark.parametrize(
    ("entailer", "other", "cited"),
    [
        (ReadsAcross(jointly=NO), RESULT, False),
        (ReadsAcross(), "The harbour trust raised money.", False),
        (ReadsAcross(), RESULT, True),
    ],
    ids=["the sources disagree", "no source has the figure", "the writer cited it"],
)
def test_any_other_refutation_stands(entailer, other, cited):
    assert outcome(entailer, other, HOPE, cited=cited)[0] == "contradicted"
