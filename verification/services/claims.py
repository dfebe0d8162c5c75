"""A reviewer's say in what the claims are. None is deleted: one that is split or merged is dismissed."""

from collections.abc import Sequence

from verification.access import require_role
from verification.engine.claim import Claim as Statement
from verification.engine.claims import claim_at
from verification.engine.claims.edits import reworded
from verification.engine.document import Span
from verification.errors import BadInput, Conflict
from verification.history.claims import ClaimDeeds
from verification.models import Claim, Grant, Override, Resolution, Role, Story, User
from verification.services import typed_text
from verification.services.decision_log import Decision, catch_up, deciding, deciding_on
from verification.services.reopenings import forget_findings, set_decisions_aside
from verification.services.succession import heirs_of, replaced_with

PARTS = range(2, 11)
_NO_WORDING = "Give the claim's wording."
_NO_PARTNER = "Choose another current claim of this story."
_NEWER_VERSION = "The draft has a newer version. Select the text once more."


def make(user: User, story: Story, span: Span, *, version_id: int | None = None) -> Claim:
    """`version_id` names the text that `span` was read from, which must still be the story's."""
    require_role(user, Role.CHECKER)
    read = story.draft
    if version_id not in (None, read.pk):
        raise Conflict(_NEWER_VERSION)
    statement = claim_at(read.document, span)
    typed_text.wording(statement.text, "char_range", missing=_NO_WORDING)
    claim = _unsaved(story, statement)
    with deciding_on(user, story, claim, ClaimDeeds.MADE(text=claim.text)) as decision:
        story = decision.story
        if story.version_id != read.pk:
            raise Conflict(_NEWER_VERSION)
        if not story.draft.skipped_json and not story.draft.claims.exists() and story.jobs.exists():
            raise Conflict("The claims are still being found. Try again in a moment.")
        if story.claims.current().filter(start=claim.start, end=claim.end).exists():
            raise Conflict("This text is already a claim.")
        claim.save()
        decision.made(claim)
    return claim


def edit(user: User, claim: Claim, text: str, *, seen: int | None = None) -> Claim:
    """Changes what is checked, and not the draft. Decisions on the old wording are set aside."""
    text = typed_text.wording(text, "text", missing=_NO_WORDING)
    with deciding(user, claim, ClaimDeeds.REWORDED(old=claim.text, new=text), seen=seen):
        if text == claim.text:
            raise BadInput("This is the claim's present wording.", field="text")
        _word(claim, text, claim.draft_wording or claim.text)
        claim.save()
        set_decisions_aside(claim.story_id, {claim.pk: f"{user} reworded it"})
        forget_findings(claim.pk)
    return claim


def split(user: User, claim: Claim, parts: Sequence[str], *, seen: int | None = None) -> list[Claim]:
    wordings = list(
        dict.fromkeys(typed_text.wording(part, "parts", missing=_NO_WORDING) for part in parts if part.strip())
    )
    if len(wordings) not in PARTS:
        raise BadInput(f"Give {PARTS[0]} to {PARTS[-1]} different claims, one on each line.", field="parts")
    with deciding(user, claim, ClaimDeeds.SPLIT(parts=len(wordings)), seen=seen) as decision:
        heirs = [_unsaved(decision.story, claim.statement) for _ in wordings]
        for heir, wording in zip(heirs, wordings, strict=True):
            _word(heir, wording, claim.draft_wording or claim.text)
        _put_in_place(decision, heirs, [claim])
    return heirs


def merge(
    user: User, claim: Claim, other: Claim, *, text: str = "", seen: int | None = None, other_seen: int | None = None
) -> Claim:
    """One claim over both and all between them. Unless `text` is given, it keeps what either was reworded to."""
    with deciding(user, claim, ClaimDeeds.MERGED(other=other.text), seen=seen) as decision:
        catch_up(other, None)
        if other == claim or other.story_id != claim.story_id:
            raise BadInput(_NO_PARTNER, field="other")
        if other_seen not in (None, other.edition):
            raise Conflict("The other claim changed after you opened this one, so nothing was merged. Look again.")
        if other.state != Claim.State.CURRENT:
            raise BadInput(_NO_PARTNER, field="other")
        if other_seen is None and _is_decided_by_another(other, user):
            raise Conflict("A colleague has decided on the other claim. Look at it, and say which edition you saw.")
        first, second = sorted((claim, other), key=lambda part: (part.span, part.pk))
        document = decision.story.draft.document
        statement = first.statement if first.span == second.span else claim_at(document, _around(first, second))
        drafted = (first.draft_wording or first.text) if first.span == second.span else statement.text
        joined = _joined(first, second, document.text) if first.is_reworded or second.is_reworded else drafted
        merged = _unsaved(decision.story, statement)
        _word(merged, typed_text.wording(text.strip() or joined, "text", missing=_NO_WORDING), drafted)
        _put_in_place(decision, [merged], [claim, other])
    return merged


def dismiss(user: User, claim: Claim, *, seen: int | None = None) -> None:
    with deciding(user, claim, ClaimDeeds.DISMISSED(), seen=seen):
        Claim.objects.filter(pk=claim.pk).update(state=Claim.State.DISMISSED)


def restore(user: User, claim: Claim, *, seen: int | None = None) -> None:
    """A claim that was split or merged takes its place back, along with any that it was merged with."""
    with deciding(user, claim, ClaimDeeds.RESTORED(), seen=seen, state=Claim.State.DISMISSED) as decision:
        _exchange(decision, heirs_of(claim), replaced_with(claim))


def _unsaved(story: Story, statement: Statement) -> Claim:
    claim = Claim(story=story, version=story.draft)
    claim.take_wording(statement)
    claim.take_place(statement)
    return claim


def _word(claim: Claim, text: str, drafted: str) -> None:
    claim.take_wording(reworded(claim.statement, text))
    claim.draft_wording = "" if claim.text == drafted else drafted


def _put_in_place(decision: Decision, new: Sequence[Claim], old: Sequence[Claim]) -> None:
    cited = list(decision.story.sources.filter(attached_claims__in=old).distinct())
    for claim in new:
        claim.save()
        claim.attached_sources.set(cited)
        decision.made(claim)
    _exchange(decision, old, new)


def _exchange(decision: Decision, leaving: Sequence[Claim], coming: Sequence[Claim]) -> None:
    for claim in (*leaving, *coming):
        decision.touches(claim)
    heirs = [claim.pk for claim in coming]
    Claim.objects.filter(pk__in=[claim.pk for claim in leaving]).update(state=Claim.State.DISMISSED, replaced_by=heirs)
    Claim.objects.filter(pk__in=heirs).update(state=Claim.State.CURRENT, replaced_by=[])


def _is_decided_by_another(claim: Claim, user: User) -> bool:
    return any(kind.objects.filter(claim=claim).exclude(by=user).exists() for kind in (Resolution, Override, Grant))


def _around(first: Claim, second: Claim) -> Span:
    return Span(first.start, max(first.end, second.end))


def _joined(first: Claim, second: Claim, draft: str) -> str:
    between = draft[first.end : second.start]
    return " ".join((first.text, between if len(between.split()) > 2 else "", second.text))
