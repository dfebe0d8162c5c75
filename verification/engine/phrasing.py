"""Small pieces of English for the sentences that explain a verdict."""

from collections.abc import Iterable

from verification.engine.addresses import host_of
from verification.engine.evidence import SourceProfile

# A list longer than this is summed up as "and 3 more".
MOST_LISTED = 3
LONGEST_NAME = 60


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[str], link: str = "and") -> str:
    """ "a, b and c", each once."""
    distinct = list(dict.fromkeys(items))
    if len(distinct) > MOST_LISTED + 1:
        distinct = [*distinct[:MOST_LISTED], f"{len(distinct) - MOST_LISTED} more"]
    return f" {link} ".join(filter(None, (", ".join(distinct[:-1]), *distinct[-1:])))


def shortened(text: str, length: int) -> str:
    """On one line, cut at a word."""
    line = " ".join(text.split())
    return line if len(line) <= length else line[:length].rsplit(" ", 1)[0].rstrip(",;:") + "…"


def source_name(source: SourceProfile) -> str:
    name = source.metadata.publisher or host_of(source.url).removeprefix("www.") or source.title
    return shortened(name, LONGEST_NAME)
