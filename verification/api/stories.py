from datetime import UTC, date, datetime
from typing import Annotated, Any

from ninja import File, Form, UploadedFile
from ninja.pagination import paginate
from pydantic import AfterValidator, AwareDatetime, Field

from verification.access import story_for
from verification.api import replies
from verification.api.base import Body, Edition, Id, Line, Request, Routes, Text
from verification.errors import BadInput
from verification.models import Story, Version
from verification.selectors import shown
from verification.selectors.home import find_stories
from verification.selectors.shelf import workspaces_named
from verification.services import accounts, claim_decisions, drafts, intake, stories, web_searches
from verification.services.changes import changing
from verification.services.edits import require_edition

router = Routes(tags=["Stories"])
Title = Annotated[Text, Field(max_length=300)]
Moment = Annotated[AwareDatetime, Field(gt=datetime(1970, 1, 1, tzinfo=UTC), lt=datetime(9000, 1, 1, tzinfo=UTC))]


class NewDraft(Body):
    text: Text | None = Field(None, description="Markdown.")
    url: Text | None = Field(None, description="In place of `text`, where to fetch the draft.")

    def draft(self) -> drafts.Draft:
        if self.url is not None and self.text is None:
            return drafts.draft_from_url(self.url)
        if self.text is not None and self.url is None:
            return drafts.draft_from_text(self.text)
        raise BadInput("Give either `text` or `url`.", field="text")


class Based(Body):
    base_version: int | None = Field(None, description="The version that you saw. If it is not the newest: 409.")


class NewVersion(Based, NewDraft):
    pass


class Titled(Body):
    title: Title = ""
    without_second_reader: bool = False


class NewStory(Titled, NewDraft):
    deadline: Moment | None = None
    workspaces: list[Line] | None = None


class StatementDetails(Body):
    speaker: Line = ""
    said_on: date | None = None
    said_where: Annotated[Text, Field(max_length=2000)] = ""


class NewStatement(StatementDetails):
    text: Text
    workspaces: list[Line] | None = None
    without_second_reader: bool = False


class SettingsChange(StatementDetails):
    """What is left out stays as it is."""

    title: Annotated[Title, AfterValidator(str.strip)] = ""
    deadline: Moment | None = None
    embargo_until: Moment | None = None
    without_second_reader: bool = False
    members: list[Line] = []
    workspaces: list[Line] = []
    edition: Edition = None


@router.route("GET", "/stories", list[replies.StoryBrief])
@paginate
def list_stories(request: Request, q: Text = "") -> Any:
    return find_stories(request.auth, q)


@router.route("POST", "/stories", replies.Created, 201)
def create_story(request: Request, body: NewStory) -> Story:
    workspaces = None if body.workspaces is None else workspaces_named(body.workspaces)
    details = body.model_dump(include={"title", "deadline", "without_second_reader"})
    return intake.start_story(request.auth, body.draft(), workspaces=workspaces, **details)


@router.route("POST", "/uploads", replies.Created, 201)
def upload_story(request: Request, file: File[UploadedFile], form: Form[Titled]) -> Story:
    """Starts a story from a file in any format that the desk reads."""
    return intake.start_story(request.auth, drafts.draft_from_upload(file), **form.model_dump())


@router.route("POST", "/statements", replies.Created, 201)
def create_statement(request: Request, body: NewStatement) -> Story:
    workspaces = None if body.workspaces is None else workspaces_named(body.workspaces)
    return intake.start_statement(request.auth, **body.model_dump(exclude={"workspaces"}), workspaces=workspaces)


@router.route("GET", "/stories/{story_id}", replies.StoryResult)
def get_story(request: Request, story_id: Id) -> replies.StoryResult:
    return replies.story_result(story_for(request.auth, story_id))


@router.route("DELETE", "/stories/{story_id}")
def delete_story(request: Request, story_id: Id, edition: Edition = None) -> None:
    with changing(story_for(request.auth, story_id).pk) as story:
        require_edition(edition, shown.story_work(story_id), of="story")
        stories.delete_story(request.auth, story)


@router.route("GET", "/stories/{story_id}/settings", replies.StorySettings)
def get_settings(request: Request, story_id: Id) -> Story:
    return story_for(request.auth, story_id)


@router.route("PATCH", "/stories/{story_id}/settings", replies.StorySettings)
def change_settings(request: Request, story_id: Id, body: SettingsChange) -> Story:
    with changing(story_for(request.auth, story_id).pk) as story:
        require_edition(body.edition, shown.story_settings(story_id), of="settings")
        changes = body.model_dump(exclude_unset=True, exclude={"edition"})
        if "members" in changes:
            changes["members"] = [accounts.user_named(name) for name in body.members]
        if "workspaces" in changes:
            changes["workspaces"] = workspaces_named(body.workspaces)
        stories.change_settings(request.auth, story, **changes)
    return Story.objects.get(pk=story.pk)


@router.route("GET", "/stories/{story_id}/versions", list[replies.VersionReply])
@paginate
def list_versions(request: Request, story_id: Id) -> Any:
    return story_for(request.auth, story_id).versions.select_related("added_by")


@router.route("POST", "/stories/{story_id}/versions", replies.VersionReply, 201, may_be_known=True)
def add_version(request: Request, story_id: Id, body: NewVersion) -> Version:
    story = story_for(request.auth, story_id)
    return intake.add_version(request.auth, story, body.draft(), base_version=body.base_version)


@router.route("POST", "/stories/{story_id}/versions/upload", replies.VersionReply, 201, may_be_known=True)
def upload_version(request: Request, story_id: Id, file: File[UploadedFile], form: Form[Based]) -> Version:
    story = story_for(request.auth, story_id)
    return intake.add_version(request.auth, story, drafts.draft_from_upload(file), base_version=form.base_version)


@router.route("GET", "/stories/{story_id}/history", list[replies.EventReply])
@paginate
def list_history(request: Request, story_id: Id) -> Any:
    return story_for(request.auth, story_id).events.select_related("actor")


@router.route("POST", "/stories/{story_id}/retry")
def retry(request: Request, story_id: Id) -> None:
    """Retries the failed jobs, and judges whatever has no stance."""
    claim_decisions.check_again(request.auth, story_for(request.auth, story_id))


@router.route("POST", "/stories/{story_id}/search")
def search_story(request: Request, story_id: Id) -> None:
    """Sends queries made from the unknown claims to the search providers."""
    web_searches.search_story(request.auth, story_for(request.auth, story_id))
