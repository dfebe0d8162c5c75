"""A Word file's text, of which any range can be had as whole runs."""

import copy
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import count, groupby

from lxml import etree
from lxml.builder import ElementMaker

from verification.engine.document import Span
from verification.exports.word.parts import KEEP_SPACES
from verification.formats.office.docx import CHARACTERS, REMOVED, WordFile
from verification.formats.office.package import Element, attribute, name_of, whole


class Runs:
    """`text` is what the body shows, with a line for each paragraph. Nothing done to the file moves its offsets."""

    def __init__(self, file: WordFile) -> None:
        self._namespace = etree.QName(file.root).namespace or ""
        self.make = ElementMaker(namespace=self._namespace, nsmap={"w": self._namespace})
        self._ids = count(max(whole(attribute(element, "id")) for element in file.root.iter(etree.Element)) + 1)
        file.read()
        shown = [text for text in file.body.shown if text.text and _is_in_run(text)] or [self._blank(file.root)]
        self._elements: list[Element] = []
        self._starts: list[int] = []
        pieces, length = [], 0
        for paragraph, texts in groupby(shown, _paragraph_of):
            for element in _contents(paragraph, set(texts)):
                self._elements.append(element)
                self._starts.append(length)
                pieces.append(_text_of(element))
                length += len(pieces[-1])
            pieces.append("\n")
            length += 1
        self.text = "".join(pieces)

    def within(self, span: Span) -> list[Element]:
        """Runs that hold the range's characters and nothing else, such as a note's mark."""
        self._cut(span.start)
        self._cut(span.end)
        inside = self._elements[bisect_left(self._starts, span.start) : bisect_left(self._starts, span.end)]
        return [self._alone(element) for element in inside]

    def attributes(self, **values: str) -> dict[str, str]:
        return {f"{{{self._namespace}}}{name}": value for name, value in values.items()}

    def new_id(self) -> dict[str, str]:
        return self.attributes(id=str(next(self._ids)))

    def _cut(self, offset: int) -> None:
        index = bisect_right(self._starts, offset) - 1
        element, inner = self._elements[index], offset - self._starts[index]
        if 0 < inner < len(text := _text_of(element)):
            element.attrib.update(KEEP_SPACES)
            rest = copy.copy(element)
            element.text, rest.text = text[:inner], text[inner:]
            element.addnext(rest)
            self._elements.insert(index + 1, rest)
            self._starts.insert(index + 1, offset)

    def _alone(self, element: Element) -> Element:
        run = next(element.iterancestors())
        if earlier := [other for other in element.itersiblings(preceding=True) if name_of(other) != "rPr"]:
            run.addprevious(self._like(run, earlier[::-1]))
        if later := list(element.itersiblings()):
            run.addnext(self._like(run, later))
        return run

    def _like(self, run: Element, content: list[Element]) -> Element:
        other = run.makeelement(run.tag, run.attrib)
        other.extend(copy.deepcopy(look) for look in run.iterchildren("{*}rPr"))
        for change in other.iter("{*}rPrChange"):
            change.attrib.update(self.new_id())
        other.extend(content)
        return other

    def _blank(self, root: Element) -> Element:
        """Something to hang comments on, in a file with no text."""
        text = self.make.t(" ", KEEP_SPACES)
        next(root.iter("{*}body"), root).insert(0, self.make.p(self.make.r(text)))
        return text


def _contents(paragraph: Element, texts: set[Element]) -> Iterator[Element]:
    """Its texts, with the tabs, breaks and fixed hyphens among them."""
    for element in paragraph.iter(etree.Element):
        if element in texts or (_is_standing_character(element) and _paragraph_of(element) is paragraph):
            yield element


def _is_standing_character(element: Element) -> bool:
    is_character = name_of(element) in CHARACTERS and _is_in_run(element)
    return is_character and not any(name_of(ancestor) in REMOVED for ancestor in element.iterancestors())


def _text_of(element: Element) -> str:
    return CHARACTERS.get(name_of(element)) or element.text or ""


def _paragraph_of(element: Element) -> Element:
    return next(element.iterancestors("{*}p"))


def _is_in_run(element: Element) -> bool:
    """An equation's text, which has its own namespace, can hold neither a comment nor a change."""
    run = next(element.iterancestors())
    return name_of(run) == "r" and "wordprocessingml" in str(run.tag)
