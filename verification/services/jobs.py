"""The job protocol. Rows are the truth; a Celery message only says that a queue has work."""

import json
import uuid
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from celery import current_app
from django.conf import settings
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from verification.config import CLAIMS_AT_ONCE
from verification.models import Claim, Job, Notice, Queue, Source, Story
from verification.selectors.breaker import broker_breaker
from verification.services.batches import copies, inserts
from verification.services.changes import changing
from verification.services.notices import tell_checking_ended

DRAIN_TASK = "factcheck.drain"
MOST_ATTEMPTS = 4

# How many jobs of each queue one process runs at once.
LANES = {Queue.FETCH: 24, Queue.JUDGE: CLAIMS_AT_ONCE}
_WAITS_ON_THE_NETWORK = (
    Job.Kind.FETCH_SOURCE,
    Job.Kind.ARCHIVE_SOURCE,
    Job.Kind.SEARCH,
    Job.Kind.WEBHOOK,
    Job.Kind.MAIL,
    Job.Kind.SECOND_READING,
)
# A slow second reader must not take the lanes that sources are fetched in.
SECOND_READINGS_AT_ONCE = 2


class LeaseLost(Exception):
    """The job went to another worker, or its subject was deleted. This attempt's result must be dropped."""


def new_job(
    kind: Job.Kind,
    story: Story | None,
    *,
    claim: Claim | None = None,
    source: Source | None = None,
    rank: int = 0,
    delay: float = 0,
    **options: Any,
) -> Job:
    queue = Queue.FETCH if kind in _WAITS_ON_THE_NETWORK else Queue.JUDGE
    due_at = timezone.now() + timedelta(seconds=delay)
    return Job(
        kind=kind, queue=queue, story=story, claim=claim, source=source, rank=rank, due_at=due_at, options=options
    )


@transaction.atomic(savepoint=False)
def enqueue(story: Story | None, wanted: Sequence[Job]) -> None:
    """Adds the jobs that are not already waiting. With a story, call it inside `changing`."""
    # Locked, so that no worker starts a waiting twin before it can see the caller's changes.
    kinds = {job.kind for job in wanted}
    twins = Job.objects.select_for_update().filter(story=story, state=Job.State.WAITING, kind__in=kinds)
    waiting = {_identity(job) for job in twins}
    added = [job for job in wanted if _identity(job) not in waiting]
    inserts(Job, added).write()
    for queue in Queue:
        if count := sum(job.queue == queue for job in added):
            transaction.on_commit(partial(wake, queue, count), robust=True)


@transaction.atomic(savepoint=False)
def enqueue_each(story: Story, kind: Job.Kind, claim_ids: Sequence[int]) -> None:
    """As `enqueue`, with a job for each claim, ranked in this order. Thousands hold the lock only briefly."""
    twins = story.jobs.select_for_update().filter(state=Job.State.WAITING, kind=kind)
    waiting, job = set(twins.values_list("claim", flat=True)), new_job(kind, story)
    added = [(pk, rank) for rank, pk in enumerate(claim_ids) if pk not in waiting]
    copies(job, ("claim", "rank"), added).write()
    transaction.on_commit(partial(wake, Queue(job.queue), len(added)), robust=True)


def notify(event: str, story: Story) -> None:
    """Tells the webhook, if there is one. The message holds nothing of the story but its id."""
    if settings.FACTCHECK_WEBHOOK_URL:
        message = {"id": str(uuid.uuid4()), "event": event, "story_id": story.pk, "at": timezone.now().isoformat()}
        enqueue(None, [new_job(Job.Kind.WEBHOOK, None, body=json.dumps(message))])


def wake(queue: Queue, jobs: int) -> None:
    """If the broker is down, a sweeper announces the waiting jobs when it is back."""
    for _ in range(min(jobs, LANES[queue])):
        broker_breaker.call(
            current_app.send_task, DRAIN_TASK, args=[queue.value], queue=queue.value, retry=False, expires=60
        )


def due(queue: Queue) -> QuerySet[Job]:
    return Job.objects.filter(queue=queue, state=Job.State.WAITING, due_at__lte=timezone.now())


def take(queue: Queue, *, beside: Collection[Job] = ()) -> Job | None:
    """The next job, now leased to the caller. Ranks count within a story, so a short story overtakes a long one.

    `beside` is what the caller is running. A job that kills its process uses up its neighbours' attempts too, so no two
    share a process for their last.
    """
    wanted = due(queue)
    for running in beside:
        # A twin would repeat the work, and the older of the two might store its result last.
        if running.queue == Queue.JUDGE or running.kind == Job.Kind.SECOND_READING:
            wanted = wanted.exclude(kind=running.kind, story=running.story_id, claim=running.claim_id)
    if sum(job.kind == Job.Kind.SECOND_READING for job in beside) >= SECOND_READINGS_AT_ONCE:
        wanted = wanted.exclude(kind=Job.Kind.SECOND_READING)
    if any(job.attempts >= MOST_ATTEMPTS for job in beside):
        wanted = wanted.filter(attempts__lt=MOST_ATTEMPTS - 1)
    while candidates := list(wanted.order_by("rank", "pk").values_list("pk", flat=True)[: LANES[queue]]):
        for pk in candidates:
            lease = uuid.uuid4()
            # Conditional, because other workers are reading the same candidates.
            changes = {"state": Job.State.RUNNING, "lease": lease, "due_at": _lease_end()}
            won = wanted.filter(pk=pk).update(attempts=F("attempts") + 1, **changes)
            if won and (job := Job.objects.filter(pk=pk, lease=lease).first()):
                return job
    return None


def renew(jobs: Collection[Job]) -> None:
    _held(*jobs).update(due_at=_lease_end())


def say(job: Job, progress: str) -> None:
    """Shows how a long job is getting on, and stops it if it is no longer wanted."""
    if not _held(job).update(problem=progress):
        raise LeaseLost


@contextmanager
def finishing(job: Job) -> Iterator[Story]:
    """The transaction in which a job writes its result, entered only if the attempt is still the caller's."""
    with changing(story_of(job).pk) as story:
        finish(job)
        yield story
        _tell_if_ended(story)


def finish(job: Job) -> None:
    """Earlier failures at the same work go with it."""
    if not _held(job).delete()[0]:
        raise LeaseLost
    subject = {"story_id": job.story_id, "claim_id": job.claim_id, "source_id": job.source_id}
    Job.objects.filter(state=Job.State.FAILED, kind=job.kind, options=job.options, **subject).delete()


def story_of(job: Job) -> Story:
    assert job.story is not None
    return job.story


def postpone(job: Job, problem: str, *, seconds: float = 0) -> None:
    """Tries again after a pause that doubles each time, or fails the job for all to see."""
    if job.attempts >= MOST_ATTEMPTS:
        _fail(job, problem)
        return
    pause = timedelta(seconds=max(seconds, 2 ** (job.attempts - 1)))
    _held(job).update(state=Job.State.WAITING, lease=None, problem=problem, due_at=timezone.now() + pause)


def hand_back(jobs: Collection[Job], *, seconds: float = 0) -> None:
    """For a worker that is shutting down, or a job whose turn has not come: the attempt does not count."""
    due_at = timezone.now() + timedelta(seconds=seconds)
    _held(*jobs).update(state=Job.State.WAITING, lease=None, due_at=due_at, attempts=F("attempts") - 1)


def recover_abandoned() -> None:
    """With no pause, since the lease was one."""
    problem = "The worker stopped in the middle of this job."
    abandoned = Job.objects.filter(state=Job.State.RUNNING, due_at__lt=timezone.now())
    abandoned.filter(attempts__lt=MOST_ATTEMPTS).update(state=Job.State.WAITING, lease=None, problem=problem)
    for job in abandoned.filter(attempts__gte=MOST_ATTEMPTS):
        _fail(job, problem)


def retry(jobs: QuerySet[Job]) -> None:
    """Starts the failed ones among them afresh."""
    jobs.filter(state=Job.State.FAILED).update(state=Job.State.WAITING, attempts=0, problem="", due_at=timezone.now())


def retry_failed(story_id: int) -> None:
    retry(Job.objects.filter(story_id=story_id))


@transaction.atomic
def _fail(job: Job, problem: str) -> None:
    # Under the story's lock, so that of two jobs that end together, one and only one is the last.
    story = Story.objects.select_for_update(no_key=True).filter(Q(pk=job.story_id)).first()
    if _held(job).update(state=Job.State.FAILED, lease=None, problem=problem, due_at=timezone.now()) and story:
        _tell_if_ended(story)


def _tell_if_ended(story: Story) -> None:
    if not story.jobs.exclude(state=Job.State.FAILED).exists():
        has_failed = story.jobs.exists()
        notify("story.failed" if has_failed else "story.ready", story)
        tell_checking_ended(story, Notice.Kind.FAILED if has_failed else Notice.Kind.CHECKED)


def _held(*jobs: Job) -> QuerySet[Job]:
    return Job.objects.filter(pk__in=[job.pk for job in jobs], lease__in=[job.lease for job in jobs])


def _lease_end() -> datetime:
    return timezone.now() + settings.FACTCHECK_LEASE


def _identity(job: Job) -> tuple[object, ...]:
    return job.kind, job.claim_id, job.source_id, tuple(sorted(job.options.items()))
