"""A passage that its own document does not stand behind: a listed rumour, a retracted finding, or a pleading."""

import re
from collections.abc import Iterator

from verification.engine.compare.case import Case, Objection
from verification.engine.document import BlockKind
from verification.engine.finding import DeviationType, Severity, Stance
from verification.engine.lexicon import standing as lexicon
from verification.engine.passages.passage import Passage
from verification.engine.values.quotations import SPEECH
from verification.engine.words import any_of, cue

# A heading or a lead-in governs so many passages after it, and a notice stands among a document's first so many.
REACH, OPENING = 30, 12
LONGEST_HEADING = 10
_RUMOURS, _FALSEHOODS = cue(lexicon.RUMOURS), cue(lexicon.FALSEHOODS)
_NOT_RUMOURS = cue(lexicon.NOT_RUMOURS)
_LABELLED = re.compile(rf"{any_of(lexicon.RUMOURS | lexicon.FALSEHOODS)}(?:\s#?\d+)?:\s", re.IGNORECASE)
_RETRACTED_TITLE = re.compile(rf"^\W*{any_of(lexicon.RETRACTED)}(?:\s(?i:article|paper))?\s?[:\]|–—-]", re.IGNORECASE)
_RETRACTED = re.compile(
    rf"\bThis\s{any_of(lexicon.WORKS)}\s(?:\w+\s){{1,3}}{any_of(lexicon.RETRACTED)}\b|^RETRACTED\b", re.IGNORECASE
)
_PLEADING = re.compile(
    rf"\b(?:{any_of(map(str.upper, lexicon.PLEADINGS))}\b(?=[^a-z]*$)"
    rf"|(?i:{any_of(lexicon.PLEADS)})\b(?=[^.:]{{0,60}}:$))"
)
_ABOUT_THE_DOCUMENT = cue(lexicon.RETRACTED, lexicon.RUMOURS, lexicon.FALSEHOODS, lexicon.OF_A_PLEADING)


def compare(case: Case) -> Iterator[Objection]:
    best = case.passages[0]
    if _ABOUT_THE_DOCUMENT.search(case.text) or not case.supported:
        return
    opening = case.source.around(case.source[0], 0, OPENING)
    if notice := _retraction(case, opening):
        explanation = "The source appears to have been retracted."
        if best != notice:
            yield case.omission(explanation, [notice], (None, "retracted"), severity=Severity.HIGH)
    elif (heading := _listed_under(case, best)) and case.rests_on(best):
        explanation = f"The source appears to have this only under “{heading.text.partition(': ')[0].rstrip(':')}”."
        if _FALSEHOODS.search(heading.text.partition(": ")[0]):
            kind = DeviationType.SOURCE_CONTRADICTION
            yield case.objection(Stance.REFUTE, kind, Severity.CRITICAL, explanation, [best, heading])
        else:
            yield case.omission(explanation, [best, heading], severity=Severity.HIGH)
    elif not SPEECH.search(case.text) and (plea := _pleading(best, opening)):
        explanation = f"The claim states this as fact; the source appears to be one side’s case: “{plea}”."
        yield case.omission(explanation, [best], (None, plea), severity=Severity.HIGH)


def _retraction(case: Case, opening: list[Passage]) -> Passage | None:
    notices = (
        passage for passage in opening if _RETRACTED.search(passage.text) or _RETRACTED_TITLE.match(passage.text)
    )
    return next(notices, opening[0] if _RETRACTED_TITLE.match(case.source.title) else None)


def _listed_under(case: Case, passage: Passage) -> Passage | None:
    """The label of the passage, or the heading of the list that it is an item of."""
    if _LABELLED.match(passage.text):
        return passage
    for above in reversed(case.source.around(passage, REACH, 0)[:-1]):
        is_a_heading = above.block.kind is BlockKind.HEADING or above.text.endswith(":")
        if is_a_heading and passage.block.kind is BlockKind.LIST_ITEM:
            names_them = (_RUMOURS.search(above.text) or _FALSEHOODS.search(above.text)) and not _NOT_RUMOURS.search(
                above.text
            )
            return above if names_them and (above.length <= LONGEST_HEADING or above.text.endswith(":")) else None
    return None


def _pleading(passage: Passage, opening: list[Passage]) -> str | None:
    pleas = (_PLEADING.search(above.text) for above in opening if above.position < passage.position)
    return next((plea[0] for plea in pleas if plea), None)
