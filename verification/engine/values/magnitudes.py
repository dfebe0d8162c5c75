"""Amounts that are given only by their size: "most", "nearly all", "tens of thousands", "six-figure"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from verification.engine.document import Span
from verification.engine.lexicon.numbers import CARDINALS, SCALES
from verification.engine.words import any_of, plain

Range = tuple[float, float]

_MOST = (
    r"(?<!\bthe\s)(?<!\bat\s)(?<!\bits\s)(?<!\bthan\s)(?<!\bwon\s)(?<!['’]s\s)(?<!-)most"
    r"(?!\s(?:recent|likely|popular|votes|seats))"  # A winner has most votes with any share.
    r"(?=\sof\b|\s(?:[\w-]+\s){0,2}(?:[a-z]+s|people|children|women|men|staff)\b)"
)
# Each has the percentages that it fairly stands for, and those that it arguably does. A range includes its top only.
_SHARES = [
    (re.compile(rf"\b(?P<size>{pattern})\b(?:\sof\b)?", re.IGNORECASE), fair, arguable)
    for pattern, fair, arguable in (
        (r"(?:an?|the)\s(?:vast|overwhelming)\smajority(?=\sof\b)", (74, 100), (60, 100)),
        (r"(?:nearly|almost|virtually)\sall", (89, 100), (80, 100)),
        (rf"(?:an?|the)\smajority(?=\sof\s[^\W\d])|mostly|{_MOST}", (50, 100), (50, 100)),
        (r"(?:only\s)?a\sminority(?=\sof\b)", (0, 49.5), (0, 50)),
    )
]
# "Millions" of another currency would have said so.
_CURRENCIES = ("dollar", "pound", "euro")
_PLURAL_SCALES = {f"{word}s": SCALES[word] for word in ("dozen", "hundred", "thousand", "million", "billion")}
_MANY = re.compile(
    rf"\b(?:(?P<times>tens|hundreds)\sof\s)?(?P<scale>{any_of(_PLURAL_SCALES)})\b"
    rf"(?:\sof\b(?!\s(?:the|them|its|their|these|those)\b)(?:\s(?P<currency>{any_of(_CURRENCIES)})s\b)?)?",
    re.IGNORECASE,
)
_FIGURES = re.compile(r"\b(?P<digits>five|six|seven|eight|nine)[\s-]figure\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Magnitude:
    """`span` is what a figure would replace, which may take in an "of". `measures` are what it could be counted in."""

    text: str
    span: Span
    fair: Range
    arguable: Range
    measures: tuple[str, ...] = ("percent",)

    @property
    def is_a_share(self) -> bool:
        return "percent" in self.measures

    def fits(self, value: float) -> bool:
        return self.fair[0] < value <= self.fair[1]

    def rules_out(self, value: float) -> bool:
        return not self.arguable[0] < value <= self.arguable[1]


def find_magnitudes(text: str) -> list[Magnitude]:
    shares = (
        Magnitude(match["size"], Span(*match.span()), fair, arguable)
        for pattern, fair, arguable in _SHARES
        for match in pattern.finditer(text)
    )
    return sorted([*shares, *_amounts(text)], key=lambda magnitude: magnitude.span)


def _amounts(text: str) -> Iterator[Magnitude]:
    """ "Hundreds" is fair from 200, and arguable above 100. To understate is not ruled out."""
    for match in _MANY.finditer(text):
        one = {"tens": 10, "hundreds": 100}.get(plain(match["times"]), 1) * _PLURAL_SCALES[plain(match["scale"])]
        measures = (plain(match["currency"]),) if match["currency"] else ("count", *_CURRENCIES)
        fair = (2 * one - 1, 10 * one - 1)
        yield Magnitude(match[0].removesuffix(" of"), Span(*match.span()), fair, (one, inf), measures)
    for match in _FIGURES.finditer(text):
        least = 10 ** (CARDINALS[plain(match["digits"])] - 1)
        yield Magnitude(match[0], Span(*match.span()), (least - 1, 10 * least - 1), (least - 1, inf), _CURRENCIES)
