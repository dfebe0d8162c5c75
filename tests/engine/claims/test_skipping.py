from dataclasses import replace

import pytest

from tests import stand_ins
from verification.config import Config
from verification.engine.claim import SkipReason
from verification.engine.claims.skipping import Candidate, skip_reasons
from verification.errors import ModelUnavailable
from verification.inference import load_models


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("I think the design is too timid.", SkipReason.OPINION),
        ("The new logo is frankly ridiculous.", SkipReason.OPINION),
        ("My bet is that the line never opens.", SkipReason.PREDICTION),
        ("I suspect the line will close by 2030.", SkipReason.PREDICTION),
        ("Who could blame them?", SkipReason.RHETORIC),
        ("Imagine a town with no buses.", SkipReason.RHETORIC),
        ("A deal is a deal.", SkipReason.TAUTOLOGY),
        ("A bond is a loan that can be traded.", SkipReason.DEFINITION),
        ("I prefer trains to buses.", SkipReason.PREFERENCE),
        ("By Jane Doe, Chief Transport Writer", SkipReason.FRAGMENT),
        ("Background", SkipReason.FRAGMENT),
    ],
)
def test_each_reason(sentence, reason):
    assert skip_reasons([Candidate(sentence)], None) == [reason]


@pytest.mark.parametrize(
    "candidate",
    [
        Candidate("I think the $4 million logo is a disgrace."),
        Candidate("Frankly, it has been a mess since 2019."),
        Candidate('"I think it is a disgrace," she said.'),
        Candidate("“I think we all deserve better"),
        Candidate("The mayor said that voters deserve better."),
        Candidate("Voters deserve better.", is_sourced=True),
        Candidate("It was the worst harvest on record."),
        Candidate("Work is due to start soon."),
        Candidate("He allegedly lied."),
        Candidate("Frankly, the owner never paid the fines."),
        Candidate("Frankly, the mayor takes bribes."),
        Candidate("Brandt, who takes bribes from the owner, ought to resign."),
        Candidate("Residents deserve better than an owner who was jailed for fraud."),
        Candidate("Families say they deserve answers."),
        Candidate("Why did the mayor hide the report?"),
        Candidate("Council bins recycling plan", is_display=True),
        Candidate("Mill To Close", is_display=True),
        Candidate("北京是中国的首都。"),
    ],
    ids=lambda candidate: candidate.text,
)
def test_what_has_something_to_check_is_kept(candidate):
    assert skip_reasons([candidate], None) == [None]


def test_the_wording_decides_when_the_embedder_cannot_be_had():
    class Missing:
        def embed(self, texts):
            raise ModelUnavailable("There is no network.")

    candidates = [
        Candidate("It is really just too good, and we must never be so foolish."),
        Candidate("The mill shut."),
    ]
    assert skip_reasons(candidates, replace(stand_ins.load_models(), embedder=Missing())) == [SkipReason.OPINION, None]


@pytest.mark.model
def test_the_fitted_model_skips_opinion_that_no_rule_knows_and_keeps_plain_facts():
    opinions = ["There is no finer way to waste a morning.", "Optimism is a poor substitute for a plan."]
    facts = ["The pool has no lifeguard.", "The firm never paid its cleaners.", "Trams will replace the buses."]
    reasons = skip_reasons([Candidate(text) for text in opinions + facts], load_models(Config.from_environment()))
    assert reasons == [SkipReason.OPINION] * 2 + [None] * 3
