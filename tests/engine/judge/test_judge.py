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
from verification.engine.compare.rules import RULES
from verification.engine.finding import Stance
from verification.engine.judge import Judge, gather
from verification.engine.judge.version import rules_digest
from verification.engine.seams import Models

AWKWARD_WORDS = """
    0 0% 2 12 1999 2,000 -3C $0 $5m 40% 10-15% 4-1 half doubled rose by from to of per person years feet inches May 4 pm
    . . , " " ... said may will not but if revised earlier Mayor Ann Anne Lowe largest since caused average total port
"""


def test_without_models_a_passage_is_located_and_no_stance_is_given():
    finding = Judge(None).judge(claim_of("The pool reopened."), index("Rain fell.\n\nThe pool reopened in June."))
    assert (finding.stance, finding.unjudged, finding.excerpt.text) == (None, "no_model", "The pool reopened in June.")


def test_the_version_changes_with_the_models():
    entailer = LiteralEntailer()
    judges = (Judge(None), judge_with(entailer), Judge(Models(entailer, entailer, WordEmbedder())))
    assert len({judge.version for judge in judges}) == 3


def test_the_version_changes_with_any_rule_or_weight(tmp_path):
    digests = set()
    for number, (rule, weights) in enumerate([("a = 1", "[1]"), ("a = 2", "[1]"), ("a = 2", "[2]")]):
        (folder := tmp_path / str(number) / "compare").mkdir(parents=True)
        (folder / "rule.py").write_text(rule)
        (folder / "weights.json").write_text(weights)
        digests.add(rules_digest(folder.parent))
    assert len(digests) == 3


def test_a_deviation_names_its_rule_and_a_rule_can_be_switched_off():
    claim, source = claim_of("The port lost 410 dock jobs."), index("The port lost 260 dock jobs.")
    models = judge_with(LiteralEntailer()).models
    others = [rule for rule in RULES if rule.id != "figure"]
    assert len({rule.id for rule in RULES}) == len(RULES)
    assert [Judge(models, rules).judge(claim, source).deviations[0].rule for rules in (RULES, others)] == [
        "figure",
        "difference",
    ]


def test_a_claim_too_long_to_read_is_not_confirmed_by_its_quotation():
    class CannotRead(LiteralEntailer):
        def infer(self, premise, hypothesis):
            return UNKNOWN

    source = index("“We will rebuild the pier by spring,” said Ann Lowe.")
    claim = claim_of("“We will rebuild the pier by spring,” said Ann Lowe, who stole the funds.")
    assert judge_with(CannotRead()).judge(claim, source).stance != "confirm"


def test_a_cited_source_that_says_nothing_has_a_medium_deviation():
    [deviation] = finding_for("The pool reopened.", "Rain fell. " * 80).deviations
    assert (deviation.type, deviation.severity) == ("unsupported_conclusion", "medium")


def test_an_uncited_source_on_another_subject_costs_no_model_call():
    entailer = LiteralEntailer()
    gathered = gather(claim_of("The port lost 410 dock jobs."), {"a": index("The port held a regatta.")}, cited=())
    assert (judge_with(entailer).read(gathered), entailer.questions) == ({}, [])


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
    assert finding_for(claim, source, cited=False, believes={claim: NO}).stance in ("silent", "nuance")


def test_any_claim_and_source_give_a_finding_whose_excerpts_are_verbatim():
    chance = random.Random(1)
    for _ in range(300):
        claim, source = (" ".join(chance.choices(AWKWARD_WORDS.split(), k=length)) for length in (9, 40))
        passages = index(f"The port says {source} {claim.replace('2', '3')}", name="source.txt")
        finding = judge_with(LiteralEntailer()).judge(claim_of(claim), passages)
        excerpts = filter(None, (finding.excerpt, *(deviation.excerpt for deviation in finding.deviations)))
        assert all(excerpt.span.of(passages.document.text) == excerpt.text for excerpt in excerpts)
        assert (finding.stance is Stance.CONFIRM) == all(d.severity == "low" for d in finding.deviations)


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
    finding = Judge(models).judge(claim_of(claim), index("The jury found the driver not guilty."))
    assert finding.stance == stance
