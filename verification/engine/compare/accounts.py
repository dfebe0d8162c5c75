"""What only a party to a case says, or what the source was told and could not check."""

import re

from verification.engine.compare.case import ON_TOPIC, Case, Objection
from verification.engine.finding import Severity
from verification.engine.lexicon.cues import ASSERTIONS, PARTIES, UNCHECKED, VERDICTS
from verification.engine.passages.passage import Passage
from verification.engine.words import any_of, cue, find_words

_ASSERTS, _PARTY = cue(ASSERTIONS, ["according to"]), cue(PARTIES)
_UNCHECKED, _VERDICT = cue(UNCHECKED), cue(VERDICTS)
_PARTY_SAYS = re.compile(
    rf"\b(?:according to (?:the |an? )?(?:\w+ )?{any_of(PARTIES)}|{any_of(PARTIES)} {any_of(ASSERTIONS)}"
    r"|alleged that)\b",
    re.IGNORECASE,
)


def one_sides_word(case: Case) -> Objection | None:
    signs = {passage: sign for passage in case.passages[:3] if (sign := _sign(case, passage))}
    if not signs or case.share_in(signs) < ON_TOPIC or not case.supported or not case.rests_on(*signs):
        return None
    others = (passage.terms for passage in case.passages if passage not in signs)
    theirs_alone = frozenset().union(*(passage.terms for passage in signs)).difference(*others)
    if not any(word.term in theirs_alone and not word.text[0].isupper() for word in find_words(case.text)):
        return None  # They only supply a name.
    passage, (words, beside) = next(iter(signs.items()))
    explanation = f"The claim states this as fact; the source appears to have only one side’s word for it: “{words}”."
    return case.omission(explanation, [passage, beside], (None, words), severity=Severity.HIGH)


def _sign(case: Case, passage: Passage) -> tuple[str, Passage] | None:
    """The words that mark a passage as one side's, and where they stand."""
    for near in case.source.around(passage, 0, 1) if _ASSERTS.search(passage.text) else ():
        if near.block == passage.block and (unchecked := _UNCHECKED.search(near.text)):
            return unchecked[0], near
    says = _PARTY_SAYS.search(passage.text)
    return (says[0], passage) if says and not _PARTY.search(case.text) and not _is_decided(case) else None


def _is_decided(case: Case) -> bool:
    """A report of a verdict says so at its top, and the prosecution's account is then the court's."""
    opening = case.source.around(case.source[0], 0, 2)
    return any(_VERDICT.search(passage.text.replace("not guilty", "")) for passage in (*opening, *case.passages))
