"""Most sources have nothing to say of a claim that does not cite them. Words alone show that, with no model."""

from collections.abc import Sequence

from verification.engine.claim import Claim
from verification.engine.compare.revisions import is_no_coincidence
from verification.engine.passages.index import Passages
from verification.engine.passages.passage import Passage
from verification.engine.values.figures import find_figures
from verification.engine.words import terms_of

# The share of a claim's terms that its best passage and that one's neighbours must have.
PLAINLY_THE_SAME = 0.55
# Less will do where the passage counts the same thing, or has the same unusual number.
WITH_A_FIGURE = 0.3
UNUSUAL_NUMBER = 100


def is_about_the_same_thing(claim: Claim, source: Passages, found: Sequence[Passage]) -> bool:
    terms = set(terms_of(claim.text))
    if _revises_its_amount(claim, source, found):
        return True
    if not found or len(terms & found[0].terms) < min(2, len(terms)):
        return False
    near = [passage for passage in found if abs(passage.position - found[0].position) <= 2]
    share = len(terms & source.title_terms.union(*(passage.terms for passage in near))) / len(terms) if terms else 0
    return share >= PLAINLY_THE_SAME or (share >= WITH_A_FIGURE and _shares_a_figure(claim, near))


def _revises_its_amount(claim: Claim, source: Passages, found: Sequence[Passage]) -> bool:
    near = (p for p in found if any(other in source.notices for other in source.around(p, 0, 1)))
    revised = {(figure.value, figure.unit) for passage in near for figure in passage.figures}
    figures = find_figures(claim.text) if revised else []
    return any((f.value, f.unit) in revised and is_no_coincidence(f, claim.text, source) for f in figures)


def _shares_a_figure(claim: Claim, passages: Sequence[Passage]) -> bool:
    return any(
        ours.unit == theirs.unit and (ours.value == theirs.value >= UNUSUAL_NUMBER or ours.counts_the_same_as(theirs))
        for ours in find_figures(claim.text)
        for passage in passages
        for theirs in passage.figures
    )
