from typing import Any, Literal

from django.shortcuts import get_object_or_404
from ninja.pagination import paginate
from pydantic import Field

from verification.access import claim_for, source_for, story_for
from verification.api.base import Body, Id, Offset, Request, Routes, Text
from verification.api.replies import ClaimReply, ClaimState, MessageKind, MessageReply, ResolutionKind
from verification.engine.document import Span
from verification.engine.finding import Stance
from verification.errors import Conflict
from verification.models import Claim, Message
from verification.selectors.evidence import with_evidence
from verification.selectors.review.outline import Show, outline_of
from verification.services import claim_decisions, claims, decision_log, threads, web_searches

router = Routes(tags=["Claims"])
CLAIM = "/stories/{story_id}/claims/{claim_id}"
MATCH = "/stories/{story_id}/claims/{claim_id}/sources/{source_id}"

Filter = Literal["mine", "unchecked", "problems", "not-found", "changed", "queried", "answered"]


class Seen(Body):
    edition: Offset | None = Field(None, description="The claim's edition as you saw it. A stale one gives 409.")


class Selection(Body):
    char_range: tuple[Offset, Offset]
    version: Offset | None = Field(None, description="The version that you read. An earlier one gives 409.")


class NewExcerpt(Seen):
    char_range: tuple[Offset, Offset]
    snapshot_id: Id | None = Field(None, description="The snapshot that you read. An earlier one gives 409.")


class Wording(Seen):
    text: Text


class Parts(Seen):
    parts: list[Text]


class Merge(Seen):
    other_id: Id
    other_edition: Offset | None = Field(None, description="The other's edition. Needed if a colleague decided on it.")
    text: Text = ""


class Reasoned(Seen):
    reason: Text = ""


class NewResolution(Reasoned):
    kind: ResolutionKind
    wording: Text = ""


class NewStance(Reasoned):
    stance: Stance


class NewMessage(Seen):
    kind: MessageKind
    text: Text
    closes: bool = Field(False, description="With an answer to your own query: it needs no other.")


class Settlement(Seen):
    outcome: Message.Outcome


class Queries(Seen):
    queries: list[Text] | None = Field(None, description="Default: those that `structure` proposes.")


@router.route("GET", "/stories/{story_id}/claims", list[ClaimReply])
@paginate
def list_claims(request: Request, story_id: Id, state: ClaimState = "current", show: Filter | None = None) -> Any:
    """`show` narrows the current claims as the review page's filters do."""
    story = story_for(request.auth, story_id)
    found = with_evidence(story.claims.filter(state=state))
    if show:
        found = found.filter(
            pk__in=[entry.claim_id for entry in outline_of(story, request.auth, show=Show(show)).listed]
        )
    return found.select_related("resolution__by").prefetch_related("messages__author", "overrides__by")


@router.route("POST", "/stories/{story_id}/claims", ClaimReply, 201)
def make_claim(request: Request, story_id: Id, body: Selection) -> Claim:
    """Makes a claim of a range of the story's text."""
    story = story_for(request.auth, story_id)
    version_id = None if body.version is None else get_object_or_404(story.versions, number=body.version).pk
    return claims.make(request.auth, story, Span(*body.char_range), version_id=version_id)


@router.route("POST", "/stories/{story_id}/undo")
def undo(request: Request, story_id: Id, claim_id: Id | None = None, edition: Offset | None = None) -> None:
    """Takes back your latest step in the story, if it was on this claim and that is still at this edition.

    A message cannot be taken back: that gives 409, and the next call reaches the step before it.
    """
    story = story_for(request.auth, story_id)
    step = decision_log.last_step(request.auth, story)
    if step and (claim_id not in (None, step.claim_id) or edition not in (None, step.claim.edition)):
        raise Conflict("Nothing was undone, because your latest step is on another claim or edition.")
    decision_log.undo(request.auth, story, seen=step.pk if step else None)


@router.route("GET", CLAIM, ClaimReply)
def get_claim(request: Request, story_id: Id, claim_id: Id) -> Claim:
    return claim_for(request.auth, story_id, claim_id)


@router.route("PATCH", CLAIM, ClaimReply)
def edit_claim(request: Request, story_id: Id, claim_id: Id, body: Wording) -> Claim:
    claims.edit(request.auth, get_claim(request, story_id, claim_id), body.text, seen=body.edition)
    return get_claim(request, story_id, claim_id)


@router.route("POST", f"{CLAIM}/split", list[ClaimReply], 201)
def split_claim(request: Request, story_id: Id, claim_id: Id, body: Parts) -> list[Claim]:
    return claims.split(request.auth, get_claim(request, story_id, claim_id), body.parts, seen=body.edition)


@router.route("POST", f"{CLAIM}/merge", ClaimReply, 201)
def merge_claims(request: Request, story_id: Id, claim_id: Id, body: Merge) -> Claim:
    claim, other = get_claim(request, story_id, claim_id), get_claim(request, story_id, body.other_id)
    return claims.merge(request.auth, claim, other, text=body.text, seen=body.edition, other_seen=body.other_edition)


@router.route("POST", f"{CLAIM}/dismiss")
def dismiss_claim(request: Request, story_id: Id, claim_id: Id, edition: Offset | None = None) -> None:
    claims.dismiss(request.auth, get_claim(request, story_id, claim_id), seen=edition)


@router.route("POST", f"{CLAIM}/restore")
def restore_claim(request: Request, story_id: Id, claim_id: Id, edition: Offset | None = None) -> None:
    claims.restore(request.auth, get_claim(request, story_id, claim_id), seen=edition)


@router.route("PUT", f"{CLAIM}/resolution", ClaimReply)
def resolve_claim(request: Request, story_id: Id, claim_id: Id, body: NewResolution) -> Claim:
    claim = get_claim(request, story_id, claim_id)
    claim_decisions.resolve(request.auth, claim, body.kind, reason=body.reason, wording=body.wording, seen=body.edition)
    return get_claim(request, story_id, claim_id)


@router.route("DELETE", f"{CLAIM}/resolution")
def withdraw_resolution(request: Request, story_id: Id, claim_id: Id, edition: Offset | None = None) -> None:
    claim_decisions.withdraw_resolution(request.auth, get_claim(request, story_id, claim_id), seen=edition)


@router.route("PUT", f"{CLAIM}/grant", ClaimReply)
def grant_verified(request: Request, story_id: Id, claim_id: Id, body: Reasoned) -> Claim:
    """Grants `verified` on one definitive primary source."""
    claim_decisions.grant_verified(request.auth, get_claim(request, story_id, claim_id), body.reason, seen=body.edition)
    return get_claim(request, story_id, claim_id)


@router.route("DELETE", f"{CLAIM}/grant")
def withdraw_grant(request: Request, story_id: Id, claim_id: Id, edition: Offset | None = None) -> None:
    claim_decisions.withdraw_grant(request.auth, get_claim(request, story_id, claim_id), seen=edition)


@router.route("PUT", MATCH)
def cite_source(request: Request, story_id: Id, claim_id: Id, source_id: Id, edition: Offset | None = None) -> None:
    """Has the claim judged against one of the story's sources as a cited one."""
    source = source_for(request.auth, story_id, source_id)
    claim_decisions.cite(request.auth, get_claim(request, story_id, claim_id), source, seen=edition)


@router.route("PUT", f"{MATCH}/override", ClaimReply)
def override_stance(request: Request, story_id: Id, claim_id: Id, source_id: Id, body: NewStance) -> Claim:
    claim, source = get_claim(request, story_id, claim_id), source_for(request.auth, story_id, source_id)
    claim_decisions.override_stance(request.auth, claim, source, body.stance, body.reason, seen=body.edition)
    return get_claim(request, story_id, claim_id)


@router.route("DELETE", f"{MATCH}/override")
def withdraw_override(
    request: Request, story_id: Id, claim_id: Id, source_id: Id, edition: Offset | None = None
) -> None:
    source = source_for(request.auth, story_id, source_id)
    claim_decisions.withdraw_override(request.auth, get_claim(request, story_id, claim_id), source, seen=edition)


@router.route("PUT", f"{MATCH}/excerpt", ClaimReply)
def choose_excerpt(request: Request, story_id: Id, claim_id: Id, source_id: Id, body: NewExcerpt) -> Claim:
    claim, source = get_claim(request, story_id, claim_id), source_for(request.auth, story_id, source_id)
    claim_decisions.choose_excerpt(
        request.auth, claim, source, Span(*body.char_range), snapshot_id=body.snapshot_id, seen=body.edition
    )
    return get_claim(request, story_id, claim_id)


@router.route("POST", f"{CLAIM}/messages", MessageReply, 201)
def add_message(request: Request, story_id: Id, claim_id: Id, body: NewMessage) -> Message:
    """Asks the writer, answers, or proposes a fix."""
    claim = get_claim(request, story_id, claim_id)
    if body.kind == "fix":
        return threads.propose_fix(request.auth, claim, body.text, seen=body.edition)
    if body.kind == "query":
        return threads.ask(request.auth, claim, body.text, seen=body.edition)
    return threads.answer(request.auth, claim, body.text, closes=body.closes, seen=body.edition)


@router.route("PATCH", CLAIM + "/messages/{message_id}", MessageReply)
def settle_fix(request: Request, story_id: Id, claim_id: Id, message_id: Id, body: Settlement) -> Message:
    fix = get_object_or_404(get_claim(request, story_id, claim_id).messages, pk=message_id)
    return threads.settle_fix(request.auth, fix, body.outcome, seen=body.edition)


@router.route("POST", f"{CLAIM}/search")
def search_claim(request: Request, story_id: Id, claim_id: Id, body: Queries) -> None:
    """Sends the queries to the search providers."""
    web_searches.search_claim(request.auth, get_claim(request, story_id, claim_id), body.queries, seen=body.edition)
