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


def qualifies(evidence: Evidence) -> bool:
    """Whether the source puts it otherwise, which is more than lacking some of it."""
    return evidence.stance is Stance.NUANCE and not evidence.only_lacks_a_part


def qualified_claim_ids(story: Story) -> set[int]:
    """The unverified claims that a source `qualifies`."""
    unverified = {"claim__story": story, "claim__verdict": Verdict.UNVERIFIED}
    found = Match.objects.filter(finding_json__stance=Stance.NUANCE, **unverified)
    pairs = {(m.claim_id, m.source_id): not (m.finding and m.finding.only_lacks_a_part) for m in found}
    given = Override.objects.filter(stance__gt="", **unverified).values_list("claim", "source", "stance")
    pairs |= {(claim, source): stance == Stance.NUANCE for claim, source, stance in given}
    return {claim for (claim, _), is_qualified in pairs.items() if is_qualified}


def standing_deviations(evidence: Evidence) -> tuple[Deviation, ...]:
    """None once a reviewer has given the source another stance than the machine did."""
    finding = evidence.finding
    return finding.deviations if finding and evidence.override in (None, finding.stance) else ()


def gravest(evidence: Sequence[Evidence]) -> int:
    """The rank of the gravest deviation that stands, or -1."""
    return max((deviation.severity.rank for item in evidence for deviation in standing_deviations(item)), default=-1)
