"""A count against the list that follows it."""

import re
from collections.abc import Iterator

from verification.engine.clauses import DASH
from verification.engine.conflicts.clash import Kind, Slip
from verification.engine.conflicts.lines import AMOUNT, Line, pattern
from verification.engine.lexicon.conflicts import SOME_ONLY
from verification.engine.values.figure import Bound
from verification.engine.values.units import COUNT
from verification.engine.words import cue

_PLURAL = r"(?!(?:was|has|is|as|its|his|this|across)\b)(?:[\w-]+[^\Ws]s|\w+sses|\w*men|people|children|staff)\b"
_COUNT = rf"(?P<count>{AMOUNT})(?:\s[\w-]+){{0,2}}?\s{_PLURAL}"
_FURTHER = rf"(?:\s(?!{_PLURAL})(?:[\w'’-]+|⟦d\d+⟧)){{0,7}}?"
_ANY_ITEMS = pattern(rf"{_COUNT}{_FURTHER}(?::\s|\s\(|{DASH}|,?\snamely\s)(?P<items>[^:()—–]+?)(?:[)—–]|\s--?\s|\.?$)")
_NAME = r"(?-i:(?:the\s)?[A-Z][\w'’-]*(?:\s[A-Z][\w'’-]*){0,3})"
_NAMES = rf"(?P<items>{_NAME}(?:,\s{_NAME})*,?\sand\s{_NAME})"
_NAMED_FIRST = pattern(rf"^{_NAMES}\s(?:are|were)\sthe\s(?:only\s)?{_COUNT}")
_NAMED_ITEMS = pattern(rf"{_COUNT}(?:{_FURTHER}(?:\sas|\sare|\swere|\.\sThey\s(?:are|were))|,)\s{_NAMES}(?=[,.]|$)")
_AGE = re.compile(rf"(?<=[a-z]),\s{AMOUNT}(?=,|$)")
_AND = re.compile(r"(?:^|\s)(?:and|or|&)\s")
_NO_ITEM = pattern(r"(?:and\s)?(?:who|which|whose|where|that|of|both|all|with|but|he|she|they|it|we|one|not)\b")
_SOME_ONLY = cue(SOME_ONLY)
_LONGEST_ITEM, _LONGEST_LIST = 6, 15


def check(line: Line) -> Iterator[Slip]:
    match = _ANY_ITEMS.search(line.shape) or _NAMED_ITEMS.search(line.shape) or _NAMED_FIRST.match(line.shape)
    if not match or _SOME_ONLY.search(match[0]):
        return
    count, items = line.figure(match["count"]), _items(_AGE.sub("", match["items"]))
    if not items or count.unit != COUNT or count.bound is not Bound.EXACT or count.value > _LONGEST_LIST:
        return
    # Only the last "and" surely parts two items: another may be that of Trinidad and Tobago.
    fewest = len(items) + (not _AND.match(items[-1]))
    most = len(items) + sum(len(_AND.findall(item)) - bool(_AND.match(item)) for item in items)
    if not any(fewest <= figure.value <= most for figure in line.figures_in(line.shape[: match.end("count")])):
        named = f"{fewest}: {', '.join(items)}" if "⟦" not in "".join(items) else str(fewest)
        yield Slip(Kind.LIST_COUNT, count.text, f"The draft says “{count.text}”, but its list has {named}.")


def _items(listing: str) -> list[str]:
    """None unless it plainly is a list, of things that are each one."""
    items = [item.strip() for item in listing.split(";" if ";" in listing else ",")]
    entries = [entry for item in items for entry in _AND.split(item) if entry]
    cases = {re.sub(r"^[Tt]he\s(?=[A-Z])", "", entry)[:1].isupper() for entry in entries}
    are_short = ";" in listing or all(len(entry.split()) <= _LONGEST_ITEM for entry in entries)
    is_plain = are_short and len(cases) == 1 and not re.search(r"⟦[^d]|[\"“”]", listing)
    return items if is_plain and _AND.search(items[-1]) and not any(map(_NO_ITEM.match, items)) else []
