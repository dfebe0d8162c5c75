"""What every decision on a claim does: it warns of changes not yet seen, it is written down, and it can be undone."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from django.db.models import F, Q

from verification.access import require_role
from verification.errors import Conflict
from verification.history import Deed
from verification.history.claims import ClaimDeeds
from verification.models import Claim, Grant, Override, Resolution, Role, Snapshot, Step, Story, User
from verification.models.stored import to_json
from verification.services.changes import changing, record
from verification.services.claim_records import has_records
from verification.services.conflicts import refresh_conflicts
from verification.services.job_requests import judge_soon
from verification.services.reopenings import forget_findings
from verification.services.succession import pass_threads
from verification.services.verdicts import refresh_verdicts

# All that people have said of one claim, as JSON. None stands for a claim that did not exist.
Said = dict[str, Any] | None
Decided = Override | Grant | Resolution

_EDITABLE = ("state", "text", "type", "hedged", "uncheckable", "draft_wording", "replaced_by")
# Each with its name on a claim.
_DECISIONS: dict[type[Decided], str] = {Override: "overrides", Grant: "grant", Resolution: "resolution"}
_CITED = "cited"


@dataclass
class Decision:
    """A decision in the making. Name each claim to it before changing that claim, or just after creating it."""

    story: Story
    before: dict[int, Said] = field(default_factory=dict)

    def touches(self, claim: Claim) -> None:
        self.before.setdefault(claim.pk, _said_of(claim.pk))

    def made(self, claim: Claim) -> None:
        self.before[claim.pk] = None


@contextmanager
def deciding(
    user: User, claim: Claim, deed: Deed, *, seen: int | None, state: Claim.State = Claim.State.CURRENT
) -> Iterator[Decision]:
    """`seen` is the edition that the person had before them; None decides whatever has happened since."""
    with deciding_on(user, claim.story, claim, deed) as decision:
        catch_up(claim, seen, state=state)
        decision.touches(claim)
        yield decision


@contextmanager
def deciding_on(user: User, story: Story, claim: Claim, deed: Deed) -> Iterator[Decision]:
    """For a claim that may be saved only within it."""
    require_role(user, Role.CHECKER)
    with changing(story.pk) as story:
        decision = Decision(story)
        yield decision
        record(user, deed, claim=claim)
        after, changes_claims = _said_of_each(decision.before), False
        story.claims.filter(pk__in=after).update(edition=F("edition") + 1)
        # Most decisions are resolutions, from which nothing follows. Others are waiting for the story's lock.
        if _but_resolutions(after) != _but_resolutions(decision.before):
            changes_claims = _bring_up_to_date(story, decision.before, after)
            after = _said_of_each(decision.before)
        Step.objects.create(claim=claim, by=user, code=deed.code, data=deed.data, before=decision.before, after=after)
    if changes_claims:
        refresh_conflicts(story)
    claim.refresh_from_db()


def catch_up(claim: Claim, seen: int | None, *, state: Claim.State | None = None) -> None:
    """Reads the claim again, inside `changing`, and refuses to go on if it is no longer as it was `seen`."""
    try:
        claim.refresh_from_db()
    except Claim.DoesNotExist:
        raise Conflict("This claim has been removed.") from None
    if seen is not None and seen != claim.edition:
        raise Conflict("This claim changed after you opened it, so nothing was saved. Look at it again, then resend.")
    if state and claim.state != state:
        raise Conflict(f"This needs a {state.value} claim, and this one is {claim.state}.")


def record_for_good(user: User, claim: Claim, deed: Deed) -> None:
    """For what others may have seen, such as a message. Undo stops at it, and does not reach past it unawares."""
    record(user, deed, claim=claim)
    if user.is_checker:
        Step.objects.create(claim=claim, by=user, code=deed.code, data=deed.data, before={}, after={})


def last_step(user: User, story: Story) -> Step | None:
    return Step.objects.filter(by=user, claim__story=story).order_by("-pk").first()


def undo(user: User, story: Story, *, seen: int | None = None) -> Step:
    """Takes back the person's latest step in the story. `seen` is the id of the one that they take it to be."""
    require_role(user, Role.CHECKER)
    with changing(story.pk) as story:
        step = last_step(user, story)
        if step is None:
            raise Conflict("There is nothing to undo.")
        if seen not in (None, step.pk):
            raise Conflict(f"Nothing was undone, because your latest step is now another: you {step.description}.")
        step.delete()
        is_possible = _can_be_undone(step)
        changes_claims = is_possible and _take_back(user, story, step)
    # Raised outside the transaction, so that the step stays dropped and earlier ones can be reached.
    if not is_possible:
        why = "but the claim has changed since, so that" if step.before else "which"
        raise Conflict(f"You {step.description}, {why} cannot be undone.")
    if changes_claims:
        refresh_conflicts(story)
    return step


def _can_be_undone(step: Step) -> bool:
    for pk, said in _by_id(step.after).items():
        now, earlier = _said_of(pk), step.before[str(pk)] or {}
        if not said or not now or any(now[name] != value for name, value in said.items() if name != _CITED):
            return False
        withdrawn = [row for row in earlier.get(Override.__name__, ()) if row not in now[Override.__name__]]
        if not all(map(_rests_on_the_present_text, withdrawn)):
            return False
    return bool(step.after)


def _rests_on_the_present_text(override: dict[str, Any]) -> bool:
    snapshots = Snapshot.objects.filter(source=override["source_id"]).order_by("pk")
    read = snapshots.filter(Q(pk=override["snapshot_id"]) | Q(created_at__lte=override["at"])).last()
    if read is None:
        return False
    return read == snapshots.last() or snapshots.filter(source__snapshot__text_sha256=read.text_sha256).exists()


def _take_back(user: User, story: Story, step: Step) -> bool:
    record(user, ClaimDeeds.UNDONE(step=step.deed), claim=step.claim)
    before, after = _by_id(step.before), _by_id(step.after)
    claims = story.claims.in_bulk(before)
    for pk, said in before.items():
        _put_back(claims[pk], said or {"state": Claim.State.DISMISSED, "text": claims[pk].text}, after[pk] or {})
    story.claims.filter(pk__in=before).update(edition=F("edition") + 1)
    changes_claims = _bring_up_to_date(story, after, _said_of_each(before))
    # A thread or the log of a search outlives the claim's undoing, as does a record that no other claim takes over.
    made = story.claims.filter(pk__in=[pk for pk, said in before.items() if said is None])
    heirs = [pk for pk, said in before.items() if said]
    if heirs or not any(map(has_records, made)):
        made.filter(messages=None, searches=None).delete()
    made.update(replaced_by=heirs)
    return changes_claims


def _by_id(stored: dict[str, Said]) -> dict[int, Said]:
    return {int(pk): said for pk, said in stored.items()}


def _said_of_each(claims: dict[int, Said]) -> dict[int, Said]:
    return {pk: _said_of(pk) for pk in claims}


def _said_of(claim_id: int) -> Said:
    # One row for each override and cited source. Only the kinds of decision that it shows need a query of their own.
    rows = list(Claim.objects.filter(pk=claim_id).values(*_EDITABLE, *_DECISIONS.values(), "attached_sources"))
    if not rows:
        return None
    said = {name: rows[0][name] for name in _EDITABLE}
    for kind, relation in _DECISIONS.items():
        said[kind.__name__] = _rows_of(kind, claim_id) if rows[0][relation] else []
    said[_CITED] = sorted({row["attached_sources"] for row in rows} - {None})
    return said


def _rows_of(kind: type[Decided], claim_id: int) -> Any:
    return to_json(list(kind._default_manager.filter(claim_id=claim_id).order_by("pk").values()))


def _but_resolutions(claims: dict[int, Said]) -> dict[int, Said]:
    return {pk: said and {**said, Resolution.__name__: None} for pk, said in claims.items()}


def _put_back(claim: Claim, said: dict[str, Any], undone: dict[str, Any]) -> None:
    if said["text"] != claim.text:
        forget_findings(claim.pk)
    as_it_was = {"draft_wording": "", "replaced_by": []} | {name: said[name] for name in _EDITABLE if name in said}
    Claim.objects.filter(pk=claim.pk).update(**as_it_was)
    claim.attached_sources.remove(*set(undone.get(_CITED, ())) - set(said.get(_CITED, ())))
    for kind in _DECISIONS:
        kind._default_manager.filter(claim=claim).delete()
        for row in said.get(kind.__name__, ()):
            kind._default_manager.create(**row)


def _bring_up_to_date(story: Story, earlier: dict[int, Said], now: dict[int, Said]) -> bool:
    """Returns whether the story's claims, or their words, are other than they were."""
    was_current = {pk for pk, said in earlier.items() if said and said["state"] == Claim.State.CURRENT}
    current = list(story.claims.current().filter(pk__in=earlier))
    gone, arrived = was_current - {claim.pk for claim in current}, [c for c in current if c.pk not in was_current]
    pass_threads(gone, arrived)

    def differs(claim: Claim, *names: str) -> bool:
        return any((earlier[claim.pk] or {}).get(name) != (now[claim.pk] or {}).get(name) for name in names)

    if weighed := [c.pk for c in current if c.verdict and differs(c, "state", Override.__name__, Grant.__name__)]:
        refresh_verdicts(story, weighed)
    # The sources may have changed while a claim was dismissed.
    if unjudged := [claim for claim in current if not claim.verdict or differs(claim, "state", _CITED)]:
        judge_soon(story, unjudged)
    return bool(gone) or any(differs(claim, "state", "text") for claim in current)
