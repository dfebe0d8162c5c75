"""What a source in another language says of an English claim. The rules read only English, and stay out."""

import re
from collections.abc import Iterator
from dataclasses import replace

from verification.engine.compare import particulars
from verification.engine.compare.case import Case, Objection
from verification.engine.compare.gaps import A_FAIR_PART, NOTHING_FOUND, missing_part
from verification.engine.compare.pointing import clashing_phrase, doubted_phrases, phrases, the_rest
from verification.engine.document import Span
from verification.engine.finding import ACROSS_LANGUAGES, DeviationType, Finding, Severity, Stance
from verification.engine.lexicon.abroad import FAMILIES_NAMED_ABROAD, UNITS_ABROAD, VISITORS_ABROAD, VISITS_ABROAD
from verification.engine.lexicon.groups import PEOPLE
from verification.engine.values.units import UNITS
from verification.engine.words import any_of, cue, fold, plain, terms_of

# All four were set on Spanish sentences, and on short articles in six languages.
# The contradiction that refutes, and the log-odds of doubt from which one word keeps a claim from being confirmed.
CONTRADICTS, IN_DOUBT = 0.9, 1.0
# By whether the model read the whole source: the entailment that confirms, and one word's log-odds that refute.
ENTAILS = {True: 0.5, False: 0.9}
CLASHES = {True: -1.5, False: -0.5}
# Any language may write a number up to this in words.
LARGEST_IN_WORDS = 20
_NUMBER = re.compile(r"\d+(?:(?:[.,'’·]|\s(?=\d{3}\b))\d+)*")
# Billón, Billion, biljoen: in most of Europe a million millions, which the model takes for the English word.
_BILLION = re.compile(r"\bbill?[ij]?[oó]e?n\w*", re.IGNORECASE)
_SPELLING = re.compile(rf"(?:(?<![a-z])|(?=\W))({any_of(UNITS)})(?:(?<=\W)|(?![a-z]))")
_NAMES = {name: re.compile(rf"(?<![a-z]){any_of(map(fold, starts))}") for name, starts in UNITS_ABROAD.items()}
_VISITS, _VISITORS = cue(VISITS_ABROAD), cue(VISITORS_ABROAD)
DOLLAR = UNITS["$"]


def across_languages(case: Case) -> Finding:
    return replace(_finding(case), notes=(ACROSS_LANGUAGES,))


def _finding(case: Case) -> Finding:
    excerpt, numbers = case.source.excerpt(*case.passages[:2]), list(_numbers_lacking(case))
    lacking = [
        *numbers,
        *_units_lacking(case),
        *filter(None, (gap.deviation.span for gap in particulars.compare(case))),
    ]
    if not _is_entailed(case):
        lacking += doubted_phrases(case.said, case.doubts)
    if not lacking:
        return Finding(Stance.CONFIRM, excerpt)
    if clash := _clash(case, numbers):
        return Finding(Stance.REFUTE, excerpt, (replace(clash.deviation, excerpt=excerpt),))
    lacking = phrases(case.said, lacking)
    found = the_rest(case.said, lacking)
    if sum(len(terms_of(span.of(case.text))) for span in found) < max(2, A_FAIR_PART * len(case.terms)):
        return NOTHING_FOUND
    deviation = replace(missing_part(case, lacking).deviation, excerpt=excerpt)
    return Finding(Stance.NUANCE, excerpt, (deviation,), found=found)


def _is_entailed(case: Case) -> bool:
    bar = ENTAILS[case.is_read_whole]
    return case.reading.entailment > bar and all(doubt.unsupported < IN_DOUBT for doubt in case.doubts)


def _clash(case: Case, numbers_lacking: list[Span]) -> Objection | None:
    doubts, bar = case.doubts, CLASHES[case.is_read_whole]
    span = clashing_phrase(case.said, doubts)
    if not span or case.reading.contradiction < CONTRADICTS or all(doubt.contradicted < bar for doubt in doubts):
        return None
    words = span.of(case.text)
    # The model takes 11.3 million to contradict 11.300.000.
    if _NUMBER.search(words) and not any(map(span.overlaps, numbers_lacking)):
        return None
    explanation = f"The claim says “{words}”; the source appears to say otherwise."
    kind = DeviationType.SOURCE_CONTRADICTION
    objection = case.objection(Stance.REFUTE, kind, Severity.HIGH, explanation, (), values=(words, None), span=span)
    return objection.by("other-language")


def _numbers_lacking(case: Case) -> Iterator[Span]:
    """The model reads past a wrong digit. Digits are alike in most languages, though their separators are not."""
    given = set(map(_digits, (*_NUMBER.findall(case.premise), *re.findall(r"\d+", case.premise))))
    for number in _NUMBER.finditer(case.text):
        is_small = len(number[0]) < 3 and int(number[0]) <= LARGEST_IN_WORDS
        if _digits(number[0]) not in given and not is_small:
            yield Span(*number.span())
    if _BILLION.search(case.premise):
        yield from (Span(*word.span()) for word in _BILLION.finditer(case.text))


def _units_lacking(case: Case) -> Iterator[Span]:
    """The model takes pesos for dollars, kilometres for miles and visits for visitors."""
    premise = fold(case.premise)
    spelt = {UNITS[plain(spelling)] for spelling in _SPELLING.findall(premise)}
    named = spelt | {UNITS[name] for name, pattern in _NAMES.items() if pattern.search(premise)}
    if any(unit.family == "money" and unit != DOLLAR for unit in named) and not _NAMES["dollar"].search(premise):
        named.discard(DOLLAR)  # Pesos have its sign.
    are_visits = _VISITS.search(premise) and not _VISITORS.search(premise)
    for figure in case.said.figures:
        is_checked = figure.unit.family in FAMILIES_NAMED_ABROAD
        if (is_checked and figure.unit not in named) or (are_visits and figure.noun in PEOPLE):
            yield figure.span


def _digits(number: str) -> str:
    """4.7 million is 4,7 millones, 4 700 000 and 470万."""
    return "".join(str(int(digit)) for digit in number if digit.isdecimal()).strip("0")
