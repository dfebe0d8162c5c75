"""Who checks which claims. An assignment lapses while its holder could not act on it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from verification.models import Assignment, Claim, Event, Role, Story, User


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


def assignees_by_claim(*stories: Story) -> dict[int, User | None]:
    """By the id of each claim that is not cut: the holder of its range, or else of its story. In two queries."""
    memberships = Story.members.through.objects.filter(story__in=stories, user__is_active=True)
    able = {(each.story_id, each.user_id): each.user for each in memberships.select_related("user")}
    able = {key: user for key, user in able.items() if user.is_checker}
    holders = range_holders(*stories)
    return {
        pk: able.get((story.pk, holder or 0)) or able.get((story.pk, story.assignee_id or 0))
        for story in stories
        for pk, holder in holders[story.pk].items()
    }


def range_holders(*stories: Story) -> defaultdict[int, dict[int, int | None]]:
    """By story and claim. A claim that came later, by a new version, a split or a merge, goes with the one before."""
    claims = Claim.objects.filter(story__in=stories).exclude(state=Claim.State.CUT)
    rows = claims.order_by("story", "start", "end", "pk").values_list("story", "pk", "assignment", "assignment__to")
    holders: defaultdict[int, dict[int, int | None]] = defaultdict(dict)
    for story_id, group in groupby(rows, itemgetter(0)):
        own = list(group)
        holder = next((to for *_, assignment, to in own if assignment), None)
        for _, pk, assignment, to in own:
            holders[story_id][pk] = holder = to if assignment else holder
    return holders


def undecided_of_colleagues(user: User, stories: Sequence[Story]) -> Counter[int]:
    """By story id, how many undecided claims are assigned to someone else."""
    shared_out = Exists(Assignment.objects.filter(claim__story=OuterRef("pk"))) | ~Q(assignee=None)
    assigned = list(Story.objects.filter(shared_out, pk__in=[story.pk for story in stories]))
    assignees = assignees_by_claim(*assigned)
    undecided = Claim.objects.current().filter(story__in=assigned, resolution=None).values_list("pk", "story")
    return Counter(story_id for pk, story_id in undecided if assignees.get(pk) not in (None, user))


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
