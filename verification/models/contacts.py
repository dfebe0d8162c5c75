"""The people and bodies to put claims to, and what else a checker keeps beside the claims."""

from django.db import models
from django.urls import reverse
from django.utils import timezone

from verification.models.claims import Claim
from verification.models.people import User
from verification.models.sources import Source
from verification.models.stories import Story


class OfClaims(models.Model):
    """It stays with each of its claims, and passes to those that take their place in a split or a merge."""

    story = models.ForeignKey(Story, models.CASCADE, related_name="%(class)s_set")
    claims = models.ManyToManyField(Claim, related_name="%(class)s_set")
    by = models.ForeignKey(User, models.PROTECT, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True
        ordering = ["pk"]


class Contact(models.Model):
    """One whom the draft names has no row until somebody notes something of them, so `key` is their address.

    `also_called` holds the draft's other names for them. With an `alias` they are confidential.
    """

    LONGEST_NAME = 200

    story = models.ForeignKey(Story, models.CASCADE, related_name="contacts")
    key = models.CharField(max_length=16)
    name = models.CharField(max_length=LONGEST_NAME)
    also_called = models.JSONField(default=list)
    details = models.TextField(blank=True)
    alias = models.CharField(max_length=200, blank=True)
    is_removed = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint("story", "key", name="one_contact_for_each_key")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("contact", args=[self.story_id, self.key])

    @property
    def names(self) -> list[str]:
        return [self.name, *self.also_called]


class Point(OfClaims):
    """A checker's say in whether a claim is put to a contact, and in what words. The latest counts.

    `wording` holds only while the claim's text is `worded_for`.
    """

    contact = models.ForeignKey(Contact, models.CASCADE, related_name="points")
    is_listed = models.BooleanField(default=True)
    wording = models.TextField(blank=True)
    worded_for = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.wording


class Attempt(models.Model):
    """One try at reaching a contact. If points were put to them, `call_note` has the answers."""

    class Means(models.TextChoices):
        PHONE = "phone"
        EMAIL = "email"
        MESSAGE = "message"
        LETTER = "letter"
        IN_PERSON = "in_person", "In person"

    contact = models.ForeignKey(Contact, models.CASCADE, related_name="attempts")
    by = models.ForeignKey(User, models.PROTECT, related_name="+")
    at = models.DateTimeField()
    means = models.CharField(max_length=16, choices=Means)
    note = models.TextField(blank=True)
    call_note = models.ForeignKey(Source, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["at", "pk"]

    def __str__(self) -> str:
        return self.get_means_display()


class PrivateNote(OfClaims):
    """Only its author ever sees it."""

    text = models.TextField()

    def __str__(self) -> str:
        return f"A note by {self.by}"


class NameCheck(models.Model):
    """A tick on the names page. `mark` is a hash of all that the draft gave of the name, so a change lifts it."""

    story = models.ForeignKey(Story, models.CASCADE, related_name="name_checks")
    mark = models.CharField(max_length=16)
    by = models.ForeignKey(User, models.PROTECT, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint("story", "mark", name="one_tick_for_each_name")]

    def __str__(self) -> str:
        return self.mark
