"""Who checks which claims. An assignment lapses while its holder could not act on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from django.db.models import F, QuerySet

from verification.models import Claim, Event, Role, Story, User


@dataclass(frozen=True)
class Share:
    """Neighbouring claims that are one person's, or nobody's. `start` is the first one's number in the story."""

    to: User | None
    claims: list[Claim]
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.claims) - 1

    @property
    def decided(self) -> int:
        return sum(hasattr(claim, "resolution") for claim in self.claims)


def possible_assignees(story: Story) -> QuerySet[User]:
    return story.members.filter(is_active=True).exclude(role=Role.WRITER).order_by("username")


def assignee_of(story: Story) -> User | None:
    return assignees_of([story]).get(story.pk)


def assignees_of(stories: Sequence[Story]) -> dict[int, User | None]:
    """By story id, for those that have one."""
    held = Story.objects.filter(pk__in=[story.pk for story in stories], members=F("assignee"), assignee__is_active=True)
    return {story.pk: story.assignee for story in held.exclude(assignee__role=Role.WRITER).select_related("assignee")}


def assignees_by_claim(story: Story) -> dict[int, User | None]:
    """By the id of each claim that is not cut: the holder of its range, or else of the story."""
    people = {user.pk: user for user in possible_assignees(story)}
    otherwise = people.get(story.assignee_id or 0)
    return {pk: people.get(holder or 0, otherwise) for pk, holder in range_holders(story).items()}


def range_holders(story: Story) -> dict[int, int | None]:
    """A claim that came later, by a new version, a split or a merge, goes with the one before it."""
    rows = list(story.claims.exclude(state=Claim.State.CUT).values_list("pk", "assignment", "assignment__to"))
    holders, holder = {}, next((to for _, assignment, to in rows if assignment), None)
    for pk, assignment, to in rows:
        holders[pk] = holder = to if assignment else holder
    return holders


def assigned_claim_ids(story: Story, user: User) -> set[int]:
    return {pk for pk, assignee in assignees_by_claim(story).items() if assignee == user}


def shares_of(story: Story) -> list[Share]:
    assignees, claims = assignees_by_claim(story), story.claims.current().select_related("resolution")
    shares: list[Share] = []
    for to, neighbours in groupby(claims, lambda claim: assignees.get(claim.pk)):
        shares.append(Share(to, list(neighbours), shares[-1].end + 1 if shares else 1))
    return shares


def as_shown(story_id: int) -> dict[str, Any]:
    """What whoever assigns relies on: that nobody else has done so meanwhile."""
    return {"assignment": Event.objects.filter(story=story_id, code__startswith="assignment.").first()}
