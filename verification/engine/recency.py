"""Which of two sources is current, and whether a source has changed since it was read."""

import re
from collections.abc import Sequence
from datetime import date

from verification.engine.addresses import ARCHIVE_HOSTS, site_of
from verification.engine.claim import Claim
from verification.engine.document import BlockKind, Document
from verification.engine.evidence import Evidence, SourceProfile
from verification.engine.finding import DeviationType, Excerpt, Severity

# An annual figure has had time to be replaced, and a post to change hands.
OLD_AFTER_DAYS = 2 * 365

_REVISION = re.compile(
    r"(?<!not )(?<!not been )(?<!never )(?<!may be )(?<!will be )"
    r"\b(?:revis(?:ed|es|ion)|corrected|corrects|correction(?=\s?[:,])|supersede[ds]?|restated|retracted"
    r"|updated (?:to|from|figures?|estimates?|counts?|totals?|data|numbers?|its|the)|update(?=:)"
    r"|(?:earlier|previous) version|previously (?:reported|stated|estimated|published))\b",
    re.IGNORECASE,
)
_PRESENT = re.compile(
    r"\b(?:is|are|remains?|now|currently|today|still|(?:this|last|next) (?:year|month|week)|ago)\b", re.IGNORECASE
)
_YEAR = re.compile(r"\b(?:1[5-9]|20)\d\d\b")
_FIGURE = re.compile(r"\d+(?:[.,]\d+)*")


def outdates(refuting: Evidence, claim: Claim, confirming: Sequence[Evidence]) -> bool:
    """Whether `refuting` replaces what was once stated, as against merely disagreeing with it."""
    if any(_same_publisher(refuting.source, c.source) and _later(c.source, refuting.source) for c in confirming):
        return False
    deviations = refuting.finding.deviations if refuting.finding else ()
    if any(d.type is DeviationType.DATA_STALENESS and d.severity is not Severity.LOW for d in deviations):
        return True
    if any(_same_publisher(refuting.source, c.source) and _later(refuting.source, c.source) for c in confirming):
        return True
    passage = _passage(refuting)
    once_stated = any(not _later(c.source, refuting.source) for c in confirming) or _repeats(passage, claim.text)
    return once_stated and bool(_REVISION.search(passage))


def is_superseded(refuting: Evidence, confirming: Evidence) -> bool:
    """Whether the claim has the current figure, and `refuting` the one it replaced.

    This clears a claim, so it asks more than `outdates`: a newspaper's later story does not cancel its earlier one.
    """
    says_revised = bool(_REVISION.search(_passage(confirming)))
    if _same_publisher(refuting.source, confirming.source) and _later(confirming.source, refuting.source):
        return says_revised or confirming.source.type.primary
    if _later(refuting.source, confirming.source) or _REVISION.search(_passage(refuting)):
        return False
    deviations = refuting.finding.deviations if refuting.finding else ()
    return says_revised and any(_repeats(_passage(confirming), d.source_value or "") for d in deviations)


def too_old_for(claim: Claim, confirming: Sequence[Evidence], today: date) -> date | None:
    """The date of the newest source, if the claim is about the present and every source is old."""
    dates = [published for item in confirming if (published := item.source.metadata.published)]
    if not dates or len(dates) < len(confirming) or _YEAR.search(claim.text) or not _PRESENT.search(claim.text):
        return None
    return max(dates) if (today - max(dates)).days > OLD_AFTER_DAYS else None


def passage_changed(excerpt: Excerpt, old: Document, new: Document) -> bool:
    """Whether a new snapshot has lost or altered the passage, or gained a correction."""
    # The bounds keep "Total | 412" from being found in "Total | 412,500".
    if not re.search(rf"(?<!\w)(?<!\d[.,]){re.escape(_squeezed(excerpt.text))}(?![.,]?\w)", _squeezed(new.text)):
        return True
    if _table_headings(excerpt, old) - _table_headings(excerpt, new):
        return True
    return bool(_corrections(new) - _corrections(old))


def article_changed(old: Document, new: Document) -> bool:
    """Whether anything but the page's furniture differs."""
    return _squeezed(old.article) != _squeezed(new.article) or bool(_corrections(new) - _corrections(old))


def _table_headings(excerpt: Excerpt, document: Document) -> set[tuple[str, ...]]:
    """A row means something else under other headers, or on another scale."""
    return {(t.caption, *t.headers) for t in document.tables if excerpt.text in t.span.of(document.text)}


def _corrections(document: Document) -> set[str]:
    return {_squeezed(block.span.of(document.text)) for block in document.blocks if block.kind is BlockKind.CORRECTION}


def _squeezed(text: str) -> str:
    return " ".join(text.split())


def _passage(evidence: Evidence) -> str:
    return evidence.finding.excerpt.text if evidence.finding and evidence.finding.excerpt else ""


def _repeats(passage: str, statement: str) -> bool:
    figures = set(_FIGURE.findall(_YEAR.sub("", statement)))
    return bool(figures) and figures <= set(_FIGURE.findall(passage))


def _same_publisher(one: SourceProfile, other: SourceProfile) -> bool:
    site, name = site_of(one.url), (one.metadata.publisher or "").casefold()
    same_site = bool(site) and site not in ARCHIVE_HOSTS and site == site_of(other.url)
    return same_site or (bool(name) and name == (other.metadata.publisher or "").casefold())


def _later(one: SourceProfile, other: SourceProfile) -> bool:
    first, second = one.metadata.published, other.metadata.published
    return first is not None and second is not None and first > second
