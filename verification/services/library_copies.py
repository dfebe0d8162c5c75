"""A story keeps its own copy of each library document that it rests on. These keep the copies true."""

from collections.abc import Iterable
from datetime import timedelta

from django.db.models import Exists, OuterRef
from django.utils import timezone

from verification.history.sources import LibraryDeeds
from verification.models import Event, Job, LibraryDocument, Report, Source, Story, User, Workspace
from verification.services.changes import changing, record
from verification.services.job_requests import recheck_soon
from verification.services.snapshots import copy_from_library
from verification.services.source_removals import drop_source

IN_PROGRESS_FOR = timedelta(days=30)
# Documents come in batches, which should cost a story one check.
GATHERING_SECONDS = 5


def renew_copies(document: LibraryDocument, actor: User | None) -> None:
    for source in _copies_of(document):
        with changing(source.story_id) as story:
            source.refresh_from_db()
            if copy_from_library(source, document):
                record(actor, LibraryDeeds.COPY_REPLACED(source=source), story=story)
                recheck_soon(story)


def drop_copies(document: LibraryDocument, actor: User | None) -> None:
    for source in _copies_of(document):
        with changing(source.story_id) as story:
            record(actor, LibraryDeeds.COPY_REMOVED(source=source), story=story)
            drop_source(story, source)


def recheck_stories_in_progress(workspaces: Iterable[Workspace | int]) -> None:
    """For new documents. They take nothing from a story that is signed off, or that has been put aside."""
    is_signed_off = Exists(Report.objects.filter(story=OuterRef("pk"), voided_at=None))
    is_in_progress = Exists(Event.objects.filter(story=OuterRef("pk"), at__gt=timezone.now() - IN_PROGRESS_FOR))
    is_queued = Exists(Job.objects.filter(story=OuterRef("pk"), kind=Job.Kind.GROUP_SOURCES, state=Job.State.WAITING))
    stories = Story.objects.filter(is_in_progress, ~is_signed_off, ~is_queued, workspaces__in=workspaces)
    for story_id in stories.order_by("pk").values_list("pk", flat=True).distinct():
        with changing(story_id) as story:
            recheck_soon(story, delay=GATHERING_SECONDS)


def _copies_of(document: LibraryDocument) -> list[Source]:
    """In the stories' order, so that two changes take their locks in the same order."""
    return list(Source.objects.filter(library_document=document).order_by("story_id"))
