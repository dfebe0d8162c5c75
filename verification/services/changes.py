"""What every change to a story does: it waits its turn, it is written down, and it may void or call for a sign-off."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from verification.errors import Conflict
from verification.history import Deed
from verification.history.reports import ReportDeeds
from verification.models import Claim, Event, Job, Queue, Report, Story, User
from verification.selectors.evidence import stale_copies_in
from verification.selectors.fingerprint import fingerprint_of
from verification.services.notices import mark_heeded, tell_if_ready


@contextmanager
def changing(story_id: int) -> Iterator[Story]:
    """A transaction that holds the story's lock. Read again, inside it, whatever the change depends on."""
    with transaction.atomic():
        story = Story.objects.select_for_update(no_key=True).filter(pk=story_id).first()
        if story is None:
            raise Conflict("This story has been deleted.")
        yield story
        _void_outdated_sign_off(story_id)
        tell_if_ready(story_id)


def record(actor: User | None, deed: Deed, *, story: Story | None = None, claim: Claim | None = None) -> Event:
    story_id = claim.story_id if claim else story.pk if story else None
    event = Event.objects.create(actor=actor, code=deed.code, data=deed.data, story_id=story_id, claim=claim)
    if actor and story_id:
        mark_heeded(event)
    return event


def record_of_claims(story_id: int, deeds: Mapping[int, Deed]) -> None:
    """What the desk did to each of many claims, by the claim's id, in one query."""
    Event.objects.bulk_create(
        Event(story_id=story_id, claim_id=pk, code=deed.code, data=deed.data) for pk, deed in deeds.items()
    )


def void_sign_offs(story_id: int, reports: QuerySet[Report]) -> bool:
    """Whether any still stood. Only while it is signed off may a story rest on library documents that have gone."""
    if not reports.filter(voided_at=None).update(voided_at=timezone.now()):
        return False
    if stale_copies_in(story_id).exists():
        Job.objects.create(kind=Job.Kind.GROUP_SOURCES, queue=Queue.JUDGE, story_id=story_id)
    return True


def _void_outdated_sign_off(story_id: int) -> None:
    standing = Report.objects.filter(story=story_id, voided_at=None)
    if standing.exists() and void_sign_offs(story_id, standing.exclude(fingerprint=fingerprint_of(story_id))):
        record(None, ReportDeeds.VOIDED(), story=Story(pk=story_id))
