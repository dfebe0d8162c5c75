"""Amounts that are given only by their size: "most", "nearly all", "tens of thousands", "six-figure"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from verification.engine.document import Span
from verification.engine.lexicon.numbers import CARDINALS, SCALES
from verification.engine.words import any_of, comes_after, plain

Range = tuple[float, float]

# Each has the percentages that it fairly stands for, and those that it arguably does. Each includes its top only.
_SHARES: dict[str, tuple[Range, Range]] = {
    r"(?:an?|the)\s(?:vast|overwhelming)\smajority(?=\sof\b)": ((74, 100), (60, 100)),
    r"(?:nearly|almost|virtually)\sall": ((89, 100), (80, 100)),
    r"(?:an?|the)\smajority(?=\sof\s[^\W\d])|mostly": ((50, 100), (50, 100)),
    r"most(?!\s(?:votes|seats|goals|points|medals))"  # The winner has these, with any share.
    r"(?=\sof\b|\s(?:[\w-]+\s){0,2}(?:[a-z]+s|people|children|women|men|staff)\b)": ((50, 100), (50, 100)),
    r"(?:only\s)?a\sminority(?=\sof\b)": ((0, 49.5), (0, 50)),
}
_SHARE = re.compile(rf"\b(?:{'|'.join(f'({pattern})' for pattern in _SHARES)})\b(?:\sof\b)?", re.IGNORECASE)
_PLURAL_SCALES = {f"{word}s": SCALES[word] for word in ("dozen", "hundred", "thousand", "million", "billion")}
_MANY = re.compile(
    rf"\b(?:(?P<times>tens|hundreds)\sof\s)?(?P<scale>{any_of(_PLURAL_SCALES)})\b"
    r"(?:\sof\b(?:\s(?P<currency>dollars|pounds|euros)\b)?)?",
    re.IGNORECASE,
)
_FIGURES = re.compile(r"\b(?P<digits>five|six|seven|eight|nine)[\s-]figure\b", re.IGNORECASE)
_BEFORE_A_SUPERLATIVE = ("the", "at", "its", "his", "her", "their", "second", "third")


@dataclass(frozen=True, slots=True)
class Magnitude:
    """`span` takes in a following "of", and `text` does not. A share is in percent."""

    text: str
    span: Span
    fair: Range
    arguable: Range
    is_a_share: bool = False

    def fits(self, value: float) -> bool:
        return self.fair[0] < value <= self.fair[1]

    def rules_out(self, value: float) -> bool:
        return not self.arguable[0] < value <= self.arguable[1]


def find_magnitudes(text: str) -> list[Magnitude]:
    return sorted([*_shares(text), *_amounts(text)], key=lambda magnitude: magnitude.span)


def _shares(text: str) -> Iterator[Magnitude]:
    for match in _SHARE.finditer(text):
        is_a_superlative = comes_after(text, match.start(), *_BEFORE_A_SUPERLATIVE) or text.endswith(
            ("'s ", "’s ", "-"), 0, match.start()
        )
        if not is_a_superlative:
            fair, arguable = list(_SHARES.values())[(match.lastindex or 1) - 1]
            yield Magnitude(match[0].removesuffix(" of"), Span(*match.span()), fair, arguable, is_a_share=True)


def _amounts(text: str) -> Iterator[Magnitude]:
    """ "Hundreds" is fair from 200, and arguable above 100. To understate is not ruled out."""
    for match in _MANY.finditer(text):
        one = {"tens": 10, "hundreds": 100}.get(plain(match["times"]), 1) * _PLURAL_SCALES[plain(match["scale"])]
        yield Magnitude(match[0].removesuffix(" of"), Span(*match.span()), (2 * one - 1, 10 * one - 1), (one, inf))
    for match in _FIGURES.finditer(text):
        least = 10 ** (CARDINALS[plain(match["digits"])] - 1)
        yield Magnitude(match[0], Span(*match.span()), (least - 1, 10 * least - 1), (least - 1, inf))
