"""Where sentences and quotations begin and end, in time linear in the text."""

import re
from collections.abc import Iterator
from itertools import pairwise

from verification.engine.document import Span
from verification.engine.lexicon import abbreviations
from verification.engine.lexicon.speech import SPEECH_VERBS
from verification.engine.words import any_of

# A quotation or bracket up to this long stays in one sentence, and so beside its speaker. About three sentences.
LONGEST_KEPT_WHOLE = 450
_LONGEST_WORD = 24

_SPEAKER = re.compile(rf"\s+(?:[A-Z][\w.'’-]* ){{1,4}}{any_of(SPEECH_VERBS)}(?:[.,]| in | on )")
_MARK = re.compile(r"""["“”'‘’()]|\n[^\S\n]*+\n""")
_STOP = re.compile(
    r"""(?P<stop>(?<![.!?…])[.!?…]++)(?P<closers>["”'’)\]]*+)(?:\[\w{1,3}\])*+(?=\s)"""
    r"|(?<=[a-z]{4})\.(?=[A-Z][a-z]{1,24} )"  # paragraphs that a scraper ran together
    r"|[。！？]++[”」]?|\n[^\S\n]*+\n"
)
_NEXT_WORD = re.compile(r"""\s*+(?P<opener>["“'‘(\[¿¡]*+)(?P<word>\w{1,24}|\S?)(?P<dot>\.?)""")
_BETWEEN_WORDS = re.compile(r"[^\w.'’]")
_INITIALS = re.compile(r"(?:[^\W\d]\.)*[^\W\d]")


def split_sentences(text: str, within: Span | None = None) -> list[Span]:
    """The sentences of `text`, or of one part of it, without the white space around them."""
    offset, part = (within.start, within.of(text)) if within else (0, text)
    cuts = [0, *_boundaries(part), len(part)]
    pieces = (trimmed(part, Span(start, end)) for start, end in pairwise(cuts))
    return [piece.shifted(offset) for piece in pieces if piece.start < piece.end]


def trimmed(text: str, span: Span) -> Span:
    piece = span.of(text)
    start = span.end - len(piece.lstrip())
    return Span(start, start + len(piece.strip()))


def quotations(text: str) -> list[Span]:
    """The outermost quotations, marks included."""
    return _outermost([span for span in _pairs(text) if text[span.start] != "("])


def enclosures(text: str) -> list[Span]:
    """The outermost quotations and brackets, marks included."""
    return _outermost(list(_pairs(text)))


def _pairs(text: str) -> Iterator[Span]:
    """A mark that is never closed, or is opened again first, encloses nothing."""
    opened: dict[str, int] = {}
    for match in _MARK.finditer(text):
        mark, at = match[0], match.start()
        family = "(" if mark in "()" else '"' if mark in '"“”' else "'"
        if mark.isspace():
            opened.clear()
        elif _opens(text, at):
            opened[family] = at
        elif family in opened and not (family == "'" and text[at + 1 : at + 2].isalnum()):
            yield Span(opened.pop(family), at + 1)


def _opens(text: str, at: int) -> bool:
    mark, before, after = text[at], text[at - 1 : at], text[at + 1 : at + 2]
    if mark in "(“)”’":
        return mark in "(“"
    starts_word = (not before.strip() or before in '([—–:"“') and bool(after.strip())
    return starts_word and not (mark != '"' and after.isdigit())


def _outermost(spans: list[Span]) -> list[Span]:
    kept: list[Span] = []
    for span in sorted(spans):
        if not kept or span.start >= kept[-1].end:
            kept.append(span)
    return kept


def _boundaries(text: str) -> Iterator[int]:
    whole = [span for span in reversed(enclosures(text)) if span.end - span.start <= LONGEST_KEPT_WHOLE]
    start = 0
    for match in _STOP.finditer(text):
        while whole and whole[-1].end <= match.end():
            whole.pop()
        if whole and whole[-1].start < match.end():
            continue
        if not match["stop"] or _ends_sentence(text, match, start):
            start = match.end()
            yield start


def _ends_sentence(text: str, stop: re.Match[str], start: int) -> bool:
    following = _NEXT_WORD.match(text, stop.end())
    if not following or following["word"] in (",", ";", ":", "."):
        return False
    before = text[max(start, stop.start() - _LONGEST_WORD) : stop.start()]
    last, word = _BETWEEN_WORDS.split(before)[-1].lstrip("'"), following["word"]
    if stop[0] == "!" and last.istitle() and word.istitle() and word.lower() not in abbreviations.OPENERS:
        return False  # Yahoo! Finance
    if stop["stop"] != "." or stop["closers"]:
        return not word.islower() and not _names_the_speaker(text, stop)
    if last.isdigit() and len(last) <= 2 and stop.start() - start <= 4 and text[start : stop.start()].strip() == last:
        return False  # the number of a list item
    return _full_stop_ends(last, following)


def _names_the_speaker(text: str, stop: re.Match[str]) -> bool:
    """As in: "Is it over?" Jones asked."""
    return bool(stop["closers"]) and stop["stop"] != "." and bool(_SPEAKER.match(text[stop.end() : stop.end() + 80]))


def _full_stop_ends(last: str, following: re.Match[str]) -> bool:
    key, word = last.lower(), following["word"]
    if key in abbreviations.NEVER_LAST and not (last.isupper() or (last.islower() and key in ("rep", "ms", "gen"))):
        return False
    if key in abbreviations.BEFORE_A_NUMBER and word[:1].isdigit():
        return False
    if key in ("a.m", "p.m"):
        return word[:1].isupper() and word.lower() not in abbreviations.AFTER_A_CLOCK and following["opener"] != "("
    is_state = key in abbreviations.STATES_LIKE_WORDS and last.istitle()
    if is_state or key in abbreviations.SOMETIMES_LAST or _INITIALS.fullmatch(last):
        is_initial = len(word) == 1 and bool(following["dot"])
        opens = word.istitle() and word.lower() in abbreviations.OPENERS and not is_initial
        return following["opener"] != "(" and (opens or (bool(following["opener"]) and word[:1].isupper()))
    # Before a small letter, a short word is more likely an abbreviation that no list holds.
    return not word.islower() or word in ("http", "https") or (len(last) > 4 and last.isalpha())
