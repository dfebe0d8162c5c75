"""What the API says of the desk's rows. The results of a check are in `pipeline.shapes`."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Annotated, Any, Literal

from ninja import Schema
from pydantic import BeforeValidator, Field

from verification.access import may_read_whole
from verification.engine.evidence import SourceType
from verification.engine.finding import Stance
from verification.errors import Reason
from verification.models import Claim, LibraryDocument, Message, Source, Story
from verification.pipeline.shapes import CheckResult, ClaimResult
from verification.selectors import shown
from verification.selectors.evidence import result_of, result_of_claim
from verification.selectors.progress import State, progress_of
from verification.selectors.reports import ReportStanding, standing_of
from verification.selectors.same_person import in_doubt
from verification.services.edits import edition_of

Username = Annotated[str, BeforeValidator(lambda user: getattr(user, "username", user))]
Name = Annotated[str, BeforeValidator(str)]
BlankIsNull = BeforeValidator(lambda value: value or None)

# Spelt out, because the models' enums share the names Kind and State, and one would hide the others in the document.
StoryKind = Literal["draft", "statement"]
SourceKind = Literal["link", "search_result", "upload", "pasted", "call_note", "library"]
ClaimState = Literal["current", "dismissed", "cut"]
ResolutionKind = Literal[
    "confirmed", "corrected", "alternative_source", "discarded", "kept", "finding_rejected", "false"
]
MessageKind = Literal["query", "answer", "fix"]


class Created(Schema):
    id: int


class StoryBrief(Schema):
    id: int
    kind: StoryKind
    title: str
    owner: Username
    deadline: datetime | None
    created_at: datetime


class StorySettings(StoryBrief):
    embargo_until: datetime | None
    without_second_reader: bool
    members: list[Username]
    workspaces: list[Name]
    speaker: str
    said_on: date | None
    said_where: str
    edition: str

    @staticmethod
    def resolve_edition(story: Story) -> str:
        return edition_of(shown.story_settings(story.pk))


@dataclass(frozen=True)
class StoryResult(CheckResult):
    """The fields of `check`, and how far the work has come."""

    id: int
    title: str
    version: int
    state: State
    standing: ReportStanding
    notices: list[str]
    edition: str


def story_result(story: Story) -> StoryResult:
    # The state is read first, so that "ready" never comes with an earlier moment's claims.
    state = progress_of(story).state
    story.refresh_from_db()
    return StoryResult(
        **vars(result_of(story)),
        id=story.pk,
        title=story.title,
        version=story.draft.number,
        state=state,
        standing=standing_of(story),
        notices=list(story.draft.document.notices),
        edition=edition_of(shown.story_work(story.pk)),
    )


class VersionReply(Schema):
    number: int
    name: str
    sha256: str
    added_by: Username
    created_at: datetime


class SourceReply(Schema):
    id: int
    kind: SourceKind
    title: str
    name: str = Field(description="An upload's file name, after those of the archive or email that it came in.")
    url: Annotated[str | None, BlankIsNull]
    type: SourceType
    pending: bool = Field(validation_alias="is_pending")
    reason: Annotated[Reason | None, BlankIsNull]
    problem: str
    published: date | None = Field(None, validation_alias="metadata.published")
    origin: str
    origin_reason: str
    archive_url: Annotated[str | None, BlankIsNull] = Field(description="The copy that the Wayback Machine saved.")
    archive_problem: str
    alias: str
    snapshot_id: int | None
    edition: str

    @staticmethod
    def resolve_edition(source: Source) -> str:
        return edition_of(shown.whole_source(source))


class UploadReply(SourceReply):
    others: list[SourceReply] = Field(description="The archive's further members, or the email's attachments.")


class SourceInFull(SourceReply):
    same_person_ids: list[int] = Field(
        description="Open sources that seem to come from this confidential one's person."
    )

    @staticmethod
    def resolve_same_person_ids(source: Source) -> list[int]:
        return [other.pk for other, like in in_doubt(source.story).items() if like.alias == source.alias]


class SourceWithText(SourceInFull):
    text: str | None = Field(description="Null for a library document, unless you may open the library.")
    passages: list[str] = Field(description="The excerpts that bear on the story's claims.")

    @staticmethod
    def resolve_text(source: Source, context: dict[str, Any]) -> str | None:
        is_shown = may_read_whole(context["request"].auth, source)
        return source.snapshot.document.text if source.snapshot and is_shown else None

    @staticmethod
    def resolve_passages(source: Source) -> list[str]:
        return shown.passages_of(source)


class DecisionReply(Schema):
    by: Username
    at: datetime
    reason: str


class ResolutionReply(DecisionReply):
    kind: ResolutionKind
    wording: str


class OverrideReply(DecisionReply):
    source_id: int
    stance: Annotated[Stance | None, BlankIsNull]


class MatchReply(Schema):
    """The machine's own stance, whatever overrides it."""

    source_id: int
    cited: bool
    stance: Stance | None = Field(None, validation_alias="finding.stance")


class MessageReply(Schema):
    id: int
    kind: MessageKind
    text: str
    author: Username
    outcome: Annotated[Message.Outcome | None, BlankIsNull]
    created_at: datetime


class SearchReply(Schema):
    provider: str
    query: str
    results: list[dict[str, Any]] | None
    problem: str


class ClaimReply(Schema):
    """Send `edition` back with a decision, and it is refused if the claim has changed since."""

    id: int
    state: ClaimState
    edition: int
    reworded: bool = Field(validation_alias="is_reworded", description="A person typed the wording that is checked.")
    replaced_by: list[int] = Field(description="The claims that it was split or merged into.")
    result: ClaimResult
    matches: list[MatchReply]
    overrides: list[OverrideReply]
    grant: DecisionReply | None = Field(None, validation_alias="standing_grant")
    resolution: ResolutionReply | None = None
    messages: list[MessageReply]
    searches: list[SearchReply]

    @staticmethod
    def resolve_result(claim: Claim) -> ClaimResult:
        return result_of_claim(claim)


class EventReply(Schema):
    at: datetime
    actor: Username | None
    code: str
    data: dict[str, Any]
    description: str
    claim_id: int | None


class ReportReply(Schema):
    number: int
    signed_by: Username
    signed_at: datetime
    voided_at: datetime | None
    public_path: str | None = Field(None, validation_alias="publication.get_absolute_url")


class DocumentReply(Schema):
    id: int
    name: str
    workspace: Name
    type: SourceType
    sha256: str
    created_at: datetime
    edition: str

    @staticmethod
    def resolve_edition(document: LibraryDocument) -> str:
        return edition_of(shown.library_document(document.pk))
