"""Proper names, and the titles that a text gives to people."""

import re
from dataclasses import dataclass

from verification.engine.document import Span
from verification.engine.lexicon.calendar import MONTHS, WEEKDAYS
from verification.engine.lexicon.people import APPOINTING, HONORIFICS, STANDINGS, TITLE_RANKS, TITLE_SPELLINGS, TITLES
from verification.engine.words import Word, any_of, comes_after, find_words, fold, plain, terms_of

_CANONICAL = {spelling: title for title, spellings in TITLE_SPELLINGS.items() for spelling in spellings}
_TITLE = re.compile(
    rf"(?<!\w)(?:(?P<rank>{any_of(TITLE_RANKS)})[\s-](?:[a-z]{{3,15}}\s)??)?"
    rf"(?P<title>{any_of([*TITLES, *_CANONICAL])})(?P<elect>-elect)?(?!\w|['’]s)",
    re.IGNORECASE,
)
_STANDING = re.compile(
    rf"\b(?P<word>{any_of(STANDINGS)})[\s-](?-i:[A-Z][\w&]*\s){{0,4}}(?:(?!and\b)\w+\s)?$", re.IGNORECASE
)
_NOT_NAMES = (
    HONORIFICS | {word.lower() for word in (*MONTHS, *WEEKDAYS)} | {month[:3].lower() for month in MONTHS} | {"sept"}
)
_WITHIN_NAME = re.compile(r"[ -]|\s(?:[A-Z]\.\s){1,2}|\s(?:de|van|von|der|da|al|bin|du|la|le)[ -]")
_TITLE_THEN_NAME = re.compile(r",?\s(?:(?:Mr|Mrs|Ms|Dr|Sir)\.?\s)?|\sis\s")
_NAME_THEN_TITLE = re.compile(
    r"(?:,|,?\s(?:who\s)?(?:is|was))\s(?:(?:the|an?|its)\s)?(?:(?!(?:and|said|told|with|by|to|of)\s)[\w'’&-]{1,30}\s){0,4}"
)
_AS_WHAT = re.compile(rf"\s(?:as\s)?(?:(?:the|its|their)\s)?(?:(?:new|{any_of(STANDINGS)})\s)?")


@dataclass(frozen=True, slots=True)
class Name:
    """A run of capitalised words. One that is `doubtful` is a lone word that opens its sentence."""

    text: str
    span: Span
    words: tuple[Word, ...]
    doubtful: bool = False

    @property
    def terms(self) -> frozenset[str]:
        return frozenset(terms_of(self.text))


@dataclass(frozen=True, slots=True)
class Title:
    """`office` is the same for every spelling of a title. `standing` is a word such as "former" or "acting"."""

    text: str
    span: Span
    office: str
    holder: Name
    standing: str = ""


def find_names(text: str) -> list[Name]:
    in_titles = {position for match in _TITLE.finditer(text) for position in range(*match.span())}
    runs: list[list[Word]] = []
    for word in find_words(text):
        if not word.text[0].isupper() or not word.term or fold(word.text) in _NOT_NAMES or word.span.start in in_titles:
            continue
        last = runs[-1][-1] if runs else None
        if last and not _is_possessive(last) and _WITHIN_NAME.fullmatch(text, last.span.end, word.span.start):
            runs[-1].append(word)
        else:
            runs.append([word])
    return [_name(text, run) for run in runs]


def find_titles(text: str) -> list[Title]:
    """Titles bound to a name, as in "Mayor Ada Ferris" and "Ada Ferris, the city's mayor"."""
    names = find_names(text)
    starting = {name.span.start: name for name in names}
    titles = []
    for match in _TITLE.finditer(text):
        gap = _TITLE_THEN_NAME.match(text, match.end())
        following = starting.get(gap.end()) if gap else None
        preceding = (
            name
            for name in names
            if 0 < match.start() - name.span.end < 80 and _NAME_THEN_TITLE.fullmatch(text, name.span.end, match.start())
        )
        appointed = (name for name in names if _is_appointed(text, name, match.start()))
        if holder := following or next(preceding, None) or next(appointed, None):
            title = plain(match["title"])
            office = f"{plain(match['rank'])} {_CANONICAL.get(title, title)}".strip()
            before = _STANDING.search(text, max(0, match.start() - 60), match.start())
            standing = before["word"].lower() if before else "elect" if match["elect"] else ""
            titles.append(Title(match[0], Span(*match.span()), office, holder, standing))
    return titles


def _is_appointed(text: str, name: Name, title_start: int) -> bool:
    """As in "named Ada Ferris interim president"."""
    is_before = 0 < title_start - name.span.end < 40 and _AS_WHAT.fullmatch(text, name.span.end, title_start)
    return bool(is_before) and comes_after(text, name.span.start, *APPOINTING)


def _is_possessive(word: Word) -> bool:
    return fold(word.text).endswith("'s")


def _name(text: str, run: list[Word]) -> Name:
    span = Span(run[0].span.start, run[-1].span.end - (2 if _is_possessive(run[-1]) else 0))
    before = text[max(0, span.start - 4) : span.start].rstrip(" (")
    opens_sentence = not before or before[-1] in '.?!:"“‘'
    return Name(
        span.of(text), span, tuple(run), doubtful=len(run) == 1 and opens_sentence and not _is_possessive(run[0])
    )
