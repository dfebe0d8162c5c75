"""Flags, replies and the legal read."""

from datetime import datetime
from typing import Annotated, Literal

from ninja import Schema
from pydantic import Field

from verification.access import claim_for, reply_for, story_for, story_to_read_for_law
from verification.api.base import Body, Edition, Id, Line, Offset, Request, Routes, Text
from verification.api.claims import Seen
from verification.api.contacts import Moment, claim_of
from verification.api.replies import BlankIsNull, Username
from verification.engine.finding import Stance
from verification.engine.parties import Ground
from verification.errors import BadInput
from verification.models import Reply, Story, User
from verification.selectors.contacts import Directory
from verification.selectors.legal_reads import latest_read, matters_in, read_shown
from verification.selectors.right_of_reply import Flagged, flagged_in, flags_of, reply_shown, unclaimed_sentences
from verification.services import legal_reads, right_of_reply
from verification.services.changes import changing
from verification.services.edits import edition_of, require_edition

router = Routes(tags=["Right of reply"])
CLAIM = "/stories/{story_id}/claims/{claim_id}"
REPLIES = "/stories/{story_id}/replies"
READ = "/stories/{story_id}/legal-read"

ReplyOutcome = Literal["waiting", "answered", "declined", "no_answer"]
ReadOutcome = Literal["cleared", "changes_needed"]


class WhatWasPut(Schema):
    name: str = Field(validation_alias="contact.name")
    put: str
    put_at: datetime
    deadline: datetime
    outcome: ReplyOutcome
    answer: str


class ReplyRecord(WhatWasPut):
    id: int
    contact_key: str = Field(validation_alias="contact.key")
    claim_ids: list[int]
    by: Username
    edition: str

    @staticmethod
    def resolve_claim_ids(reply: Reply) -> list[int]:
        return list(reply.claims.current().values_list("pk", flat=True))

    @staticmethod
    def resolve_edition(reply: Reply) -> str:
        return edition_of(reply_shown(reply.pk))


class FlagCause(Schema):
    contact_key: str = Field(validation_alias="contact.key")
    name: str = Field(validation_alias="contact.name")
    ground: Ground
    words: str = Field(description="The draft's words that raised it. Empty if a checker did.")


class ExemptionReply(Schema):
    kind: Literal["lifted", "waived"]
    by: Username
    at: datetime
    reason: str


class FlaggedClaim(Schema):
    claim_id: int = Field(validation_alias="claim.pk")
    text: str = Field(validation_alias="claim.text")
    standing: Literal["to_put", "waiting", "waived", "recorded", "lifted"]
    causes: list[FlagCause]
    exemptions: list[ExemptionReply]


class RightOfReply(Schema):
    flags: list[FlaggedClaim]
    replies: list[ReplyRecord]
    unclaimed: list[str] = Field(description="Sentences that would be flagged, but are no claim.")


class NewFlag(Seen):
    name: Text = Field(description="Who must be asked. They are put on the call sheet.")
    ground: Ground = Ground.ACCUSATION


class WithReason(Seen):
    reason: Text


class NewReply(Body):
    contact_key: Line
    claim_ids: list[Id]
    put: Text
    put_at: Moment
    deadline: Moment
    outcome: ReplyOutcome = "waiting"
    answer: Text = ""


class ReplyChanges(Body):
    put: Text | None = None
    put_at: Moment | None = None
    deadline: Moment | None = None
    outcome: ReplyOutcome | None = None
    answer: Text | None = None
    edition: Edition = None


class ReadRequest(Schema):
    asked_by: Username
    asked_at: datetime
    reader: Username
    question: str
    outcome: Annotated[ReadOutcome | None, BlankIsNull]
    advice: str
    finished_at: datetime | None


class ExhibitReply(Schema):
    title: str = Field(description="Of a confidential source, its alias.")
    stance: Stance | None
    is_confidential: bool
    url: str
    excerpt: str
    differences: list[str]


class MatterReply(Schema):
    flag: FlaggedClaim = Field(validation_alias="flagged")
    verdict: Annotated[str | None, BlankIsNull] = Field(validation_alias="claim.verdict")
    evidence: list[ExhibitReply] = Field(validation_alias="exhibits")
    replies: list[WhatWasPut] = Field(validation_alias="flagged.replies")


class LegalPage(Schema):
    request: ReadRequest | None
    claims: list[MatterReply]
    edition: str


class NewRead(Body):
    reader: Line = Field(description="A username. They need not be a member.")
    question: Text = ""


class ReadFinish(Body):
    outcome: ReadOutcome
    advice: Text = ""
    edition: Edition = None


@router.route("GET", "/stories/{story_id}/right-of-reply", RightOfReply)
def get_right_of_reply(request: Request, story_id: Id) -> dict[str, object]:
    story = story_for(request.auth, story_id)
    directory = Directory(story)
    return {
        "flags": flagged_in(story, directory),
        "replies": story.reply_set.select_related("by", "contact"),
        "unclaimed": unclaimed_sentences(story, directory),
    }


@router.route("POST", f"{CLAIM}/flag", FlaggedClaim, 201)
def flag_claim(request: Request, story_id: Id, claim_id: Id, body: NewFlag) -> Flagged:
    claim = claim_for(request.auth, story_id, claim_id)
    right_of_reply.add_flag(request.auth, claim, body.name, body.ground, seen=body.edition)
    return flags_of(claim)


@router.route("POST", f"{CLAIM}/flag/lift", FlaggedClaim)
def lift_flag(request: Request, story_id: Id, claim_id: Id, body: WithReason) -> Flagged:
    claim = claim_for(request.auth, story_id, claim_id)
    right_of_reply.lift_flag(request.auth, claim, body.reason, seen=body.edition)
    return flags_of(claim)


@router.route("PUT", f"{CLAIM}/waiver", FlaggedClaim)
def waive_reply(request: Request, story_id: Id, claim_id: Id, body: WithReason) -> Flagged:
    claim = claim_for(request.auth, story_id, claim_id)
    right_of_reply.waive(request.auth, claim, body.reason, seen=body.edition)
    return flags_of(claim)


@router.route("DELETE", f"{CLAIM}/waiver")
def withdraw_waiver(request: Request, story_id: Id, claim_id: Id, edition: Offset | None = None) -> None:
    right_of_reply.withdraw_waiver(request.auth, claim_for(request.auth, story_id, claim_id), seen=edition)


@router.route("POST", REPLIES, ReplyRecord, 201)
def record_reply(request: Request, story_id: Id, body: NewReply) -> Reply:
    story = story_for(request.auth, story_id)
    contact, claims = Directory(story).with_key(body.contact_key), [claim_of(story, pk) for pk in body.claim_ids]
    return right_of_reply.record_reply(request.auth, contact, claims, **body.model_dump(include={*Reply.DETAILS}))


@router.route("PATCH", f"{REPLIES}/{{reply_id}}", ReplyRecord)
def change_reply(request: Request, story_id: Id, reply_id: Id, body: ReplyChanges) -> Reply:
    reply = reply_for(request.auth, story_id, reply_id)
    with changing(story_id):
        require_edition(body.edition, reply_shown(reply.pk), of="record")
        changes = body.model_dump(include={*Reply.DETAILS}, exclude_none=True)
        return right_of_reply.change_reply(request.auth, reply, **changes)


@router.route("DELETE", f"{REPLIES}/{{reply_id}}")
def delete_reply(request: Request, story_id: Id, reply_id: Id, edition: Edition = None) -> None:
    reply = reply_for(request.auth, story_id, reply_id)
    with changing(story_id):
        require_edition(edition, reply_shown(reply.pk), of="record")
        right_of_reply.delete_reply(request.auth, reply)


@router.route("GET", READ, LegalPage)
def get_legal_read(request: Request, story_id: Id) -> dict[str, object]:
    """The flagged claims with their evidence. Whoever has been asked may read it without being a member."""
    return _legal_page(story_to_read_for_law(request.auth, story_id))


@router.route("POST", READ, LegalPage, 201)
def ask_for_legal_read(request: Request, story_id: Id, body: NewRead) -> dict[str, object]:
    story, reader = story_for(request.auth, story_id), User.objects.filter(username=body.reader).first()
    if reader is None:
        raise BadInput(f"Nobody has the username “{body.reader}”.", field="reader")
    legal_reads.ask_for_read(request.auth, story, reader, question=body.question)
    return _legal_page(story)


@router.route("PATCH", READ, LegalPage)
def finish_legal_read(request: Request, story_id: Id, body: ReadFinish) -> dict[str, object]:
    with changing(story_to_read_for_law(request.auth, story_id).pk) as story:
        require_edition(body.edition, read_shown(story), of="legal read")
        legal_reads.finish_read(request.auth, story, body.outcome, advice=body.advice)
    return _legal_page(story)


@router.route("DELETE", READ)
def withdraw_legal_read(request: Request, story_id: Id, edition: Edition = None) -> None:
    with changing(story_for(request.auth, story_id).pk) as story:
        require_edition(edition, read_shown(story), of="legal read")
        legal_reads.withdraw_request(request.auth, story)


def _legal_page(story: Story) -> dict[str, object]:
    return {"request": latest_read(story), "claims": matters_in(story), "edition": edition_of(read_shown(story))}
