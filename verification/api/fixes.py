"""Taking queries and fixes back to the writer."""

from django.http import FileResponse
from ninja import Schema
from pydantic import Field

from verification.access import story_for
from verification.api.base import Id, Request, Routes
from verification.api.replies import VersionReply
from verification.api.stories import Based
from verification.exports.word import DOCX
from verification.services import fixes

router = Routes(tags=["Back to the writer"])


class AppliedReply(Schema):
    version: VersionReply
    applied_claim_ids: list[int]
    left_claim_ids: list[int] = Field(description="Their fixes have no sure place, and must be made by hand.")

    @staticmethod
    def resolve_applied_claim_ids(applied: fixes.Applied) -> list[int]:
        return [fix.claim.pk for fix in applied.done]

    @staticmethod
    def resolve_left_claim_ids(applied: fixes.Applied) -> list[int]:
        return [fix.claim.pk for fix in applied.left]


@router.file("/stories/{story_id}/comments", DOCX)
def export_comments(request: Request, story_id: Id) -> FileResponse:
    """The draft as a Word file, with the queries and fixes as comments."""
    return fixes.word_download(story_for(request.auth, story_id), tracked=False)


@router.file("/stories/{story_id}/tracked-changes", DOCX)
def export_tracked_changes(request: Request, story_id: Id) -> FileResponse:
    """The current version as DOCX, with the open and accepted fixes as tracked changes, beside the comments."""
    return fixes.word_download(story_for(request.auth, story_id), tracked=True)


@router.route("POST", "/stories/{story_id}/apply-fixes", AppliedReply, 201, may_be_known=True)
def apply_fixes(request: Request, story_id: Id, body: Based | None = None) -> fixes.Applied:
    """Adds a version with the accepted fixes, to a draft in Markdown or plain text."""
    story = story_for(request.auth, story_id)
    return fixes.apply_fixes(request.auth, story, base_version=body.base_version if body else None)
