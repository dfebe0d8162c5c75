"""Which claims took which others' place, by a split or a merge, and the threads that go with them."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from django.db.models import F

from verification.engine.words import terms_of
from verification.models import Claim, Message
from verification.services.claim_records import pass_records


def heirs_of(claim: Claim) -> list[Claim]:
    """The claims that stand in its place now, however often they were split or merged again."""
    family = _family(claim)
    return [family[pk] for pk in sorted(set(descendants(claim, family))) if not family[pk].replaced_by]


def replaced_with(claim: Claim) -> list[Claim]:
    """The claim, and the others whose place its heirs have taken."""
    family = _family(claim)
    line = set(descendants(claim, family))
    return [other for pk, other in family.items() if other == claim or (pk not in line and line & {*other.replaced_by})]


def descendants(claim: Claim, claims: Mapping[int, Claim]) -> Iterator[int]:
    for pk in claim.replaced_by:
        if pk in claims:
            yield pk
            yield from descendants(claims[pk], claims)


def pass_threads(leaving: Collection[int], coming: Sequence[Claim]) -> None:
    """Each message goes back to the claim that it was written on, or else to the one that shares most of its words."""
    pass_records(leaving, coming)
    for message in Message.objects.filter(claim__in=leaving) if coming else ():
        words = set(terms_of(message.text))
        heir = max(coming, key=lambda claim: (claim.pk == message.written_on_id, len(words & {*terms_of(claim.text)})))
        Message.objects.filter(pk=message.pk).update(claim=heir, written_on=message.written_on_id or message.claim_id)
        Claim.objects.filter(pk=heir.pk).update(edition=F("edition") + 1)


def _family(claim: Claim) -> dict[int, Claim]:
    return claim.story.claims.exclude(state=Claim.State.CUT).in_bulk() if claim.replaced_by else {claim.pk: claim}
