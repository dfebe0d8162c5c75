"""What the sources hold against a claim."""

from collections.abc import Sequence

from verification.engine.evidence import Evidence, Group, Verdict
from verification.engine.finding import Deviation, Stance
from verification.models import Claim, Match, Override, Story


def is_objected_to(claim: Claim, evidence: Sequence[Evidence]) -> bool:
    """Whether the verdict rests on a source that speaks against the claim, and not on a want of evidence."""
    if not claim.verdict:
        return False
    group = Verdict(claim.verdict).group
    is_qualified = any(item.stance is Stance.NUANCE for item in evidence)
    return group is Group.CONTRADICTED or (group is Group.UNKNOWN and is_qualified)


def qualified_claim_ids(story: Story) -> set[int]:
    """The unverified claims to which a source objects."""
    unverified = {"claim__story": story, "claim__verdict": Verdict.UNVERIFIED}
    found = Match.objects.filter(**unverified).values_list("claim", "source", "finding_json__stance")
    given = Override.objects.filter(stance__gt="", **unverified).values_list("claim", "source", "stance")
    stances = {(claim, source): stance for claim, source, stance in (*found, *given)}
    return {claim for (claim, _), stance in stances.items() if stance == Stance.NUANCE}


def standing_deviations(evidence: Evidence) -> tuple[Deviation, ...]:
    """None once a reviewer has given the source another stance than the machine did."""
    finding = evidence.finding
    return finding.deviations if finding and evidence.override in (None, finding.stance) else ()


def gravest(evidence: Sequence[Evidence]) -> int:
    """The rank of the gravest deviation that stands, or -1."""
    return max((deviation.severity.rank for item in evidence for deviation in standing_deviations(item)), default=-1)
