"""Where a piece of the draft stands in the characters of the file that it was read from."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from rapidfuzz import fuzz

from verification.engine.document import Span
from verification.exports.fixes.edits import Edit

# A sentence may differ a little from the file, where the desk took out a "[1]" or tidied a character.
LEAST_LIKENESS = 85
CELL_BORDER = "|"


@dataclass(frozen=True)
class Placed:
    """An edit in the file. What lies between the `gone` spans, such as a link's markup or a note's mark, stays."""

    gone: list[Span]
    at: int
    text: str
    # Whether the new text belongs with the character at `at`, and not with the one before.
    leads: bool


class Places:
    def __init__(self, draft: str, in_file: str, markup: str = "") -> None:
        """Spaces, cell borders and the characters in `markup` do not count in finding a piece."""
        self._draft, self._in_file = draft, in_file
        self._ignored = re.compile(rf"[\s{re.escape(CELL_BORDER + markup)}]")
        self._offsets = [offset for offset, character in enumerate(in_file) if not self._ignored.match(character)]
        self._solid = self._squeezed(in_file)

    def find(self, span: Span) -> Span | None:
        wanted = self._squeezed(span.of(self._draft))
        if not wanted:
            return None
        copies = [match.start() for match in re.finditer(re.escape(wanted), self._solid)]
        if copies:
            earlier = self._squeezed(self._draft[: span.start]).count(wanted) if len(copies) > 1 else 0
            start = copies[min(earlier, len(copies) - 1)]
            return self._span(start, start + len(wanted))
        near = fuzz.partial_ratio_alignment(wanted, self._solid, score_cutoff=LEAST_LIKENESS)
        return self._span(near.dest_start, near.dest_end) if near and near.dest_end else None

    def place(self, claim: Span, edits: Sequence[Edit]) -> list[Placed] | None:
        """The edits within one claim: all of them, or None if any has no sure place."""
        twins = self._twins(claim)
        placed = [self._place(edit, twins) for edit in edits]
        return None if None in placed else list(filter(None, placed))

    def _twins(self, claim: Span) -> dict[int, Span]:
        """For each of the claim's characters that the file has, what stands for it there."""
        found = self.find(claim)
        if found is None:
            return {}
        own = claim.of(self._draft)
        if self._squeezed(own) != self._squeezed(found.of(self._in_file)):
            # A near match is as long as the claim, so whatever the file has in it has pushed an end out.
            slack = len(own) * (100 - LEAST_LIKENESS) // 100
            found = Span(max(0, found.start - slack), found.end + slack)
        theirs = found.of(self._in_file)
        twins: dict[int, Span] = {}
        matcher = SequenceMatcher(None, re.sub(r"\s", " ", own), re.sub(r"\s", " ", theirs), autojunk=False)
        for step, start, end, first, last in matcher.get_opcodes():
            if step == "equal":
                twins |= {start + n: Span(first + n, first + n + 1) for n in range(end - start)}
            elif step == "replace" and not (own[start:end] + theirs[first:last]).isascii() and last - first <= 2:
                # One character written in another way: "m²", a ligature, or an accent of its own.
                twins |= dict.fromkeys(range(start, end), Span(first, last))
        return {claim.start + offset: twin.shifted(found.start) for offset, twin in twins.items()}

    def _place(self, edit: Edit, twins: dict[int, Span]) -> Placed | None:
        gone: list[Span] = []
        for offset in range(edit.span.start, edit.span.end):
            if twin := twins.get(offset):
                joins = gone and gone[-1].end >= twin.start
                gone.append(Span(gone.pop().start, twin.end) if joins else twin)
            elif not self._draft[offset].isspace():
                return None
        if gone:
            return Placed(gone, gone[-1].end, edit.text, leads=False)
        before, after = twins.get(edit.span.start - 1), twins.get(edit.span.end)
        if before and not (after and self._draft[edit.span.start - 1].isspace() and before.end != after.start):
            return Placed([], before.end, edit.text, leads=False)
        return Placed([], after.start, edit.text, leads=True) if after else None

    def _squeezed(self, text: str) -> str:
        return self._ignored.sub("", text)

    def _span(self, start: int, end: int) -> Span:
        return Span(self._offsets[start], self._offsets[end - 1] + 1)
