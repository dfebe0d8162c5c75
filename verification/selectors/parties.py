"""Whom each claim of a draft names and accuses. The draft is read once for each version."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from threading import Lock

from cachetools import LRUCache, cached

from verification.engine.parties import Appearance, Concern, Kind, Reading, read_parties
from verification.models import Claim, Version

# The stories that a desk has in hand at once.
REMEMBERED = 64


@cached(LRUCache(REMEMBERED), key=lambda version: version.file.name, lock=Lock())
def reading_of(version: Version) -> Reading:
    return read_parties(version.document)


def appearances_in(claim: Claim, reading: Reading) -> list[Appearance]:
    """Where a sentence makes several claims, its speaker has a part in all, and anyone in those that name them."""
    first = bisect_right(reading.appearances, claim.start, key=lambda each: each.sentence.end)
    last = bisect_left(reading.appearances, claim.end, key=lambda each: each.sentence.start)
    return [
        each
        for each in reading.appearances[first:last]
        if each.party.kind is not Kind.PLACE
        and (each.speaks or each.span.overlaps(claim.span) or any(name in claim.text for name in each.party.spellings))
    ]


def concerns_in(claim: Claim, reading: Reading) -> Sequence[Concern]:
    first, last = (bisect_left(reading.concerns, at, key=lambda c: c.span.start) for at in (claim.start, claim.end))
    return reading.concerns[first:last]
