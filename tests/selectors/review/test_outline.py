from dataclasses import replace

import pytest

from verification.engine.document import Span
from verification.engine.evidence import Verdict
from verification.selectors.review.entries import Entry
from verification.selectors.review.outline import Order, Outline, Show


def claim(number, verdict, **details):
    span = Span(number * 10, number * 10 + 9)
    return Entry(1, span, "", details.pop("state", "current"), number, verdict=verdict, **details)


ENTRIES = [
    claim(1, Verdict.LIKELY_TRUE, source_id=8, resolution="confirmed"),
    claim(2, Verdict.UNVERIFIED, is_queried=True),
    claim(3, Verdict.OUTDATED, source_id=7, severity=1, is_changed=True),
    claim(4, Verdict.VERIFIED, source_id=7),
    claim(5, Verdict.CONTRADICTED, source_id=8, severity=3, resolution="kept", verdict_when_resolved="disputed"),
    claim(6, Verdict.CONTRADICTED, state="dismissed"),
    claim(7, None, is_awaited=True),
]


@pytest.mark.parametrize(
    ("order", "show", "listed"),
    [
        (Order.DRAFT, Show.ALL, [1, 2, 3, 4, 5, 7]),
        (Order.SEVERITY, Show.ALL, [5, 3, 2, 7, 1, 4]),
        (Order.SOURCE, Show.ALL, [3, 4, 1, 5, 2, 7]),
        (Order.DRAFT, Show.UNCHECKED, [2, 3, 4, 7]),
        (Order.SEVERITY, Show.PROBLEMS, [5, 3]),
        (Order.DRAFT, Show.NOT_FOUND, [2]),
        (Order.DRAFT, Show.CHANGED, [3]),
        (Order.DRAFT, Show.QUERIED, [2]),
        (Order.DRAFT, Show.DISMISSED, [6]),
    ],
)
def test_order_and_filter(order, show, listed):
    assert [entry.claim_id for entry in Outline(ENTRIES, order, show).listed] == listed


def test_a_claim_that_the_filter_leaves_out_still_has_neighbours():
    around = Outline(ENTRIES, show=Show.PROBLEMS).around(ENTRIES[3])

    assert (around.position, around.previous.claim_id, around.next.claim_id) == (None, 3, 5)


def test_by_severity_a_claim_cleared_by_an_override_leads_on_to_the_gravest_that_waits():
    assert Outline(ENTRIES, Order.SEVERITY, Show.PROBLEMS).around(ENTRIES[3]).next.claim_id == 3


def test_the_next_that_needs_a_person_passes_over_clean_and_resolved_claims_and_wraps_round():
    assert Outline(ENTRIES).around(ENTRIES[3]).needing_a_person.claim_id == 3


def test_a_claim_that_is_with_the_writer_comes_last_until_it_is_answered():
    answered = [replace(entry, is_answered=entry.is_queried) for entry in ENTRIES]

    assert Outline(ENTRIES).around(ENTRIES[2]).needing_a_person.claim_id == 4
    assert Outline(answered).around(answered[2]).needing_a_person.claim_id == 2
    assert Outline(ENTRIES[:2]).around(ENTRIES[0]).needing_a_person.claim_id == 2


def test_with_no_failure_left_any_unresolved_claim_needs_a_person():
    assert Outline([ENTRIES[0], *ENTRIES[3:]]).around(ENTRIES[0]).needing_a_person.claim_id == 4


def test_a_resolved_claim_needs_a_person_again_if_the_evidence_turns_against_it():
    turned = replace(ENTRIES[4], resolution="confirmed", verdict_when_resolved="likely_true")

    assert (turned.needs_a_person, ENTRIES[4].needs_a_person) == (True, False)
