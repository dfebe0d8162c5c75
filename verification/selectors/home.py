"""The list of a user's stories, in a number of queries that does not grow with it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from verification.access import visible_stories
from verification.engine.evidence import Group, Verdict
from verification.engine.phrasing import counted
from verification.models import Claim, Job, Message, Notice, Story, User
from verification.selectors.assignments import assignees_of, undecided_of_colleagues
from verification.selectors.inbox import unread_of
from verification.selectors.reports import ReportStanding, published_before_an_alias, standings_of
from verification.selectors.sign_off import self_sign_off_allowed
from verification.selectors.spellings import any_spelling_of

LONGEST_WORD = 60

_AT_FAULT = [verdict for verdict in Verdict if verdict.group is Group.CONTRADICTED]
_SIGNED = (ReportStanding.SIGNED_OFF, ReportStanding.PUBLISHED)


@dataclass(frozen=True)
class Listing:
    story: Story
    assignee: User | None
    standing: ReportStanding
    checking: bool
    failed_jobs: int
    claims: int
    resolved: int
    # The undecided ones that are assigned to someone else.
    with_colleagues: int
    contradicted: int
    answers: int
    queries: int
    fixes: int
    # Those resolved by the person looking, where that bars them from signing off.
    own_work: int
    may_expose_a_source: bool

    @property
    def is_overdue(self) -> bool:
        return self.standing not in _SIGNED and bool(self.story.deadline and self.story.deadline < timezone.now())

    def waiting_for(self, user: User) -> Iterator[str]:
        if user.is_editor and self.may_expose_a_source and self.standing is not ReportStanding.PUBLISHED:
            yield "Whether to withdraw the report"
        if self.standing in _SIGNED:
            return
        writes_it = not user.is_checker or user.pk == self.story.owner_id
        is_sent_back = self.standing is ReportStanding.SENT_BACK
        if is_sent_back and (user.pk == self.story.owner_id or not user.is_editor):
            yield "The editor's comment"
        if writes_it and self.queries:
            yield f"{self.queries} {'query' if self.queries == 1 else 'queries'} to answer"
        if writes_it and self.fixes:
            yield f"{self.fixes} {'fix' if self.fixes == 1 else 'fixes'} to accept or decline"
        if self.answers:
            yield f"{counted(self.answers, 'answer')} to read"
        if user.is_checker and (to_check := self.claims - self.resolved - self.with_colleagues):
            yield f"{counted(to_check, 'claim')} to check"
        if user.is_editor and 0 < self.claims == self.resolved and not (self.checking or self.own_work or is_sent_back):
            yield "Sign-off"


def find_stories(user: User, words: str = "") -> QuerySet[Story]:
    """Newest first. Each word must be in the title, the owner's name or a claim, however it is accented."""
    stories = visible_stories(user).select_related("owner").order_by("-pk")
    for word in words.replace("\0", "").split()[:10]:
        pattern = any_spelling_of(word[:LONGEST_WORD])
        in_a_claim = Exists(Claim.objects.current().filter(story=OuterRef("pk"), text__regex=pattern))
        by_owner = Q(owner__full_name__regex=pattern) | Q(owner__username__regex=pattern)
        stories = stories.filter(Q(title__regex=pattern) | by_owner | in_a_claim)
    return stories


def listings(user: User, stories: Sequence[Story]) -> list[Listing]:
    claims = Claim.objects.current().filter(story__in=stories)
    jobs = Job.objects.filter(story__in=stories)
    unsettled = Message.objects.filter(claim__in=claims, settled_by=None).exclude(author=user)
    counts = {
        "failed_jobs": _by_story(jobs.filter(state=Job.State.FAILED)),
        "claims": _by_story(claims),
        "resolved": _by_story(claims.filter(resolution__isnull=False)),
        "own_work": Counter() if self_sign_off_allowed() else _by_story(claims.filter(resolution__by=user)),
        "contradicted": _by_story(claims.filter(verdict__in=_AT_FAULT)),
        "with_colleagues": undecided_of_colleagues(user, stories),
        "answers": _by_story(unread_of(user).filter(story__in=stories, kind=Notice.Kind.ANSWER)),
        "queries": _by_story(unsettled.filter(kind=Message.Kind.QUERY), "claim__story"),
        "fixes": _by_story(unsettled.filter(kind=Message.Kind.FIX), "claim__story"),
    }
    working, standings = _by_story(jobs.exclude(state=Job.State.FAILED)), standings_of(stories)
    assignees = assignees_of(stories)
    exposing = {version.public_id for version in published_before_an_alias(stories)}
    return [
        Listing(
            story,
            assignees.get(story.pk),
            standings[story.pk],
            story.pk in working,
            may_expose_a_source=story.public_id in exposing,
            **{name: counts[name][story.pk] for name in counts},
        )
        for story in stories
    ]


def _by_story(rows: QuerySet[Any], path: str = "story") -> Counter[int]:
    return Counter(dict(rows.order_by().values_list(path).annotate(Count("pk"))))
