"""A reviewer's decisions on a claim. `seen` is the edition that they had before them: a later one is a Conflict."""

from django.utils import timezone

from verification.engine.document import Document, Span
from verification.engine.finding import Excerpt, Stance
from verification.engine.sentences import trimmed
from verification.engine.verdict import can_grant
from verification.errors import BadInput, Conflict
from verification.history.claims import ClaimDeeds
from verification.history.sources import SourceDeeds
from verification.models import Claim, Grant, Override, Resolution, Snapshot, Source, Story, User
from verification.models.stored import to_json
from verification.selectors.evidence import evidence_of, sources_of
from verification.selectors.objections import is_objected_to
from verification.selectors.threads import changes_nothing
from verification.services import jobs, sources, typed_text
from verification.services.changes import changing, record
from verification.services.decision_log import catch_up, deciding, undo
from verification.services.job_requests import recheck_soon
from verification.services.notices import tell_of_decision

__all__ = [
    "check_again",
    "choose_excerpt",
    "cite",
    "grant_verified",
    "override_stance",
    "resolve",
    "undo",
    "withdraw_grant",
    "withdraw_override",
    "withdraw_resolution",
]

# Three long sentences. Reports print excerpts, and must never hold a whole source.
EXCERPT_CHARACTERS = 1_500

_REASON_NEEDED = {
    Resolution.Kind.KEPT: "Say why the claim stays despite the evidence.",
    Resolution.Kind.FINDING_REJECTED: "Say why it is a false alarm.",
}
_NO_TEXT = "The desk has no text of this source. Paste or upload its content first."
_OBJECTED_TO = "A source objects to this claim. Say why it stands, or make another decision."


def resolve(
    user: User, claim: Claim, kind: str, *, reason: str = "", wording: str = "", seen: int | None = None
) -> Resolution:
    """Passing a claim to which a source objects takes a reason, as keeping it would."""
    if kind not in Resolution.Kind.values:
        raise BadInput(f"A resolution is one of: {', '.join(Resolution.Kind.values)}.", field="kind")
    kind = Resolution.Kind(kind)
    reason = typed_text.note(reason, "reason", missing=_REASON_NEEDED.get(kind))
    is_corrected = kind is Resolution.Kind.CORRECTED
    wording = typed_text.wording(wording, "wording", missing="Give the new wording.") if is_corrected else ""
    deed = ClaimDeeds.RESOLVED(kind=kind, wording=wording, reason=reason)
    with deciding(user, claim, deed, seen=seen) as decision:
        passes = kind in Resolution.PASSING
        if passes and not reason and is_objected_to(claim, evidence_of(claim, sources_of(decision.story))):
            raise BadInput(_OBJECTED_TO, field="reason")
        if is_corrected and changes_nothing(wording, claim):
            raise BadInput("This is the draft's present wording. Give the new one.", field="wording")
        if kind is Resolution.Kind.FALSE and not decision.story.is_statement:
            raise BadInput("Only a statement is decided to be false. In a draft, correct it or cut it.", field="kind")
        details = {"kind": kind, "wording": wording, "verdict": claim.verdict, **_signed(user, reason)}
        Resolution.objects.filter(claim=claim).delete()
        resolution = Resolution.objects.create(claim=claim, **details)
        tell_of_decision(resolution, decision.story)
        return resolution


def withdraw_resolution(user: User, claim: Claim, *, seen: int | None = None) -> None:
    with deciding(user, claim, ClaimDeeds.RESOLUTION_WITHDRAWN(), seen=seen):
        if not Resolution.objects.filter(claim=claim).delete()[0]:
            raise Conflict("This claim has not been decided.")


def override_stance(
    user: User, claim: Claim, source: Source, stance: str, reason: str, *, seen: int | None = None
) -> Override:
    if stance not in list(Stance):
        raise BadInput(f"A stance is one of: {', '.join(Stance)}.", field="stance")
    reason = typed_text.note(reason, "reason", missing="Say why you read the source this way.")
    with deciding(user, claim, ClaimDeeds.STANCE_SET(source=source, stance=stance, reason=reason), seen=seen):
        # A recording or a locked file gives the desk no text, and a person can still say what is in it.
        if not Snapshot.objects.filter(source=source.pk, source__story=claim.story_id).exists():
            raise Conflict(_NO_TEXT)
        details = {"stance": stance, **_signed(user, reason)}
        return Override.objects.update_or_create(claim=claim, source=source, defaults=details)[0]


def choose_excerpt(
    user: User, claim: Claim, source: Source, span: Span, *, snapshot_id: int | None = None, seen: int | None = None
) -> Override:
    """`snapshot_id` names the text that `span` was read from, which must still be the source's newest."""
    with deciding(user, claim, ClaimDeeds.EXCERPT_CHOSEN(source=source), seen=seen):
        return _set_excerpt(user, claim, source, span, snapshot_id)


def cite(
    user: User,
    claim: Claim,
    source: Source,
    *,
    passage: Span | None = None,
    snapshot_id: int | None = None,
    seen: int | None = None,
) -> None:
    """Has the claim judged against the source as a cited one. A checker's `passage` becomes the excerpt."""
    if not user.is_checker:
        with changing(claim.story_id):
            catch_up(claim, seen)
            sources.attach_source(user, claim, source)
        return
    with deciding(user, claim, SourceDeeds.CITED(source=source), seen=seen):
        claim.attached_sources.add(*claim.story.sources.filter(pk=source.pk))
        if passage:
            _set_excerpt(user, claim, source, passage, snapshot_id)


def withdraw_override(user: User, claim: Claim, source: Source, *, seen: int | None = None) -> None:
    with deciding(user, claim, ClaimDeeds.OVERRIDE_WITHDRAWN(source=source), seen=seen):
        if not claim.overrides.filter(source=source).delete()[0]:
            raise Conflict("Nobody has given another reading of this source.")


def grant_verified(user: User, claim: Claim, reason: str, *, seen: int | None = None) -> Grant:
    reason = typed_text.note(reason, "reason", missing="Say why this source is definitive.")
    with deciding(user, claim, ClaimDeeds.GRANTED(reason=reason), seen=seen) as decision:
        if not can_grant(claim.statement, evidence_of(claim, sources_of(decision.story))):
            raise Conflict("Only a likely true claim that a primary source backs can be marked as verified.")
        return Grant.objects.update_or_create(claim=claim, defaults=_signed(user, reason))[0]


def withdraw_grant(user: User, claim: Claim, *, seen: int | None = None) -> None:
    with deciding(user, claim, ClaimDeeds.GRANT_WITHDRAWN(), seen=seen):
        if not Grant.objects.filter(claim=claim).delete()[0]:
            raise Conflict("Nobody has marked this claim as verified.")


def check_again(user: User, story: Story) -> None:
    """Retries the jobs that failed, and judges whatever was left without a stance for want of the model."""
    with changing(story.pk) as story:
        jobs.retry_failed(story.pk)
        record(user, ClaimDeeds.CHECKS_RETRIED(), story=story)
        recheck_soon(story)


def _set_excerpt(user: User, claim: Claim, source: Source, span: Span, snapshot_id: int | None) -> Override:
    snapshot = _snapshot_of(source, claim)
    if snapshot_id not in (None, snapshot.pk):
        raise Conflict("The source has been fetched again. Select the passage once more.")
    chosen = {"snapshot": snapshot, "excerpt_json": to_json(_excerpt(snapshot.document, span))}
    # A stance keeps the name and time of whoever gave it.
    return Override.objects.update_or_create(
        claim=claim, source=source, defaults=chosen, create_defaults={**chosen, "by": user}
    )[0]


def _snapshot_of(source: Source, claim: Claim) -> Snapshot:
    snapshot: Snapshot | None = Snapshot.objects.filter(
        pk__in=Source.objects.filter(pk=source.pk, story_id=claim.story_id).values("snapshot")
    ).first()
    if snapshot is None:
        raise Conflict(_NO_TEXT)
    return snapshot


def _excerpt(document: Document, span: Span) -> Excerpt:
    if not 0 <= span.start < span.end <= len(document.text) or not span.of(document.text).strip():
        raise BadInput("Select some of the source's text to make it the excerpt.", field="char_range")
    span = trimmed(document.text, span)
    if span.end - span.start > EXCERPT_CHARACTERS:
        raise BadInput(f"An excerpt may have at most {EXCERPT_CHARACTERS:,} characters.", field="char_range")
    page = next((block.page for block in document.blocks if block.span.overlaps(span)), None)
    headers = next((table.headers for table in document.tables if table.span.contains(span)), ())
    return Excerpt(span.of(document.text), span, page, " | ".join(headers) if any(headers) else None)


def _signed(user: User, reason: str) -> dict[str, object]:
    return {"by": user, "at": timezone.now(), "reason": reason}
