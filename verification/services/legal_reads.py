"""An editor's request for a legal read, and its outcome."""

from django.core.exceptions import PermissionDenied
from django.utils import timezone

from verification.access import require_role
from verification.errors import BadInput, Conflict
from verification.history.contacts import LegalDeeds
from verification.models import LegalRead, Notice, Role, Story, User
from verification.selectors.legal_reads import latest_read, sentences_to_read
from verification.services import typed_text
from verification.services.changes import changing, record
from verification.services.notices import notify


def ask_for_read(user: User, story: Story, reader: User, *, question: str = "") -> LegalRead:
    require_role(user, Role.EDITOR)
    if not reader.is_active:
        raise BadInput(f"{reader} can no longer sign in.", field="reader")
    with changing(story.pk) as story:
        if (read := latest_read(story)) and not read.outcome:
            raise Conflict(f"{read.reader} has already been asked. Withdraw that request first.")
        if not sentences_to_read(story):
            raise Conflict("No claim is flagged, so there is nothing to read. Flag those that need it first.")
        record(user, LegalDeeds.ASKED(reader=reader), story=story)
        notify([reader], Notice.Kind.LEGAL_READ, story, by=user)
        return story.legal_reads.create(asked_by=user, reader=reader, question=typed_text.note(question, "question"))


def withdraw_request(user: User, story: Story) -> None:
    require_role(user, Role.EDITOR)
    with changing(story.pk) as story:
        _awaited(story).delete()
        story.notices.filter(kind=Notice.Kind.LEGAL_READ).delete()
        record(user, LegalDeeds.WITHDRAWN(), story=story)


def may_finish(user: User, read: LegalRead) -> bool:
    """An editor enters the advice of a lawyer who read the page in print."""
    return user.pk == read.reader_id or user.is_editor


def finish_read(user: User, story: Story, outcome: str, *, advice: str = "") -> LegalRead:
    with changing(story.pk) as story:
        read = _awaited(story)
        if not may_finish(user, read):
            raise PermissionDenied("Only the reader or an editor may record the outcome.")
        missing = "Say what has to change." if outcome == LegalRead.Outcome.CHANGES_NEEDED else None
        read.outcome, read.advice = outcome, typed_text.note(advice, "advice", missing=missing)
        read.finished_by, read.finished_at, read.sentences = user, timezone.now(), sentences_to_read(story)
        read.save()
        record(user, LegalDeeds.FINISHED(outcome=outcome, advice=read.advice), story=story)
        story.notices.filter(kind=Notice.Kind.LEGAL_READ).delete()
        notify([read.asked_by], Notice.Kind.LEGAL_READ_DONE, story, by=user)
        return read


def _awaited(story: Story) -> LegalRead:
    read = latest_read(story)
    if read is None or read.outcome:
        raise Conflict("No legal read is waiting.")
    return read
