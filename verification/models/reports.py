"""Sign-offs and what was published. Each holds its report whole, so it opens whatever becomes of the story."""

import uuid

from django.db import models
from django.urls import reverse
from django.utils import timezone

from verification.models.documents import story_folder
from verification.models.people import User
from verification.models.stories import Story


def _archive_path(instance: "Report", filename: str) -> str:
    return f"{story_folder(instance.story_id)}/{uuid.uuid4().hex}"


class ReportManager(models.Manager["Report"]):
    def get_queryset(self) -> models.QuerySet["Report"]:
        return super().get_queryset().defer("signed_json")


class Report(models.Model):
    """One sign-off, for the story's members. Only `voided_at` ever changes.

    `signed_json` is the JSON export and `file` the ZIP, byte for byte.
    """

    story = models.ForeignKey(Story, models.CASCADE, related_name="reports")
    number = models.PositiveIntegerField()
    signed_by = models.ForeignKey(User, models.PROTECT, related_name="+")
    signed_at = models.DateTimeField()
    fingerprint = models.CharField(max_length=64)
    voided_at = models.DateTimeField(null=True, blank=True)
    signed_json = models.TextField()
    file = models.FileField(upload_to=_archive_path)

    objects = ReportManager()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint("story", "number", name="one_report_of_each_number")]

    def __str__(self) -> str:
        return f"Report {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("report", args=[self.story_id, self.number])


class Publication(models.Model):
    """One version at a public address. Only `withdrawn_at` ever changes, and it outlives its story.

    `protects` holds the ids of the sources, and the keys of the contacts, that were confidential when it was published.
    """

    public_id = models.UUIDField()
    number = models.PositiveIntegerField()
    report = models.OneToOneField(Report, models.SET_NULL, null=True, blank=True, related_name="publication")
    published_at = models.DateTimeField()
    withdrawn_at = models.DateTimeField(null=True, blank=True)
    protects = models.JSONField(default=list)
    signed_json = models.TextField()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint("public_id", "number", name="one_publication_of_each_number")]

    def __str__(self) -> str:
        return f"Version {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("publication", args=[self.public_id, self.number])


class PublicKey(models.Model):
    """The public half of each key that the desk has signed with. The last is the present one."""

    hex = models.CharField(max_length=64)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.hex


class RemovedConfidence(models.Model):
    """The names of a confidential source that was removed from a story. Its reports go on protecting them."""

    story = models.ForeignKey(Story, models.CASCADE, related_name="removed_confidences")
    names_json = models.JSONField()

    def __str__(self) -> str:
        return f"A former source of story {self.story_id}"


class SendBack(models.Model):
    """An editor's refusal to sign off. It stands until the next sign-off."""

    story = models.ForeignKey(Story, models.CASCADE, related_name="send_backs")
    by = models.ForeignKey(User, models.PROTECT, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    comment = models.TextField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.comment
