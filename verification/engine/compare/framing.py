"""Words that tie a claim to its draft, and that the source cannot be expected to have."""

import re
from collections.abc import Iterator

from verification.engine.analysis import analyse
from verification.engine.claim import Claim
from verification.engine.compare.edits import Edit
from verification.engine.document import Span
from verification.engine.lexicon.cues import COMPARATIVES, CONNECTIVES
from verification.engine.values.figure import Figure
from verification.engine.words import any_of

_CONNECTIVE = re.compile(
    rf"^{any_of(CONNECTIVES)},\s|^(?:But|And|Yet)\s|,\s{any_of(CONNECTIVES)},(?=\s)", re.IGNORECASE
)
_DATELINE = re.compile(r"^[A-Z][A-Z. ]{2,30}(?:,\s[A-Z][\w. ]{1,20})?\s?(?:\([\w ]{2,20}\))?\s?(?:[—–―]|--|-\s)\s?")
_SAME_PERIOD = re.compile(r"\s(?:over|in|during)\s(?:the\ssame|that)\s(?:period|time)\b")
_THAT_YEAR = re.compile(r"\b(?:in\s|later\s)?(?:that|the\ssame|that\ssame)\syear\b", re.IGNORECASE)
_THAT_FIGURE = re.compile(
    rf"(?:That|This)(?:\s(?:figure|total|number|sum))?(?=\s(?:is|was)\s(?:\w+\s){{0,3}}?{any_of(COMPARATIVES)}\b|\scompares\b)"
)


def standing_alone(claim: Claim) -> tuple[Edit, ...]:
    """Drops a dateline, "meanwhile" and its like, and says what "that year", "the senator" and "That" stand for."""
    links = (_DATELINE, _CONNECTIVE, _SAME_PERIOD)
    edits = [Edit(Span(*match.span()), "") for link in links for match in link.finditer(claim.text)]
    years = [date.year for date in analyse(claim.context).dates if date.year]
    if years and (match := _THAT_YEAR.search(claim.text)):
        edits.append(Edit(Span(*match.span()), f"in {years[-1]}"))
    if (match := _THAT_FIGURE.match(claim.text)) and (figure := antecedent(claim)):
        edits.append(Edit(Span(*match.span()), figure.text))
    return (*edits, *_holders(claim))


def _holders(claim: Claim) -> Iterator[Edit]:
    """ "The senator" is the one senator whom the sentences before it name."""
    titles = analyse(claim.context).titles
    for office in dict.fromkeys(title.office for title in titles):
        holders = {title.holder.words[-1].term: title.holder.text for title in titles if title.office == office}
        called = re.search(rf"\b[Tt]he {re.escape(office)}\b(?!\s(?:of\b|for\b|[A-Z])|,)", claim.text)
        quoted = (quotation.span for quotation in analyse(claim.text).quotations)
        if called and len(holders) == 1 and not any(map(Span(*called.span()).overlaps, quoted)):
            yield Edit(Span(*called.span()), next(iter(holders.values())))


def antecedent(claim: Claim) -> Figure | None:
    """The figure of the sentence before, if the claim opens by pointing at it."""
    figures = analyse(claim.context).figures if _THAT_FIGURE.match(claim.text) else []
    return figures[-1] if figures else None
