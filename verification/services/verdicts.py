"""Keeps each claim's stored verdict in step with its evidence."""

from collections.abc import Sequence

from verification.engine.verdict import conclude
from verification.models import Claim, Story
from verification.selectors.evidence import evidence_of, library_of, searched_for, sources_of, with_evidence
from verification.selectors.objections import gravest
from verification.services.reopenings import reopen_if_unsupported


def refresh_verdicts(story: Story, claim_ids: Sequence[int] | None = None, *, rejudged: bool = False) -> None:
    """For the given claims, or else for all that have a verdict. Call it inside `changing`.

    A claim that was passed on its support is reopened if that has gone, unless it was only `rejudged`.
    """
    claims = story.claims.current()
    claims = claims.exclude(verdict="") if claim_ids is None else claims.filter(pk__in=claim_ids)
    sources, library = sources_of(story), library_of(story).exists()
    for claim in with_evidence(claims):
        statement, evidence = claim.statement, evidence_of(claim, sources)
        searched = searched_for(claim, sources, library=library)
        conclusion = conclude(statement, evidence, granted=hasattr(claim, "grant"), searched=searched)
        severity = gravest(evidence)
        if not rejudged:
            reopen_if_unsupported(claim, conclusion.verdict)
        if (conclusion, severity) != (claim.conclusion, claim.severity):
            Claim.objects.filter(pk=claim.pk).update(
                verdict=conclusion.verdict,
                rationale=conclusion.rationale,
                origins=conclusion.origins,
                verdict_notes=conclusion.notes,
                severity=severity,
                edition=claim.edition + (conclusion.verdict != claim.verdict),
            )
