"""The job that finds the newest version's claims, and carries the earlier ones over to it."""

from collections.abc import Sequence

from verification.engine import claims as claim_finder
from verification.engine.document import Span
from verification.engine.following import Edits
from verification.history.claims import ClaimDeeds
from verification.history.reports import ReportDeeds
from verification.models import Claim, Grant, Job, Message, Override, Resolution, Source, Story, Version
from verification.models.stored import to_json
from verification.services import jobs
from verification.services.batches import inserts, updates
from verification.services.changes import record, record_of_claims
from verification.services.claim_records import pass_records
from verification.services.job_requests import find_claims_soon, recheck_soon
from verification.services.reopenings import forget_findings, reopen_all
from verification.services.shared_tools import toolkit
from verification.services.succession import pass_threads
from verification.services.threads import accept_fixes_in
from verification.services.work.carrying import Plan, plan_for

_CARRIED = (
    *("version", "state", "change", "previous_text", "found_json", "conflicts", "draft_wording", "replaced_by"),
    *("start", "end", "citations", "notes", "keywords"),
    *("text", "type", "hedged", "context", "sentence", "uncheckable"),
)


def find_claims(job: Job) -> None:
    story = jobs.story_of(job)
    version = story.versions.latest("number")
    found = claim_finder.find_claims(version.document, toolkit().models)
    story.refresh_from_db()
    earlier = list(story.claims.exclude(state=Claim.State.CUT).filter(version=story.version_id))
    discarded = Resolution.objects.filter(claim__story=story, kind=Resolution.Kind.DISCARDED)
    edits = Edits(story.draft.document, version.document, _agreed_wordings(story))
    plan = plan_for(version, found, earlier, edits, set(discarded.values_list("claim", flat=True)))
    needs_an_id = {id(claim) for claim, _ in plan.redivided}
    batches = (
        updates(Claim, (claim for claim in plan.claims if claim.pk), _CARRIED),
        inserts(Claim, (claim for claim in plan.claims if not claim.pk and id(claim) not in needs_an_id)),
    )
    premises = [(claim.pk, claim.version_id, claim.state, claim.text, claim.replaced_by) for claim in earlier]
    with jobs.finishing(job) as story:
        # Two versions added in quick succession make two jobs, and the newer may have finished first.
        if story.draft.number > version.number or version.claims.exists():
            return
        now = story.claims.exclude(state=Claim.State.CUT).values_list("pk", "version", "state", "text", "replaced_by")
        if list(now) != premises:
            find_claims_soon(story)
            return
        for batch in batches:
            batch.write()
        _carry_out(plan, story, version)
        Version.objects.filter(pk=version.pk).update(skipped_json=to_json(plan.skipped))
        if story.rating and version.text_sha256 != story.draft.text_sha256:
            record(None, ReportDeeds.RATING_SET_ASIDE(rating=story.rating), story=story)
            story.rating = ""
        Story.objects.filter(pk=story.pk).update(version=version, rating=story.rating)
        story.version = version
        accept_fixes_in(story)
        recheck_soon(story)


def _agreed_wordings(story: Story) -> list[tuple[Span, str]]:
    claims = story.claims.current()
    fixes = Message.objects.filter(claim__in=claims, kind=Message.Kind.FIX).exclude(outcome=Message.Outcome.DECLINED)
    corrections = Resolution.objects.filter(claim__in=claims, kind=Resolution.Kind.CORRECTED)
    place = ("claim__start", "claim__end")
    rows = (*fixes.values_list(*place, "text"), *corrections.values_list(*place, "wording"))
    return [(Span(start, end), wording) for start, end, wording in rows]


def _carry_out(plan: Plan, story: Story, version: Version) -> None:
    """Everyone who saves on SQLite waits for this, so an ordinary claim costs no query of its own."""
    Claim.objects.bulk_create(claim for claim, _ in plan.redivided if not claim.pk)
    joined = {claim.pk for claim, were in plan.redivided if not _decided_alike(were)}
    reopened = dict.fromkeys(joined, f"version {version.number} divided its sentence differently") | plan.reopened
    reopen_all(story.pk, reopened)
    for claim, were in plan.redivided:
        _inherit(claim, were)
    forget_findings(*reopened, *(claim.pk for claim, _ in plan.redivided))
    for leaving, coming in plan.threads:
        pass_threads(leaving, coming)
    cut = story.claims.exclude(state=Claim.State.CUT).exclude(version=version)
    record_of_claims(story.pk, dict.fromkeys(cut.values_list("pk", flat=True), ClaimDeeds.CUT(version=version.number)))
    cut.update(state=Claim.State.CUT)


def _inherit(claim: Claim, were: Sequence[int]) -> None:
    claim.attached_sources.add(*Source.objects.filter(attached_claims__in=were))
    if claim.pk in were:
        pass_threads(were[1:], [claim])
        return
    pass_records(were, [claim])
    for decisions in (Override.objects, Grant.objects, Resolution.objects):
        for row in decisions.filter(claim=were[0]).values():
            decisions.create(**{**row, "id": None, "claim_id": claim.pk})


def _decided_alike(claims: Sequence[int]) -> bool:
    """An override or a grant on one part says nothing of the whole."""
    if len(claims) == 1:
        return True
    outcomes = Claim.objects.filter(pk__in=claims).values_list("resolution__kind")
    special = any(model.objects.filter(claim__in=claims).exists() for model in (Override, Grant))
    return len(set(outcomes)) == 1 and not special
