"""Plain text: hard-wrapped, a paragraph to a line, or a sentence to a line. Its characters stay as typed."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from verification.engine.document import BlockKind, Document
from verification.formats.builder import DocumentBuilder
from verification.formats.properties import metadata_of
from verification.formats.speakers import speaker_label

BULLET = re.compile(r"\s*([-*•‣▪◦]|\d{1,2}[.)])\s")
REFERENCE = re.compile(r"\s*\[\^?\d{1,3}\]:?\s")
HASH_HEADING = re.compile(r"#{1,6} ")
RULE = re.compile(r"\s*[-=_*]{3,}\s*")
SENTENCE_END = re.compile(r"[.!?:…。][\"'”’)\]]{0,3}(\[[\d, –-]{1,20}\]){0,5}$")
BROKEN_WORD = re.compile(r"\w[-—]$")

NARROWEST_WRAP = 30
WIDEST_WRAP = 135
# People and proportional fonts wrap raggedly: a line counts as full if the next word would take it this far.
FULL_LINE = 0.8
# Wrapped prose breaks before a lower-case word on most lines. Text with a sentence to a line hardly ever does.
LEAST_MID_SENTENCE_BREAKS = 0.2
LONGEST_HEADLINE = 160
HEADER_LINES = 8


def read_text(text: str) -> Document:
    lines = [line.rstrip() for line in text.replace("\f", "\n\n").split("\n")]
    runs = [list(run) for filled, run in groupby(lines, key=_has_words) if filled]
    width = _wrap_width(runs)
    builder = DocumentBuilder()
    for run in runs:
        for tabs, group in groupby(run, key=lambda line: line.strip().count("\t")):
            alike = list(group)
            if tabs and len(alike) > 1 and not BULLET.match(alike[0]) and not speaker_label(alike[0]):
                builder.table([line.split("\t") for line in alike], separator="\t")
                continue
            for paragraph in _unwrapped(alike, width):
                builder.paragraph(paragraph, _kind(paragraph, opens=not builder.parts and len(runs) > 1))
    opening = [line for run in runs[:HEADER_LINES] for line in run[:HEADER_LINES]]
    return builder.build(metadata_of(None, None, opening, None))


def starts_afresh(line: str) -> bool:
    """Whether a line begins something new, however full the line above it is."""
    label = speaker_label(line.strip())
    return bool(
        REFERENCE.match(line) or BULLET.match(line) or HASH_HEADING.match(line) or (label and label.is_unmistakable)
    )


def _has_words(line: str) -> bool:
    return bool(line) and not RULE.fullmatch(line)


def _wrap_width(runs: list[list[str]]) -> int | None:
    breaks = [(upper, lower) for run in runs for upper, lower in pairwise(run) if len(upper) >= NARROWEST_WRAP]
    widths = sorted(len(upper) for upper, lower in breaks if _breaks_mid_sentence(upper, lower))
    if not widths or len(widths) < LEAST_MID_SENTENCE_BREAKS * len(breaks):
        return None
    width = widths[len(widths) * 3 // 4]
    return width if width <= WIDEST_WRAP else None


def _breaks_mid_sentence(upper: str, lower: str) -> bool:
    return lower.lstrip()[:1].islower() and not SENTENCE_END.search(upper[-120:]) and "://" not in lower[:12]


def _unwrapped(lines: list[str], width: int | None) -> Iterator[str]:
    pieces = [lines[0]]
    for upper, lower in pairwise(lines):
        if not _continues(upper, lower, width):
            yield "".join(pieces)
            pieces = []
        elif not (width and BROKEN_WORD.search(upper[-2:])):
            pieces.append(" ")
        pieces.append(lower.lstrip())
    yield "".join(pieces)


def _continues(upper: str, lower: str, width: int | None) -> bool:
    if HASH_HEADING.match(upper):
        return False
    is_full = width is not None and len(upper) + 1 + len(lower.split()[0]) >= FULL_LINE * width
    if starts_afresh(lower):
        # A mark that the wrap pushed to the next line has prose after it, where a reference has a URL.
        return is_full and bool(REFERENCE.match(lower)) and not REFERENCE.match(upper) and "://" not in upper + lower
    if SENTENCE_END.search(upper[-120:]):
        return is_full and not lower[0].isspace() and not speaker_label(lower)
    ends_mid_clause = len(upper) >= NARROWEST_WRAP and re.search(
        r"(,| (a|an|and|at|by|for|in|of|on|the|to))$", upper[-6:]
    )
    return is_full or bool(ends_mid_clause) or (len(upper) >= NARROWEST_WRAP and _breaks_mid_sentence(upper, lower))


def _kind(paragraph: str, opens: bool) -> BlockKind:
    is_headline = opens and len(paragraph) <= LONGEST_HEADLINE and not SENTENCE_END.search(paragraph)
    if HASH_HEADING.match(paragraph) or (is_headline and not speaker_label(paragraph)):
        return BlockKind.HEADING
    return BlockKind.LIST_ITEM if BULLET.match(paragraph) else BlockKind.PARAGRAPH
