import random

import pytest

from tests.engine.judging import (
    NO,
    UNKNOWN,
    YES,
    LiteralEntailer,
    claim_of,
    finding_for,
    index,
    judge_with,
    misquoted,
    outcome,
)
from tests.stand_ins import WordEmbedder
from verification.engine.finding import Finding, Stance
from verification.engine.judge import Judge
from verification.engine.seams import Models

NOTHING = Finding(Stance.SILENT)
AWKWARD_WORDS = """
    0 0% 2 12 1999 2,000 -3C $0 $5m 40% 10-15% 4-1 half doubled rose by from to of per person years feet inches May 4 pm
    . . , " " ... said may will not but if revised earlier Mayor Ann Anne Lowe largest since caused average total port
"""


def test_without_models_a_passage_is_located_and_no_stance_is_given():
    finding = Judge(None).judge(
        claim_of("The pool reopened."), index("Rain fell.\n\nThe pool reopened in June."), cited=True
    )
    assert (finding.stance, finding.excerpt.text) == (None, "The pool reopened in June.")


def test_the_version_changes_with_the_models():
    entailer = LiteralEntailer()
    judges = (Judge(None), judge_with(entailer), Judge(Models(entailer, entailer, WordEmbedder())))
    assert len({judge.version for judge in judges}) == 3


def test_a_source_in_another_language_gets_a_note_and_no_guess():
    source = (
        "Le conseil de la ville a voté pour la piscine, qui est dans le centre, et les habitants sont pour une fête."
    )
    finding = finding_for("The council voted for the pool.", source)
    assert (finding.stance, finding.deviations) == (None, ())
    assert "not appear to be in English" in finding.notes[0]


def test_a_cited_source_that_says_nothing_has_a_medium_deviation():
    [deviation] = finding_for("The pool reopened.", "Rain fell. " * 80).deviations
    assert (deviation.type, deviation.severity) == ("unsupported_conclusion", "medium")


def test_an_uncited_source_on_another_subject_costs_no_model_call():
    entailer = LiteralEntailer()
    finding = judge_with(entailer).judge(
        claim_of("The port lost 410 dock jobs."), index("The port held a regatta."), cited=False
    )
    assert (finding, entailer.questions) == (NOTHING, [])


def test_an_uncited_source_reports_a_conflicting_figure():
    assert outcome("The port lost 410 dock jobs.", "The port lost 260 dock jobs.", cited=False) == misquoted(
        "410", "260"
    )


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        ("The port of Ansel lost 410 dock jobs.", "The port of Tarrow lost 260 dock jobs."),
        ("The port lost 410 dock jobs in 2024.", "The port lost 260 dock jobs in 2019."),
    ],
)
def test_an_uncited_source_about_another_place_or_year_refutes_nothing(claim, source):
    assert finding_for(claim, source, cited=False, believes={claim: NO}) == NOTHING


def test_any_claim_and_source_give_a_finding_whose_excerpts_are_verbatim():
    chance = random.Random(1)
    for _ in range(300):
        claim, source = (" ".join(chance.choices(AWKWARD_WORDS.split(), k=length)) for length in (9, 40))
        passages = index(f"The port says {source} {claim.replace('2', '3')}", name="source.txt")
        finding = judge_with(LiteralEntailer()).judge(claim_of(claim), passages, cited=True)
        excerpts = filter(None, (finding.excerpt, *(deviation.excerpt for deviation in finding.deviations)))
        assert all(excerpt.span.of(passages.document.text) == excerpt.text for excerpt in excerpts)
        assert (finding.stance is Stance.CONFIRM) == (not finding.deviations)


@pytest.mark.parametrize(
    ("sentence", "stance"),
    [("The museum has a rooftop cafe.", "silent"), ("The museum keeps its bronze in a vault.", "refute")],
)
def test_a_contradiction_from_part_of_a_page_needs_some_of_the_claims_words(sentence, stance):
    claim = "The museum returned looted bronze masks to their owners."
    source = f"{sentence}\n\n" + "Rain fell across the northern hills all through the night. " * 15
    assert finding_for(claim, source, believes={claim: NO}).stance == stance


@pytest.mark.parametrize(("quick_reading", "stance"), [(YES, "silent"), (UNKNOWN, "refute")])
def test_a_bare_contradiction_is_left_to_a_person_when_the_two_models_disagree(quick_reading, stance):
    claim = "The jury found the driver guilty."
    models = Models(base=LiteralEntailer({claim: quick_reading}), large=LiteralEntailer(), embedder=WordEmbedder())
    finding = Judge(models).judge(claim_of(claim), index("The jury found the driver not guilty."), cited=True)
    assert finding.stance == stance
