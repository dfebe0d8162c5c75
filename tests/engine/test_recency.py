from dataclasses import replace

import pytest

from tests.engine.evidence import document
from verification.engine.document import BlockKind, Rows, Span, Table
from verification.engine.finding import Excerpt
from verification.engine.recency import passage_changed

PASSAGE = "The port paid $58 million."
EXCERPT = Excerpt(PASSAGE, Span(0, len(PASSAGE)))
CORRECTED = document(PASSAGE, "Correction: it was $38 million.", kinds={1: BlockKind.CORRECTION})


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        (document(PASSAGE, "Most read: rain"), document("Sale ends today", PASSAGE, "Most read: sun"), False),
        (document(PASSAGE), document("The port paid\n$58\u00a0million."), False),
        (document(PASSAGE), document("The port paid $38 million."), True),
        (document(PASSAGE), document("This page has moved."), True),
        (document(PASSAGE), CORRECTED, True),
        (CORRECTED, CORRECTED, False),
    ],
)
def test_only_the_passage_or_a_new_correction_counts_as_a_change(old, new, changed):
    assert passage_changed(EXCERPT, old, new) is changed


def table(row, header="2024"):
    return replace(document(row), tables=(Table(Span(0, len(row)), "Boardings", ("Route", header), Rows()),))


@pytest.mark.parametrize(
    ("new", "changed"),
    [(table("All | 412"), False), (table("All | 412,500"), True), (table("All | 412", "2025"), True)],
)
def test_a_row_changes_with_its_figure_or_its_headers(new, changed):
    assert passage_changed(Excerpt("All | 412", Span(0, 9)), table("All | 412"), new) is changed
