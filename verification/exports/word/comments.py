"""Queries, answers and fixes as Word comments at their sentences."""

import posixpath
from collections.abc import Sequence
from dataclasses import dataclass

from lxml import etree
from lxml.builder import ElementMaker

from verification.engine.document import Span
from verification.exports.fixes.places import Places
from verification.exports.word.parts import COMMENTS_TYPE, CONTENT_TYPES, KEEP_SPACES, fit_for_xml
from verification.exports.word.runs import Runs
from verification.formats.office.docx import WordFile
from verification.formats.office.package import Element, attribute, relationships_part, whole

RELATIONSHIPS = "http://schemas.openxmlformats.org/package/2006/relationships"


@dataclass(frozen=True)
class WordComment:
    span: Span
    author: str
    text: str


def add_comments(
    file: WordFile, runs: Runs, places: Places, draft: str, comments: Sequence[WordComment]
) -> dict[str, Element]:
    """Marks them in the body, and returns the other parts that have changed."""
    package, make = file.package, runs.make
    part = package.related(file.part, "comments") or posixpath.join(posixpath.dirname(file.part), "comments.xml")
    listed = package.xml(part) if part in package else make.comments()
    taken = {whole(attribute(comment, "id")) for comment in listed}
    for comment in comments:
        identity = next(new for new in iter(runs.new_id, None) if int(*new.values()) not in taken)
        span = places.find(comment.span)
        quoted = "" if span else f"About “{comment.span.of(draft)}”\n"
        listed.append(_comment(runs, identity, comment.author, quoted + comment.text))
        marked = runs.within(span or Span(0, 1))
        marked[0].addprevious(make.commentRangeStart(identity))
        marked[-1].addnext(make.r(make.commentReference(identity)))
        marked[-1].addnext(make.commentRangeEnd(identity))
    return {part: listed} | _declared(file, part)


def _comment(runs: Runs, identity: dict[str, str], author: str, text: str) -> Element:
    make, author = runs.make, fit_for_xml(author)
    initials = "".join(name[0] for name in author.split())
    paragraphs = (make.p(make.r(make.t(line, KEEP_SPACES))) for line in fit_for_xml(text).splitlines() or [""])
    return make.comment(identity | runs.attributes(author=author, initials=initials), *paragraphs)


def _declared(file: WordFile, part: str) -> dict[str, Element]:
    """The package's lists of types and of relationships, each with the comments in it."""
    package, listing = file.package, relationships_part(file.part)
    types = package.xml(CONTENT_TYPES)
    if all(entry.get("PartName", "").lower() != f"/{part}".lower() for entry in types):
        override = etree.QName(etree.QName(types).namespace, "Override")
        etree.SubElement(types, override, PartName=f"/{part}", ContentType=COMMENTS_TYPE)
    make = ElementMaker(namespace=RELATIONSHIPS, nsmap={None: RELATIONSHIPS})
    links = package.xml(listing) if listing in package else make.Relationships()
    if not package.related(file.part, "comments"):
        kinds = (link.get("Type", "") for link in package.xml(relationships_part("")))
        family = next(kind for kind in kinds if kind.endswith("/officeDocument")).rpartition("/")[0]
        links.append(make.Relationship(Id="factcheckComments", Type=f"{family}/comments", Target="comments.xml"))
    return {CONTENT_TYPES: types, listing: links}
