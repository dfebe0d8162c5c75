"""What a reader is told about the way a file was read."""

from collections.abc import Sequence

TRACKED_CHANGES = "Tracked changes were read as accepted."
NOT_ENGLISH = (
    "This draft is not in English, the only language that the desk reads. It may miss claims, and its verdicts "
    "cannot be relied on."
)
STRUCK_OUT = "Hidden or struck-out text was left out."
MOST_NAMED = 10


def some_of(places: Sequence[int | str]) -> str:
    more = f" and {len(places) - MOST_NAMED:,} more" if len(places) > MOST_NAMED else ""
    return ", ".join(map(str, places[:MOST_NAMED])) + more
