"""What a claim loses when its words or its evidence change."""

from collections import defaultdict
from collections.abc import Mapping

from django.db.models import F

from verification.engine.evidence import Verdict
from verification.history import Deed
from verification.history.claims import AsideDeeds, ClaimDeeds
from verification.models import Claim, Grant, Judged, Match, Override, Resolution, Source, Step
from verification.services.changes import record, record_of_claims

_CONFIRMED_BY_A_SOURCE = (Verdict.VERIFIED, Verdict.LIKELY_TRUE, Verdict.DISPUTED)


def reopen(claim: Claim, because: str, *, source: Source | None = None) -> None:
    reopen_all(claim.story_id, {claim.pk: because}, source=source)


def reopen_all(story_id: int, because: Mapping[int, str], *, source: Source | None = None) -> None:
    """For a change that is no reviewer's to undo, so no undo may bring back what was decided before it."""
    set_decisions_aside(story_id, because, source=source)
    steps = Step.objects.filter(claim__story=story_id).values_list("pk", "after")
    spent = [pk for pk, after in steps if any(int(claim_id) in because for claim_id in after)]
    Step.objects.filter(pk__in=spent).update(after={})


def reopen_if_unsupported(claim: Claim, verdict: Verdict) -> None:
    """Call it as the claim goes from its stored verdict to this one."""
    if claim.verdict not in _CONFIRMED_BY_A_SOURCE or verdict in _CONFIRMED_BY_A_SOURCE:
        return
    resolutions = Resolution.objects.filter(claim=claim, kind__in=Resolution.PASSING)
    if resolution := resolutions.filter(verdict__in=_CONFIRMED_BY_A_SOURCE).first():
        resolution.delete()
        lost = AsideDeeds.RESOLUTION(resolution=resolution, by=resolution.by)
        record(None, ClaimDeeds.REOPENED(reason="no source backs it any more", set_aside=[lost]), claim=claim)
    # Nor may an undo bring such a resolution back.
    for step in Step.objects.filter(claim__story=claim.story_id, before__has_key=str(claim.pk)):
        earlier = (step.before[str(claim.pk)] or {}).get(Resolution.__name__, ())
        if any(row["kind"] in Resolution.PASSING and row["verdict"] in _CONFIRMED_BY_A_SOURCE for row in earlier):
            Step.objects.filter(pk=step.pk).update(after={})


def set_decisions_aside(story_id: int, because: Mapping[int, str], *, source: Source | None = None) -> None:
    """`because` is by the claim's id. They stay in its history. With `source`, other sources' overrides stand."""
    overrides = Override.objects.filter(claim__in=because, **({"source": source} if source else {}))
    resolutions, grants = Resolution.objects.filter(claim__in=because), Grant.objects.filter(claim__in=because)
    set_aside: defaultdict[int, list[Deed]] = defaultdict(list)
    for resolution in resolutions.select_related("by"):
        set_aside[resolution.claim_id].append(AsideDeeds.RESOLUTION(resolution=resolution, by=resolution.by))
    for override in overrides.exclude(stance="").select_related("by"):
        set_aside[override.claim_id].append(AsideDeeds.STANCE(stance=override, by=override.by))
    for grant in grants.select_related("by"):
        set_aside[grant.claim_id].append(AsideDeeds.GRANT(by=grant.by))
    for decisions in (overrides, resolutions, grants):
        decisions.delete()
    Claim.objects.filter(pk__in=because).update(edition=F("edition") + 1)
    deeds = {pk: ClaimDeeds.REOPENED(reason=reason, set_aside=set_aside[pk]) for pk, reason in because.items()}
    record_of_claims(story_id, deeds)


def forget_findings(*claim_ids: int) -> None:
    """For claims with a new wording: what the machine found about the old one must not be shown for it."""
    Match.objects.filter(claim__in=claim_ids).delete()
    Judged.objects.filter(claim__in=claim_ids).delete()
    Claim.objects.filter(pk__in=claim_ids).update(
        verdict="", rationale="", origins=0, verdict_notes=[], severity=-1, passages_json=[]
    )


def forget_finding(claim: Claim, source: Source) -> None:
    """For a source whose passage has changed."""
    claim.matches.filter(source=source).delete()
    keys = (str(source.pk), f"library:{source.library_document_id}")
    for judged in Judged.objects.filter(claim=claim):
        judged.fingerprints = {key: value for key, value in judged.fingerprints.items() if key not in keys}
        judged.save()
