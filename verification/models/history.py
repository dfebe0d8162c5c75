from django.db import models
from django.utils import timezone

from verification.history import Deed
from verification.models.claims import Claim
from verification.models.people import User
from verification.models.stories import Story


class Done(models.Model):
    """A row that tells of a deed."""

    code = models.CharField(max_length=64)
    data = models.JSONField(default=dict)

    class Meta:
        abstract = True

    @property
    def deed(self) -> Deed:
        return Deed(self.code, self.data)

    @property
    def description(self) -> str:
        return str(self.deed)


class Event(Done):
    """Who did what. Without an actor the desk did it; without a story it concerns the whole desk. Never public."""

    story = models.ForeignKey(Story, models.CASCADE, null=True, blank=True, related_name="events")
    claim = models.ForeignKey(Claim, models.SET_NULL, null=True, blank=True, related_name="events")
    actor = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self.actor or 'The desk'} {self.description}"


class Receipt(models.Model):
    """The reply to a change, kept for whoever sends it again. `status` is null while the change is being made."""

    digest = models.CharField(max_length=64, unique=True)
    path = models.TextField()
    status = models.PositiveSmallIntegerField(null=True)
    location = models.TextField(blank=True)
    body = models.TextField(blank=True)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.digest
