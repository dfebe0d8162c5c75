"""Other words for parts of a claim, and the way back from the edited claim to the writer's."""

from collections.abc import Iterable
from dataclasses import dataclass

from verification.engine.document import Span
from verification.engine.passages.passage import Passage
from verification.engine.words import replaced


@dataclass(frozen=True, slots=True)
class Edit:
    """Other words for a span of the claim. `aid` is arithmetic for the model to read, and `working` is for people."""

    span: Span
    words: str
    passages: tuple[Passage, ...] = ()
    aid: str = ""
    working: str = ""

    def applied_to(self, text: str) -> str:
        opens_sentence = self.span.start == 0 and text[:1].isupper()
        return replaced(text, self.span, self.words[:1].upper() + self.words[1:] if opens_sentence else self.words)


def with_edits(text: str, edits: Iterable[Edit]) -> str:
    for edit in sorted(edits, key=lambda edit: edit.span, reverse=True):
        text = edit.applied_to(text)
    return text


def before_edits(span: Span, edits: Iterable[Edit]) -> Span:
    """Where a word of the edited text came from. One that an edit put there stands for all that the edit replaced."""
    growth = 0
    for edit in sorted(edits, key=lambda edit: edit.span):
        start = edit.span.start + growth
        if span.end <= start:
            break
        if edit.words and span.start < start + len(edit.words):
            return edit.span
        growth += len(edit.words) - (edit.span.end - edit.span.start)
    return Span(max(0, span.start - growth), span.end - growth)
