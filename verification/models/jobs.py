from django.db import models
from django.utils import timezone

from verification.models.claims import Claim
from verification.models.sources import Source
from verification.models.stories import Story


class Queue(models.TextChoices):
    FETCH = "fetch"
    JUDGE = "judge"


class Job(models.Model):
    """Work still to do. The row is deleted in the transaction that writes its result.

    `due_at` is when a waiting job may start, or when a running job's lease ends. The lowest `rank` goes first.
    A story is being checked for as long as it has jobs; a job without a story is the whole desk's.
    """

    class Kind(models.TextChoices):
        FIND_CLAIMS = "find_claims", "Finding the claims"
        FETCH_SOURCE = "fetch_source", "Fetching a source"
        ARCHIVE_SOURCE = "archive_source", "Having a page archived"
        GROUP_SOURCES = "group_sources", "Grouping the sources"
        JUDGE_CLAIM = "judge_claim", "Judging a claim"
        SECOND_READING = "second_reading", "Asking the second reader"
        SEARCH = "search", "Searching"
        WEBHOOK = "webhook", "Sending a webhook"
        MAIL = "mail", "Sending mail"
        INDEX_LIBRARY = "index_library", "Indexing the library"

    class State(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        FAILED = "failed"

    kind = models.CharField(max_length=32, choices=Kind)
    queue = models.CharField(max_length=16, choices=Queue)
    story = models.ForeignKey(Story, models.CASCADE, null=True, blank=True, related_name="jobs")
    claim = models.ForeignKey(Claim, models.CASCADE, null=True, blank=True, related_name="jobs")
    source = models.ForeignKey(Source, models.CASCADE, null=True, blank=True, related_name="jobs")
    options = models.JSONField(default=dict)

    state = models.CharField(max_length=16, choices=State, default=State.WAITING)
    rank = models.IntegerField(default=0)
    due_at = models.DateTimeField(default=timezone.now)
    attempts = models.PositiveIntegerField(default=0)
    lease = models.UUIDField(null=True, blank=True)
    problem = models.TextField(blank=True)

    class Meta:
        indexes = [models.Index(fields=["queue", "state", "rank"], name="next_job")]

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"


class Heartbeat(models.Model):
    """A worker's sign of life on one queue."""

    worker = models.CharField(max_length=300)
    queue = models.CharField(max_length=16, choices=Queue)
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint("worker", "queue", name="one_heartbeat_for_each_queue")]

    def __str__(self) -> str:
        return self.worker
