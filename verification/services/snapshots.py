"""Giving a source its text."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.conf import settings
from django.core.files.uploadedfile import UploadedFile

from verification import formats
from verification.engine.document import Document, Span
from verification.engine.finding import Stance
from verification.engine.recency import article_changed, passage_changed
from verification.engine.source_types import suggest_type
from verification.formats.file import Bytes
from verification.history.sources import SourceDeeds
from verification.models import Claim, LibraryDocument, Snapshot, Source, User
from verification.models.sources import NO_TEXT_SHA256
from verification.models.stored import to_json
from verification.pipeline.sources import NO_TEXT
from verification.services.changes import record
from verification.services.confidences import keep_confidence
from verification.services.files import delete_files_on_commit
from verification.services.reopenings import forget_finding, reopen
from verification.services.uploads import naming_failure, read_upload
from verification.services.verdicts import refresh_verdicts

TYPED_TEXT = "text/plain; charset=utf-8"


@dataclass(frozen=True)
class Content:
    data: Bytes
    content_type: str
    document: Document
    url: str = ""


def read_content(name: str, data: bytes, content_type: str = "", *, url: str | None = None) -> Content:
    with naming_failure(name):
        document = formats.read_isolated(data, settings.FACTCHECK.limits, name=name, content_type=content_type, url=url)
    return Content(data, content_type, document, url or "")


def content_from_upload(upload: UploadedFile) -> Content:
    data = read_upload(upload, settings.FACTCHECK.limits.source_mb)
    return read_content(upload.name or "The file", data, upload.content_type or "")


def content_from_text(text: str) -> Content:
    return read_content("The text", text.encode(errors="replace"), TYPED_TEXT)


def take_snapshot(source: Source, content: Content, *, supplied_by: User | None = None) -> Snapshot:
    """Earlier snapshots are kept. Call it inside `changing`."""
    snapshot = Snapshot(source=source, url=content.url, supplied_by=supplied_by)
    snapshot.fill(content.data, content.document, content.content_type)
    snapshot.save()
    earlier = source.snapshot
    source.snapshot, source.reason, source.problem = snapshot, "", ""
    source.final_url, source.metadata_json = content.url, to_json(content.document.metadata)
    if not source.type_fixed:
        source.type = suggest_type(source.profile.url, content.document)
    source.save()
    keep_confidence(source)
    if earlier and earlier.text_sha256 != snapshot.text_sha256:
        changed = _claims_whose_passage_changed(source, earlier.document, content.document)
        set_aside(source, changed, f"its passage in “{source}” changed")
    for other in source.snapshots.exclude(pk=snapshot.pk):
        if (other.sha256, other.text_sha256) == (snapshot.sha256, NO_TEXT_SHA256):
            _discard(other)
        elif not other.mend(content.data) and not other.is_intact():
            _stand_in_for(other, snapshot)
    return snapshot


def keep_file(source: Source, data: Bytes, content_type: str) -> None:
    """A snapshot with no text, so that the file itself can be downloaded and reported."""
    if data and not source.snapshots.exists():
        snapshot = Snapshot(source=source, supplied_by=source.added_by)
        snapshot.fill(data, NO_TEXT, content_type)
        snapshot.save()


def set_aside(source: Source, claims: Sequence[Claim], because: str) -> None:
    """What the machine found in the source for these claims, and what people decided on it, no longer holds."""
    for claim in claims:
        reopen(claim, because, source=source)
        forget_finding(claim, source)
    refresh_verdicts(source.story, [claim.pk for claim in claims if claim.verdict])


def copy_from_library(source: Source, document: LibraryDocument) -> bool:
    """The story keeps a snapshot of its own. Returns whether it needed a new one."""
    if source.snapshot and source.snapshot.sha256 == document.sha256:
        return False
    read, source.name = document.document, document.name
    take_snapshot(source, Content(document.data(), document.content_type, read, read.metadata.canonical_url or ""))
    return True


def _stand_in_for(lost: Snapshot, new: Snapshot) -> None:
    """No report can hold a snapshot whose file has gone, so what rested on it moves to the new one."""
    source, is_same_text = new.source, lost.text_sha256 == new.text_sha256
    if is_same_text:
        source.matches.filter(snapshot=lost).update(snapshot=new)
    for match in source.matches.filter(snapshot=lost).select_related("claim"):
        forget_finding(match.claim, source)
    for override in source.overrides.filter(snapshot=lost).select_related("claim"):
        if (excerpt := override.excerpt) and not is_same_text:
            start = new.document.text.find(excerpt.text)
            if start < 0:
                set_aside(source, [override.claim], f"its passage in “{source}” changed")
                continue
            override.excerpt_json = to_json(replace(excerpt, span=Span(start, start + len(excerpt.text))))
        override.snapshot = new
        override.save()
    record(None, SourceDeeds.COPY_MENDED(source=source), story=source.story)
    _discard(lost)


def _discard(snapshot: Snapshot) -> None:
    delete_files_on_commit(Snapshot.objects.filter(pk=snapshot.pk))
    snapshot.delete()


def _claims_whose_passage_changed(source: Source, old: Document, new: Document) -> list[Claim]:
    findings = {match.claim: match.finding for match in source.matches.select_related("claim")}
    passages = {claim: finding.excerpt for claim, finding in findings.items() if finding and finding.excerpt}
    on_the_whole = set()
    for override in source.overrides.select_related("claim"):
        finding = findings.get(override.claim)
        if override.excerpt:
            passages[override.claim] = override.excerpt
        elif not (finding and finding.excerpt) or finding.stance is Stance.SILENT:
            # The reviewer read something that the machine did not find, and it may stand anywhere in the article.
            on_the_whole.add(override.claim)
    changed = {claim for claim, excerpt in passages.items() if passage_changed(excerpt, old, new)}
    return sorted(changed | on_the_whole if article_changed(old, new) else changed, key=lambda claim: claim.pk)
