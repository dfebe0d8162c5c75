"""A contradiction that only the model sees, named by trying the source's words in the doubted ones' place."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import islice

from verification.engine.compare.case import Case, Objection
from verification.engine.compare.edits import Edit
from verification.engine.compare.neighbours import in_its_place
from verification.engine.compare.pointing import clashing_phrase
from verification.engine.document import Span
from verification.engine.finding import DeviationType, Severity, Stance
from verification.engine.lexicon.calendar import ORDINALS
from verification.engine.lexicon.cues import OUTCOMES
from verification.engine.lexicon.grammar import IRREGULAR_FORMS
from verification.engine.lexicon.numbers import FALLS, RISES
from verification.engine.lexicon.verbs import IRREGULAR_PAST
from verification.engine.passages.passage import Passage
from verification.engine.words import fold

MOST_TRIALS = 2
LONGEST_COUNTERPART = 5
_NOUN_PLACE = re.compile(r"^$|\b(?:an?|the|of|among|his|her|its|their|\w+['’]s)\s$", re.IGNORECASE)
_IN_A_SERIES = {*ORDINALS, "last", "next", "final", "previous", "following"}
_HAS_AN_OPPOSITE = RISES | FALLS | OUTCOMES | IRREGULAR_FORMS.keys()


def contradiction(case: Case) -> Objection:
    span = clashing_phrase(case.said, case.doubts)
    # The best passage for a long claim may have nothing to do with the word at fault.
    place = in_its_place(case, span) if span else None
    home = [passage for passage in case.passages if passage == place]
    counterparts = _counterparts(case, span, [*dict.fromkeys((*home, *case.passages[:2]))]) if span else ()
    candidates = {edit.words: edit for edit in counterparts if _is_of_a_kind(case, edit)}
    if edit := next((edit for edit in islice(candidates.values(), MOST_TRIALS) if case.mended_by(edit)), None):
        return _named(case, edit).by("difference")
    said = span.of(case.text) if span and 2 * (span.end - span.start) < len(case.text) else None
    explanation = f"The claim says “{said}”; the source appears to say otherwise." if said else ""
    is_a_name = span and any(name.span.contains(span) and not name.doubtful for name in case.said.names)
    return case.objection(
        Stance.REFUTE,
        DeviationType.MISQUOTATION if is_a_name else DeviationType.SOURCE_CONTRADICTION,
        Severity.HIGH,
        explanation or "The source appears to say otherwise.",
        [*dict.fromkeys((*home, *case.evidence))],
        values=(said, None),
        span=span,
    ).by("contradiction")


def _named(case: Case, edit: Edit) -> Objection:
    said = edit.span.of(case.text)
    if any(title.span.overlaps(Span(edit.span.start, edit.span.end + 2)) for title in case.said.titles):
        return case.misquotation(edit, Severity.MEDIUM)
    if any(map(edit.span.overlaps, case.said.quantities)):
        return case.misquotation(edit, Severity.MEDIUM)
    is_a_name = any(name.span.overlaps(edit.span) and not name.doubtful for name in case.said.names)
    if not is_a_name and not _names_a_thing(case.text[: edit.span.start], said):
        return case.misquotation(edit, Severity.CRITICAL, kind=DeviationType.SOURCE_CONTRADICTION)
    if case.said.figures and edit.passages[0].figures and not is_a_name:
        return case.about_another(edit)  # A figure for boys says nothing of girls.
    return case.misquotation(edit, Severity.HIGH)


def _names_a_thing(before: str, word: str) -> bool:
    return bool(_NOUN_PLACE.search(before[-30:])) and word not in _HAS_AN_OPPOSITE and not word.endswith(("ed", "est"))


def _counterparts(case: Case, span: Span, passages: Sequence[Passage]) -> Iterator[Edit]:
    """First what stands between the same words in a passage, and then what is of the same kind or beside the same."""
    for find in (_in_the_same_place, _of_the_same_kind, _beside_the_same_word):
        for passage in passages:
            # A row is read with joining words, such as "was", that the source does not have.
            printed = passage.span.of(case.source.document.text)
            yield from (edit for edit in find(case, span, passage) if not passage.is_row or edit.words in printed)


def _is_of_a_kind(case: Case, edit: Edit) -> bool:
    """The model reads past nonsense such as "the coastal quarter", put for "the last"."""
    ours, theirs = edit.span.of(case.text), edit.words
    if not edit.span.start and not any(name.span.start == 0 and not name.doubtful for name in case.said.names):
        ours, theirs = ours.lower(), theirs.lower()
    return _kind_of(ours) == _kind_of(theirs)


def _kind_of(words: str) -> tuple[bool, ...]:
    each = words.split()
    is_past = each[0].islower() and (each[0].endswith("ed") or each[0] in IRREGULAR_PAST)
    return any(map(str.isdigit, words)), each[-1][0].isupper(), is_past, _IN_A_SERIES.isdisjoint(each)


def _in_the_same_place(case: Case, span: Span, passage: Passage) -> Iterator[Edit]:
    ours, theirs = case.said.words, passage.said.words
    our_keys, their_keys = ([word.term or fold(word.text) for word in words] for words in (ours, theirs))
    for change, start, end, first, last in SequenceMatcher(None, our_keys, their_keys, autojunk=False).get_opcodes():
        if change == "replace" and max(end - start, last - first) <= LONGEST_COUNTERPART:
            place = Span(ours[start].span.start, ours[end - 1].span.end)
            if place.overlaps(span) and end - start <= len(span.of(case.text).split()) + 1:
                yield Edit(place, passage.text[theirs[first].span.start : theirs[last - 1].span.end], (passage,))


def _of_the_same_kind(case: Case, span: Span, passage: Passage) -> Iterator[Edit]:
    for ours, theirs in ((case.said.titles, passage.said.titles), (case.said.names, passage.names)):
        for own in (own for own in ours if own.span.overlaps(span)):
            others = [other for other in theirs if other.text not in case.text]
            others.sort(key=lambda other: -case.closeness(passage, other.span))
            yield from (Edit(own.span, other.text, (passage,)) for other in others[:1])


def _beside_the_same_word(case: Case, span: Span, passage: Passage) -> Iterator[Edit]:
    ours, theirs = ([word for word in text.words if word.term] for text in (case.said, passage.said))
    own = [at for at, word in enumerate(ours) if word.span.overlaps(span)]
    if len(own) != 1 or not ours[own[0]].term.isalpha():
        return
    beside = {(side, ours[own[0] + side].term) for side in (-1, 1) if 0 <= own[0] + side < len(ours)}
    for at, word in enumerate(theirs):
        around = {(side, theirs[at + side].term) for side in (-1, 1) if 0 <= at + side < len(theirs)}
        if around & beside and word.text.islower() and word.term not in case.terms:
            yield Edit(ours[own[0]].span, word.text, (passage,))
