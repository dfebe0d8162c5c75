"""Adding to the library, and taking away."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from hashlib import sha256

from django.conf import settings
from django.core.files.storage import default_storage
from django.db import transaction
from django.utils import timezone

from verification import formats
from verification.engine.chunks import split_chunks
from verification.engine.document import Document
from verification.engine.relevance import index_terms
from verification.engine.seams import Embedder
from verification.engine.source_types import suggest_type
from verification.errors import BadInput, Conflict
from verification.history.sources import LibraryDeeds
from verification.models import LibraryDocument, LibraryPassage, Snapshot, User, Workspace
from verification.models.library import EMBEDDING_TYPE
from verification.services.changes import record
from verification.services.library_copies import drop_copies, recheck_stories_in_progress, renew_copies

LONGEST_NAME = 500
# About half a second's work, after which it is saved.
EMBEDDING_BATCH = 32
_WORKSPACE_NAME = re.compile(r"[\w-]{1,60}", re.ASCII)

# Run under the lock, before anything is written. It raises if the document is no longer as the person saw it.
Check = Callable[[], object]


class Outcome(StrEnum):
    ADDED = "added"
    REPLACED = "replaced"
    UNCHANGED = "unchanged"


@dataclass(frozen=True, slots=True)
class Addition:
    document: LibraryDocument
    outcome: Outcome


def ensure_workspace(name: str) -> Workspace:
    if not _WORKSPACE_NAME.fullmatch(name):
        raise BadInput("A workspace's name is 1 to 60 letters, digits, hyphens or underscores.", field="workspace")
    return Workspace.objects.get_or_create(name=name)[0]


def add_document(
    workspace: Workspace, name: str, data: bytes, *, content_type: str = "", path: str = "", actor: User | None = None
) -> Addition:
    """Its words can be searched at once, and its meaning after `embed_passages`. Raises Unavailable if unreadable."""
    if earlier := workspace.documents.filter(path=path).exclude(path="").first():
        return replace_document(earlier, name, data, content_type=content_type, actor=actor)
    return _store(LibraryDocument(workspace=workspace, path=path), name, data, content_type, actor)


def replace_document(
    document: LibraryDocument,
    name: str,
    data: bytes,
    *,
    content_type: str = "",
    actor: User | None = None,
    check: Check | None = None,
) -> Addition:
    """The document keeps its id and type. If the new file is unreadable, the old one stays."""
    return _store(_current(document), name, data, content_type, actor, check)


def remove_document(document: LibraryDocument, *, actor: User | None = None, check: Check | None = None) -> None:
    """It goes from the stories too, and claims that rested on it are reopened."""
    with _changing(document.workspace, check):
        if current := LibraryDocument.objects.filter(pk=document.pk).first():
            drop_copies(current, actor)
            _discard_file(current)
            current.delete()
            record(actor, LibraryDeeds.REMOVED(name=current.name, workspace=document.workspace))


def embed_passages(
    embedder: Embedder, on_progress: Callable[[int, int], None] = lambda done, total: None, *, most: int = sys.maxsize
) -> None:
    """Embeds the passages that lack it, and then has stories checked against them.

    Raises ModelUnavailable. Whatever stops it, the next call carries on.
    """
    pending = LibraryPassage.objects.filter(embedding=None).order_by("pk")
    done, total, workspaces = 0, pending.count(), set()
    while batch := list(pending[: min(EMBEDDING_BATCH, most - done)]):
        for passage, vector in zip(batch, embedder.embed([passage.in_context for passage in batch]), strict=True):
            passage.embedding = vector.astype(EMBEDDING_TYPE).tobytes()
        LibraryPassage.objects.bulk_update(batch, ["embedding"])
        done += len(batch)
        workspaces |= {passage.workspace_id for passage in batch}
        on_progress(done, max(done, total))
    if not pending.exists():
        recheck_stories_in_progress(workspaces)


def _store(
    stored: LibraryDocument, name: str, data: bytes, content_type: str, actor: User | None, check: Check | None = None
) -> Addition:
    if copy := _existing_copy(stored, data):
        for each in (copy.document, *Snapshot.objects.filter(source__library_document=copy.document)):
            each.mend(data)
        return copy
    document = formats.read_isolated(data, settings.FACTCHECK.limits, name=name, content_type=content_type)
    passages = _passages(stored, document)
    outcome = Outcome.REPLACED if stored.pk else Outcome.ADDED
    with _changing(stored.workspace, check):
        if copy := _existing_copy(stored, data):  # Someone added the same file while this one was being read.
            return copy
        if outcome is Outcome.REPLACED:
            _discard_file(_current(stored))
            stored.passages.all().delete()
        else:
            stored.type = suggest_type(document.metadata.canonical_url, document)
        stored.name, stored.created_at = _printable(name), timezone.now()
        stored.fill(data, document, content_type)
        stored.save()
        LibraryPassage.objects.bulk_create(passages, batch_size=500)
        record(actor, LibraryDeeds.STORED(outcome=outcome, name=stored.name, workspace=stored.workspace))
        renew_copies(stored, actor)
    return Addition(stored, outcome)


def _existing_copy(stored: LibraryDocument, data: bytes) -> Addition | None:
    copy = stored.workspace.documents.filter(sha256=sha256(data).hexdigest()).first()
    if copy and stored.pk not in (None, copy.pk):
        raise Conflict(f"The workspace already holds that file, as “{copy.name}”. Remove “{stored.name}” instead.")
    return Addition(copy, Outcome.UNCHANGED) if copy else None


def _passages(stored: LibraryDocument, document: Document) -> list[LibraryPassage]:
    passages = []
    for chunk in split_chunks(document):
        passage = LibraryPassage(
            document=stored,
            workspace=stored.workspace,
            start=chunk.span.start,
            end=chunk.span.end,
            context=chunk.context,
            text=chunk.span.of(document.text),
        )
        passage.terms = " ".join(map(stored.workspace.tagged, index_terms(passage.in_context)))
        passages.append(passage)
    return passages


@contextmanager
def _changing(workspace: Workspace, check: Check | None) -> Iterator[None]:
    with transaction.atomic():
        Workspace.objects.select_for_update(no_key=True).get(pk=workspace.pk)
        if check:
            check()
        yield


def _current(document: LibraryDocument) -> LibraryDocument:
    current: LibraryDocument | None = LibraryDocument.objects.filter(pk=document.pk).first()
    if current is None:
        raise Conflict("This document has been removed from the library.")
    return current


def _discard_file(document: LibraryDocument) -> None:
    transaction.on_commit(partial(default_storage.delete, document.file.name), robust=True)


def _printable(name: str) -> str:
    return "".join(filter(str.isprintable, " ".join(name.split())))[:LONGEST_NAME] or "Untitled"
