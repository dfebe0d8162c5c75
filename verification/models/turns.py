"""Whose turn it is: who checks which claims, and what each person has been told."""

from django.db import models
from django.urls import reverse
from django.utils import timezone

from verification.models.claims import Claim
from verification.models.people import User
from verification.models.stories import Story


class Assignment(models.Model):
    """Without `to`, the claim is the story's assignee's. A claim without a row is newer than the last assigning."""

    claim = models.OneToOneField(Claim, models.CASCADE, related_name="assignment")
    to = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return f"Claim {self.claim_id} to {self.to}"


class Notice(models.Model):
    """An entry in someone's inbox. It holds no text, so that what is mailed of it cannot give a story away."""

    class Kind(models.TextChoices):
        """Each label follows the name of whoever did it."""

        ASSIGNED = "assigned", "assigned the story to you"
        CLAIMS_ASSIGNED = "claims_assigned", "assigned claims to you"
        QUERY = "query", "sent you a query"
        ANSWER = "answer", "answered"
        FIX = "fix", "proposed a fix"
        FIX_ACCEPTED = "fix_accepted", "accepted a fix, which is now to be applied"
        FIX_DECLINED = "fix_declined", "declined a fix"
        CORRECTION = "correction", "corrected or cut a claim, which is now to be changed in the draft"
        SENT_BACK = "sent_back", "sent the story back"
        CHECKED = "checked", "has checked the draft, and it is ready for review"
        FAILED = "failed", "could not finish checking the story"
        READY = "ready", "finds the story ready for sign-off"
        DEADLINE = "deadline", "reminds you that the deadline is near"
        LEGAL_READ = "legal_read", "asked you for a legal read"
        LEGAL_READ_DONE = "legal_read_done", "finished the legal read"

    to = models.ForeignKey(User, models.CASCADE, related_name="notices")
    kind = models.CharField(max_length=32, choices=Kind)
    story = models.ForeignKey(Story, models.CASCADE, related_name="notices")
    claim = models.ForeignKey(Claim, models.CASCADE, null=True, blank=True, related_name="+")
    by = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="+")
    # The one that a reminder is of.
    deadline = models.DateTimeField(null=True, blank=True)
    at = models.DateTimeField(default=timezone.now, db_index=True)
    is_read = models.BooleanField(default=False)
    # Those that went into one mail share it.
    batched_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["-pk"]
        constraints = [models.UniqueConstraint("to", "story", "deadline", name="one_reminder_of_each_deadline")]

    def __str__(self) -> str:
        return f"{self.by or 'The desk'} {self.get_kind_display()}"

    def get_absolute_url(self) -> str:
        if self.claim_id:
            return reverse("claim", args=[self.story_id, self.claim_id])
        page = reverse(_PAGES.get(self.kind, "story"), args=[self.story_id])
        return f"{page}?show=mine" if self.kind == self.Kind.CLAIMS_ASSIGNED else page


_PAGES: dict[str, str] = {
    Notice.Kind.SENT_BACK: "sign_off",
    Notice.Kind.READY: "sign_off",
    Notice.Kind.LEGAL_READ: "legal_read",
    Notice.Kind.LEGAL_READ_DONE: "legal_read",
}
