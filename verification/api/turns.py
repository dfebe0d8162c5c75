"""Assignments and the inbox."""

from datetime import datetime
from typing import Any

from ninja import Schema
from ninja.pagination import paginate
from pydantic import Field

from verification.access import claim_for, story_for
from verification.api.base import Body, Edition, Id, Line, Request, Routes
from verification.api.replies import Username
from verification.errors import BadInput
from verification.models import Notice, Story
from verification.selectors.assignments import Share, as_shown, assignee_of, shares_of
from verification.selectors.inbox import inbox_of, unread_of
from verification.services import accounts, assignments, notices
from verification.services.changes import changing
from verification.services.edits import edition_of, require_edition

router = Routes(tags=["Assignments and the inbox"])


class ShareReply(Schema):
    to: Username | None
    claim_ids: list[int]

    @staticmethod
    def resolve_claim_ids(share: Share) -> list[int]:
        return [claim.pk for claim in share.claims]


class AssignmentsReply(Schema):
    assignee: Username | None = Field(description="Has every claim that is in nobody else's range.")
    ranges: list[ShareReply] = Field(description="Every current claim, in the draft's order.")
    edition: str


class NewAssignment(Body):
    to: Line | None = Field(description="A username. Null takes the assignment back.")
    first_claim_id: Id | None = Field(None, description="With `last_claim_id`, a range. Without, the story.")
    last_claim_id: Id | None = None
    edition: Edition = None


class NoticeReply(Schema):
    id: int
    kind: Notice.Kind
    description: str
    story_id: int
    claim_id: int | None
    by: Username | None
    at: datetime
    is_read: bool

    @staticmethod
    def resolve_description(notice: Notice) -> str:
        return str(notice)


class Read(Body):
    first_id: Id = 1
    last_id: Id


@router.route("GET", "/stories/{story_id}/assignments", AssignmentsReply)
def get_assignments(request: Request, story_id: Id) -> dict[str, Any]:
    return _assignments(story_for(request.auth, story_id))


@router.route("POST", "/stories/{story_id}/assignments", AssignmentsReply)
def assign(request: Request, story_id: Id, body: NewAssignment) -> dict[str, Any]:
    user = request.auth
    with changing(story_for(user, story_id).pk) as story:
        require_edition(body.edition, as_shown(story_id), of="assignment")
        to = None if body.to is None else accounts.user_named(body.to)
        ends = [claim_for(user, story_id, pk) for pk in (body.first_claim_id, body.last_claim_id) if pk]
        match ends:
            case []:
                assignments.assign_story(user, story, to)
            case [first, last]:
                assignments.assign_claims(user, story, first, last, to)
            case _:
                raise BadInput("A range needs both `first_claim_id` and `last_claim_id`.", field="last_claim_id")
    return _assignments(story_for(user, story_id))


@router.route("GET", "/inbox", list[NoticeReply])
@paginate
def list_notices(request: Request, unread: bool = False) -> Any:
    """The caller's own, newest first."""
    return (unread_of if unread else inbox_of)(request.auth).select_related("by")


@router.route("POST", "/inbox/read")
def mark_read(request: Request, body: Read) -> None:
    """Marks the caller's notices from `first_id` to `last_id`."""
    notices.mark_read(request.auth, first=body.first_id, last=body.last_id)


def _assignments(story: Story) -> dict[str, Any]:
    return {"assignee": assignee_of(story), "ranges": shares_of(story), "edition": edition_of(as_shown(story.pk))}
