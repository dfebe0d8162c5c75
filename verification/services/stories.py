"""A story's details, members and workspaces, and its deletion."""

from collections.abc import Collection, Mapping
from datetime import date, datetime
from typing import Any

from django.core.exceptions import PermissionDenied
from django.utils import timezone

from verification.access import require_role
from verification.errors import BadInput
from verification.history import Deed
from verification.history.stories import StoryDeeds
from verification.models import Role, Snapshot, Story, User, Workspace
from verification.selectors.shown import STATEMENT_DETAILS
from verification.services import receipts
from verification.services.changes import changing, record
from verification.services.files import delete_files_on_commit, delete_traces_on_commit
from verification.services.job_requests import recheck_soon
from verification.services.second_readings import follow_consent
from verification.services.source_removals import drop_source

_CALLED = {"embargo_until": "embargo", "said_on": "statement's date", "said_where": "statement's place"}


def may_manage(user: User, story: Story) -> bool:
    return user.pk == story.owner_id or user.is_editor


def change_settings(user: User, story: Story, **changes: Any) -> None:
    """What is left out stays as it is."""
    with changing(story.pk) as story:
        if "members" in changes:
            set_members(user, story, changes.pop("members"))
        if "workspaces" in changes:
            set_workspaces(user, story, changes.pop("workspaces"))
        changes = {name: value for name, value in changes.items() if value != getattr(story, name)}
        _check_details(user, story, changes)
        Story.objects.filter(pk=story.pk).update(**changes)
        for name, value in changes.items():
            record(user, _change_of(_CALLED.get(name, name), value), story=story)
        if "without_second_reader" in changes:
            follow_consent(story)
        if "said_where" in changes:
            # The page where it was said is no evidence.
            recheck_soon(story)


def set_members(user: User, story: Story, members: Collection[User]) -> None:
    """The owner always stays one."""
    with changing(story.pk) as story:
        before, after = set(story.members.all()), {*members, story.owner}
        if before != after and not may_manage(user, story):
            raise PermissionDenied("Only the story's owner or an editor may change its members.")
        story.members.set(after)
        for member in sorted(before ^ after, key=str):
            deed = StoryDeeds.MEMBER_ADDED if member in after else StoryDeeds.MEMBER_REMOVED
            record(user, deed(member=member), story=story)


def set_workspaces(user: User, story: Story, workspaces: Collection[Workspace]) -> None:
    with changing(story.pk) as story:
        if set(workspaces) != set(story.workspaces.all()):
            require_role(user, Role.CHECKER)
            story.workspaces.set(workspaces)
            for source in story.sources.exclude(library_document=None).exclude(
                library_document__workspace__in=workspaces
            ):
                drop_source(story, source)
            names = ", ".join(sorted(map(str, workspaces))) or "none"
            record(user, StoryDeeds.WORKSPACES_SET(names=names), story=story)
            recheck_soon(story)


def delete_story(user: User, story: Story) -> None:
    """Its drafts, sources, decisions, history and private reports go. What was published stays readable."""
    with changing(story.pk) as story:
        if not may_manage(user, story):
            raise PermissionDenied("Only the story's owner or an editor may delete it.")
        if story.reports.exists():
            require_role(user, Role.EDITOR)
        for stored in (story.versions.all(), Snapshot.objects.filter(source__story=story), story.reports.all()):
            delete_files_on_commit(stored)
        delete_traces_on_commit(story.pk)
        receipts.forget_story(story.pk)
        record(user, StoryDeeds.DELETED(story_id=story.pk))
        story.delete()


def _check_details(user: User, story: Story, changes: Mapping[str, Any]) -> None:
    """Any member may set or lengthen an embargo. Only an editor may lift one early."""
    if changes.get("title") == "":
        raise BadInput("A story needs a title.", field="title")
    now = timezone.now()
    if "embargo_until" in changes and (story.embargo_until or now) > max(now, changes["embargo_until"] or now):
        require_role(user, Role.EDITOR)
    if changes.get("without_second_reader") is False and not may_manage(user, story):
        raise PermissionDenied("Only the story's owner or an editor may turn the second reader back on.")
    for name in changes.keys() & STATEMENT_DETAILS:
        if not story.is_statement:
            raise BadInput("Only a statement has a speaker, a date and a place.", field=name)
        require_role(user, Role.CHECKER)


def _change_of(what: str, value: str | date | bool | None) -> Deed:
    if what == "without_second_reader":
        return StoryDeeds.SECOND_READER_OFF() if value else StoryDeeds.SECOND_READER_ON()
    if isinstance(value, datetime):
        return StoryDeeds.TIME_SET(what=what, time=value)
    return StoryDeeds.DETAIL_SET(what=what, value=value) if value else StoryDeeds.DETAIL_REMOVED(what=what)
