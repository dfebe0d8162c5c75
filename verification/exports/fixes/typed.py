"""Edits made in a draft's own Markdown or plain text, around its links, notes and emphasis."""

import re
from collections.abc import Sequence

from verification.engine.document import Span
from verification.exports.escaping import markdown_text
from verification.exports.fixes.edits import Edit
from verification.exports.fixes.places import Places
from verification.formats.markdown import FRONT_MATTER

_HIDDEN = "\0"
_MARKUP = f"{_HIDDEN}*_`[]<>#\\"
# A link's target, a note's mark and an HTML tag may hold a sentence's words, and are no part of it.
_NOT_PROSE = re.compile(
    r"(?<=\])(?:\((?:[^()\n]|\([^()\n]*\))*\)|\[[^\[\]\n]*\])|"
    r"\[\^[^\[\]\s]+\]|</?[a-z]+(?: [^<>]*)?>"
)


class TypedDraft:
    def __init__(self, draft: str, source: str, *, is_markdown: bool) -> None:
        self._source, self._is_markdown = source, is_markdown
        prose = _prose_of(source) if is_markdown else source
        self._places = Places(draft, prose, _MARKUP if is_markdown else "")

    def in_the_source(self, claim: Span, edits: Sequence[Edit]) -> list[Edit] | None:
        """The same edits, as edits of the source. None if any has no sure place."""
        placed = self._places.place(claim, edits)
        if placed is None:
            return None
        cuts = [Edit(self._with_its_escape(span), "") for each in placed for span in each.gone]
        return cuts + [Edit(Span(each.at, each.at), self._escaped(each.text)) for each in placed if each.text]

    def _with_its_escape(self, span: Span) -> Span:
        is_escaped = self._is_markdown and self._source[span.start - 1 : span.start] == "\\"
        return Span(span.start - is_escaped, span.end)

    def _escaped(self, text: str) -> str:
        return text.replace(text.strip(), markdown_text(text), 1) if self._is_markdown else text


def _prose_of(markdown: str) -> str:
    """As long as the source, with all hidden that the draft's text does not come from."""
    front = FRONT_MATTER.match(markdown)
    head, body = markdown[: front.end() if front else 0], markdown[front.end() if front else 0 :]
    # Front matter gives the draft its headline, unless the body has one.
    unread = r".+" if re.search(r"^# ", body, re.MULTILINE) else r"(?m)^(?!title|headline).+"
    return re.sub(unread, _hidden, head) + _NOT_PROSE.sub(_hidden, body)


def _hidden(match: re.Match[str]) -> str:
    return _HIDDEN * len(match[0])
