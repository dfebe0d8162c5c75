"""A suggested wording, offered only where it is certainly right."""

import re

from rapidfuzz.distance import DamerauLevenshtein

from verification.engine.analysis import analyse
from verification.engine.compare.case import SURE, Case
from verification.engine.compare.edits import Edit
from verification.engine.compare.spellings import MOST_WRONG
from verification.engine.values.relative_dates import WEEKDAY

# Words that the edit would leave stranded: a conversion in brackets, or the other end of a range.
_GOES_WITH_IT = re.compile(r"[^.;,()]{0,20}\([^()]*\d|\s?(?:[-–]|to\b)\s?\W?\d|,?\sor\s(?:about\s)?\W?\d")
_IN_BRACKETS = re.compile(r"\d[^.;,()]{0,20}\([^()]{0,12}$")
_ARTICLE = re.compile(r"\b(?P<article>[Aa]n?)\s$")
_VOWEL_SOUND = re.compile(r"[aeio]|u(?!ni|s[eu])|8|1[18]\b|ho(?:ur|n)", re.IGNORECASE)


def suggestion(case: Case, fix: Edit) -> str | None:
    """The claim with the source's words in it, if it then reads well and the source supports all of it."""
    before, after = case.text[: fix.span.start], case.text[fix.span.end :]
    has_a_figure = any(figure.span.overlaps(fix.span) for figure in case.said.figures)
    if has_a_figure and (_GOES_WITH_IT.match(after) or _IN_BRACKETS.search(before)):
        return None
    if (article := _ARTICLE.search(before)) and (len(article["article"]) > 1) != bool(_VOWEL_SOUND.match(fix.words)):
        return None
    # The model alone would pass any of the source's names in a name's place.
    is_a_value = any(map(fix.span.overlaps, case.said.quantities)) or WEEKDAY.fullmatch(fix.words)
    is_a_spelling = DamerauLevenshtein.normalized_distance(fix.span.of(case.text), fix.words) <= MOST_WRONG
    if not (is_a_value or is_a_spelling or case.sides_shared(fix)):
        return None
    if _has_a_stray_capital(case, fix) or case.support_for(fix) <= SURE:
        return None
    return fix.applied_to(case.text)


def _has_a_stray_capital(case: Case, fix: Edit) -> bool:
    """A word that opens the source's sentence may owe its capital to that, and to nothing else."""
    if not fix.span.start or not fix.words[:1].isupper() or fix.span.of(case.text)[:1].isupper():
        return False
    figures = analyse(fix.words).figures
    return not (figures and figures[0].unit.family == "money" and not fix.words[1:2].islower())
