"""Starting a story, and bringing in its later versions."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from importlib.resources import files
from pathlib import Path

from django.core.files.storage import default_storage
from django.db import transaction

from verification.access import require_role
from verification.engine.evidence import Provenance
from verification.history.stories import StoryDeeds
from verification.models import Role, Source, Story, User, Version, Workspace
from verification.models.documents import story_folder
from verification.models.library import DEFAULT_WORKSPACE
from verification.pipeline.citations import cited_urls
from verification.selectors.contacts import key_of
from verification.selectors.reports import headline_of
from verification.services.changes import changing, record
from verification.services.drafts import Draft, draft_from_file, draft_from_statement, repeats
from verification.services.edits import require_unchanged
from verification.services.job_requests import find_claims_soon
from verification.services.snapshots import Content, read_content, take_snapshot
from verification.services.sources import ensure_links


def start_story(
    owner: User,
    draft: Draft,
    *,
    title: str = "",
    deadline: datetime | None = None,
    workspaces: Sequence[Workspace] | None = None,
    without_second_reader: bool = False,
) -> Story:
    """Without `workspaces`, the story is given the default one."""
    details = {"deadline": deadline, "without_second_reader": without_second_reader}
    with _new_story(owner, title.strip() or headline_of(draft.document), workspaces, **details) as story:
        _add_version(owner, story, draft)
    return story


def start_statement(
    owner: User,
    text: str,
    *,
    speaker: str = "",
    said_on: date | None = None,
    said_where: str = "",
    workspaces: Sequence[Workspace] | None = None,
    without_second_reader: bool = False,
) -> Story:
    require_role(owner, Role.CHECKER)
    draft = draft_from_statement(text)
    details = {"kind": Story.Kind.STATEMENT, "speaker": speaker, "said_on": said_on, "said_where": said_where}
    title = headline_of(draft.document)
    with _new_story(owner, title, workspaces, without_second_reader=without_second_reader, **details) as story:
        _add_version(owner, story, draft)
    return story


def start_sample(owner: User) -> Story:
    """The bundled story, with its sources already in hand."""
    folder = files("verification") / "sample"
    draft = draft_from_file("draft.md", (folder / "draft.md").read_bytes())
    pages: dict[str, Content] = {
        url: read_content(name, (folder / "sources" / name).read_bytes(), url=url)
        for url, name in json.loads((folder / "sources.json").read_text()).items()
    }
    with _new_story(owner, headline_of(draft.document), workspaces=()) as story:
        for url, page in pages.items():
            take_snapshot(story.sources.create(kind=Source.Kind.LINK, provenance=Provenance.DRAFT, url=url), page)
        _add_version(owner, story, draft)
        for name, details in json.loads((folder / "contacts.json").read_text()).items():
            story.contacts.create(key=key_of(name), name=name, details=details)
    return story


def add_version(user: User, story: Story, draft: Draft, *, base_version: int | None = None) -> Version:
    """`base_version` is the number of the one that the sender saw. A draft that is unchanged makes no new one."""
    with changing(story.pk) as story:
        latest = story.versions.latest("number")
        require_unchanged({"current version": base_version}, {"current version": latest.number})
        if story.is_statement:
            draft = draft_from_statement(draft.document.text)
        latest.mend(draft.data)
        if repeats(draft, latest) and latest.is_intact():
            latest.was_known = True
            return latest
        if story.title == headline_of(latest.document):
            story.title = headline_of(draft.document)
        # A rating was given to other words.
        story.rating = ""
        story.save(update_fields=["title", "rating"])
        return _add_version(user, story, draft)


@contextmanager
def _new_story(owner: User, title: str, workspaces: Sequence[Workspace] | None, **details: object) -> Iterator[Story]:
    """The transaction in which it is made. If that fails, the files written in it go too."""
    if workspaces:
        require_role(owner, Role.CHECKER)
    story, written = Story(owner=owner, title=title, **details), []
    try:
        with transaction.atomic():
            story.save()
            story.members.add(owner)
            if workspaces is None:
                workspaces = [Workspace.objects.get_or_create(name=DEFAULT_WORKSPACE)[0]]
            story.workspaces.set(workspaces)
            try:
                yield story
            finally:
                # Listed now: once this is rolled back, SQLite may give the id, and so the folder, to another story.
                folder = Path(default_storage.path(story_folder(story.pk)))
                written = [path for path in folder.rglob("*") if path.is_file()]
    except BaseException:
        # A commit can succeed although its answer was lost.
        if written and not Story.objects.filter(public_id=story.public_id).exists():
            for path in written:
                path.unlink(missing_ok=True)
        raise


def _add_version(user: User, story: Story, draft: Draft) -> Version:
    ensure_links(story, cited_urls(draft.document), Provenance.DRAFT)
    version = Version(story=story, number=story.versions.count() + 1, name=draft.name, added_by=user)
    version.fill(draft.data, draft.document, draft.content_type)
    version.save()
    if story.version_id is None:
        story.version = version
        story.save(update_fields=["version"])
    deed = StoryDeeds.STARTED() if version.number == 1 else StoryDeeds.VERSION_ADDED(version=version.number)
    record(user, deed, story=story)
    find_claims_soon(story)
    return version
