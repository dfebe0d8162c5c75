"""Walks a page's tree and sets down its paragraphs and tables."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import dropwhile

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString, PageElement

from verification.engine.document import BlockKind
from verification.engine.lexicon import word_set
from verification.formats.builder import CELL_SEPARATOR
from verification.formats.html.footnotes import NOTE_NAME, Footnotes, short_text
from verification.formats.html.outline import Item, Outline, Region
from verification.formats.html.panels import Panels, is_panel_title
from verification.formats.html.pictures import pictured, spoken_text, text_beside
from verification.formats.html.roles import Role, role_of
from verification.formats.html.styles import Look, Styles, attribute
from verification.formats.html.tables import holds_data, read_rows
from verification.formats.inline import Linked, Mark, Piece, plain
from verification.formats.parts import NoteBody
from verification.formats.raised import as_cents, as_exponent, is_mark
from verification.formats.references import marks_for

UNREAD_TAGS = word_set("""
    annotation audio button canvas datalist embed iframe input link map meta object rp rt script select style svg
    template textarea title video xml
""")
BLOCK_TAGS = word_set("""
    address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption figure footer
    form h1 h2 h3 h4 h5 h6 header hgroup hr html legend li main menu nav ol p pre section summary table tbody td tfoot
    th thead tr ul
""")
INLINE_TAGS = word_set("""
    a abbr acronym b bdi bdo big cite code data del dfn em font i img ins kbd mark nobr q ruby s samp small span
    strike strong sub sup time tt u var wbr
""")
KINDS = {
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6"), BlockKind.HEADING),
    "li": BlockKind.LIST_ITEM,
    "blockquote": BlockKind.QUOTE,
    "pre": BlockKind.CODE,
}
ROLE_KINDS = {Role.CAPTION: BlockKind.CAPTION, Role.CORRECTION: BlockKind.CORRECTION}
CITATION = re.compile(r"\[\d{1,3}\]")
BACKLINK = re.compile(r"[\W\d]{0,6}|\[?[a-z]{1,2}\d?\]?|back|return", re.IGNORECASE)
BRACKETED_MARKS = re.compile(r"(\[[^\[\]]{1,30}\],? ?)+|[,;–-]|: ?[\d, –-]+")
SMALL_PART = re.compile(r"\b(?:num|numerator)\b|cents\b|decimals?\b|fraction\b")
FRACTION_BAR = re.compile(r"[⁄/](?! ?[^\W\d])")
CELL_ROLES = word_set("cell columnheader gridcell rowheader")
INLINE_NOTE = re.compile(r"(?:foot|side|margin)-?note")
LINE_BREAK = "\n"
STRUCK_NOTICE = "Struck-out text was left out."


def outline_of(soup: BeautifulSoup) -> Outline:
    outline = Outline()
    _Walker(outline, Styles(soup), Footnotes(soup), Panels(soup)).walk(soup)
    return outline


@dataclass(frozen=True, slots=True)
class _Context:
    """What the enclosing elements mean for the text inside them."""

    block: Tag
    kind: BlockKind = BlockKind.PARAGRAPH
    url: str | None = None


@dataclass(frozen=True, slots=True)
class _Frame:
    children: Iterator[PageElement]
    context: _Context
    on_exit: Callable[[], None] | None = None


class _Walker:
    def __init__(
        self, outline: Outline, styles: Styles, footnotes: Footnotes, panels: Panels, *, in_note: bool = False
    ) -> None:
        self.outline = outline
        self.styles = styles
        self.footnotes = footnotes
        self.panels = panels
        self.in_note = in_note
        self.pieces: list[Piece] = []
        self.has_words = False
        self.number: int | None = None
        self.counters: dict[int, int] = {}

    def walk(self, root: Tag) -> None:
        context = _Context(root)
        stack = [_Frame(iter(root.children), context, lambda: self._end_paragraph(context))]
        while stack:
            frame = stack[-1]
            node = next(frame.children, None)
            if node is None:
                stack.pop()
                if frame.on_exit:
                    frame.on_exit()
            elif isinstance(node, Tag):
                if inner := self._enter(node, frame.context):
                    stack.append(inner)
            elif type(node) is NavigableString:  # its subclasses are comments, doctypes and the like
                self._text(str(node), frame.context)

    def _enter(self, element: Tag, context: _Context) -> _Frame | None:
        look = self._look_of(element)
        if self._read_whole(element, look, context):
            return None
        if Look.STRUCK in look:
            self.outline.notices.append(STRUCK_NOTICE)
            return None
        role = Role.HIDDEN if Look.HIDDEN in look else role_of(element)
        if element.name == "a" and self._read_mark(element):
            return None
        if element.name == "a" and element.has_attr("href"):
            context = replace(context, url=attribute(element, "href"))
        if Look.RAISED not in look and self._is_block(element, role, context):
            return self._enter_block(element, role, context)
        if role is Role.HIDDEN or _is_inline_furniture(element, role, look):
            return None
        if Look.RAISED in look:
            start = len(self.pieces)
            return _Frame(iter(element.children), context, lambda: self._raise(start))
        if self.has_words and (gap := _gap_before(element)):
            self.pieces.append(gap)
        return _Frame(iter(element.children), context)

    def _look_of(self, element: Tag) -> Look:
        look = self.styles.look_of(element)
        return look & ~Look.HIDDEN if Look.HIDDEN in look and self.panels.can_be_opened(element) else look

    def _read_whole(self, element: Tag, look: Look, context: _Context) -> bool:
        """Whether nothing inside the element is left to read."""
        if element.name == "br":
            self._line_break(context)
        elif not look & (Look.HIDDEN | Look.STRUCK) and (text := self._stand_in(element, look, context)):
            self._text(text, context)
        else:
            return (element.name in UNREAD_TAGS and not is_panel_title(element)) or self.footnotes.is_body(element)
        return True

    def _stand_in(self, element: Tag, look: Look, context: _Context) -> str | None:
        """What a reader sees in place of the element's own text: a picture, the top of a fraction, or cents."""
        is_small = Look.RAISED in look or element.name == "small" or SMALL_PART.search(attribute(element, "class"))
        if is_small and (digits := short_text(element) or "")[-1:].isdigit() and not element.find("a"):
            after = text_beside(element.next_siblings)
            if digits.isdecimal() and FRACTION_BAR.match(after):
                return f" {digits}"
            if cents := as_cents(plain(self.pieces[-4:]), digits, after):
                return cents
        text = pictured(element, context.block, opens_block=not self.has_words)
        return f" {text} " if text and element.name in BLOCK_TAGS else text

    def _is_block(self, element: Tag, role: Role | None, context: _Context) -> bool:
        """A span with a role, or an element of the site's own making, is a block unless it stands in a sentence."""
        if element.name in BLOCK_TAGS:
            return True
        in_sentence = self.has_words or context.block.name in ("p", "td", "th") or context.block.name in KINDS
        return not in_sentence and (role is not None or (element.name not in INLINE_TAGS and ":" not in element.name))

    def _enter_block(self, element: Tag, role: Role | None, outer: _Context) -> _Frame:
        self._end_paragraph(outer)
        start = len(self.outline.items)
        kind = KINDS.get(element.name) or (role and ROLE_KINDS.get(role)) or outer.kind
        context = _Context(element, outer.kind if outer.kind is BlockKind.CORRECTION else kind, outer.url)
        if (tab := self.panels.tab_of(element)) and (title := short_text(tab)):
            self.outline.items.append(Item(element, BlockKind.CAPTION, [title]))
        if element.name == "li":
            self.number = self._number_of(element)

        def close() -> None:
            self._end_paragraph(context)
            if len(self.outline.items) > start:
                self.outline.regions.append(Region(element, role, start, len(self.outline.items)))

        if element.name == "table" and not self.in_note and holds_data(element):
            self._table(element)
            return _Frame(iter(()), context, close)
        return _Frame(iter(element.children), context, close)

    def _number_of(self, item: Tag) -> int | None:
        if item.parent is None or item.parent.name != "ol":
            return None
        start = attribute(item.parent, "start")[:6]
        number = self.counters.get(id(item.parent), int(start) if start.isdecimal() else 1)
        self.counters[id(item.parent)] = number + 1
        return number

    def _table(self, table: Tag) -> None:
        for caption in table.find_all("caption", recursive=False):
            self.outline.items.append(Item(caption, BlockKind.CAPTION, self._content_of(caption)))
        rows = read_rows(table, self._content_of, lambda row: not self._look_of(row) & (Look.HIDDEN | Look.STRUCK))
        pieces = [piece for row in rows for cell in row for piece in (*cell.content, " ")]
        self.outline.items.append(Item(table, BlockKind.TABLE_ROW, pieces, rows=rows))

    def _content_of(self, element: Tag, *, in_note: bool = False) -> list[Piece]:
        """A cell or a note as one paragraph. The items of a list are set apart, so that their figures do not fuse."""
        if not in_note and self.styles.look_of(element) & (Look.HIDDEN | Look.STRUCK):
            return []
        inner = Outline(notes=self.outline.notes, notices=self.outline.notices)
        _Walker(inner, self.styles, self.footnotes, self.panels, in_note=in_note).walk(element)
        pieces: list[Piece] = []
        for item in inner.visible_items():
            separator = "; " if item.kind is BlockKind.LIST_ITEM else LINE_BREAK
            pieces += (separator, *item.pieces) if pieces else item.pieces
        return pieces or [spoken_text(element)]

    def _read_mark(self, link: Tag) -> bool:
        """Whether the link is a note's mark or its way back, and so no part of the text."""
        href, label = attribute(link, "href"), short_text(link)
        if self.in_note:
            return href.startswith("#") and label is not None and bool(BACKLINK.fullmatch(label) or "↩" in label)
        if note := self.footnotes.cited_by(link):
            if note.key not in self.outline.notes:
                self.outline.notes[note.key] = NoteBody(
                    _without_label(self._content_of(note.element, in_note=True)), note.kind
                )
            self.pieces.append(Mark(note.key))
            return True
        if label and CITATION.fullmatch(label) and href and not href.startswith("#") and self.has_words:
            self._cite(href)
            return True
        return False

    def _cite(self, url: str) -> None:
        """A mark that links straight to its source. One that was pasted without its note leads nowhere."""
        if not NOTE_NAME.match(url.partition("#")[2]):
            self.outline.notes[url] = NoteBody([Linked(url, url)])
            self.pieces.append(Mark(url))

    def _raise(self, start: int) -> None:
        """Replaces the pieces from `start` on by what they mean as raised text."""
        raised = self.pieces[start:]
        del self.pieces[start:]
        kept = _as_raised(plain(self.pieces[-3:])[-20:], plain(raised))
        self.pieces += [kept] if kept else marks_for(plain(raised))
        for piece in raised:
            if isinstance(piece, Mark):
                self.pieces.append(piece)
            elif isinstance(piece, Linked) and not kept and piece.url.startswith("http"):
                self._cite(piece.url)

    def _text(self, text: str, context: _Context) -> None:
        if context.kind is not BlockKind.CODE:
            text = text.replace(LINE_BREAK, " ")
        self.pieces.append(Linked(text, context.url) if context.url else text)
        self.has_words = self.has_words or bool(text.strip())

    def _line_break(self, context: _Context) -> None:
        """Two in a row end the paragraph."""
        previous = next((piece for piece in reversed(self.pieces[-4:]) if piece == LINE_BREAK or plain([piece])), None)
        if previous == LINE_BREAK:
            self._end_paragraph(context)
        else:
            self.pieces.append(LINE_BREAK)

    def _end_paragraph(self, context: _Context) -> None:
        if self.has_words:
            self.outline.items.append(Item(context.block, context.kind, self.pieces, self.number))
            self.number = None
        elif self.outline.items and not self.outline.items[-1].rows:
            self.outline.items[-1].pieces += (piece for piece in self.pieces if isinstance(piece, Mark))
        self.pieces, self.has_words = [], False


def _gap_before(element: Tag) -> str:
    """A style sheet sets these apart from the words before them."""
    if attribute(element, "role") in CELL_ROLES:
        return CELL_SEPARATOR
    return " " if element.has_attr("popover") or INLINE_NOTE.search(attribute(element, "class")) else ""


def _as_raised(before: str, raised: str) -> str:
    """An exponent stays raised, a note's mark goes, and other text never joins the digits before it."""
    if exponent := as_exponent(before, raised):
        return exponent
    if is_mark(raised) or BRACKETED_MARKS.fullmatch(raised):
        return ""
    return f" {raised}" if raised[:1].isdigit() else raised


def _is_inline_furniture(element: Tag, role: Role | None, look: Look) -> bool:
    """Such as "[edit]" and "[citation needed]". Other words inside a sentence stay, whatever their class."""
    return role is Role.FURNITURE and (Look.RAISED in look or (short_text(element) or "[").startswith("["))


def _without_label(pieces: list[Piece]) -> list[Piece]:
    """Without the arrow that leads back from a note to its marks."""
    return list(dropwhile(lambda piece: plain([piece]) in ("", "^", "↑"), pieces))
