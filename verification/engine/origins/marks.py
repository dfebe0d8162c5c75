"""What two sources can have in common: keys, each with how to say it.

Names share one set of keys, since a wire is the credit on one page, the byline on another and the publisher of a third.
"""

import re

from verification.engine.addresses import ARCHIVE_HOSTS, site_of
from verification.engine.evidence import SourceProfile
from verification.engine.lexicon.origins import ANONYMOUS_BYLINE
from verification.engine.lexicon.source_types import WIRE_SITES

Marks = dict[str, str]


def wire_of(source: SourceProfile) -> str | None:
    return source.metadata.wire or WIRE_SITES.get(site_of(source.url))


def publisher_marks(source: SourceProfile) -> Marks:
    return _site(site_of(source.url)) | _name("the publisher", source.metadata.publisher)


def author_marks(source: SourceProfile) -> Marks:
    """Who wrote it: a byline, a wire, or the other site that the page names as its original."""
    original = site_of(source.metadata.canonical_url)
    marks = _site(original) if original != site_of(source.url) else {}
    for author in source.metadata.authors:
        words = _key(author).split()
        if len(words) > 1 and ANONYMOUS_BYLINE.isdisjoint(words):
            marks |= _name("the byline", author)
    return marks | _name("a credit to", wire_of(source))


def _site(site: str) -> Marks:
    return {site: f"the site {site}"} if site and site not in ARCHIVE_HOSTS else {}


def _name(role: str, name: str | None) -> Marks:
    return {_key(name): f"{role} {name}"} if name and _key(name) else {}


def _key(name: str) -> str:
    return " ".join(re.findall(r"\w+", name.casefold())).removeprefix("the ")
