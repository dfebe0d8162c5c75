"""A possibility or an allegation, stated as fact."""

import re
from collections.abc import Iterator

from verification.engine.compare.accounts import one_sides_word
from verification.engine.compare.case import SAME_STATEMENT, Case, Objection
from verification.engine.compare.clauses import last_clause, states_the_claim
from verification.engine.compare.scope import Qualifier, Qualifiers
from verification.engine.finding import Severity
from verification.engine.lexicon.causes import CORRELATIONS
from verification.engine.lexicon.cues import (
    ALLEGATIONS,
    CAUTIONS,
    CLOSING_DOUBTS,
    DOUBTS,
    POSSIBILITIES,
    PROCEEDINGS,
)
from verification.engine.lexicon.standing import ACCUSATIONS
from verification.engine.values.quotations import SPEECH
from verification.engine.words import any_of, cue, terms_of

_POSSIBILITIES = Qualifiers(POSSIBILITIES)
_ALLEGATIONS = Qualifiers(ALLEGATIONS)
_CAUTION = cue(*POSSIBILITIES.values(), *ALLEGATIONS.values(), CAUTIONS, CORRELATIONS)
_DOUBT = re.compile(rf"(?<!\bas ){cue(DOUBTS).pattern}", re.IGNORECASE)
_CLOSING_DOUBT = re.compile(
    rf",\s(?P<doubt>(?!(?:\w+\s)?(?:which|who|whatever|as|than|figures|data)\b)(?:[\w'’-]+\s){{0,5}}{any_of(CLOSING_DOUBTS)})\.?$"
)
_PROCEEDING, _ACCUSATION = cue(PROCEEDINGS), cue(ACCUSATIONS)
_TOLD_AS_FACT = re.compile(r"\b(?:who(?!\s(?:is|was|has|lives|works)\b)|after (?:he|she|they|(?!being)[a-z]+ing))\s")
# In "stole a car and told police", nobody is the source of the theft.
_ATTRIBUTION = re.compile(rf"(?<!\band ){SPEECH.pattern}")
_FITS_ANY_SUBJECT = ("may", "might", "could")


def compare(case: Case) -> Iterator[Objection]:
    if is_cautious(case.text):
        return
    is_our_own = not _ATTRIBUTION.search(case.text)
    if is_our_own and (allegation := _ALLEGATIONS.governing(case)):
        yield _dropped(case, allegation, "an allegation", Severity.HIGH)
    elif is_our_own and (account := one_sides_word(case)):
        yield account
    elif possibility := _POSSIBILITIES.governing(case):
        yield _dropped(case, possibility, "uncertain", Severity.MEDIUM)
    elif doubt := (is_our_own and _closing_doubt(case)) or _other_doubt(case):
        yield _dropped(case, doubt, "uncertain", Severity.MEDIUM)


def is_cautious(text: str, proceeding: re.Pattern[str] = _PROCEEDING) -> bool:
    """An estimate doubts its figure, but "will" is sure of the rest."""
    return (
        bool(_CAUTION.search(text))
        or ("estimated" in text and " will " not in text)
        or bool(proceeding.search(text) and not _TOLD_AS_FACT.search(text))
    )


def _closing_doubt(case: Case) -> Qualifier | None:
    """The model reads past a doubt at the end of a sentence: "A heater started the fire, police believe"."""
    best = case.passages[0]
    if not (tag := _CLOSING_DOUBT.search(best.text)):
        return None
    doubted = last_clause(best.text[: tag.start()])
    # "A fire that destroyed the school was arson, police believe" is sure of the school.
    is_over_the_claim = states_the_claim(case, doubted) and not case.terms.isdisjoint(terms_of(doubted)[-2:])
    if is_over_the_claim and case.supported and case.rests_on(best):
        return Qualifier(tag["doubt"], tag["doubt"], best)
    return None


def _other_doubt(case: Case) -> Qualifier | None:
    """The model withholds its support from a sentence that has nearly all the claim's words, and a word of doubt."""
    best = case.passages[0]
    # In a row, a header such as "Allegation" doubts only its own cell: see accusations.py.
    doubt = next(
        (doubt for doubt in _DOUBT.finditer(best.text) if not (best.is_row and _ACCUSATION.match(doubt[0]))), None
    )
    if (
        doubt
        and len(case.terms & best.terms) >= SAME_STATEMENT * len(case.terms)
        and not (case.entailed or case.contradicted)
    ):
        return Qualifier(doubt[0], best.text[doubt.start() :].rstrip(' ."”'), best)
    return None


def _dropped(case: Case, hedge: Qualifier, status: str, severity: Severity) -> Objection:
    explanation = f"The claim states this as fact; the source appears to give it as {status}: “{hedge.clause}”."
    edit = None if _DOUBT.fullmatch(hedge.word) else hedge.restored(case.text)
    values = (edit.span.of(case.text), edit.words) if edit else (None, hedge.word)
    fix = edit if hedge.word in _FITS_ANY_SUBJECT else None
    return case.omission(explanation, [hedge.passage], values, severity=severity, fix=fix)
