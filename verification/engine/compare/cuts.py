"""A quotation that has the speaker's words to the letter, and is cut so that it no longer means the same."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from verification.engine.analysis import NEGATION
from verification.engine.clauses import last_part
from verification.engine.compare.alignment import span_of
from verification.engine.compare.case import Case, Objection
from verification.engine.compare.edits import Edit
from verification.engine.document import Span
from verification.engine.finding import Severity
from verification.engine.lexicon.caveats import OPENING_CONDITIONS, RESTRICTIONS
from verification.engine.lexicon.cues import CONTRASTS
from verification.engine.lexicon.speech import REPORTING
from verification.engine.passages.passage import Passage
from verification.engine.values.quotations import Quotation
from verification.engine.words import any_of, cue, terms_of

# "We have never, not once, missed a day" means the same without its aside.
_ASIDE = re.compile(r",\s[^,]+,\s|\s?[—–][^—–]+[—–]\s?")
_BUT = re.compile(rf"[,;\s—–-]+(?P<rest>{any_of(CONTRASTS)}\b[^.!?\"”]{{3,300}})")
_ONLY_SO_FAR = re.compile(rf"\s(?P<rest>{any_of(RESTRICTIONS)}\b[^,.!?\"”]{{0,300}})")
_IF = re.compile(rf"(?:^|(?<=[\"“]))(?P<condition>{any_of(OPENING_CONDITIONS)}\s[^,.!?\"“”]+),\s(?:then\s)?$", re.I)
_BREAK = re.compile(r'["“”]|[.!?,]\s')
_REPORTED = cue(REPORTING, ["saying", "assured", "doubt", "hope"])
_AFFIRMED = re.compile(
    r"\b(?:(?:I|[Ww]e)\s(?:(?!not|never)\w+\s){0,2}(?:think|believe|say|said)|no (?:doubt|question|secret))\b"
)


def unfair_cuts(
    case: Case, quotation: Quotation, runs: Sequence[Span], passages: Sequence[Passage]
) -> Iterator[Objection]:
    """`runs` are where the source has each stretch of the quotation."""
    text, whole = case.source.document.text, Span(runs[0].start, runs[-1].end)
    lead_in = text[passages[0].span.start : whole.start]
    if _drops_a_negation(text, runs):
        working = "The cut appears to reverse its meaning."
        edit = Edit(span_of(quotation.words), whole.of(text), tuple(passages), working=working)
        yield case.misquotation(edit, Severity.CRITICAL)
    elif quotation.is_title:
        return
    elif (goes_on := _qualification(quotation, text, whole)) and not _is_in_the_claim(case, goes_on["rest"]):
        explanation = f"The quotation stops short. In the source it goes on: “{goes_on['rest'].strip(' ,')}”."
        values = (quotation.text, text[whole.start : goes_on.end()].strip(" ,"))
        yield case.omission(explanation, passages, values)
    elif (opens := _IF.search(lead_in)) and not _is_in_the_claim(case, opens["condition"]):
        explanation = f"The quotation leaves out its condition. In the source it opens: “{opens['condition']}”."
        values = (quotation.text, opens[0] + whole.of(text))
        yield case.omission(explanation, passages, values, severity=Severity.HIGH)
    elif _stands_alone(quotation) and (frame := _disowning(lead_in, passages[0], whole)):
        explanation = f"The quotation leaves out how it opens in the source: “{frame.strip()}”."
        values = (quotation.text, frame.lstrip() + whole.of(text))
        yield case.omission(explanation, passages, values, severity=Severity.HIGH)


def _drops_a_negation(text: str, runs: Sequence[Span]) -> bool:
    cuts = (text[before.end : after.start] for before, after in pairwise(runs))
    if NEGATION.search(runs[0].of(text)):
        cuts = (cut for cut in cuts if not _ASIDE.fullmatch(cut))
    return any(len(cut.split()) <= 6 and NEGATION.search(cut) for cut in cuts)


def _stands_alone(quotation: Quotation) -> bool:
    """A fragment has the writer's own words around it, which the model checks."""
    return quotation.text[0].isupper()


def _qualification(quotation: Quotation, text: str, whole: Span) -> re.Match[str] | None:
    return _BUT.match(text, whole.end) or (_ONLY_SO_FAR.match(text, whole.end) if _stands_alone(quotation) else None)


def _disowning(lead_in: str, passage: Passage, whole: Span) -> str:
    """The speaker's own "I don't think" or "my critics say". Outside quotation marks such words are the reporter's."""
    quoted = (quotation.span.shifted(passage.span.start) for quotation in passage.said.quotations)
    if not (passage.speaker or any(map(whole.overlaps, quoted))):
        return ""
    frame = last_part(_BREAK.split(lead_in)[-1])
    rest = _AFFIRMED.sub("", frame)
    return frame if NEGATION.search(rest) or _REPORTED.search(rest) else ""


def _is_in_the_claim(case: Case, words: str) -> bool:
    terms = set(terms_of(words))
    return len(terms & case.terms) * 2 >= len(terms) if terms else words.casefold() in case.text.casefold()
