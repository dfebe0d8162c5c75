"""Taking published reports off their public addresses."""

from collections.abc import Iterable

from django.db import transaction
from django.utils import timezone

from verification.access import require_role
from verification.errors import Conflict
from verification.history.reports import ReportDeeds
from verification.models import Publication, Role, Story, User
from verification.services import typed_text
from verification.services.changes import record, void_sign_offs
from verification.services.jobs import notify


@transaction.atomic
def withdraw(user: User, versions: Iterable[Publication], reason: str) -> None:
    """`versions` are of one address. A sign-off goes with its report, so that the story can be published afresh."""
    require_role(user, Role.EDITOR)
    reason = typed_text.note(reason, "reason", missing="Say why the report is withdrawn.")
    wanted, now = list(versions), timezone.now()
    if not wanted:
        raise Conflict("This report has not been published.")
    story = Story.objects.select_for_update(no_key=True).filter(public_id=wanted[0].public_id).first()
    public = [v for v in wanted if Publication.objects.filter(pk=v.pk, withdrawn_at=None).update(withdrawn_at=now)]
    if not public:
        raise Conflict("This report has been withdrawn already.")
    for version in public:
        record(user, ReportDeeds.WITHDRAWN(path=version.get_absolute_url(), reason=reason), story=story)
    if story:
        void_sign_offs(story.pk, story.reports.filter(publication__in=public))
        notify("story.withdrawn", story)
