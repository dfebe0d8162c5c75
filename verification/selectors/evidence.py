"""A story's rows as the engine's values."""

from collections.abc import Mapping
from dataclasses import replace

from django.db.models import Exists, F, OuterRef, QuerySet

from verification.engine.claim import Change
from verification.engine.conflicts import find_conflicts
from verification.engine.evidence import Conclusion, Evidence, Verdict
from verification.engine.finding import Finding, Stance
from verification.engine.summary import CheckedClaim
from verification.errors import Reason
from verification.models import Claim, LibraryDocument, Match, Override, Source, Story, Workspace
from verification.pipeline.examine import places_searched
from verification.pipeline.shapes import CheckResult, ClaimResult, check_result, claim_result

NOT_JUDGED = Conclusion(Verdict.UNVERIFIED, "Not judged yet.")


def with_evidence(claims: QuerySet[Claim]) -> QuerySet[Claim]:
    """Lets `evidence_of` and `searched_for` run without further queries."""
    return claims.select_related("grant", "resolution").prefetch_related("matches", "overrides", "searches")


def sources_of(story: Story) -> dict[int, Source]:
    return story.sources.in_bulk()


def evidence_of(claim: Claim, sources: Mapping[int, Source]) -> list[Evidence]:
    """Cited sources first. Each one's `source.key` is the id of its row."""
    matches = {match.source_id: match for match in claim.matches.all()}
    overrides = {override.source_id: override for override in claim.overrides.all()}
    # Outside a transaction, a source may have come or gone since `sources` was read.
    known = [pk for pk in matches | overrides if pk in sources]
    return [_evidence(sources[pk], matches.get(pk), overrides.get(pk)) for pk in known]


def searched_for(claim: Claim, sources: Mapping[int, Source], *, library: bool) -> list[str]:
    """Where else the claim was looked for: the story's other sources, the library, the providers that answered."""
    readable = {pk for pk, source in sources.items() if source.snapshot_id and source.kind != Source.Kind.LIBRARY}
    others = readable - {match.source_id for match in claim.matches.all()}
    providers = dict.fromkeys(search.provider for search in claim.searches.all() if search.results is not None)
    return [*places_searched(len(others), library=library), *providers]


def library_of(story: Story) -> QuerySet[Workspace]:
    """The story's workspaces that hold anything."""
    return story.workspaces.filter(Exists(LibraryDocument.objects.filter(workspace=OuterRef("pk"))))


def stale_copies_in(story_id: int) -> QuerySet[Source]:
    """Its copies of library documents that have since been replaced or removed, or that it may no longer search."""
    copies = Source.objects.filter(story=story_id, kind=Source.Kind.LIBRARY)
    current = copies.filter(
        library_document__workspace=F("story__workspaces"), library_document__sha256=F("snapshot__sha256")
    )
    return copies.exclude(pk__in=current)


def checked_claim(claim: Claim, sources: Mapping[int, Source]) -> CheckedClaim:
    evidence, change = tuple(evidence_of(claim, sources)), Change(claim.change) if claim.change else None
    near = ((sources.get(int(passage.source)), passage.excerpt) for passage in claim.passages)
    nearest = tuple((source.profile, excerpt) for source, excerpt in near if source)
    return CheckedClaim(str(claim.pk), claim.statement, evidence, claim.conclusion or NOT_JUDGED, change, nearest)


def checked_claims(story: Story) -> list[CheckedClaim]:
    sources = sources_of(story)
    return [checked_claim(claim, sources) for claim in with_evidence(story.claims.current())]


def result_of_claim(claim: Claim) -> ClaimResult:
    return claim_result(checked_claim(claim, sources_of(claim.story)), claim.version.document.text)


def result_of(story: Story) -> CheckResult:
    """The story in the shape of `factcheck check`."""
    checked = checked_claims(story)
    clashes = find_conflicts([claim.claim for claim in checked])
    return check_result(story.draft.document.text, checked, story.draft.skipped, clashes)


def _evidence(source: Source, match: Match | None, override: Override | None) -> Evidence:
    finding = match.finding if match else None
    if override and override.excerpt:
        finding = replace(finding or Finding(stance=None), excerpt=override.excerpt)
    return Evidence(
        source=source.profile,
        cited=bool(match and match.cited),
        finding=finding,
        reason=Reason(source.reason) if source.reason and not source.snapshot_id else None,
        override=Stance(override.stance) if override and override.stance else None,
    )
