"""A figure that the source has revised or corrected."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from verification.engine.analysis import analyse
from verification.engine.compare.agreement import Agreement, agreement
from verification.engine.compare.case import LIKELY, Case, Objection
from verification.engine.compare.changes import way_of_change
from verification.engine.compare.edits import Edit
from verification.engine.compare.ranks import is_a_move
from verification.engine.document import BlockKind
from verification.engine.finding import DeviationType, Severity, Stance
from verification.engine.lexicon.cues import (
    AT_FIRST,
    INSTEAD_OF,
    LATER_NEWS,
    REPLACING,
    RETRACTIONS,
    REVISIONS,
    SUPERSEDED,
    WRONG_FIGURES,
)
from verification.engine.passages.index import Passages
from verification.engine.passages.passage import Passage
from verification.engine.values.figure import Figure
from verification.engine.values.quotations import SPEECH
from verification.engine.values.units import COUNT
from verification.engine.words import any_of, cue, replaced

MOST_NOTICES = 5
# A number this large is not in both the claim and a notice by chance.
UNMISTAKABLE = 100
# A count that is this many times another is not its revision, unless the same thing grew or was corrected.
LARGEST_REVISION = 5
PERIOD_REACH = 30
_OLD_IN_THIS_CLAUSE = cue(AT_FIRST, SUPERSEDED, RETRACTIONS)
_OLD_JUST_BEFORE = re.compile(
    rf"\b(?:{any_of(INSTEAD_OF)}\s(?:the\s|an?\s)?|{any_of(REPLACING)}\s(?:the|its|their|an?)\s(?:\S+\s){{1,3}}of\s)$",
    re.IGNORECASE,
)
_GIVEN_AS = re.compile(
    r"(?<!\bhave been )\b(?:reported|gave|given|stated|listed)\s(?:.*\s)?as\s(?:[a-z]+\s){0,3}$"
    r"|^We (?:said|reported)\s[^,]*$"
)
_DISOWNS_THE_LAST = re.compile(rf"Th(?:at|is)\s{any_of(WRONG_FIGURES)}")
_OLD_JUST_AFTER = re.compile(
    rf"(?:\s\w+){{0,4}}?\s(?:{any_of(AT_FIRST)}|(?:reported|published|given|announced)\s(?:in|earlier|last))\b"
)
_ABOUT_THE_OLD = cue(AT_FIRST, RETRACTIONS, REVISIONS)
_CORRECTS = cue(REVISIONS - LATER_NEWS, RETRACTIONS, AT_FIRST)
_PAST_PERIOD = re.compile(r"\b(?:in \d{4}|last (?:year|quarter|season)|(?:years?|decades?) (?:earlier|ago|before))\b")
_IN_A_RANKING = re.compile(r"\b(?:top|bottom)\s$")
_CLAUSE_START = re.compile(r"[;:]\s|\b(?:but|now|to|is|and that)\s")

_Found = tuple[Figure, Passage]


@dataclass(frozen=True, slots=True)
class _Revision:
    """`old` is missing where the notice gives only the new figure."""

    old: Figure | None
    new: Figure
    notice: tuple[Passage, ...]

    @property
    def is_a_correction(self) -> bool:
        """As against later news."""
        return any(p.block.kind is BlockKind.CORRECTION or _CORRECTS.search(p.text) for p in self.notice)

    def is_current(self, claimed: Figure) -> bool:
        """A claim of about 48,600 has the old 48,600, however near the new figure is."""
        return _agrees(claimed, self.new) and not (self.old and self.old.value == claimed.value)


def restate(case: Case) -> Case:
    """For a claim that has the new figure, mends the passages that still have the old one."""
    for claimed in case.said.figures:
        for revision in _revisions(case, claimed):
            if revision.is_current(claimed) and (revision.old or revision.notice[0] in case.passages):
                others = (passage for passage in case.passages if passage not in revision.notice)
                amended = (_amended(passage, revision.old, revision.new.text) for passage in others)
                return replace(case, passages=(*revision.notice, *amended))
    return case


def compare(case: Case) -> Iterator[Objection]:
    if _ABOUT_THE_OLD.search(case.text):
        return
    for claimed in case.said.figures:
        if revision := next((r for r in _revisions(case, claimed) if _replaces(case, claimed, r)), None):
            edit = Edit(claimed.span, revision.new.text, revision.notice)
            explanation = f"The claim says “{claimed.text}”; the source appears to have revised that to “{edit.words}”."
            kind, values = DeviationType.DATA_STALENESS, (claimed.text, edit.words)
            yield case.objection(
                Stance.REFUTE, kind, Severity.HIGH, explanation, edit.passages, values=values, fix=edit
            )


def _replaces(case: Case, claimed: Figure, revision: _Revision) -> bool:
    if revision.is_current(claimed) or (revision.old and not _agrees(claimed, revision.old)):
        return False
    if _only_moves_on(case, claimed, revision):
        return False
    if revision.old and revision.old.value == claimed.value >= UNMISTAKABLE:
        return case.addressed or is_no_coincidence(claimed, case.text, case.source)
    if not revision.old and (_is_another_count(claimed, revision) or _is_given_after(case, claimed, revision)):
        return False
    # The earlier text is needed for what it is about, but its figure would only contradict the notice.
    earlier = [_amended(passage, claimed, "some") for passage in case.passages if passage not in revision.notice]
    edit = Edit(claimed.span, revision.new.text, revision.notice)
    return replace(case, passages=(*revision.notice, *earlier)).support_for(edit) > LIKELY


def is_no_coincidence(figure: Figure, claim: str, source: Passages) -> bool:
    """Whether a sum that both give is one sum: it has three digits, or two and the source has all the claim's names."""
    is_unround = figure.unit.family == "money" and len(figure.value.normalize().as_tuple().digits) > 1
    names = [name for name in analyse(claim).names if not name.doubtful]
    has_the_names = bool(names) and all(source.mentions(term) for name in names for term in name.terms)
    return figure.is_distinctive or (is_unround and has_the_names)


def _only_moves_on(case: Case, claimed: Figure, revision: _Revision) -> bool:
    """That the roll has risen "from 300 in 2010" leaves the figure for 2010 standing, and no news revises "top ten"."""
    if revision.is_a_correction:
        return False
    if _IN_A_RANKING.search(case.text, 0, claimed.span.start) or is_a_move(case.text, claimed):
        return True
    if not (period := _PAST_PERIOD.search(case.text)):
        return False
    same = ((f, p) for p in revision.notice for f in p.figures if f.value == claimed.value)
    return any(period[0] in passage.text[figure.span.end :][:PERIOD_REACH] for figure, passage in same)


def _is_given_after(case: Case, claimed: Figure, revision: _Revision) -> bool:
    """What a notice goes on to explain, such as the size of the error, it does not revise."""
    best, notice = case.passages[0], revision.notice[0]
    follows = best.block == notice.block and best.position > notice.position and not SPEECH.search(best.text)
    has_it = follows and any(_agrees(claimed, figure) for figure in best.figures)
    return has_it and replace(case, passages=(best,)).support_for() > LIKELY


def _is_another_count(claimed: Figure, revision: _Revision) -> bool:
    low, high = sorted((abs(claimed.value), abs(revision.new.value)))
    may_be_any_size = claimed.counts_the_same_as(revision.new) and (revision.is_a_correction or claimed.value == low)
    return claimed.unit == COUNT and not may_be_any_size and high > LARGEST_REVISION * low


def _revisions(case: Case, claimed: Figure) -> Iterator[_Revision]:
    """What each notice of a revision does to figures like the claim's."""
    for opening in sorted(case.source.notices, key=lambda passage: -len(case.terms & passage.terms))[:MOST_NOTICES]:
        notice = [opening, *(p for p in case.source.around(opening) if p is not opening and p.block == opening.block)]
        given = [(f, passage) for passage in notice for f in passage.figures if f.unit.measure == claimed.unit.measure]
        old = [found for found in given if is_superseded(*found) or _is_disowned(*found, opening)]
        new = [found for found in given if all(found[0].value != figure.value for figure, _ in old)]
        if not (old or way_of_change(case.text, claimed)):  # "Up 33 since the last update" gives no new count.
            new = [(figure, passage) for figure, passage in new if not way_of_change(passage.text, figure)]
        if new and (old or new[0][1] is opening):
            before = _nearest(claimed, old) if old else None
            after = _nearest(claimed, [found for found in new if found[1] is opening] or new)
            passages = dict.fromkeys((after[1], before[1] if before else opening, opening))
            yield _Revision(before[0] if before else None, after[0], tuple(passages))


def _is_disowned(figure: Figure, passage: Passage, opening: Passage) -> bool:
    """As in "It was reported as 31. The correct figure is 24", and "We said 31. That figure was wrong"."""
    if passage.position < opening.position and _DISOWNS_THE_LAST.match(opening.text):
        return figure == passage.figures[-1]
    is_a_correction = opening.block.kind is BlockKind.CORRECTION or _CORRECTS.search(opening.text)
    return bool(is_a_correction and _GIVEN_AS.search(_clause_before(figure, passage)))


def _clause_before(figure: Figure, passage: Passage) -> str:
    return str(_CLAUSE_START.split(passage.text[: figure.span.start])[-1])


def _nearest(claimed: Figure, figures: list[_Found]) -> _Found:
    return min(
        figures, key=lambda found: abs(found[0].value - claimed.value) / (abs(found[0].value) + abs(claimed.value) + 1)
    )


def _agrees(claimed: Figure, given: Figure) -> bool:
    return agreement(claimed, given) is Agreement.FAIR


def is_superseded(figure: Figure, passage: Passage) -> bool:
    clause = _clause_before(figure, passage)
    after = _OLD_JUST_AFTER.match(passage.text, figure.span.end)
    return bool(
        _OLD_IN_THIS_CLAUSE.search(clause) or _OLD_JUST_BEFORE.search(clause) or (after and " from " not in after[0])
    )


def _amended(passage: Passage, old: Figure | None, words: str) -> Passage:
    for figure in passage.figures:
        if old and (figure.value, figure.unit) == (old.value, old.unit):
            return replace(passage, text=replaced(passage.text, figure.span, words))
    return passage
