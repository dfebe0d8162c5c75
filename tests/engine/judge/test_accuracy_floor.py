"""Our own cases through the real models. The floors leave room for a processor's arithmetic to move a few rows."""

from pathlib import Path

import pytest

from benchmarks.accuracy import claim_figures
from benchmarks.labelled import FOLDS, rows_of
from tests.engine.judging import claim_of, index
from verification.config import Config
from verification.engine.evidence import Provenance, SourceProfile
from verification.engine.parts import parts_of
from verification.engine.verdict import conclude
from verification.inference import load_judge
from verification.pipeline.examine import Backup, Examination

pytestmark = pytest.mark.model
CASES = Path(__file__).parents[3] / "benchmarks" / "cases"

PILE = {
    "minutes.txt": "Kelby council voted to sell the Tarrow ferry to a Norwegian shipping line.",
    "email.txt": "The vote on the Tarrow ferry was held on Friday. The buyer will pay $3 million.",
    "models.txt": "The model in staging is Haiku 3.5. The model in production is Opus 4.1.",
}


@pytest.fixture(scope="module")
def judge():
    return load_judge(Config.from_environment())


def test_the_judge_keeps_its_accuracy(judge):
    rows = rows_of(CASES / "hard-dev.jsonl")[::3] + rows_of(CASES / "fresh-dev.jsonl")[::5]
    figures = claim_figures(rows, [judge] * FOLDS)
    assert figures["errors passed"] <= 0.12
    assert figures["true cleared"] >= 0.85
    assert figures["false alarms"] <= 0.06


@pytest.mark.parametrize(("words", "is_supported"), [("largest unsecured creditor", True), ("largest creditor", False)])
def test_a_quiet_slip_is_not_supported(judge, words, is_supported):
    text = (
        "Declaration of the chief financial officer. Tarrow Stores runs 214 shops. It owes its lenders $1.1 billion. "
        "The largest unsecured creditor is Kelby Textile, which is owed $18.7 million. It missed a $22 million "
        "interest payment on Oct. 1. Sales have fallen for three years. It employs 9,000 people. "
        "It will close 60 shops. The rest will stay open."
    )
    claim = claim_of(f"Tarrow's {words} is Kelby Textile, which is owed $18.7 million.")
    evidence = Examination(judge, claim, [Backup(SourceProfile("a", "a", provenance=Provenance.SUPPLIED), index(text))])
    assert (conclude(claim, evidence.evidence()).verdict == "likely_true") is is_supported


@pytest.mark.parametrize(
    ("claim", "verdict", "doubted"),
    [
        ("Kelby council voted on Friday to sell the Tarrow ferry to a Norwegian shipping line.", "likely_true", []),
        ("Kelby council voted to sell the leaking Tarrow ferry.", "unverified", ["leaking"]),
        ("Kelby council voted to sell the Tarrow ferry to a Danish shipping line.", "contradicted", ["Danish"]),
    ],
)
def test_each_part_is_held_against_the_whole_pile(judge, claim, verdict, doubted):
    pile = [
        Backup(SourceProfile(name, name, provenance=Provenance.SUPPLIED), index(text)) for name, text in PILE.items()
    ]
    evidence = Examination(judge, claim_of(claim), pile).evidence()
    parts = parts_of(claim_of(claim), evidence)
    assert [part.text for part in parts if part.state != "found"] == doubted
    assert conclude(claim_of(claim), evidence).verdict == verdict


@pytest.mark.parametrize(
    ("claim", "is_supported"),
    [
        ("A delay would add $1.5 million to the cost of the water plant, Works Director Alan Holt said.", False),
        ("A delay would add $1.5 million to the cost of the water plant, said Alan Holt, the works director.", False),
        ("A delay would add $1.5 million to the cost of the water plant, Mayor Greg Tandy said.", True),
    ],
)
def test_one_sources_words_are_not_joined_to_anothers_person(judge, claim, is_supported):
    texts = {
        "minutes": "Mayor Greg Tandy opened the meeting. Works Director Alan Holt presented plans for a water plant.",
        "notes": "Call with Greg Tandy. Says a delay would add $1.5 million to the cost of the plant.",
    }
    pile = [Backup(SourceProfile(key, key, provenance=Provenance.SUPPLIED), index(texts[key])) for key in texts]
    evidence = Examination(judge, claim_of(claim), pile).evidence()
    assert (conclude(claim_of(claim), evidence).verdict == "likely_true") is is_supported


def test_two_matches_do_not_add_up_to_one(judge):
    texts = {
        "saturday": "Kelby United beat Norton 3-1 on Saturday. Ade Okoth scored twice.",
        "tuesday": "Kelby United beat Selby 2-0 on Tuesday in front of 4,000 fans at Mill Park.",
    }
    claim = claim_of("Ade Okoth scored twice as Kelby United beat Selby 2-0 at Mill Park.")
    pile = [Backup(SourceProfile(key, key, provenance=Provenance.SUPPLIED), index(texts[key])) for key in texts]
    assert conclude(claim, Examination(judge, claim, pile).evidence()).verdict != "likely_true"


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("Last year 640 children were born at the hospital.", "likely_true"),
        ("Pump production will move to Romania by the end of June.", "contradicted"),
        ("The hospital was built in 1972.", "unverified"),
    ],
)
def test_uploads_in_other_languages_are_searched_and_judged(judge, claim, verdict):
    texts = {row["id"][:2]: row["source"] for row in rows_of(CASES / "languages-dev.jsonl")}
    pile = [Backup(SourceProfile(key, key, provenance=Provenance.SUPPLIED), index(texts[key])) for key in ("de", "fr")]
    examination = Examination(judge, claim_of(claim), pile)
    assert conclude(claim_of(claim), examination.evidence()).verdict == verdict
    assert examination.nearest[0].source == ("fr" if "Pump" in claim else "de")


def test_the_library_finds_what_an_upload_would(judge):
    claim, document = claim_of("The model in staging is Sonnet 4.6."), index(PILE["models.txt"])
    for provenance in (Provenance.LIBRARY, Provenance.SUPPLIED):
        examination = Examination(judge, claim, [Backup(SourceProfile("a", "a", provenance=provenance), document)])
        assert (conclude(claim, examination.evidence()).verdict, bool(examination.nearest)) == ("contradicted", True)
