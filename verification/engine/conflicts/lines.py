"""A draft's sentences, each with its figures and dates as slots, so that a pattern can say how they are related."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from verification.engine.analysis import Analysis, analyse
from verification.engine.claim import Claim
from verification.engine.clauses import DASH
from verification.engine.values.dates import Date
from verification.engine.values.figure import Figure

# A longer line is no sentence. Leaving it out bounds the work that any pattern can do.
LONGEST_LINE = 700

AMOUNT, PERCENTAGE, FACTOR, DATE = (rf"⟦{letter}\d+⟧" for letter in "npxd")
LEVEL = r"⟦[np]\d+⟧"
FIGURE = r"⟦[^d]\d+⟧"
PAUSE = rf"(?:[,:]\s|\s\(|{DASH})"
_LETTERS = {"percent": "p", "points": "t", "multiple": "x", "score": "s"}
_NO_SLOTS = str.maketrans("⟦⟧", "[]")


def gap(longest: int, without: str = "") -> str:
    """A pattern for a few words of one sentence, with no figure among them. A date may be."""
    return rf"(?:[^⟦⟧.;{without}]|\.(?!\s(?-i:[A-Z]))|{DATE}){{0,{longest}}}?"


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


@dataclass(frozen=True)
class Line:
    text: str

    @property
    def said(self) -> Analysis:
        return analyse(self.text)

    @cached_property
    def shape(self) -> str:
        """ "Rents rose 5% in 2020" has the shape "Rents rose ⟦p0⟧ in ⟦d0⟧"."""
        slots = [(f.span, f"⟦{_LETTERS.get(f.unit.measure, 'n')}{at}⟧") for at, f in enumerate(self.said.figures)]
        slots += [(date.span, f"⟦d{at}⟧") for at, date in enumerate(self.said.dates)]
        text, pieces, end = self.text.translate(_NO_SLOTS), [], 0
        for span, slot in sorted(slots):
            pieces += [text[end : span.start], slot]
            end = span.end
        return "".join(pieces) + text[end:]

    def figure(self, slot: str) -> Figure:
        return self.said.figures[int(slot[2:-1])]

    def date(self, slot: str) -> Date:
        return self.said.dates[int(slot[2:-1])]

    def figures_in(self, shape: str) -> list[Figure]:
        return [self.figure(slot) for slot in re.findall(FIGURE, shape)]


@dataclass(frozen=True, slots=True)
class Sentence:
    """`claims` are those made of it, each with its place among the draft's."""

    line: Line
    claims: tuple[tuple[int, Claim], ...]

    def claim_with(self, words: str) -> int:
        return next((at for at, claim in self.claims if words in claim.text), self.claims[0][0])


def sentences_of(claims: Sequence[Claim]) -> Iterator[Sentence]:
    """A sentence that was split is read whole. A lone claim is read as it is worded now."""
    for typed, group in groupby(enumerate(claims), key=lambda item: item[1].sentence or item[1].text):
        parts = tuple(group)
        text = typed if len(parts) > 1 else parts[0][1].text
        if len(text) <= LONGEST_LINE:
            yield Sentence(Line(text), parts)
