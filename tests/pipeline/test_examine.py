from dataclasses import replace

import pytest

from tests.engine.evidence import source
from tests.engine.judging import LiteralEntailer, claim_of, index, judge_with
from tests.stand_ins import WordEmbedder, WordEntailer
from verification.engine.evidence import Provenance, SourceType
from verification.engine.finding import Stance
from verification.engine.judge import Judge
from verification.engine.parts import parts_of
from verification.engine.seams import Models
from verification.engine.verdict import conclude
from verification.errors import ModelUnavailable
from verification.pipeline.examine import Backup, Examination

CLAIM = claim_of("The council sold the Tarrow ferry on Friday to a Norwegian shipping line.")
MINUTES = "The council sold the Tarrow ferry to a Norwegian shipping line."
EMAIL = "The Tarrow ferry was sold on Friday."
BY_WORDS = Judge(Models(WordEntailer(), WordEntailer(), WordEmbedder()))


def backup(name, text, *, cited=False, **fields):
    return Backup(source(name, **{"provenance": Provenance.SUPPLIED} | fields), index(text), cited)


def checked(*sources, claim=CLAIM, judge=BY_WORDS):
    evidence = Examination(judge, claim, sources).evidence()
    return conclude(claim, evidence), [(part.text, part.state, part.source) for part in parts_of(claim, evidence)]


def test_a_claim_with_a_part_missing_says_which():
    conclusion, parts = checked(backup("minutes.example", MINUTES))

    assert conclusion.verdict == "unverified"
    assert conclusion.rationale.startswith("Everything but “on Friday” is in minutes.example.")
    assert parts == [
        ("The council sold the Tarrow ferry", "found", "minutes.example"),
        ("on Friday", "not_found", None),
        ("to a Norwegian shipping line", "found", "minutes.example"),
    ]


@pytest.mark.parametrize("cited", [False, True])
def test_the_parts_may_come_from_different_sources(cited):
    conclusion, parts = checked(backup("minutes.example", MINUTES, cited=cited), backup("email.example", EMAIL))

    assert (conclusion.verdict, conclusion.origins) == ("likely_true", 1)
    assert [part[1:] for part in parts] == [("found", f"{name}.example") for name in ("minutes", "email", "minutes")]


def test_a_source_that_reads_as_against_the_claim_supplies_no_part():
    class AgainstAnotherSale(WordEntailer):
        def infer(self, premise, hypothesis):
            reading = super().infer(premise, hypothesis)
            return reading if "Norwegian" in premise else replace(reading, entailment=0, neutral=0.3, contradiction=0.7)

    judge = Judge(Models(AgainstAnotherSale(), None, WordEmbedder()))
    conclusion, _ = checked(backup("minutes.example", MINUTES), backup("email.example", EMAIL), judge=judge)

    assert conclusion.verdict == "unverified"


def test_a_source_that_does_not_count_supplies_no_part():
    post = backup("post.example", EMAIL, type=SourceType.SOCIAL)

    assert checked(backup("minutes.example", MINUTES), post)[0].verdict == "unverified"


def test_an_override_takes_away_the_part_that_its_source_supplied():
    sources = [backup("minutes.example", MINUTES), backup("email.example", EMAIL)]
    minutes, email = Examination(BY_WORDS, CLAIM, sources).evidence()

    assert conclude(CLAIM, [minutes, replace(email, override=Stance.SILENT)]).verdict == "unverified"


def test_sources_that_have_all_the_words_confirm_nothing_unless_the_model_reads_them_so():
    sources = backup("minutes.example", MINUTES), backup("email.example", EMAIL)

    conclusion, parts = checked(*sources, judge=judge_with(LiteralEntailer()))

    assert conclusion.verdict.group != "supported"
    assert {state for _, state, _ in parts} != {"found"}


def test_a_runner_up_can_dispute_a_claim():
    claim, judge = claim_of("The port lost 410 dock jobs."), judge_with(LiteralEntailer())
    sources = backup("a.example", claim.text), backup("b.example", "The port lost 260 dock jobs.")

    conclusion, parts = checked(*sources, claim=claim, judge=judge)

    assert (conclusion.verdict, parts[1]) == ("disputed", ("410", "differs", "b.example"))


def test_a_claim_costs_no_more_readings_among_sixty_sources_than_among_six():
    def readings(count):
        entailer = LiteralEntailer()
        pile = [backup(f"{n}.example", f"{MINUTES[:-1]}, memo {n} says.") for n in range(count)]
        Examination(judge_with(entailer), CLAIM, pile).evidence()
        return len(entailer.questions)

    assert readings(60) == readings(6) > 0


def test_one_more_source_changes_the_fingerprints_only_if_it_is_read():
    def fingerprints(*more):
        return Examination(BY_WORDS, CLAIM, [backup("minutes.example", MINUTES), *more]).fingerprints()

    assert fingerprints() == fingerprints(backup("weather.example", "Rain fell on the council offices."))
    assert fingerprints() != fingerprints(backup("email.example", EMAIL))


def test_silence_is_evidence_only_from_a_cited_source():
    def stances(*, cited):
        return [e.stance for e in Examination(BY_WORDS, CLAIM, [backup("a.example", "Rain.", cited=cited)]).evidence()]

    assert (stances(cited=True), stances(cited=False)) == (["silent"], [])


@pytest.mark.parametrize(("citations", "cited"), [((), True), (("http://b.example/",), False)])
def test_a_supplied_source_stands_behind_the_claims_that_have_no_link(citations, cited):
    [evidence] = Examination(
        BY_WORDS, claim_of(MINUTES, citations=citations), [backup("a.example", MINUTES)]
    ).evidence()

    assert (evidence.stance, evidence.cited) == ("confirm", cited)


def test_an_uncheckable_claim_is_not_judged():
    sources = [backup("a.example", MINUTES, cited=True), backup("b.example", MINUTES)]

    [evidence] = Examination(BY_WORDS, claim_of(MINUTES, uncheckable="Too vague."), sources).evidence()

    assert (evidence.stance, evidence.finding.notes) == (None, ("Too vague.",))


def test_without_the_model_the_passage_is_located_and_no_stance_is_given():
    class Missing:
        name = "missing"

        def infer(self, premise, hypothesis):
            raise ModelUnavailable("No model.")

    examination = Examination(Judge(Models(Missing(), None, WordEmbedder())), CLAIM, [backup("a.example", MINUTES)])
    [evidence] = examination.evidence()

    assert (evidence.stance, evidence.finding.unjudged, evidence.finding.excerpt.text) == (None, "no_model", MINUTES)
    assert [near.excerpt.text for near in examination.nearest] == [MINUTES]
