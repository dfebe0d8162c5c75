"""What an editor has to decide or look at, before a report on a story with a confidential source is published."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from urllib.parse import unquote

from verification.engine.document import Span
from verification.exports.confidential import Names

_EMAIL = re.compile(r"[\w.+-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64}){1,5}")
_TELEPHONE = re.compile(r"\d(?:[ ().-]{0,2}\d){6,}")
_LOCAL_DIGITS = 7


@dataclass(frozen=True)
class Text:
    """A private text is public only if it is let through. `marks` are where it holds a confidential source's names."""

    id: str
    place: str
    text: str
    private: bool
    marks: tuple[Span, ...]

    @property
    def pieces(self) -> list[tuple[str, bool]]:
        """The whole text in order, each piece with whether it is marked."""
        edges = [0, *(edge for mark in self.marks for edge in (mark.start, mark.end)), len(self.text)]
        return [(self.text[edges[n] : edges[n + 1]], n % 2 == 1) for n in range(len(edges) - 1)]


@dataclass
class Disclosure:
    """Every text passes through here on its way into a public report, and comes out whole or not at all: a blank
    would point at what it hid. Without `names` the story has no confidential source, and all of them pass, but for what
    people typed that holds one of the `contact_details`. `replies` are the hashes of the notes of calls in which
    someone had their right of reply."""

    names: Names | None = None
    let_through: Collection[str] = ()
    contact_details: Collection[str] = ()
    replies: Collection[str] = ()
    texts: dict[str, Text] = field(default_factory=dict)

    def stands(self, place: str, text: str) -> str:
        """The draft's own words, an open source's or a reviewer's name."""
        if self.marks_in(text):
            self._list(place, text, private=False)
        return text

    def private(self, place: str, text: str) -> str:
        """What people typed for one another."""
        if self.holds_contact_details(text):
            return ""
        if self.names is None or not text:
            return text
        return text if self._list(place, text, private=True).id in self.let_through else ""

    def for_readers(self, place: str, text: str) -> str:
        """What a person or the program wrote for publication. It is private only if it holds a name."""
        return self.private(place, text) if self.marks_in(text) or self.holds_contact_details(text) else text

    def marks_in(self, text: str) -> tuple[Span, ...]:
        return self.names.spans_in(unquote(text)) if self.names else ()

    def holds_contact_details(self, text: str) -> bool:
        """A telephone number counts by its last digits, however it is spaced and whatever its prefix."""
        return bool(self.contact_details) and not _addresses_in(text).isdisjoint(self._addresses)

    @cached_property
    def _addresses(self) -> set[str]:
        return _addresses_in("\n".join(self.contact_details))

    def _list(self, place: str, text: str, *, private: bool) -> Text:
        # The id changes with the text, so that a choice holds only for what was read.
        key = sha256(f"{place if private else ''}\n{text}".encode()).hexdigest()[:16]
        return self.texts.setdefault(key, Text(key, place, unquote(text), private, self.marks_in(text)))


def _addresses_in(text: str) -> set[str]:
    numbers = (re.sub(r"\D", "", number)[-_LOCAL_DIGITS:] for number in _TELEPHONE.findall(text))
    return {*numbers, *_EMAIL.findall(text.lower())}
