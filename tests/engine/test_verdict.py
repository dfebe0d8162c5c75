import random
from dataclasses import replace
from datetime import date
from functools import partial

import pytest

from tests.engine.evidence import claim, says, source
from verification.engine.claim import ClaimType
from verification.engine.evidence import Evidence, Provenance, Standing, Verdict
from verification.engine.finding import Stance
from verification.engine.unsettled import UNAVAILABLE, WOULD_SETTLE
from verification.engine.verdict import can_grant, conclude
from verification.errors import Reason

confirms, refutes, silent = partial(says, "confirm"), partial(says, "refute"), partial(says, "silent")
qualifies = partial(says, "nuance", deviation="selective_omission medium")
MARCH, JULY = "2025-03-12", "2025-07-24"
REVISED = "The revised count is 691,000 vehicles."
A, B = confirms("a.example"), confirms("b.example")
PAYWALLED = Evidence(source("c.example"), cited=True, reason=Reason.PAYWALL)
OWN = {"standing": Standing.OWN_COVERAGE}
COPY = {"standing": Standing.DRAFT_COPY}

TABLE = {
    "outdated": {
        "a later release of the same publisher": [
            confirms("stats.example/march", published=MARCH),
            refutes("data.stats.example/july", published=JULY, cited=False),
        ],
        "the same publisher on another site": [
            confirms("stats.example", published=MARCH, publisher="Statistics Office"),
            refutes("figures.example", published=JULY, publisher="Statistics Office"),
        ],
        "another publisher says it was revised": [A, refutes("b.example", REVISED)],
        "the same page corrects it": [refutes("a.example", deviation="data_staleness high")],
        "a lone source gives the old figure as revised": [refutes("a.example", "Revised from 738,000 to 691,000.")],
        "before disputed": [A, refutes("b.example"), refutes("c.example", deviation="data_staleness medium")],
        "an `other` source reports that the official figure was revised": [
            confirms("stats.example", type="official"),
            refutes("b.example", REVISED, type="other"),
        ],
        "an `other` source printed the figure that an official one revised": [
            confirms("a.example", type="other"),
            refutes("stats.example", REVISED, type="official"),
        ],
    },
    "disputed": {
        "one confirms and another refutes": [A, refutes("b.example")],
        "however many confirm": [A, B, refutes("c.example", cited=False)],
        "being later is not enough": [confirms("a.example", published=MARCH), refutes("b.example", published=JULY)],
        "one publisher with no dates": [A, refutes("a.example/other")],
        "one publisher on one day": [confirms("a.example", published=JULY), refutes("a.example/2", published=JULY)],
        "a figure that has not been revised": [A, refutes("b.example", "The count of 691,000 has not been revised.")],
        "a revision older than the confirmation": [
            confirms("a.example", published=JULY),
            refutes("b.example", REVISED, published=MARCH),
        ],
        "a newspaper's later story does not cancel its earlier one": [
            refutes("a.example/1", published=MARCH),
            confirms("a.example/2", published=JULY),
        ],
        "news against a primary source": [confirms("a.example", type="official"), refutes("b.example")],
        "an `other` source against news": [A, refutes("b.example", type="other")],
        "before a nuance": [A, refutes("b.example"), qualifies("c.example")],
    },
    "contradicted": {
        "one refutes": [refutes("a.example")],
        "revision wording about a figure never stated": [refutes("a.example", REVISED)],
        "only social media confirms": [refutes("a.example"), confirms("b.example", type="social")],
        "only a copy of the draft confirms": [refutes("a.example"), confirms("b.example", **COPY)],
        "an `other` source against a primary one": [
            refutes("a.example", type="report"),
            confirms("b.example", type="other"),
        ],
        "an override replaces the machine's stance": [confirms("a.example", override="refute")],
        "before a nuance": [refutes("a.example"), qualifies("b.example")],
    },
    "verified": {
        "two origins": [A, B],
        "a low deviation is only a note": [A, confirms("b.example", deviation="misquotation low")],
        "a nuance from a source that is not cited": [A, B, qualifies("c.example", cited=False)],
        "a low nuance": [A, B, qualifies("c.example", deviation="selective_omission low")],
        "the cited source is silent": [silent("c.example"), replace(A, cited=False), replace(B, cited=False)],
        "a reviewer confirms a paywalled source": [A, replace(PAYWALLED, override=Stance.CONFIRM)],
        "a reviewer lifts a nuance": [A, qualifies("b.example", override="confirm")],
    },
    "likely_true": {
        "one origin": [A],
        "two sources of one origin": [confirms("a.example", origin="wire"), confirms("b.example", origin="wire")],
        "a cited `other` source": [confirms("a.example", type="other")],
        "an `other` source that the draft cites elsewhere": [
            confirms("a.example", type="other", cited=False, provenance=Provenance.DRAFT)
        ],
        "a library document": [confirms("a.example", type="other", cited=False, provenance=Provenance.LIBRARY)],
        "social media is no second origin": [A, confirms("b.example", type="social")],
        "social media does not dispute": [A, refutes("b.example", type="social")],
        "nor does an `other` source that nobody cited": [A, refutes("b.example", type="other", cited=False)],
        "nor one that stands against a primary source": [
            confirms("a.example", type="academic"),
            refutes("b.example", type="other"),
        ],
        "own coverage is no second origin": [A, confirms("desk.example", **OWN)],
        "own coverage alone is one origin": [confirms("desk.example", **OWN), confirms("desk2.example", **OWN)],
        "a copy of the draft is no second origin": [A, confirms("b.example", **COPY)],
        "a dead link changes nothing": [A, PAYWALLED],
        "the draft has the current figure": [
            refutes("stats.example/march", type="official", published=MARCH, cited=False),
            confirms("stats.example/july", type="official", published=JULY),
        ],
        "the refuted figure is the one that was corrected": [
            refutes("a.example", deviation="misquotation high", was="500,000"),
            confirms("b.example", "The office corrected its count from 500,000 to 738,000."),
        ],
    },
    "unverified": {
        "a cited nuance, whatever others repeat": [A, B, qualifies("c.example")],
        "a reviewer's nuance": [A, confirms("b.example", deviation="misquotation low", override="nuance")],
        "no evidence": [],
        "a paywall": [PAYWALLED],
        "silence": [silent("a.example")],
        "no stance": [says(None, "a.example")],
        "social media confirms": [confirms("a.example", type="social"), confirms("b.example", type="social")],
        "social media refutes": [refutes("a.example", type="social")],
        "an `other` source that nobody cited": [confirms("a.example", type="other", cited=False)],
        "a copy of the draft": [confirms("a.example", **COPY)],
        "the page where the statement was made": [confirms("a.example", standing=Standing.STATEMENT_PAGE)],
        "a reviewer rejects the refutation": [refutes("a.example", override="silent")],
    },
}
ROWS = [pytest.param(v, evidence, id=f"{v}: {case}") for v, cases in TABLE.items() for case, evidence in cases.items()]


@pytest.mark.parametrize(("verdict", "evidence"), ROWS)
def test_the_verdict_table_holds_in_any_order(verdict, evidence):
    shuffled = random.Random(1).sample(evidence, len(evidence))

    assert {conclude(claim(), order).verdict for order in (evidence, evidence[::-1], shuffled)} == {Verdict(verdict)}


def test_a_collection_of_quotations_is_no_evidence_for_a_quotation_only():
    evidence = [confirms("quotes.example", standing=Standing.QUOTATION_COLLECTION)]
    quotation = conclude(claim(type=ClaimType.QUOTE), evidence)

    assert quotation.verdict is Verdict.UNVERIFIED
    assert quotation.notes == (
        "quotes.example confirms it but is not counted: a collection of quotations does not show who said what.",
    )
    assert conclude(claim(type=ClaimType.DATE), evidence).verdict is Verdict.LIKELY_TRUE


@pytest.mark.parametrize(
    ("evidence", "verdict"),
    [
        ([confirms("a.example", type="official")], Verdict.VERIFIED),
        ([A], Verdict.LIKELY_TRUE),
        ([confirms("a.example", type="official"), refutes("b.example")], Verdict.DISPUTED),
        ([confirms("a.example", type="official"), qualifies("b.example")], Verdict.UNVERIFIED),
        ([], Verdict.UNVERIFIED),
    ],
)
def test_a_reviewer_can_grant_verified_only_on_an_unopposed_primary_source(evidence, verdict):
    assert conclude(claim(), evidence, granted=True).verdict is verdict
    assert can_grant(claim(), evidence) is (verdict is Verdict.VERIFIED)


def test_a_dispute_names_both_sides_and_the_difference():
    conclusion = conclude(claim(), [A, refutes("b.example", deviation="misquotation high", publisher="The Ledger")])

    assert conclusion.rationale == "Confirmed by a.example but refuted by The Ledger. They differ."
    assert conclusion.origins == 1


def test_sources_of_one_origin_are_explained():
    wire = {"origin": "1", "origin_reason": "they share a credit to AP"}
    conclusion = conclude(
        claim(), [confirms("a.example", **wire), confirms("b.example", **wire), confirms("c.example")]
    )

    assert (conclusion.origins, conclusion.notes) == (2, ("2 sources, 1 origin: they share a credit to AP.",))


@pytest.mark.parametrize(
    ("cited", "fault"), [(silent("c.example"), "does not confirm it"), (PAYWALLED, "could not be read")]
)
def test_the_citation_is_flagged_when_only_another_source_confirms(cited, fault):
    conclusion = conclude(claim(), [cited, replace(A, cited=False)])

    assert conclusion.verdict is Verdict.LIKELY_TRUE
    assert conclusion.notes == (f"Check the citation: c.example {fault}. Consider citing a.example.",)


def test_an_unverified_claim_says_what_was_tried_and_what_would_settle_it():
    conclusion = conclude(claim(type=ClaimType.QUOTE), [PAYWALLED, silent("a.example")], searched=["Wikipedia"])

    assert conclusion.rationale == (
        "Could not read c.example (paywall). Not found in a.example. Also searched: Wikipedia. "
        "A recording, a transcript or the speaker would settle it."
    )


def test_an_uncheckable_claim_never_looks_checked():
    conclusion = conclude(claim(uncheckable="too vague to check"), [says(None, "a.example")])

    assert (conclusion.verdict, conclusion.rationale) == (Verdict.UNVERIFIED, "Not checked. Too vague to check.")


@pytest.mark.parametrize(
    ("text", "dates", "noted"),
    [
        ("Ana Ruiz is the mayor.", ["2019-05-01"], True),
        ("Ana Ruiz is the mayor.", ["2019-05-01", "2025-05-01"], False),
        ("Ana Ruiz is the mayor.", ["2019-05-01", None], False),
        ("Ana Ruiz won the election.", ["2019-05-01"], False),
        ("Ana Ruiz won the election last year.", ["2019-05-01"], True),
        ("The 2018 count is the highest.", ["2019-05-01"], False),
    ],
)
def test_an_old_source_behind_a_claim_about_the_present_is_noted(text, dates, noted):
    evidence = [confirms(f"{n}.example", published=published) for n, published in enumerate(dates)]
    note = "The claim is about the present, but its newest source dates from 2019-05-01."

    assert conclude(claim(text), evidence, today=date(2025, 10, 1)).notes == ((note,) if noted else ())


def test_every_reason_and_claim_type_has_words():
    assert (set(UNAVAILABLE), set(WOULD_SETTLE)) == (set(Reason), set(ClaimType))
