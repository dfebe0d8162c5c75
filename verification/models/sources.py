from hashlib import sha256

from django.db import models

from verification.engine.document import Metadata
from verification.engine.evidence import Provenance, SourceProfile, SourceType, Standing
from verification.errors import Reason
from verification.models.documents import StoredDocument, story_folder
from verification.models.library import LibraryDocument
from verification.models.people import User
from verification.models.stored import choices, from_json
from verification.models.stories import Story

NO_TEXT_SHA256 = sha256(b"").hexdigest()


class Source(models.Model):
    """`snapshot` is the newest one. With none, the source is unavailable if it has a `reason`, or else on its way."""

    class Kind(models.TextChoices):
        LINK = "link"
        SEARCH_RESULT = "search_result"
        UPLOAD = "upload"
        PASTED = "pasted"
        CALL_NOTE = "call_note"
        LIBRARY = "library"

    story = models.ForeignKey(Story, models.CASCADE, related_name="sources")
    kind = models.CharField(max_length=16, choices=Kind)
    provenance = models.CharField(max_length=16, choices=choices(Provenance))
    url = models.TextField(blank=True)
    name = models.CharField(max_length=500, blank=True)
    library_document = models.ForeignKey(LibraryDocument, models.SET_NULL, null=True, blank=True, related_name="+")
    added_by = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    # Copied from the newest snapshot, so that a verdict needs no join. `final_url` is `url` after redirects.
    snapshot = models.ForeignKey("Snapshot", models.SET_NULL, null=True, blank=True, related_name="+")
    final_url = models.TextField(blank=True)
    metadata_json = models.JSONField(default=dict)
    reason = models.CharField(max_length=32, choices=choices(Reason), blank=True)
    problem = models.TextField(blank=True)

    type = models.CharField(max_length=16, choices=choices(SourceType), default=SourceType.OTHER.value)
    type_fixed = models.BooleanField(default=False)
    standing = models.CharField(max_length=32, choices=choices(Standing), default=Standing.ORDINARY.value)
    origin = models.TextField(blank=True)
    origin_reason = models.TextField(blank=True)
    origin_fixed = models.BooleanField(default=False)

    # A source with an alias is confidential: the public sees the alias and nothing else.
    alias = models.CharField(max_length=200, blank=True)
    # Someone was asked, and said that it may be named although it comes from a confidential source's person.
    on_the_record = models.BooleanField(default=False, db_default=False)

    # The copy that the Wayback Machine saved when a checker asked, and why the last request gave none.
    archive_url = models.TextField(blank=True, default="", db_default="")
    archive_problem = models.TextField(blank=True, default="", db_default="")

    # Not stored: set on the row that is handed back when what was sent is there already.
    was_known = False

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.title

    @property
    def metadata(self) -> Metadata:
        return from_json(self.metadata_json, Metadata)

    @property
    def title(self) -> str:
        return self.metadata_json.get("title") or self.name or self.url

    @property
    def is_pending(self) -> bool:
        return self.snapshot_id is None and not self.reason

    @property
    def kept_file(self) -> "Snapshot | None":
        """What was uploaded, where it has given no text or has yet to be read."""
        return None if self.snapshot_id else self.snapshots.last()

    @property
    def is_handed_in(self) -> bool:
        return self.kind in (self.Kind.UPLOAD, self.Kind.PASTED, self.Kind.CALL_NOTE)

    @property
    def is_confidential(self) -> bool:
        return bool(self.alias)

    @property
    def profile(self) -> SourceProfile:
        return SourceProfile(
            key=str(self.pk),
            title=self.title,
            url=self.final_url or self.url or None,
            link=self.url or self.name,
            type=SourceType(self.type),
            metadata=self.metadata,
            standing=Standing(self.standing),
            provenance=Provenance(self.provenance),
            origin=self.origin,
            origin_reason=self.origin_reason,
            origin_fixed=self.origin_fixed,
        )


class Snapshot(StoredDocument):
    """Never changed. `url` is where the bytes came from in the end; `supplied_by` is set where a person gave them."""

    source = models.ForeignKey(Source, models.CASCADE, related_name="snapshots")
    url = models.TextField(blank=True)
    supplied_by = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="+")

    class Meta(StoredDocument.Meta):
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.sha256

    @property
    def folder(self) -> str:
        return story_folder(self.source.story_id)
