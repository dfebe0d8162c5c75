"""A first place or a record, where the source gives less."""

import re
from collections.abc import Iterator

from verification.engine.compare.case import Case, Objection
from verification.engine.finding import DeviationType, Severity, Stance
from verification.engine.lexicon.cues import (
    LOWER_RANKS,
    NARROWER_KINDS,
    NARROWER_TIMES,
    NOT_SUPERLATIVES,
    RECORDS,
    SHARED_RANKS,
)
from verification.engine.passages.passage import Passage
from verification.engine.words import any_of, cue, terms_of

_TOP = rf"(?!{any_of(NOT_SUPERLATIVES)}\b)(?:[a-z]{{3,12}}est|best|worst|(?<=the )(?:first|only|few)|most\s[a-z]+)\b"
SUPERLATIVE = re.compile(rf"\b{_TOP}")
_RECORD = cue(RECORDS)
_NARROWER_KIND = cue(NARROWER_KINDS, ["privately", "women", "men"])
_NEVER_SO = re.compile(
    r"\b[Nn]ever\s(?:[\w']+\s){1,4}?(?:(?:so|this|as|more)\s\w+|(?:high|low|bigg|larg|small)er|worse|better)\b"
)
_RANKED = re.compile(
    rf"\b(?:(?P<lower>{any_of(LOWER_RANKS)})[\s-]|{any_of(SHARED_RANKS)}\s(?:[\w'’]+\s){{0,3}}?){_TOP}", re.IGNORECASE
)
_THE_RECORD_BEGAN = (
    r"(?:[\w-]+\s){0,3}?(?:records|record-keeping|measurements|tracking|series|survey)\s"
    r"(?:began|started|(?:was|were)\s(?:first|begun))"
)
_FOR_A_TIME = re.compile(
    rf"\b{_TOP}(?:\s[\w'’-]+){{0,5}}?,?\s"
    rf"(?:since\s(?!{_THE_RECORD_BEGAN})(?:[\w.,-]+\s){{0,5}}?\d{{4}}|(?:in|for)\s(?:[\w-]+\s){{1,3}}(?:years|decades?|months))\b"
)
_IN_A_NARROWER_FIELD = re.compile(
    rf"\b{_TOP}(?:\s(?P<kind>{any_of(NARROWER_KINDS)})|(?:\s[\w'’-]+){{0,5}}?\s(?P<time>{any_of(NARROWER_TIMES)}))\b"
)


def compare(case: Case) -> Iterator[Objection]:
    claimed = _RECORD.search(case.text) or SUPERLATIVE.search(case.text) or _NEVER_SO.search(case.text)
    if (
        not claimed
        or _RANKED.search(case.text)
        or _FOR_A_TIME.search(case.text)
        or " since " in case.text
        or not case.addressed
    ):
        return
    for passage in case.passages[:2]:
        ranked = _RANKED.search(passage.text) if SUPERLATIVE.search(case.text) else None
        limit = ranked or _FOR_A_TIME.search(passage.text) or _narrower(case, passage)
        if not limit or len(SUPERLATIVE.findall(passage.text)) > 1 or not case.rests_on(passage):
            continue
        if claimed[0] in ("first", "only", "few") and claimed[0] not in limit[0]:
            continue
        if _RECORD.search(passage.text, 0, limit.start()) and case.entailed:
            continue  # "Record rain brought the worst floods in years" limits something else.
        explanation = f"The claim says “{claimed[0]}”; the source appears to say only “{limit[0]}”."
        values = (claimed[0], limit[0])
        # "Highest since 2012" falls short of a record. It rules one out only beside the higher figure.
        is_beaten = bool(ranked["lower"]) if ranked else sum(len(p.figures) for p in case.passages[:3]) > 1
        if is_beaten and case.contradicted:
            kind = DeviationType.SOURCE_CONTRADICTION
            yield case.objection(Stance.REFUTE, kind, Severity.HIGH, explanation, [passage], values=values)
        else:
            yield case.unsupported(Stance.NUANCE, explanation, [passage], values)
        return


def _narrower(case: Case, passage: Passage) -> re.Match[str] | None:
    """The claim's own superlative with a limit that it lacks: "biggest private", "hottest day of the year"."""
    field = _IN_A_NARROWER_FIELD.search(passage.text)
    if not field or field[0].split()[0] not in case.text.split():
        return None
    if field["kind"]:
        return None if _NARROWER_KIND.search(case.text) else field
    return None if case.terms.intersection(terms_of(field["time"])) or case.said.dates else field
