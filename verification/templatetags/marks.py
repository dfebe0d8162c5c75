"""Marked text. A long draft has thousands of pieces, which a template's loop draws several times more slowly.

Selections are counted from `data-start`, so a piece holds its text and nothing else.
"""

from collections.abc import Iterable

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from verification.engine.evidence import Group
from verification.selectors.review.draft import Paragraph, Stretch
from verification.selectors.review.entries import Entry
from verification.selectors.review.marking import Piece

register = template.Library()


@register.simple_tag
def draft_text(paragraphs: Iterable[Paragraph], query: str) -> SafeString:
    """`query` goes on each claim's address."""

    def inside(paragraph: Paragraph) -> SafeString:
        return _joined(
            html for one in paragraph.stretches for html in (_stretch(one), *(_pin(e, query) for e in one.ending))
        )

    return format_html_join("\n", '<p class="{}">{}</p>', ((one.kind, inside(one)) for one in paragraphs))


@register.simple_tag
def source_text(pieces: Iterable[Piece[str]]) -> SafeString:
    return _joined(
        format_html('<mark data-start="{}" class="{}">{}</mark>', piece.start, " ".join(piece.marks), piece.text)
        if piece.marks
        else format_html('<span data-start="{}">{}</span>', piece.start, piece.text)
        for piece in pieces
    )


def _stretch(stretch: Stretch) -> SafeString:
    doubt = f"doubt {stretch.doubt}" if stretch.doubt else "found" if stretch.is_in_parts else ""
    if not stretch.entries:
        return format_html('<span data-start="{}" class="{}">{}</span>', stretch.start, doubt, stretch.text)
    entry = stretch.entries[0]
    tone = Group.UNKNOWN if entry.unchecked else entry.tone
    return format_html(
        '<span data-start="{}" class="{}" data-entries="{}">{}</span>',
        stretch.start,
        _classes("marked", entry.state, tone, entry.is_settled and "resolved", doubt),
        " ".join(entry.key for entry in stretch.entries),
        stretch.text,
    )


def _pin(entry: Entry, query: str) -> SafeString:
    standing = "misworded" if entry.unchecked else entry.is_settled and f"resolved {entry.resolution}"
    wording = "What was checked differs from the draft" if entry.unchecked else entry.is_reworded and "Reworded"
    slip, decided = entry.has_conflict and "The draft disagrees with itself", f"Decided: {entry.decision}"
    title = ". ".join(_given(entry.finding, slip, entry.resolution and decided, wording))
    return format_html(
        '<a id="{}" data-stamp="{}" data-decision="{}" data-reason="{}" href="{}" class="{}" title="{}"'
        ' tabindex="-1"></a>',
        entry.key,
        entry.stamp,
        entry.decision,
        entry.skip_reason,
        entry.url + query,
        _classes("pin", entry.state, entry.tone, standing, entry.is_reworded and "reworded"),
        title,
    )


def _classes(*names: str | bool | None) -> str:
    return " ".join(_given(*names))


def _given(*texts: str | bool | None) -> list[str]:
    return [text for text in texts if isinstance(text, str) and text]


def _joined(parts: Iterable[SafeString]) -> SafeString:
    return SafeString("".join(parts))
