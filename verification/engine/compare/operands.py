"""The figures behind a claim's arithmetic, where their sentence shares few words with the claim."""

import heapq
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from verification.engine.compare.case import SURE, Case
from verification.engine.compare.edits import Edit
from verification.engine.compare.matches import SMALL, Match, match_figures
from verification.engine.passages.passage import Passage
from verification.engine.values.units import COUNT

MOST_PASSAGES = 20
MOST_TRIALS = 2


def restate(case: Case) -> Case:
    """Adds a passage from which the claim's figure follows, if the model then finds the claim in the source."""
    doubtful = [match for match in match_figures(case) if not match.is_stated and not (match.fair and case.supported)]
    if len(doubtful) != 1 or (doubtful[0].claimed.value <= SMALL and doubtful[0].claimed.unit == COUNT):
        return case
    if _is_stated_otherwise(case, doubtful[0]):
        return case
    trials = islice(_widened(case, doubtful[0]), MOST_TRIALS)
    return next((wider.edited(edit) for wider, edit in trials if wider.support_for(edit) > SURE), case)


def _is_stated_otherwise(case: Case, match: Match) -> bool:
    """Where the best passage has its own count of the same thing, a search would be slow and find only coincidences."""
    counts = (rival for rival in match.rivals if not rival.derived and match.claimed.counts_the_same_as(rival.figure))
    return match.claimed.unit == COUNT and any(case.passages[0] in rival.edit.passages for rival in counts)


def _widened(case: Case, match: Match) -> Iterator[tuple[Case, Edit]]:
    for passage in _unread(case):
        # Only the best few are kept beside it, since more figures make more coincidences.
        wider = replace(case, passages=tuple(dict.fromkeys((*case.passages[:2], *case.source.with_lead_in(passage)))))
        again = next(other for other in match_figures(wider) if other.claimed == match.claimed)
        if fair := next((fair for fair in again.fair if passage in fair.edit.passages and fair.edit.working), None):
            yield replace(case, passages=tuple(dict.fromkeys((*wider.passages, *case.passages)))), fair.edit


def _unread(case: Case) -> list[Passage]:
    """The passages with numbers that have most of the claim's words, and then stand nearest to the best one."""
    best = case.passages[0]
    numbered = (p for p in case.source if p not in case.passages and any(term[0].isdigit() for term in p.terms))
    return heapq.nlargest(
        MOST_PASSAGES, numbered, key=lambda p: (len(case.terms & p.terms), -abs(p.position - best.position))
    )
