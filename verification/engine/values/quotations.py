"""Words between quotation marks."""

import re
from dataclasses import dataclass

from verification.engine.document import Span
from verification.engine.lexicon import speech
from verification.engine.lexicon.people import FILLERS
from verification.engine.words import Word, any_of, find_words, fold

# One that runs on into the next paragraph is left open.
_QUOTED = re.compile(
    r"""(?<![\w.,!?])["“](?![\s"])([^"“”]{2,1500})(?:["”]|$)"""
    r"""|(?<![\w.,])[‘']((?:[^‘’']|(?<=\w)[’'](?=\w)){2,1500})[’'](?!\w)"""
)
SPEECH = re.compile(rf"\b(?:{any_of(speech.QUOTING)}|According to)\b")
# The sign is no word, so the word must not be one either.
_PERCENT = re.compile(r"(?<=\s)per\s?cent\b")
# The brackets of "[W]e" only show a change of case.
_RECASED = re.compile(r"(?<!\w)\[(\w)\](?=\w)")
CUT = re.compile(rf"(?!{_RECASED.pattern})\[[^\]]{{0,200}}\]|\.\s?\.\s?\.|…")


@dataclass(frozen=True, slots=True)
class Quotation:
    """`runs` are its stretches of words, between ellipses and bracketed insertions."""

    text: str
    span: Span
    runs: tuple[tuple[Word, ...], ...]

    @property
    def words(self) -> list[Word]:
        return [word for run in self.runs for word in run]

    @property
    def is_title(self) -> bool:
        """Whether it looks like the name of a work, and not like speech."""
        initials = [word.text[0] for word in self.words if word.term] or [word.text[0] for word in self.words]
        return all(initial.isupper() or initial.isdigit() for initial in initials)


def find_quotations(text: str) -> list[Quotation]:
    found = (quotation_at(text, Span(*match.span(match.lastindex or 0))) for match in _QUOTED.finditer(text))
    return [quotation for quotation in found if quotation]


def quotation_at(text: str, span: Span) -> Quotation | None:
    cuts = [position for cut in CUT.finditer(text, span.start, span.end) for position in cut.span()]
    edges = [span.start, *cuts, span.end]
    runs = (spoken_words(text, Span(start, end)) for start, end in zip(edges[::2], edges[1::2], strict=True))
    kept = tuple(tuple(run) for run in runs if run)
    return Quotation(span.of(text), span, kept) if kept else None


def spoken_words(text: str, within: Span) -> list[Word]:
    """The words without the hesitations and stammers that a reporter may fairly drop."""
    words: list[Word] = []
    written = _PERCENT.sub(lambda found: " " * len(found[0]), within.of(text))
    for word in find_words(_RECASED.sub(r"  \1", written)):
        if fold(word.text) not in FILLERS and not (words and fold(words[-1].text) == fold(word.text)):
            start = word.span.start - len("[]") * (written[word.span.start] == "]")
            words.append(Word(word.text, Span(start, word.span.end).shifted(within.start)))
    return words
