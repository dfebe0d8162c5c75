"""When something was said, which a source shows by its own date."""

import re

from verification.engine.compare.case import Case
from verification.engine.compare.edits import Edit
from verification.engine.document import Span
from verification.engine.lexicon import speech
from verification.engine.values.dates import Date
from verification.engine.words import any_of, cue

_SAID = any_of(speech.QUOTING | speech.FINDINGS)
_SPEECH = cue(speech.QUOTING)
_SAID_THEN = re.compile(rf"\b{_SAID}(?P<link>\s(?:in|on)\s)$")
_THEN_SAID = re.compile(rf",?\s(?=(?:[\w'’-]+\s){{1,6}}{_SAID}\b)")


def without_the_day_of_saying(case: Case, claimed: Date) -> Edit | None:
    """Drops the "in July" of "officials said in July", if the source is from July and does not date it otherwise."""
    published = case.source.document.metadata.published
    if not published or not claimed.month:
        return None
    own = Date("", claimed.span, published.year, published.month, published.day)
    told_in = case.source.with_lead_in(case.passages[0])
    sayings = (date for passage in told_in if _SPEECH.search(passage.text) for date in passage.dates)
    if not own.covers(claimed) or any(date.conflicts_with(claimed) for date in sayings):
        return None
    working = f"The source is dated {published.day} {published:%B %Y}."
    if said := _SAID_THEN.search(case.text, 0, claimed.span.start):
        return Edit(Span(said.start("link"), claimed.span.end), "", working=working)
    if case.text[: claimed.span.start] in ("In ", "On ") and (rest := _THEN_SAID.match(case.text, claimed.span.end)):
        return Edit(Span(0, rest.end()), "", working=working)
    return None
