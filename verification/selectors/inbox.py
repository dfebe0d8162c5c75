"""A person's notices, and who is to be told of what."""

from django.db.models import F, Q, QuerySet

from verification.access import visible_stories
from verification.models import Claim, Notice, Role, Story, User
from verification.selectors.assignments import assignee_of, assignees_by_claim


def inbox_of(user: User) -> QuerySet[Notice]:
    """Newest first. A notice goes when its story is closed to the person, as it is to a legal reader who is done."""
    to_read = user.legal_reads.filter(outcome="").values("story")
    may_see = Q(story__in=visible_stories(user)) | Q(kind=Notice.Kind.LEGAL_READ, story__in=to_read)
    still_holds = Q(deadline=None) | Q(deadline=F("story__deadline"))
    return user.notices.filter(may_see, still_holds)


def unread_of(user: User) -> QuerySet[Notice]:
    return inbox_of(user).filter(is_read=False)


def writers_of(story: Story) -> set[User]:
    return set(story.members.filter(Q(role=Role.WRITER) | Q(pk=story.owner_id)))


def checkers_of(story: Story) -> set[User]:
    """Those to whom any of it is assigned. Failing them, the members who are checkers."""
    assigned = {user for user in (assignee_of(story), *assignees_by_claim(story).values()) if user}
    return assigned or set(story.members.filter(role=Role.CHECKER))


def followers_of(claim: Claim) -> set[User]:
    """Its assignee, and the members who have written on it. With no checker among them, the story's too."""
    story = claim.story
    following = set(story.members.filter(pk__in=claim.messages.values("author")))
    following |= {user for user in [assignees_by_claim(story).get(claim.pk)] if user}
    has_a_checker = any(user.is_checker for user in following)
    return following if has_a_checker else following | checkers_of(story) | {story.owner}
