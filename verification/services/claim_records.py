"""Keeps flags, replies, points and private notes with a claim when others take its place."""

from collections.abc import Collection, Sequence

from verification.models import Claim, Exemption, Flag, Point, PrivateNote, Reply

_TABLES = (Flag, Exemption, Reply, Point, PrivateNote)


def has_records(claim: Claim) -> bool:
    return any(table.objects.filter(claims=claim).exists() for table in _TABLES)


def pass_records(leaving: Collection[int], coming: Sequence[Claim]) -> None:
    """Each goes to all of the coming claims, unless it has been with one of them before, and so goes back."""
    for table in _TABLES if leaving and coming else ():
        for row in table.objects.filter(claims__in=leaving).exclude(claims__in=coming).distinct():
            row.claims.add(*coming)
