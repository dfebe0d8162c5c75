"""A level given as the size of a change, or the reverse: "fell by 3%" for "fell to 3%"."""

import re
from collections.abc import Iterator

from verification.engine.compare.case import LIKELY, Case, Objection
from verification.engine.compare.counterparts import given_once
from verification.engine.compare.edits import Edit
from verification.engine.document import Span
from verification.engine.finding import Severity, Stance
from verification.engine.lexicon.numbers import FALLS, MOVED_TO_OR_BY, MOVEMENTS, PACES
from verification.engine.passages.passage import Passage
from verification.engine.values.figure import Figure
from verification.engine.words import any_of, cue, replaced, term_of

REACH = 50
_UP_OR_DOWN = r"(?:(?:is|are|was|were|went|gone|go|goes)\s|(?<=, ))(?:up|down)"
_ON_THE_WAY = r"back|again|up|down|[a-z]+ly|(?:last|this)\s[a-z]+|in\s\d{4}|from\s(?:\S+\s){0,2}?\S+(?=\sto\s)"
_MOVED = re.compile(
    rf"\b(?:{any_of(MOVEMENTS)}|{_UP_OR_DOWN}|{any_of(MOVED_TO_OR_BY)}(?=\s(?:to|by)\s))"
    rf"(?:\s(?:{_ON_THE_WAY})){{0,2}}\s(?P<link>(?:(?P<to>to)\s|by\s)?)(?:just\s|only\s)?$"
)
_REACHED = re.compile(r"(?:just |well )?(?:above|below|as high as)\b")
_A_PACE = cue(PACES)
_SLOWED = re.compile(
    rf"\b(?P<what>inflation|\w+(?= growth))\b[^.;]{{0,30}}?\b(?:{any_of(FALLS)}|slowed)\b", re.IGNORECASE
)
_FELL = cue(MOVEMENTS & FALLS, ["falling", "cheaper", "came down", "went down"])
_LOWER = cue(FALLS)
OF_WHAT_IT_WAS = re.compile(r"\sof\s(?:what|(?:its|their)\s(?:\S+\s){0,2}(?:level|size|value|peak))")
_STANDS = re.compile(r"\b(?:at|to|is|are|now)\s$")


def compare(case: Case) -> Iterator[Objection]:
    yield from _by_or_to(case)
    yield from _slower_not_lower(case)


def _slower_not_lower(case: Case) -> Iterator[Objection]:
    """When inflation falls, prices still rise."""
    best, fell = case.passages[0], _FELL.search(case.text)
    slowed = _SLOWED.search(best.text)
    if not fell or not slowed or _A_PACE.search(case.text) or any(figure.value < 0 for figure in best.figures):
        return
    what = "price" if slowed["what"].lower() == "inflation" else slowed["what"]
    is_all_that_fell = not _LOWER.search(replaced(best.text, Span(*slowed.span()), ""))
    if term_of(what) in case.terms and is_all_that_fell and case.supported and case.rests_on(best):
        explanation = f"The claim says “{fell[0]}”; the source appears to report only a slower rise: “{slowed[0]}”."
        yield case.unsupported(Stance.NUANCE, explanation, [best], (fell[0], slowed[0]))


def _by_or_to(case: Case) -> Iterator[Objection]:
    for ours, theirs, passage in given_once(case):
        if bool(_A_PACE.search(case.text)) != bool(_A_PACE.search(passage.text, 0, theirs.span.start)):
            continue  # Prices rise by 3% when inflation rises to 3%.
        claimed = _MOVED.search(case.text, max(0, ours.span.start - REACH), ours.span.start)
        words = (
            claimed
            and not _REACHED.match(ours.text)
            and _the_other_sense(theirs, passage, is_a_level=bool(claimed["to"]))
        )
        if not claimed or not words or _is_both(theirs, passage) or not case.addressed:
            continue
        edit = Edit(Span(claimed.start("link"), ours.span.end), words, (passage,))
        if case.support_for(edit) > LIKELY or (case.supported and case.rests_on(passage)):
            yield case.misquotation(edit, Severity.HIGH)


def _the_other_sense(figure: Figure, passage: Passage, *, is_a_level: bool) -> str | None:
    """The source's words, if it gives as a change what the claim gives as a level, or the reverse."""
    if _REACHED.match(figure.text):
        return None
    start, end = figure.span.start, figure.span.end
    given = _MOVED.search(passage.text, max(0, start - REACH), start)
    if is_a_level:
        return f"by {figure.text}" if given and not given["to"] else None
    of_what_it_was = OF_WHAT_IT_WAS.match(passage.text, end)
    if of_what_it_was and _STANDS.search(passage.text, max(0, start - REACH), start):
        return f"to {passage.text[start : of_what_it_was.end()]}"
    return f"to {figure.text}" if given and given["to"] else None


def _is_both(figure: Figure, passage: Passage) -> bool:
    """From 10, a fall to 5 is a fall by 5; and a fall to half is a fall by half."""
    others = (other.value for other in passage.figures if other.unit == figure.unit)
    return 2 * figure.value in others or (figure.unit.family == "percent" and figure.value == 50)
