"""What a source in another language says of an English claim. The rules read only English, and stay out."""

import re
from collections.abc import Iterator
from dataclasses import replace

from verification.engine.compare import particulars
from verification.engine.compare.case import Case
from verification.engine.compare.gaps import A_FAIR_PART, NOTHING_FOUND, missing_part
from verification.engine.compare.pointing import clashing_phrase, doubted_phrases, phrases, the_rest
from verification.engine.document import Span
from verification.engine.finding import ACROSS_LANGUAGES, DeviationType, Finding, Severity, Stance
from verification.engine.words import terms_of

RULE = "other-language"
ENTAILS, CONTRADICTS = 0.5, 0.9
IN_DOUBT, CLASHES = 0.0, -1.0
# Any language may write a number up to this in words.
LARGEST_IN_WORDS = 20
_NUMBER = re.compile(r"\d+(?:(?:[.,'’·]|\s(?=\d{3}\b))\d+)*")


def across_languages(case: Case) -> Finding:
    return replace(_finding(case), notes=(ACROSS_LANGUAGES,))


def _finding(case: Case) -> Finding:
    reading, doubts, excerpt = case.reading, case.doubts, case.source.excerpt(*case.passages[:2])
    lacking = [
        *_numbers_lacking(case),
        *(gap.deviation.span for gap in particulars.compare(case) if gap.deviation.span),
    ]
    is_entailed = reading.entailment > ENTAILS and all(doubt.unsupported < IN_DOUBT for doubt in doubts)
    if is_entailed and not lacking:
        return Finding(Stance.CONFIRM, excerpt)
    clash = clashing_phrase(case.said, doubts)
    if clash and reading.contradiction > CONTRADICTS and max(doubt.contradicted for doubt in doubts) > CLASHES:
        words = clash.of(case.text)
        explanation = f"The claim says “{words}”; the source appears to say otherwise."
        kind = DeviationType.SOURCE_CONTRADICTION
        objection = case.objection(
            Stance.REFUTE, kind, Severity.HIGH, explanation, case.passages[:2], values=(words, None), span=clash
        )
        return Finding(Stance.REFUTE, excerpt, (objection.by(RULE).deviation,))
    lacking = phrases(case.said, [*lacking, *([] if is_entailed else doubted_phrases(case.said, doubts))])
    found = the_rest(case.said, lacking)
    if sum(len(terms_of(span.of(case.text))) for span in found) < max(2, A_FAIR_PART * len(case.terms)):
        return NOTHING_FOUND
    return Finding(
        Stance.NUANCE, excerpt, (replace(missing_part(case, lacking).deviation, excerpt=excerpt),), found=found
    )


def _numbers_lacking(case: Case) -> Iterator[Span]:
    """The model reads past a wrong digit. Digits are alike in most languages, though their separators are not."""
    given = {_digits(number[0]) for number in _NUMBER.finditer(case.premise)}
    given |= {_digits(run) for run in re.findall(r"\d+", case.premise)}
    for number in _NUMBER.finditer(case.text):
        is_small = number[0].isdigit() and int(number[0]) <= LARGEST_IN_WORDS
        if _digits(number[0]) not in given and not is_small:
            yield Span(*number.span())


def _digits(number: str) -> str:
    """4.7 million is 4,7 millones, 4 700 000 and 470万."""
    return "".join(str(int(digit)) for digit in number if digit.isdecimal()).strip("0")
