import uuid

from django.db import models
from django.urls import reverse

from verification.engine.claim import Skipped
from verification.models.documents import StoredDocument, story_folder
from verification.models.library import Workspace
from verification.models.people import User
from verification.models.stored import from_json


class Story(models.Model):
    """`version` is the one that the claims refer to. A newer one takes its place once its claims are found."""

    class Kind(models.TextChoices):
        DRAFT = "draft"
        STATEMENT = "statement"

    kind = models.CharField(max_length=16, choices=Kind, default=Kind.DRAFT)
    title = models.CharField(max_length=300)
    public_id = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    owner = models.ForeignKey(User, models.PROTECT, related_name="own_stories")
    members = models.ManyToManyField(User, related_name="stories")
    assignee = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="+")
    workspaces = models.ManyToManyField(Workspace, blank=True, related_name="stories")
    version = models.ForeignKey("Version", models.SET_NULL, null=True, related_name="+")
    deadline = models.DateTimeField(null=True, blank=True)
    embargo_until = models.DateTimeField(null=True, blank=True)
    without_second_reader = models.BooleanField(default=False, db_default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    # A statement's own details, and the editor's last word on it.
    speaker = models.CharField(max_length=200, blank=True)
    said_on = models.DateField(null=True, blank=True)
    said_where = models.CharField(max_length=2000, blank=True)
    rating = models.CharField(max_length=100, blank=True)
    conclusion = models.TextField(blank=True)

    class Meta:
        verbose_name_plural = "stories"

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("story", args=[self.pk])

    @property
    def is_statement(self) -> bool:
        return self.kind == self.Kind.STATEMENT

    @property
    def draft(self) -> "Version":
        """`version`, which is null only while the story is being made or deleted."""
        assert self.version is not None
        return self.version


class Version(StoredDocument):
    story = models.ForeignKey(Story, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=2000, blank=True)
    added_by = models.ForeignKey(User, models.PROTECT, related_name="+")
    skipped_json = models.JSONField(default=list)

    # Not stored: set on the row that is handed back when what was sent is there already.
    was_known = False

    class Meta(StoredDocument.Meta):
        ordering = ["number"]
        constraints = [models.UniqueConstraint("story", "number", name="one_version_of_each_number")]

    def __str__(self) -> str:
        return f"Version {self.number}"

    @property
    def folder(self) -> str:
        return story_folder(self.story_id)

    @property
    def is_in_another_language(self) -> bool:
        return self.document.metadata.language not in (None, "en")

    @property
    def skipped(self) -> list[Skipped]:
        return from_json(self.skipped_json, list[Skipped])
