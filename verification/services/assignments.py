"""Giving a story, or a range of its claims, to a checker. It says whose turn it is, and bars nobody."""

from django.core.exceptions import PermissionDenied

from verification.errors import BadInput, Conflict
from verification.history.assignments import AssignmentDeeds
from verification.models import Assignment, Claim, Notice, Story, User
from verification.selectors.assignments import possible_assignees, range_holders
from verification.services.changes import changing, record
from verification.services.notices import notify


def may_assign(user: User, story: Story) -> bool:
    return user.is_checker or user.pk == story.owner_id


def assign_story(user: User, story: Story, to: User | None) -> None:
    """Ranges that were given to others stay theirs."""
    with changing(story.pk) as story:
        _check(user, story, to)
        if story.assignee == to:
            return
        Story.objects.filter(pk=story.pk).update(assignee=to)
        record(user, AssignmentDeeds.STORY_GIVEN(to=to) if to else AssignmentDeeds.STORY_TAKEN_BACK(), story=story)
        notify([to], Notice.Kind.ASSIGNED, story, by=user)


def assign_claims(user: User, story: Story, first: Claim, last: Claim, to: User | None) -> None:
    """Both, and all between them. With nobody, they go back to whoever has the story."""
    with changing(story.pk) as story:
        _check(user, story, to)
        numbers = {pk: number for number, pk in enumerate(story.claims.current().values_list("pk", flat=True), 1)}
        if first.pk not in numbers or last.pk not in numbers:
            raise Conflict("One of these two claims is no longer in the story. Choose the range again.")
        holders = range_holders(story)[story.pk]
        order = list(holders)
        start, end = sorted((order.index(first.pk), order.index(last.pk)))
        wanted = holders | dict.fromkeys(order[start : end + 1], to.pk if to else None)
        if wanted == holders:
            return
        Assignment.objects.filter(claim__story=story).delete()
        Assignment.objects.bulk_create(Assignment(claim_id=pk, to_id=holder) for pk, holder in wanted.items())
        low, high = numbers[order[start]], numbers[order[end]]
        claims = f"claim {low}" if low == high else f"claims {low} to {high}"
        if to:
            record(user, AssignmentDeeds.CLAIMS_GIVEN(claims=claims, to=to), story=story)
        else:
            record(user, AssignmentDeeds.CLAIMS_TAKEN_BACK(claims=claims), story=story)
        notify([to], Notice.Kind.CLAIMS_ASSIGNED, story, by=user)


def _check(user: User, story: Story, to: User | None) -> None:
    if not may_assign(user, story):
        raise PermissionDenied("Only a checker, an editor or the story's owner may assign it.")
    if to and not possible_assignees(story).contains(to):
        raise BadInput("Choose a checker or an editor who is a member of the story.", field="to")
