"""Notices by mail, in batches. A story is named by its number, since even its title is the draft's."""

from collections import Counter
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone

from verification.engine.phrasing import counted
from verification.models import Job, Notice, User
from verification.selectors.inbox import unread_of
from verification.services import jobs
from verification.services.work.notifying import BACKOFF

# Long enough for a run of queries to share a mail, and for someone at the desk to see them first.
GATHERING = timedelta(minutes=1)
# A desk whose mail is turned on does not send its backlog.
OLD_NEWS = timedelta(days=1)


def batch_notices() -> None:
    """Asks for a mail to each person who has unread notices, and has not had one lately."""
    if not settings.FACTCHECK_SENDS_MAIL:
        return
    now, pause = timezone.now(), settings.FACTCHECK_MAIL_PAUSE
    recent = Notice.objects.filter(at__gt=now - OLD_NEWS - pause)
    waiting = recent.filter(batched_at=None, is_read=False)
    ripe = waiting.filter(at__lte=now - min(GATHERING, pause)).values("to")
    lately_mailed = recent.filter(batched_at__gt=now - pause).values("to")
    for user in User.objects.filter(pk__in=ripe, is_active=True).exclude(pk__in=lately_mailed).exclude(email=""):
        with transaction.atomic():
            # Conditional, because every worker's sweeper does this.
            if waiting.filter(to=user).update(batched_at=now):
                jobs.enqueue(None, [jobs.new_job(Job.Kind.MAIL, None, user=user.pk, batch=now.isoformat())])


def send_mail(job: Job) -> None:
    user = User.objects.get(pk=job.options["user"])
    notices = list(unread_of(user).filter(batched_at=job.options["batch"]).select_related("by").order_by("pk"))
    try:
        if notices and user.is_active and user.email:
            user.email_user(f"{counted(len(notices), 'notice')} at {settings.FACTCHECK_DESK_NAME}", _body(notices))
    except OSError as error:
        problem = f"The mail server refused, or did not answer ({type(error).__name__}). Check EMAIL_URL."
        jobs.postpone(job, problem, seconds=BACKOFF**job.attempts)
    else:
        jobs.finish(job)


def _body(notices: list[Notice]) -> str:
    stories: dict[int, Counter[str]] = {}
    for notice in notices:
        due = f": {timezone.localtime(notice.deadline):%d %b, %H:%M %Z}" if notice.deadline else ""
        stories.setdefault(notice.story_id, Counter())[f"{notice}{due}"] += 1
    context = {
        "stories": [(pk, list(lines.items())) for pk, lines in stories.items()],
        "desk_name": settings.FACTCHECK_DESK_NAME,
        "address": settings.FACTCHECK_URL and settings.FACTCHECK_URL + reverse("inbox"),
    }
    return render_to_string("desk/notices_mail.txt", context)
