"""A contradiction that only the model sees, pinned on one word where that can be done."""

import re
from collections.abc import Iterator
from itertools import islice

from verification.engine.compare.case import SURE, Case, Edit, Objection
from verification.engine.finding import DeviationType, Severity, Stance
from verification.engine.lexicon.calendar import ORDINALS
from verification.engine.lexicon.cues import OUTCOMES
from verification.engine.lexicon.grammar import IRREGULAR_FORMS
from verification.engine.lexicon.numbers import FALLS, RISES, SCALES
from verification.engine.values.figures import find_figures
from verification.engine.values.names import find_titles
from verification.engine.words import Word, find_words

MOST_TRIALS = 2
_NOUN_PLACE = re.compile(r"^$|\b(?:an?|the|of|among|his|her|its|their|\w+['’]s)\s$", re.IGNORECASE)
_IN_A_SERIES = {*ORDINALS, "last", "next", "final", "previous", "following"}
_HAS_AN_OPPOSITE = RISES | FALLS | OUTCOMES | IRREGULAR_FORMS.keys()


def contradiction(case: Case) -> Objection:
    kind = DeviationType.SOURCE_CONTRADICTION
    edit = next((e for e in islice(_words_in_the_same_slot(case), MOST_TRIALS) if case.support_for(e) > SURE), None)
    if not edit:
        return case.objection(Stance.REFUTE, kind, Severity.HIGH, "The source appears to say otherwise.", case.evidence)
    said = edit.span.of(case.text)
    if any(title.span.start == edit.span.end + 1 for title in find_titles(case.text)):
        return case.misquotation(edit, Severity.MEDIUM)
    if not _names_a_thing(case.text[: edit.span.start], said):
        return case.misquotation(edit, Severity.CRITICAL, kind=kind)
    if find_figures(case.text):
        return case.about_another(edit)  # A figure for boys says nothing of girls.
    return case.misquotation(edit, Severity.HIGH)


def _names_a_thing(before: str, word: str) -> bool:
    return bool(_NOUN_PLACE.search(before[-30:])) and word not in _HAS_AN_OPPOSITE and not word.endswith(("ed", "est"))


def _words_in_the_same_slot(case: Case) -> Iterator[Edit]:
    """Pairs of words, one from each text alone, that stand next to the same word."""
    for passage in case.passages[:2]:
        theirs = [slot for slot in _slots(passage.text) if slot[0].term not in case.terms]
        for word, neighbours in _slots(case.text):
            if word.term not in passage.terms | case.passages[0].terms:
                yield from (
                    Edit(word.span, other.text, (passage,))
                    for other, beside in theirs
                    if neighbours & beside and _are_of_a_kind(word, other)
                )


def _are_of_a_kind(word: Word, other: Word) -> bool:
    """The model reads past nonsense such as "the coastal quarter", put for "the last"."""
    return (word.text.lower() in _IN_A_SERIES) == (other.text.lower() in _IN_A_SERIES)


def _slots(text: str) -> list[tuple[Word, set[tuple[int, str]]]]:
    """Each ordinary word, with the terms on either side of it."""
    words = [word for word in find_words(text) if word.term]
    return [
        (word, {(side, words[n + side].term) for side in (-1, 1) if 0 <= n + side < len(words)})
        for n, word in enumerate(words)
        if word.term.isalpha()
        and word.text not in SCALES
        and (word.text.islower() or (word.span.start == 0 and words[1:] and words[1].text.islower()))
    ]
