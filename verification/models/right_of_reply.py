"""What was done about the claims that accuse someone or give private details."""

from django.db import models
from django.utils import timezone

from verification.engine.parties import Ground
from verification.models.contacts import Contact, OfClaims
from verification.models.people import User
from verification.models.stored import choices
from verification.models.stories import Story


class Flag(OfClaims):
    """One that a checker added. The desk's own are read from the draft, and have no rows."""

    contact = models.ForeignKey(Contact, models.CASCADE, related_name="flags")
    ground = models.CharField(max_length=16, choices=choices(Ground))

    def __str__(self) -> str:
        return f"{self.get_ground_display()}: {self.contact}"


class Exemption(OfClaims):
    """`covers` names the flags that the claim had. One that it gains later, as by a rewrite, is not exempt."""

    class Kind(models.TextChoices):
        LIFTED = "lifted"
        WAIVED = "waived"

    kind = models.CharField(max_length=16, choices=Kind)
    reason = models.TextField()
    covers = models.JSONField()

    def __str__(self) -> str:
        return f"{self.get_kind_display()} by {self.by}"


class Reply(OfClaims):
    """What was put to a contact, and what came of it.

    `covers` holds the accusing words that its claims had, and `sentences` the draft's sentences at the time.
    """

    class Outcome(models.TextChoices):
        WAITING = "waiting", "Waiting for an answer"
        ANSWERED = "answered"
        DECLINED = "declined", "Declined to comment"
        NO_ANSWER = "no_answer", "No answer by the deadline"

    # What a checker types.
    DETAILS = ("put", "put_at", "deadline", "outcome", "answer")

    contact = models.ForeignKey(Contact, models.CASCADE, related_name="replies")
    put = models.TextField()
    put_at = models.DateTimeField()
    deadline = models.DateTimeField()
    outcome = models.CharField(max_length=16, choices=Outcome, default=Outcome.WAITING)
    answer = models.TextField(blank=True)
    covers = models.JSONField(default=list)
    sentences = models.JSONField(default=list)

    class Meta(OfClaims.Meta):
        verbose_name_plural = "replies"

    def __str__(self) -> str:
        return self.get_outcome_display()

    @property
    def is_waiting(self) -> bool:
        return self.outcome == self.Outcome.WAITING

    @property
    def is_overdue(self) -> bool:
        return self.is_waiting and self.deadline < timezone.now()


class LegalRead(models.Model):
    """Until it has an `outcome`, its reader may open the story's legal page, member or not.

    `sentences` are those that were on that page when it was finished.
    """

    class Outcome(models.TextChoices):
        CLEARED = "cleared"
        CHANGES_NEEDED = "changes_needed", "Changes needed"

    story = models.ForeignKey(Story, models.CASCADE, related_name="legal_reads")
    asked_by = models.ForeignKey(User, models.PROTECT, related_name="+")
    asked_at = models.DateTimeField(default=timezone.now)
    reader = models.ForeignKey(User, models.PROTECT, related_name="legal_reads")
    question = models.TextField(blank=True)
    outcome = models.CharField(max_length=16, choices=Outcome, blank=True)
    advice = models.TextField(blank=True)
    finished_by = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="+")
    finished_at = models.DateTimeField(null=True, blank=True)
    sentences = models.JSONField(default=list)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Legal read by {self.reader}"
