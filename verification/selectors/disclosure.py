"""Whether anything of a source may be told to a service outside the desk."""

from django.db.models import Q

from verification.errors import Reason
from verification.fetch.wayback import is_plainly_private
from verification.models import Source
from verification.selectors.same_person import in_doubt


def is_guarded(source: Source) -> bool:
    """What is confidential in any story is so in all, and so is whatever else seems to come from its person."""
    is_the_same = Q(pk=source.pk)
    if source.snapshot:
        is_the_same |= Q(snapshots__text_sha256=source.snapshot.text_sha256)
    if source.url:
        is_the_same |= Q(url=source.url)
    return Source.objects.exclude(alias="").filter(is_the_same).exists() or source in in_doubt(source.story)


def why_not_disclose(source: Source) -> str:
    """Why its address may not go to the Wayback Machine. Blank if it may."""
    if not source.url:
        return "Only a web page has an address to give to the Wayback Machine."
    if is_guarded(source):
        return "A confidential source's address is never given to the Wayback Machine."
    if source.reason == Reason.BLOCKED_ADDRESS or is_plainly_private(source.url):
        return "This address is private or holds a key, so it is never given to the Wayback Machine."
    return ""
