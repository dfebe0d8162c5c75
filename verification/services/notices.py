"""Telling people that it is their turn."""

from collections.abc import Iterable
from datetime import timedelta

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from verification.history.claims import ClaimDeeds
from verification.history.reports import ReportDeeds
from verification.history.stories import StoryDeeds
from verification.models import Claim, Event, Job, Notice, Report, Resolution, Role, Story, User
from verification.selectors.inbox import checkers_of, writers_of
from verification.selectors.sign_off import obstacles

NEAR_DEADLINE = timedelta(hours=24)

_CALLS_TO_THE_STORY = (Notice.Kind.ASSIGNED, Notice.Kind.CLAIMS_ASSIGNED, Notice.Kind.CHECKED)
_STEPS_TOWARDS_SIGN_OFF = [deed.code for deed in (ClaimDeeds.RESOLVED, ClaimDeeds.DISMISSED, StoryDeeds.VERSION_ADDED)]
_EDITORS_ANSWERS = [deed.code for deed in (ReportDeeds.SENT_BACK, ReportDeeds.SIGNED, ReportDeeds.SIGNED_OWN_WORK)]


def notify(
    people: Iterable[User | None], kind: Notice.Kind, story: Story, *, by: User | None, claim: Claim | None = None
) -> None:
    """Nobody is told of what they did themselves."""
    told = {user for user in people if user and user.is_active and user != by}
    Notice.objects.bulk_create(Notice(to=user, kind=kind, story=story, claim=claim, by=by) for user in told)


def mark_read(user: User, *, first: int, last: int) -> None:
    """By their ids, so that one that has arrived since the person looked stays unread."""
    user.notices.filter(pk__range=(first, last), is_read=False).update(is_read=True)


def mark_heeded(event: Event) -> None:
    """Whoever does something about a notice has read it."""
    heeded = Q(kind__in=_CALLS_TO_THE_STORY)
    if event.claim_id:
        heeded |= Q(claim=event.claim_id)
    if event.code in _EDITORS_ANSWERS:
        heeded |= Q(kind=Notice.Kind.READY)
    Notice.objects.filter(heeded, to=event.actor_id, story=event.story_id, is_read=False).update(is_read=True)


def tell_of_decision(resolution: Resolution, story: Story) -> None:
    """The writers hear of those that sign-off will look for in the text."""
    if resolution.kind in (Resolution.Kind.CORRECTED, Resolution.Kind.DISCARDED) and not story.is_statement:
        notify(writers_of(story), Notice.Kind.CORRECTION, story, by=resolution.by, claim=resolution.claim)


def tell_sent_back(story: Story, by: User) -> None:
    deciders = story.members.filter(pk__in=story.claims.values("resolution__by"))
    notify({*writers_of(story), *checkers_of(story), *deciders}, Notice.Kind.SENT_BACK, story, by=by)


def tell_checking_ended(story: Story, kind: Notice.Kind) -> None:
    """Once for each version, though every source that is added sets the desk checking again."""
    version = story.versions.latest("number")
    if not story.notices.filter(kind=kind, at__gte=version.created_at).exists():
        notify({*story.members.filter(pk=version.added_by_id), *checkers_of(story)}, kind, story, by=None)


def tell_if_ready(story_id: int) -> None:
    """Tells each editor who could now sign off. It runs after every change, so the cheap questions come first."""
    if Claim.objects.current().filter(story=story_id, resolution=None).exists():
        return
    if Job.objects.filter(story=story_id).exclude(state=Job.State.FAILED).exists():
        return
    events = Event.objects.filter(story=story_id)
    step = events.filter(code__in=_STEPS_TOWARDS_SIGN_OFF + _EDITORS_ANSWERS).select_related("story").first()
    if step is None or step.story is None or step.code in _EDITORS_ANSWERS:
        return
    story = step.story
    told = story.notices.filter(Q(is_read=False) | Q(at__gte=step.at), kind=Notice.Kind.READY).values("to")
    editors = story.members.filter(role__in=(Role.EDITOR, Role.ADMIN)).exclude(pk__in=told).exclude(Q(pk=step.actor_id))
    if editors and not story.reports.filter(voided_at=None).exists():
        notify([editor for editor in editors if not obstacles(editor, story)], Notice.Kind.READY, story, by=None)


def remind_of_deadlines() -> None:
    """Each member of a story that is not signed off, once for each deadline that it is given."""
    now = timezone.now()
    reminded = Notice.objects.filter(to=OuterRef("user"), story=OuterRef("story"), deadline=OuterRef("story__deadline"))
    signed = Report.objects.filter(story=OuterRef("story"), voided_at=None)
    due = Story.members.through.objects.filter(
        ~Exists(reminded), ~Exists(signed), story__deadline__range=(now, now + NEAR_DEADLINE), user__is_active=True
    )
    reminders = [
        Notice(to_id=user, kind=Notice.Kind.DEADLINE, story_id=story, deadline=deadline)
        for user, story, deadline in due.values_list("user", "story", "story__deadline")
    ]
    # Every worker looks, and another may have got there first.
    Notice.objects.bulk_create(reminders, ignore_conflicts=True)
