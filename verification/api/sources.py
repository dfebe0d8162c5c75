from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import PurePosixPath
from typing import Any, Literal

from django.http import FileResponse, Http404
from django.shortcuts import get_object_or_404
from ninja import File, Form, UploadedFile
from ninja.pagination import paginate
from pydantic import Field

from verification.access import claim_for, require_whole, source_for, story_for
from verification.api.base import Body, Edition, Id, Line, Request, Routes, Text
from verification.api.replies import SourceInFull, SourceReply, SourceWithText, UploadReply
from verification.engine.evidence import SourceType
from verification.errors import BadInput
from verification.models import Claim, Source
from verification.selectors import shown
from verification.services import archiving, deliveries, source_contents, source_details, source_removals, sources
from verification.services.changes import changing
from verification.services.downloads import download
from verification.services.edits import require_edition
from verification.services.snapshots import content_from_text, content_from_upload
from verification.services.uploads import as_file

router = Routes(tags=["Sources"])
SOURCES = "/stories/{story_id}/sources"
SOURCE = "/stories/{story_id}/sources/{int:source_id}"


class ForClaim(Body):
    claim_id: Id | None = Field(None, description="The claim that the source is cited for.")


class NewLink(ForClaim):
    url: Text


class HandedIn(ForClaim):
    confidential: bool = Field(False, description="Gives it an alias from the start, which can be changed.")


class NewText(HandedIn):
    title: Line
    text: Text


class CallNote(Body):
    who: Line
    when: date
    said: Text


class NewCallNote(CallNote, HandedIn):
    pass


class Seen(Body):
    edition: Edition = None


class CorrectedCallNote(CallNote, Seen):
    pass


class SuppliedText(Seen):
    text: Text


class SourceChange(Seen):
    """What is left out stays as it is."""

    type: SourceType | None = None
    alias: Line | None = Field(None, description="Makes the source confidential. Empty makes it public.")
    on_the_record: Literal[True] | None = Field(None, description="Stops it being listed in `same_person_ids`.")
    same_origin_as: Id | None = Field(None, description="Another source's id merges them; its own splits it off.")


class Fetch(Seen):
    archived: bool = Field(False, description="Ask the Wayback Machine for its copy.")


@router.route("GET", SOURCES, list[SourceReply])
@paginate
def list_sources(request: Request, story_id: Id) -> Any:
    return story_for(request.auth, story_id).sources.prefetch_related("overrides")


@router.route("POST", SOURCES, SourceReply, 201, may_be_known=True)
def add_link(request: Request, story_id: Id, body: NewLink) -> Source:
    story, claim = story_for(request.auth, story_id), _claim(request, story_id, body.claim_id)
    return sources.add_link(request.auth, story, body.url, claim=claim)


@router.route("POST", f"{SOURCES}/text", SourceReply, 201, may_be_known=True)
def add_text(request: Request, story_id: Id, body: NewText) -> Source:
    story, claim = story_for(request.auth, story_id), _claim(request, story_id, body.claim_id)
    return sources.add_pasted(request.auth, story, body.title, body.text, claim=claim, confidential=body.confidential)


@router.route("POST", f"{SOURCES}/call-note", SourceReply, 201, may_be_known=True)
def add_call_note(request: Request, story_id: Id, body: NewCallNote) -> Source:
    story, claim = story_for(request.auth, story_id), _claim(request, story_id, body.claim_id)
    return sources.add_call_note(
        request.auth, story, body.who, body.when, body.said, claim=claim, confidential=body.confidential
    )


@router.route("POST", f"{SOURCES}/upload", UploadReply, 201, may_be_known=True)
def upload_source(request: Request, story_id: Id, file: File[UploadedFile], form: Form[HandedIn]) -> Source:
    """A file that gives no text is kept, with its `reason`."""
    story, claim = story_for(request.auth, story_id), _claim(request, story_id, form.claim_id)
    delivery = deliveries.hand_in(request.auth, story, [as_file(file)], claim=claim, confidential=form.confidential)
    if delivery.refusals:
        raise BadInput(delivery.refusals[0])
    first, *others = sorted(delivery.sources, key=lambda source: source.was_known)
    first.others = others  # type: ignore[attr-defined]
    return first


@router.route("POST", f"{SOURCES}/refetch")
def refetch_sources(request: Request, story_id: Id) -> None:
    source_contents.refetch_sources(request.auth, story_for(request.auth, story_id))


@router.route("GET", SOURCE, SourceWithText)
def get_source(request: Request, story_id: Id, source_id: Id) -> Source:
    return source_for(request.auth, story_id, source_id)


@router.file(f"{SOURCE}/file", "application/octet-stream")
def download_source(request: Request, story_id: Id, source_id: Id) -> FileResponse:
    """Its newest snapshot as it came, or the file that gave no text."""
    source = source_for(request.auth, story_id, source_id)
    require_whole(request.auth, source)
    stored = source.snapshot or source.kept_file
    if stored is None:
        raise Http404
    return download(stored, PurePosixPath(source.name).name or "snapshot")


@router.route("PATCH", SOURCE, SourceInFull)
def change_source(request: Request, story_id: Id, source_id: Id, body: SourceChange) -> Source:
    user, source = request.auth, source_for(request.auth, story_id, source_id)
    with _as_of(body.edition, source):
        if body.type:
            source_details.set_type(user, source, body.type)
        if body.alias is not None:
            source_details.set_alias(user, source, body.alias)
        if body.on_the_record:
            source_details.put_on_the_record(user, source)
        if body.same_origin_as == source.pk:
            source_details.split_origin(user, source)
        elif body.same_origin_as:
            source_details.merge_origins(user, source, source_for(user, story_id, body.same_origin_as))
    return source


@router.route("DELETE", SOURCE)
def remove_source(request: Request, story_id: Id, source_id: Id, edition: Edition = None) -> None:
    source = source_for(request.auth, story_id, source_id)
    with _as_of(edition, source):
        source_removals.remove_source(request.auth, source)


@router.route("POST", f"{SOURCE}/fetch")
def fetch_source(request: Request, story_id: Id, source_id: Id, body: Fetch) -> None:
    source = source_for(request.auth, story_id, source_id)
    with _as_of(body.edition, source):
        source_contents.fetch_again(request.auth, source, archived=body.archived)


@router.route("POST", f"{SOURCE}/archive")
def archive_source(request: Request, story_id: Id, source_id: Id) -> None:
    """Asks the Wayback Machine to save a public page. `archive_url` or `archive_problem` says how it went."""
    archiving.ask_to_save(request.auth, source_for(request.auth, story_id, source_id))


@router.route("POST", f"{SOURCE}/text")
def supply_text(request: Request, story_id: Id, source_id: Id, body: SuppliedText) -> None:
    """Gives the content of a source that the desk could not read, or corrects what was handed in."""
    source, content = source_for(request.auth, story_id, source_id), content_from_text(body.text)
    with _as_of(body.edition, source):
        source_contents.supply_content(request.auth, source, content)


@router.route("POST", f"{SOURCE}/upload")
def supply_file(request: Request, story_id: Id, source_id: Id, file: File[UploadedFile], form: Form[Seen]) -> None:
    source, content = source_for(request.auth, story_id, source_id), content_from_upload(file)
    name = file.name if source.kind == Source.Kind.UPLOAD else ""
    with _as_of(form.edition, source):
        source_contents.supply_content(request.auth, source, content, name=name or "")


@router.route("PUT", f"{SOURCE}/call-note")
def correct_call_note(request: Request, story_id: Id, source_id: Id, body: CorrectedCallNote) -> None:
    source = source_for(request.auth, story_id, source_id)
    with _as_of(body.edition, source):
        source_contents.correct_call_note(request.auth, source, body.who, body.when, body.said)


@contextmanager
def _as_of(edition: str | None, source: Source) -> Iterator[None]:
    with changing(source.story_id):
        require_edition(edition, shown.whole_source(get_object_or_404(Source, pk=source.pk)), of="source")
        yield


def _claim(request: Request, story_id: int, claim_id: int | None) -> Claim | None:
    return claim_for(request.auth, story_id, claim_id) if claim_id else None
