"""What people decided about a claim. No re-run writes to these tables."""

from django.db import models
from django.utils import timezone

from verification.engine.evidence import Verdict
from verification.engine.finding import Excerpt, Stance
from verification.engine.plain_words import DECISIONS, stance_label
from verification.models.claims import Claim
from verification.models.history import Done
from verification.models.people import User
from verification.models.sources import Snapshot, Source
from verification.models.stored import choices, from_json


class Decision(models.Model):
    by = models.ForeignKey(User, models.PROTECT, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    reason = models.TextField(blank=True)

    class Meta:
        abstract = True


class Override(Decision):
    """A reviewer's stance on one source, their own choice of excerpt from `snapshot`, or both."""

    claim = models.ForeignKey(Claim, models.CASCADE, related_name="overrides")
    source = models.ForeignKey(Source, models.CASCADE, related_name="overrides")
    stance = models.CharField(max_length=16, choices=choices(Stance), blank=True)
    snapshot = models.ForeignKey(Snapshot, models.CASCADE, null=True, blank=True, related_name="+")
    excerpt_json = models.JSONField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint("claim", "source", name="one_override_for_each_source")]

    def __str__(self) -> str:
        return stance_label(self.stance)

    @property
    def excerpt(self) -> Excerpt | None:
        return from_json(self.excerpt_json, Excerpt) if self.excerpt_json else None


class Grant(Decision):
    """A reviewer's word that one definitive primary source is enough for `verified`."""

    claim = models.OneToOneField(Claim, models.CASCADE, related_name="grant")

    def __str__(self) -> str:
        return self.reason


class Resolution(Decision):
    """`verdict` is the one that the reviewer saw; `wording` is a correction's new text."""

    class Kind(models.TextChoices):
        CONFIRMED = "confirmed"
        CORRECTED = "corrected"
        ALTERNATIVE_SOURCE = "alternative_source", "Alternative source"
        DISCARDED = "discarded"
        KEPT = "kept"
        FINDING_REJECTED = "finding_rejected", "Finding rejected"
        FALSE = "false"

    # Those that say the claim is right as it stands.
    PASSING = (Kind.CONFIRMED, Kind.ALTERNATIVE_SOURCE)

    claim = models.OneToOneField(Claim, models.CASCADE, related_name="resolution")
    kind = models.CharField(max_length=32, choices=Kind)
    wording = models.TextField(blank=True)
    verdict = models.CharField(max_length=16, choices=choices(Verdict), blank=True)

    def __str__(self) -> str:
        return DECISIONS[self.kind]


class Message(models.Model):
    """One entry in a claim's thread. A fix's `text` is the proposed wording for the draft's words in `replaces`."""

    class Kind(models.TextChoices):
        QUERY = "query"
        ANSWER = "answer"
        FIX = "fix"

    class Outcome(models.TextChoices):
        ACCEPTED = "accepted"
        DECLINED = "declined"

    claim = models.ForeignKey(Claim, models.CASCADE, related_name="messages")
    kind = models.CharField(max_length=16, choices=Kind)
    text = models.TextField()
    replaces = models.TextField(blank=True)
    # Set when a split or a merge moves the message, so that it can find its way back.
    written_on = models.ForeignKey(Claim, models.SET_NULL, null=True, blank=True, related_name="+")
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    # A query is settled by an answer, and a fix by its outcome.
    outcome = models.CharField(max_length=16, choices=Outcome, blank=True)
    settled_by = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.text

    @property
    def is_open(self) -> bool:
        return self.kind != self.Kind.ANSWER and self.settled_by_id is None


class Step(Done):
    """Something that a reviewer can undo. `before` and `after` hold what people had said of each claim it touched.

    `after` is emptied when one of those claims is reopened: the step can then no longer be undone. For what
    never can be, such as a message, both are empty.
    """

    claim = models.ForeignKey(Claim, models.CASCADE, related_name="+")
    by = models.ForeignKey(User, models.CASCADE, related_name="+")
    before = models.JSONField()
    after = models.JSONField()

    def __str__(self) -> str:
        return self.description
