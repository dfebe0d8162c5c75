"""Asking the Wayback Machine to save a source's page, so that a copy exists outside the newsroom."""

from verification.access import require_role
from verification.errors import Conflict
from verification.history.sources import SourceDeeds
from verification.models import Job, Role, Source, User
from verification.selectors.disclosure import why_not_disclose
from verification.services.changes import changing, record
from verification.services.jobs import enqueue, new_job
from verification.services.source_contents import catch_up


def ask_to_save(user: User, source: Source) -> None:
    require_role(user, Role.CHECKER)
    with changing(source.story_id) as story:
        catch_up(source)
        if reason := why_not_disclose(source):
            raise Conflict(reason)
        record(user, SourceDeeds.ARCHIVING_ASKED(source=source), story=story)
        enqueue(story, [new_job(Job.Kind.ARCHIVE_SOURCE, story, source=source)])
