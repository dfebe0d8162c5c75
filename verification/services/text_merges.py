"""Two people's edits of one text."""

from difflib import SequenceMatcher

# Lines `start` to `end` of the earlier text, and what took their place.
Hunk = tuple[int, int, list[str]]


def merged(base: str, *, mine: str, theirs: str) -> str:
    """Both sets of changes, line by line. Where both changed the same lines, mine stand."""
    lines, own = base.splitlines(), hunks(base, mine)
    others = [hunk for hunk in hunks(base, theirs) if not any(_touch(hunk, each) for each in own)]
    for start, end, replacement in sorted(own + others, reverse=True):
        lines[start:end] = replacement
    return "\n".join(lines)


def hunks(old: str, new: str) -> list[Hunk]:
    before, after = old.splitlines(), new.splitlines()
    found: list[Hunk] = []
    # Blank lines are too common to say where a paragraph went.
    for _, start, end, first, last in SequenceMatcher(lambda line: not line, before, after, False).get_opcodes():
        if end - start == last - first:
            found += [(at, at + 1, [line]) for at, line in enumerate(after[first:last], start) if line != before[at]]
        else:
            found.append((start, end, after[first:last]))
    return found


def _touch(one: Hunk, other: Hunk) -> bool:
    return one == other or (one[0] < other[1] and other[0] < one[1])
