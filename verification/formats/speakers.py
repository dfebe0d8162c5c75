"""Finds the speakers' turns in a transcript of any format."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from verification.engine.document import Block, BlockKind, Span
from verification.engine.lexicon import word_set

TIME = r"\d{1,2}:\d\d(?::\d\d)?"
NAME = r"[^\W\d_][\w.'’-]{0,30}(?: [\w.'’&-]{1,30}){0,5}"
LABEL = re.compile(
    rf"(?:>> ?)?(?:[\[(]?(?P<before>{TIME})[\])]?(?: -)? )?(?P<name>{NAME})"
    rf"(?P<role>, [^:\n!?]{{1,70}}?| \([^\d()\n][^()\n]{{0,60}}\))?"
    rf"(?: ?[\[(](?P<after>{TIME})[\])])?:(?:\s|$)"
)
# As transcription services print it: the name and time on one line, the words on the next.
LABEL_LINE = re.compile(rf"(?P<name>{NAME}):? [\[(]?(?P<after>{TIME})[\])]?:?$")
PARTICLES = word_set("al bin da de del der di la le of the van von")
NOT_SPEAKERS = word_set("""
    abstract address advertisement also analysis answer attendees author authors background breaking by caption
    categories category cc chart conclusion conclusions contact correction cost credit credits data date duration
    e-mail email example exclusive fax fig figure findings from image important item location materials method methods
    more name note notes opinion page part phone photo photograph photos picture pictures place posted present price
    published question re read related result results review see section sent source sources status step subject
    summary table tags tel time tip title to topic total transcript update updated url video warning watch website
    what when where who why
""")
# In a transcript most paragraphs begin with a speaker; in an article with a few labels, hardly any do.
LEAST_LABELLED_SHARE = 0.15
# Speakers take the floor again. The labels of a fact sheet ("Director:", "Pages:") do not.
LEAST_TURNS_EACH = 1.5
SPOKEN = (BlockKind.PARAGRAPH, BlockKind.LIST_ITEM, BlockKind.QUOTE)


@dataclass(frozen=True)
class Label:
    name: str
    timestamp: str | None

    @property
    def is_unmistakable(self) -> bool:
        return bool(self.timestamp) or self.name.isupper()


def speaker_label(line: str) -> Label | None:
    match = LABEL.match(line) or LABEL_LINE.match(line)
    if not match:
        return None
    words = match["name"].split()
    if words[0].lower() in NOT_SPEAKERS or words[-1].lower() in NOT_SPEAKERS:
        return None
    if any(word[0].islower() and word not in PARTICLES for word in words):
        return None
    return Label(match["name"], match["after"] or match.groupdict().get("before"))


def with_turns(text: str, blocks: Sequence[Block]) -> tuple[Block, ...]:
    """A turn lasts until the next label or heading. "HASKETT" is given the full name that was printed earlier."""
    lines = [line for block in blocks for line in _split_at_labels(text, block)]
    labels = [speaker_label(line.span.of(text).partition("\n")[0]) if line.kind in SPOKEN else None for line in lines]
    if not _is_transcript(labels):
        return tuple(blocks)
    full_names = _full_names(label.name for label in labels if label)
    turns, current = [], None
    for line, label in zip(lines, labels, strict=True):
        current = label or (current if line.kind in SPOKEN else None)
        if current:
            speaker = full_names.get(current.name, current.name)
            line = replace(line, kind=BlockKind.TURN, speaker=speaker, timestamp=current.timestamp)
        turns.append(line)
    return tuple(turns)


def _split_at_labels(text: str, block: Block) -> Iterator[Block]:
    start = position = block.span.start
    for line in block.span.of(text).split("\n") if block.kind in SPOKEN else ():
        if position > start and speaker_label(line):
            yield replace(block, span=Span(start, position - 1))
            start = position
        position += len(line) + 1
    yield replace(block, span=Span(start, block.span.end))


def _is_transcript(labels: Sequence[Label | None]) -> bool:
    found = [label for label in labels if label]
    if not found or len(found) < LEAST_LABELLED_SHARE * len(labels):
        return False
    if all(label.is_unmistakable for label in found):
        return len(found) > 1 or len(labels) <= 3
    counts = Counter(label.name.split()[-1].lower() for label in found)
    unlabelled, someone_returns = len(labels) - len(found), len(found) > len(counts)
    is_an_exchange = unlabelled <= max(1, len(found) / 2) if someone_returns else unlabelled <= 1 and len(found) < 4
    return len(counts) > 1 and (len(found) >= LEAST_TURNS_EACH * len(counts) or is_an_exchange)


def _full_names(names: Iterator[str]) -> dict[str, str]:
    """Each surname that only one speaker bears, with that speaker's name."""
    bearers: dict[str, set[str]] = {}
    for name in names:
        if " " in name:
            bearers.setdefault(name.split()[-1], set()).add(name)
    return {surname: min(full) for surname, full in bearers.items() if len(full) == 1}
