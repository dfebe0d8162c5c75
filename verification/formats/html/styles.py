"""The little of CSS that changes what a reader sees: hidden, struck-out and raised text."""

import re
from contextlib import suppress
from enum import Flag, auto

from bs4 import BeautifulSoup, Tag
from soupsieve import SelectorSyntaxError

from verification.engine.lexicon import word_set


class Look(Flag):
    PLAIN = 0
    HIDDEN = auto()
    STRUCK = auto()
    RAISED = auto()


TAG_LOOKS = {"del": Look.STRUCK, "s": Look.STRUCK, "strike": Look.STRUCK, "sup": Look.RAISED, "noscript": Look.HIDDEN}
DECLARATIONS = (
    (
        re.compile(
            r"(?<![\w-])(display ?: ?none|visibility ?: ?hidden"
            r"|font-size ?: ?0(px|pt)? ?(;|$)|mso-hide ?: ?all|(left|text-indent) ?: ?-\d{4})"
        ),
        Look.HIDDEN,
    ),
    (re.compile(r"text-decoration(-line)? ?:[^;]{0,40}line-through"), Look.STRUCK),
    (re.compile(r"vertical-align ?: ?super"), Look.RAISED),
)
HIDING_CLASSES = word_set("""
    a-offscreen d-none element-invisible hidden hide invisible is-hidden offscreen screen-reader-only
    screen-reader-text show-for-sr sr-only u-hidden visually-hidden visuallyhidden
""")
# "hidden md:block" and "d-none d-lg-block" are shown on all but the narrowest screens.
SHOWN_WHEN_WIDE = re.compile(r"\b(sm|md|lg|xl)[:-](block|flex|grid|inline|table)")
SIMPLE_SELECTOR = re.compile(r"\w*([.#][\w-]+)")
STRIKING_CLASSES = word_set("line-through strike strikethrough text-decoration-line-through")
# ".panel.active" and "input:checked ~ .panel" say how a click shows what ".panel" hides.
OPENED = re.compile(r"[.:](?:is-)?(?:active|open|opened|expanded|selected|checked|target)(?![\w-])")
NAME = re.compile(r"[.#][\w-]+")
# Each of these is a search of the whole page.
MOST_STRIKING_RULES = 20
COMMENT = re.compile(r"/\*.*?(\*/|\Z)", re.DOTALL)


def attribute(element: Tag, name: str) -> str:
    return str(element.attrs.get(name) or "")


class Styles:
    """Knows the page's own style sheets, as far as their rules hold on every screen. Only simple ones can hide."""

    def __init__(self, soup: BeautifulSoup) -> None:
        self.rules: dict[str, Look] = {}
        self.shown: set[str] = set()
        self.striking: list[str] = []
        for sheet in soup.find_all("style"):
            if sheet.parent and sheet.parent.name != "noscript" and attribute(sheet, "media") in ("", "all", "screen"):
                self._read(COMMENT.sub("", sheet.string or ""))
        self.struck: set[int] = set()
        for selector in self.striking[:MOST_STRIKING_RULES]:
            with suppress(SelectorSyntaxError, NotImplementedError):  # such as "::before"
                self.struck.update(map(id, soup.select(selector)))

    def look_of(self, element: Tag) -> Look:
        look = Look.STRUCK if id(element) in self.struck else TAG_LOOKS.get(element.name, Look.PLAIN)
        if not element.attrs or element.name in ("html", "body"):
            return look  # a page that hides itself whole does so only until its scripts have run
        classes, style = attribute(element, "class"), attribute(element, "style").lower()
        selectors = [f"#{attribute(element, 'id')}", *(f".{name}" for name in classes.split())]
        for selector in self.rules.keys() & selectors:
            look |= self.rules[selector]
        if not HIDING_CLASSES.isdisjoint(classes.split()):
            look |= Look.HIDDEN
        if not STRIKING_CLASSES.isdisjoint(classes.split()):
            look |= Look.STRUCK
        if (
            look
            and element.name != "noscript"
            and (SHOWN_WHEN_WIDE.search(classes) or self.shown.intersection(selectors))
        ):
            look &= ~Look.HIDDEN
        if element.has_attr("hidden") and not _is_revealed(element):
            look |= Look.HIDDEN
        return look | _declared(style) if style else look

    def _read(self, sheet: str) -> None:
        depth = 0
        for rule in sheet.split("}"):
            *selectors, declarations = rule.split("{")
            depth += len(selectors)
            look = _declared(" ".join(declarations.lower().split())) if selectors else Look.PLAIN
            shows = "display" in declarations and Look.HIDDEN not in look
            for selector in selectors[-1].rpartition(";")[2].split(",") if selectors else ():
                self._add(selector.strip(), look if depth == 1 else Look.PLAIN, shows=shows)
            depth = max(0, depth - 1)

    def _add(self, selector: str, look: Look, *, shows: bool) -> None:
        simple = SIMPLE_SELECTOR.fullmatch(selector)
        if simple and look:
            self.rules[simple[1]] = self.rules.get(simple[1], Look.PLAIN) | look
        elif Look.STRUCK in look:
            self.striking.append(selector)
        elif shows and (simple or OPENED.search(selector)):
            self.shown.update(NAME.findall(OPENED.sub("", selector).rpartition(" ")[2]))


def _declared(declarations: str) -> Look:
    look = Look.PLAIN
    for pattern, meaning in DECLARATIONS:
        if pattern.search(declarations):
            look |= meaning
    return look


def _is_revealed(element: Tag) -> bool:
    """A folded section, or a part that React streams in hidden and shows at once."""
    return attribute(element, "hidden") == "until-found" or attribute(element, "id").startswith("S:")
