"""What the sources hold against a claim."""

from collections.abc import Sequence

from django.db.models import Exists, OuterRef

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
    """The unverified claims to which a source objects, without reading any other's evidence."""
    unverified = {"claim__story": story, "claim__verdict": Verdict.UNVERIFIED}
    overridden = Override.objects.filter(claim=OuterRef("claim"), source=OuterRef("source")).exclude(stance="")
    found = Match.objects.filter(~Exists(overridden), finding_json__stance=Stance.NUANCE, **unverified).order_by()
    given = Override.objects.filter(stance=Stance.NUANCE, **unverified)
    return set(found.values_list("claim", flat=True).union(given.values_list("claim", flat=True)))


def standing_deviations(evidence: Evidence) -> tuple[Deviation, ...]:
    """None once a reviewer has given the source another stance than the machine did."""
    finding = evidence.finding
    return finding.deviations if finding and evidence.override in (None, finding.stance) else ()


def gravest(evidence: Sequence[Evidence]) -> int:
    """The rank of the gravest deviation that stands, or -1."""
    return max((deviation.severity.rank for item in evidence for deviation in standing_deviations(item)), default=-1)
