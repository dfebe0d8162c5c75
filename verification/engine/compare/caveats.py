"""A reservation or a warning that the source attaches and the claim leaves out."""

import re
from collections.abc import Iterator

from verification.engine.compare.case import Case, Objection
from verification.engine.compare.clauses import first_clause, just_after_the_claim, makes_the_claim, states_the_claim
from verification.engine.compare.counterparts import given_once
from verification.engine.compare.warnings import warnings_beside
from verification.engine.lexicon import caveats as lexicon
from verification.engine.lexicon.cues import CONTRASTS
from verification.engine.passages.passage import Passage
from verification.engine.values.units import MULTIPLE, PERCENT
from verification.engine.words import any_of, cue, terms_of

_BUT = any_of(["but", "although", "though", "albeit", "however", "while"])
# A "but" that brings no new subject takes something back from the old one.
_TAKES_BACK = re.compile(rf"\b{_BUT},?\s{any_of(lexicon.SAME_SUBJECT)}\b")
# A hedged claim has owned up to doubt already, but not to a limit.
_HEDGED = re.compile(r"\b(?:may|might|could)\b")
_BUT_ONLY = re.compile(rf"\b{_BUT},?\sonly\b")
_UNDERCUT = re.compile(rf"\b{_BUT}\b[^.;]{{0,120}}?\b{any_of(lexicon.UNDERCUTS)}\b", re.IGNORECASE)
_FOR_SOME_ONLY = re.compile(r"\b(?:for|to|in|among)\s(?:[\w-]+\s){1,4}only\b(?=[.,;])")
_FROM_A_HANDFUL = re.compile(
    r"\bfrom\s(?:just\s)?(?:one|two|three|four|five|[1-5])\s(?:[a-z]+\s)?(?:in\s\d{4}\s)?"
    r"to\s(?:[a-z]{3,6}|\d\d?)\b(?!\s?(?:%|per|mill|bill)|[.,]\d)"
)
# A rise of this many percent is only as telling as the period that it is measured from.
STRIKING = 20
_UNUSUAL_BASE = re.compile(
    r"\b(?:compared (?:with|to)|against|than|from|on)\s(?:[\w-]+\s){0,5}?(?:year|earlier|ago|before|\d{4}),\swhen\b"
    r"(?![^.;]*\d)"
)
_QUALIFIED = cue(lexicon.CAVEATS, lexicon.CONDITIONS, lexicon.REVERSALS, CONTRASTS, ["margin of error", "pending"])


def compare(case: Case) -> Iterator[Objection]:
    if is_qualified(case.claim.sentence or case.text):
        return
    for home, start, passage in _candidates(case):
        if clause := left_out(case, passage.text, start):
            explanation = f"The source appears to add something that changes the meaning: “{clause}”."
            yield case.omission(explanation, [home, passage])
            return


def is_qualified(claim: str) -> bool:
    return bool(_QUALIFIED.search(claim))


def left_out(case: Case, text: str, start: int) -> str | None:
    """A caveat runs to the end of its sentence, unless the claim comes after it: "In mice, the drug worked"."""
    opening, _, rest = text[start:].partition(", ")
    clause = opening if states_the_claim(case, first_clause(rest)) else text[start:].rstrip(' ."”')
    terms = set(terms_of(clause)[:6])
    return clause if len(terms & case.terms) * 2 < len(terms) else None


def _candidates(case: Case) -> Iterator[tuple[Passage, int, Passage]]:
    """The passage that makes the claim, and where a caveat to it begins."""
    best = case.passages[0]
    if makes_the_claim(case, best.terms) and not case.contradicted:
        yield from ((best, start, best) for start in _taken_back(case, best))
        yield from ((best, *caveat) for caveat in warnings_beside(case, best))
    for home in _with_its_figure(case):
        yield from ((home, *caveat) for caveat in warnings_beside(case, home))


def _with_its_figure(case: Case) -> list[Passage]:
    """The one passage with the claim's percentage or measurement, however it is worded, is what the claim rests on."""
    homes = {home for _, theirs, home in given_once(case) if theirs.unit == PERCENT or theirs.value % 1}
    return list(homes) if len(homes) == 1 and case.supported else []


def _taken_back(case: Case, best: Passage) -> Iterator[int]:
    """What follows the claim's words in their own sentence."""
    figures = case.said.figures
    units = {figure.unit for figure in figures}
    patterns = [_BUT_ONLY if _HEDGED.search(case.text) else _TAKES_BACK, _FOR_SOME_ONLY]
    if units:
        patterns.append(_UNDERCUT)
    if units & {PERCENT, MULTIPLE}:
        patterns.append(_FROM_A_HANDFUL)
    if MULTIPLE in units or any(figure.unit == PERCENT and figure.value >= STRIKING for figure in figures):
        patterns.append(_UNUSUAL_BASE)
    yield from (match.start() for pattern in patterns if (match := just_after_the_claim(case, best.text, pattern)))
