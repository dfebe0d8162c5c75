from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any
from uuid import UUID

from django.http import FileResponse
from django.shortcuts import get_list_or_404, get_object_or_404
from ninja import Schema
from ninja.pagination import paginate
from pydantic import Field

from verification.access import story_for
from verification.api import replies
from verification.api.base import Body, Id, Offset, Request, Routes, Text
from verification.errors import BadInput
from verification.models import Publication, Report, Story
from verification.models.stored import to_json
from verification.selectors.fingerprint import fingerprint_of
from verification.selectors.reports import publications_for
from verification.selectors.sign_off import Obstacle, cautions, obstacles
from verification.services import publications
from verification.services.changes import changing
from verification.services.report_files import Format, export, require_format
from verification.services.withdrawals import withdraw

router = Routes(tags=["Sign-off and reports"])
REPORT = "/stories/{story_id}/reports/{number}"


class ObstacleReply(Schema):
    message: str
    claim_ids: list[int]

    @staticmethod
    def resolve_claim_ids(obstacle: Obstacle) -> list[int]:
        return [claim.pk for claim in obstacle.claims]


class Readiness(Schema):
    fingerprint: str
    obstacles: list[ObstacleReply]
    cautions: list[ObstacleReply]


class SignOff(Body):
    fingerprint: Text = Field(description="From GET on this path. If the story has changed since, the answer is 409.")


class OnWhatWasSeen(Body):
    fingerprint: Text | None = Field(None, description="From GET …/sign-off. If the story has changed since: 409.")


class SendBack(OnWhatWasSeen):
    comment: Text


class Rating(OnWhatWasSeen):
    rating: Text
    conclusion: Text


class Publish(Body):
    note: Text = Field("", description="For a correction: what changed.")
    let_through: list[Text] = Field([], description="The ids of the preview's private texts that are to be public.")


class Withdraw(Body):
    reason: Text = Field(description="For the desk's history. The public is given only the date.")


class ReportReply(replies.ReportReply):
    withdrawn_at: datetime | None = Field(None, validation_alias="publication.withdrawn_at")


@router.route("GET", "/stories/{story_id}/sign-off", Readiness)
def get_readiness(request: Request, story_id: Id) -> dict[str, object]:
    story = story_for(request.auth, story_id)
    blocking = obstacles(request.auth, story)
    return {"fingerprint": fingerprint_of(story.pk), "obstacles": blocking, "cautions": cautions(story)}


@router.route("POST", "/stories/{story_id}/sign-off", ReportReply, 201)
def sign_off(request: Request, story_id: Id, body: SignOff) -> Report:
    return publications.sign_off(request.auth, story_for(request.auth, story_id), seen=body.fingerprint)


@router.route("POST", "/stories/{story_id}/send-back")
def send_back(request: Request, story_id: Id, body: SendBack) -> None:
    with _as_seen(request, story_id, body) as story:
        publications.send_back(request.auth, story, body.comment)


@router.route("PUT", "/stories/{story_id}/rating")
def rate_statement(request: Request, story_id: Id, body: Rating) -> None:
    with _as_seen(request, story_id, body) as story:
        publications.rate(request.auth, story, body.rating, body.conclusion)


@router.route("GET", "/stories/{story_id}/reports", list[ReportReply])
@paginate
def list_reports(request: Request, story_id: Id) -> Any:
    return story_for(request.auth, story_id).reports.select_related("signed_by")


@router.route("GET", f"{REPORT}/preview", dict[str, Any])
def preview_report(request: Request, story_id: Id, number: Offset, note: Text = "") -> Any:
    """The record that publishing would make public if nothing were let through.

    Where a source is confidential, `texts` lists `{id, place, text, private, marks}`: each private text, and each that
    holds one of the source's names at the ranges in `marks`.
    """
    shown = publications.preview(request.auth, _report(request, story_id, number), note=note)
    texts = [{**vars(text), "marks": [(mark.start, mark.end) for mark in text.marks]} for text in shown.texts]
    return to_json(shown.record) | {"texts": texts}


@router.route("POST", f"{REPORT}/publish", ReportReply, 201)
def publish_report(request: Request, story_id: Id, number: Offset, body: Publish) -> Report:
    report = _report(request, story_id, number)
    if body.let_through:
        known = {text.id for text in publications.preview(request.auth, report, note=body.note).texts}
        if unknown := set(body.let_through) - known:
            raise BadInput(f"The preview has no text with the id {min(unknown)}.", field="let_through")
    publications.publish(request.auth, report, note=body.note, let_through=body.let_through)
    return _report(request, story_id, number)


@router.route("POST", f"{REPORT}/withdraw", ReportReply)
def withdraw_report(request: Request, story_id: Id, number: Offset, body: Withdraw) -> Report:
    """Takes it off its public addresses, which then answer 410. Other versions stay."""
    publication = Publication.objects.filter(report=_report(request, story_id, number))
    withdraw(request.auth, publication, body.reason)
    return _report(request, story_id, number)


@router.route("POST", "/publications/{public_id}/withdraw")
def withdraw_every_version(request: Request, public_id: UUID, body: Withdraw) -> None:
    """By the id in the public address. This works after the story has been deleted too."""
    withdraw(request.auth, get_list_or_404(publications_for(request.auth), public_id=public_id), body.reason)


@router.file(f"{REPORT}/export", "*/*")
def export_report(request: Request, story_id: Id, number: Offset, format: Format = Format.JSON) -> FileResponse:
    """The members' copy, with confidential sources named."""
    report = _report(request, story_id, number)
    require_format(request.auth, report, format)
    exported = export(report, format)
    return FileResponse(exported.file, as_attachment=True, filename=exported.name, content_type=exported.content_type)


@contextmanager
def _as_seen(request: Request, story_id: int, body: OnWhatWasSeen) -> Iterator[Story]:
    with changing(story_for(request.auth, story_id).pk) as story:
        if body.fingerprint is not None:
            publications.require_as_seen(story, body.fingerprint)
        yield story


def _report(request: Request, story_id: int, number: int) -> Report:
    return get_object_or_404(story_for(request.auth, story_id).reports, number=number)
