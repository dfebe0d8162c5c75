"""What versions, snapshots and library documents share: the bytes as they came, and what was read from them."""

import uuid
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached
from django.core.files import File
from django.db import models
from django.utils import timezone

from verification.engine.document import Document
from verification.formats.detection import recording_type
from verification.formats.file import OPENING_BYTES, Bytes, opened, sha256_of
from verification.models.stored import from_json, to_json

# Room for a story with the most sources allowed, each of them a long article.
CACHED_CHARACTERS = 20_000_000


def cached_size(document: Document) -> int:
    return min(len(document.text), CACHED_CHARACTERS)


def story_folder(story_id: int) -> str:
    """All of a story's files are kept together, so that none can be missed when it is deleted."""
    return f"stories/{story_id}"


def unfinished_folder(story_id: int, source_id: int) -> str:
    """What OCR or transcription has made of a source so far."""
    return f"{story_folder(story_id)}/unfinished/{source_id}"


def _unique_path(instance: "StoredDocument", filename: str) -> str:
    # A file's own name may be confidential, so it stays out of the storage.
    return f"{instance.folder}/{uuid.uuid4().hex}"


class StoredDocumentManager(models.Manager[Any]):
    def get_queryset(self) -> models.QuerySet[Any]:
        return super().get_queryset().defer("content")


class StoredDocument(models.Model):
    file = models.FileField(upload_to=_unique_path)
    content_type = models.CharField(max_length=200, blank=True)
    sha256 = models.CharField(max_length=64)
    text_sha256 = models.CharField(max_length=64)
    content = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now)

    objects = StoredDocumentManager()

    class Meta:
        abstract = True
        base_manager_name = "objects"

    @property
    def document(self) -> Document:
        return _document(self._meta.model, self.pk, self.file.name)

    @property
    def on_disk(self) -> Path:
        return Path(self.file.path)

    @cached_property
    def recording_type(self) -> str | None:
        """The Content-Type to play it as, if it is audio or video and its file is there."""
        with suppress(FileNotFoundError), self.on_disk.open("rb") as file:
            return recording_type(file.read(OPENING_BYTES))
        return None

    @property
    def folder(self) -> str:
        raise NotImplementedError

    def is_intact(self) -> bool:
        try:
            return sha256_of(self.on_disk) == self.sha256
        except FileNotFoundError:
            return False

    def mend(self, data: Bytes) -> bool:
        """Puts back a file that is lost or damaged, if these are its bytes. Returns whether it did."""
        if sha256_of(data) != self.sha256 or self.is_intact():
            return False
        self.file.storage.delete(self.file.name)
        with opened(data) as file:
            self.file.storage.save(self.file.name, File(file))
        return True

    def data(self) -> bytes:
        return self.on_disk.read_bytes()

    def fill(self, data: Bytes, document: Document, content_type: str = "") -> None:
        """Writes the bytes to storage now; the caller saves the row."""
        self.content_type = content_type[:200]
        self.sha256 = sha256_of(data)
        self.text_sha256 = sha256(document.text.encode()).hexdigest()
        self.content = to_json(document)
        with opened(data) as file:
            self.file.save("original", File(file), save=False)


@cached(LRUCache(CACHED_CHARACTERS, getsizeof=cached_size), lock=Lock())
def _document(model: type[StoredDocument], pk: int, file_name: str) -> Document:
    """Each filling has a file name of its own, so a cached document is never stale."""
    return from_json(model.objects.values_list("content", flat=True).get(pk=pk), Document)
