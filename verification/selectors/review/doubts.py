"""The words of a claim that the evidence gives otherwise or lacks."""

from collections.abc import Sequence
from functools import lru_cache

from verification.engine.evidence import Group
from verification.engine.parts import Part, PartState, in_the_draft, parts_of
from verification.engine.summary import CheckedClaim
from verification.models import Story
from verification.selectors.evidence import checked_claim, sources_of
from verification.selectors.review.outline import Outline, Show


def issues_of(story: Story, outline: Outline) -> list[CheckedClaim]:
    """The claims that are judged and not supported, with their evidence."""
    ids = [e.claim_id for e in outline.having(Show.ALL) if not e.is_checking and e.group is not Group.SUPPORTED]
    sources = sources_of(story) if ids else {}
    claims = story.claims.filter(pk__in=ids).prefetch_related("matches", "overrides")
    return [checked_claim(claim, sources) for claim in claims]


def doubtful(parts: Sequence[Part]) -> list[Part]:
    """None if the doubt is about the whole, for then there are no words to point at."""
    if len({part.state for part in parts}) < 2:
        return []
    return [part for part in parts if part.state is not PartState.FOUND]


@lru_cache(maxsize=2_000)
def doubts_in_the_draft(issue: CheckedClaim, draft: str) -> list[Part]:
    """Remembered, because the draft is drawn again after every decision, and few of its claims have changed."""
    doubts = doubtful(parts_of(issue.claim, issue.evidence))
    return in_the_draft(doubts, issue.claim, draft) if doubts else []
