"""The least that has to change in a draft for it to say what a fix says."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from verification.engine.document import Span

_WORD = re.compile(r"[$£€]?\w+(?:[.,'’]\w+)*%?|\S")
_TYPOGRAPHY = str.maketrans("‘’“”–—", "''\"\"--")
# A claim's closing stop belongs to the sentence around it, whether or not the fix was typed with one.
_CLOSING = ".,;: "
# "She" or "the former mayor" may give way to a name that a fix corrects. More would be the loss of another fact.
MOST_WORDS_GIVEN_UP = 3


@dataclass(frozen=True, order=True, slots=True)
class Edit:
    """`text` takes the place of `span`. Either may be empty."""

    span: Span
    text: str

    def clashes_with(self, other: "Edit") -> bool:
        return self != other and (self.span.overlaps(other.span) or self.span.start == other.span.start)


def edits_for(draft: str, claim: Span, fix: str, *, starting_points: Sequence[str]) -> list[Edit] | None:
    """The edits to the draft, or None if the fix changes words that are not in it.

    A fix is typed over one of `starting_points`: the draft's words, or the claim as it is checked, which may spell out
    a pronoun or be half of a sentence. Only what the fix changed in the nearest of them is carried into the draft.
    """
    drafted, fix = claim.of(draft).rstrip(_CLOSING), fix.rstrip(_CLOSING)
    base = max((text.rstrip(_CLOSING) for text in starting_points), key=lambda text: _matcher(text, fix).ratio())
    wanted = differences(base, fix)
    for own in differences(base, drafted):
        if own in wanted:
            continue
        if not any(own.span.overlaps(edit.span) for edit in wanted):
            wanted.append(own)
        elif not 0 < len(re.findall(r"\w+", own.text)) <= MOST_WORDS_GIVEN_UP:
            return None
    return [Edit(edit.span.shifted(claim.start), edit.text) for edit in differences(drafted, applied(base, wanted))]


def is_made(fix: str, *, to: str, now: str) -> bool:
    """Whether words that once read `to` have every change that the fix asked for, perhaps among others."""
    return edits_for(now, Span(0, len(now)), fix, starting_points=[to]) == []


def differences(old: str, new: str) -> list[Edit]:
    """Word by word. The style of a quotation mark or a dash is no difference."""
    before, after = (list(_WORD.finditer(text)) for text in (old, new))
    edits = []
    for step, start, end, first, last in _matcher(old, new).get_opcodes():
        if step != "equal":
            gone, put = _with_spaces(old, before, start, end), _with_spaces(new, after, first, last)
            edits.append(_trimmed(old, gone, put.of(new)))
    return edits


def applied(text: str, edits: Iterable[Edit]) -> str:
    pieces, done = [], 0
    for edit in sorted(edits):
        pieces += [text[done : edit.span.start], edit.text]
        done = max(done, edit.span.end)
    return "".join([*pieces, text[done:]])


def _matcher(old: str, new: str) -> "SequenceMatcher[str]":
    before, after = (
        [unicodedata.normalize("NFKC", word).translate(_TYPOGRAPHY) for word in _WORD.findall(text)]
        for text in (old, new)
    )
    # A claim that starts in the middle of a sentence is typed with a capital.
    if before and after and before[0][0].islower() and after[0] == before[0].capitalize():
        after[0] = before[0]
    return SequenceMatcher(None, before, after, autojunk=False)


def _with_spaces(text: str, words: Sequence[re.Match[str]], start: int, end: int) -> Span:
    """All that lies between the two words that stay."""
    return Span(words[start - 1].end() if start else 0, words[end].start() if end < len(words) else len(text))


def _trimmed(old: str, gone: Span, put: str) -> Edit:
    """Without the spaces that both have at either end."""
    start, end = gone.start, gone.end
    if old[start:end][:1].isspace() and put[:1].isspace():
        start, put = end - len(old[start:end].lstrip()), put.lstrip()
    if old[start:end][-1:].isspace() and put[-1:].isspace():
        end, put = start + len(old[start:end].rstrip()), put.rstrip()
    return Edit(Span(start, end), put)
