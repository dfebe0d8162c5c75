"""The call sheet, private notes and names."""

from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from django.shortcuts import get_object_or_404
from ninja import Schema
from pydantic import AwareDatetime, Field

from verification.access import claim_for, own_note, require_role, story_for
from verification.api.base import Body, Edition, Id, Line, Offset, Request, Routes, Text
from verification.api.replies import BlankIsNull, Username
from verification.engine.parties.points import Quotations, point_of
from verification.models import Attempt, Claim, Contact, PrivateNote, Role, Story
from verification.selectors.call_sheet import Entry, Question, Tick, as_text, call_sheet, entry_of, points_shown
from verification.selectors.contacts import Directory, contact_shown
from verification.selectors.names import Given, Name, names_in
from verification.services import calls, contacts, private_notes
from verification.services.calls import Answer
from verification.services.changes import changing
from verification.services.decision_log import catch_up
from verification.services.edits import edition_of, require_edition
from verification.services.name_checks import tick_names

router = Routes(tags=["Call sheet and names"])
SHEET = "/stories/{story_id}/call-sheet"
CONTACT = f"{SHEET}/{{contact_key}}"
NOTES = "/stories/{story_id}/claims/{claim_id}/notes"

Means = Literal["phone", "email", "message", "letter", "in_person"]
Moment = Annotated[AwareDatetime, Field(gt=datetime(2000, 1, 1, tzinfo=UTC), lt=datetime(3000, 1, 1, tzinfo=UTC))]


class AttemptReply(Schema):
    id: int
    by: Username
    at: datetime
    means: Means
    note: str
    source_id: int | None = Field(validation_alias="call_note_id", description="The call note, if points were put.")


class ContactReply(Schema):
    key: str = Field(validation_alias="contact.key")
    name: str = Field(validation_alias="contact.name")
    claim_ids: list[int]
    needs_reply: bool = Field(description="Whether a flagged claim of theirs still lacks a reply or a waiver.")
    flagged_claim_ids: list[int]
    roles: list[Literal["quoted", "described", "accused"]] = Field(validation_alias="sorted_parts")
    titles: list[str]
    details: str = Field(validation_alias="contact.details")
    alias: Annotated[str | None, BlankIsNull] = Field(validation_alias="contact.alias")
    is_listed: bool
    attempts: list[AttemptReply]
    edition: str

    @staticmethod
    def resolve_claim_ids(entry: Entry) -> list[int]:
        return [claim.pk for claim in entry.claims]

    @staticmethod
    def resolve_flagged_claim_ids(entry: Entry) -> list[int]:
        return list(entry.standings)

    @staticmethod
    def resolve_edition(entry: Entry) -> str:
        return edition_of(_shown(entry))


class CallSheet(Schema):
    people: list[ContactReply]
    others: list[ContactReply] = Field(description="Those named only in passing, or taken off the list.")


class PointReply(Schema):
    claim_id: int = Field(validation_alias="claim.pk")
    text: str
    is_flagged: bool
    tick: Tick | None = Field(description="From the last call in which it was put.")

    @staticmethod
    def resolve_is_flagged(question: Question) -> bool:
        return question.standing is not None


class Points(Schema):
    points: list[PointReply]
    text: str = Field(description="The points as a numbered list, to paste into an email.")


class NewContact(Body):
    name: Text
    details: Text = ""


class ContactChanges(Body):
    name: Text | None = None
    details: Text | None = None
    alias: Text | None = Field(None, description="Makes them confidential. Only an editor may empty it.")
    is_listed: bool | None = None
    edition: Edition = None


class SameContact(Body):
    other_key: Line
    edition: Edition = None


class PointChoice(Body):
    claim_id: Id
    wording: Text = Field("", description="Your own words for it. Empty: the desk's.")


class PointChoices(Body):
    points: list[PointChoice]
    edition: Edition = None


class NewAttempt(Body):
    means: Means = "phone"
    at: Moment | None = Field(None, description="Default: now.")
    note: Text = ""


class PointAnswer(Body):
    claim_id: Id
    tick: Tick
    said: Text = Field("", description="Their words. A correction needs them.")
    put: Text = Field("", description="The point as it was put. Default: as the sheet has it.")
    edition: Offset | None = Field(None, description="The claim's edition when you read it. A stale one gives 409.")


class NewCall(Body):
    points: list[PointAnswer]
    means: Means = "phone"
    at: Moment | None = Field(None, description="Default: now.")
    notes: Text = Field("", description="Anything else that they said.")


class NewNote(Body):
    text: Text


class NoteReply(Schema):
    id: int
    at: datetime
    text: str


class GivenReply(Schema):
    text: str
    source_ids: list[int]
    differs: bool

    @staticmethod
    def resolve_source_ids(given: Given) -> list[int]:
        return [source.pk for source in given.sources]


class NameInDraft(Schema):
    """Each with how often the draft gives it."""

    spellings: dict[str, int]
    titles: dict[str, int]
    ages: dict[str, int]


class NameReply(Schema):
    name: str = Field(validation_alias="party.name")
    kind: Literal["person", "body", "place"] = Field(validation_alias="party.kind")
    mark: str = Field(description="Changes with whatever the draft gives of the name.")
    claim_ids: list[int]
    draft: NameInDraft = Field(validation_alias="party")
    is_inconsistent: bool = Field(description="Whether the draft disagrees with itself.")
    source_spellings: list[GivenReply] = Field(validation_alias="spellings")
    source_titles: list[GivenReply] = Field(validation_alias="titles")
    source_ages: list[GivenReply] = Field(validation_alias="ages")
    ticked_by: Username | None = Field(None, validation_alias="check.by")

    @staticmethod
    def resolve_claim_ids(name: Name) -> list[int]:
        return [claim.pk for claim in name.claims]


class Names(Schema):
    names: list[NameReply]


class NameTicks(Body):
    ticked: list[Line] = Field([], description="Marks. One that no longer holds gives 409.")
    unticked: list[Line] = []


@router.route("GET", SHEET, CallSheet)
def get_call_sheet(request: Request, story_id: Id) -> dict[str, list[Entry]]:
    """The people and bodies that the draft quotes, describes or accuses."""
    entries = call_sheet(story_for(request.auth, story_id))
    return {"people": [e for e in entries if e.is_listed], "others": [e for e in entries if not e.is_listed]}


@router.route("POST", SHEET, ContactReply, 201)
def add_contact(request: Request, story_id: Id, body: NewContact) -> Entry:
    story = story_for(request.auth, story_id)
    return entry_of(story, contacts.add_contact(request.auth, story, body.name, details=body.details).key)


@router.route("GET", CONTACT, ContactReply)
def get_contact(request: Request, story_id: Id, contact_key: Line) -> Entry:
    return entry_of(story_for(request.auth, story_id), contact_key)


@router.route("PATCH", CONTACT, ContactReply)
def change_contact(request: Request, story_id: Id, contact_key: Line, body: ContactChanges) -> Entry:
    with changing(story_for(request.auth, story_id).pk) as story:
        contact = _as_seen(story, contact_key, body.edition)
        is_removed = None if body.is_listed is None else not body.is_listed
        changes = body.model_dump(include={"name", "details", "alias"})
        contacts.change_contact(request.auth, contact, is_removed=is_removed, **changes)
    return entry_of(story, contact_key)


@router.route("POST", f"{CONTACT}/merge", ContactReply)
def merge_contacts(request: Request, story_id: Id, contact_key: Line, body: SameContact) -> Entry:
    """The other is this contact under another name."""
    with changing(story_for(request.auth, story_id).pk) as story:
        other = Directory(story).with_key(body.other_key)
        contacts.merge_contacts(request.auth, _as_seen(story, contact_key, body.edition), other)
    return entry_of(story, contact_key)


@router.route("GET", f"{CONTACT}/points", Points)
def get_points(
    request: Request, story_id: Id, contact_key: Line, quotations: Quotations = Quotations.PARAPHRASED
) -> dict[str, object]:
    points = entry_of(story_for(request.auth, story_id), contact_key).questions(quotations)
    return {"points": points, "text": as_text(points)}


@router.route("PUT", f"{CONTACT}/points", ContactReply)
def set_points(request: Request, story_id: Id, contact_key: Line, body: PointChoices) -> Entry:
    """All the claims that are to be put to them."""
    with changing(story_for(request.auth, story_id).pk) as story:
        claims = [claim_of(story, point.claim_id) for point in body.points]
        wordings = {point.claim_id: point.wording for point in body.points}
        contacts.set_points(request.auth, _as_seen(story, contact_key, body.edition), claims=claims, wordings=wordings)
    return entry_of(story, contact_key)


@router.route("POST", f"{CONTACT}/attempts", AttemptReply, 201)
def log_attempt(request: Request, story_id: Id, contact_key: Line, body: NewAttempt) -> Attempt:
    contact = Directory(story_for(request.auth, story_id)).with_key(contact_key)
    return calls.log_attempt(request.auth, contact, body.means, at=body.at, note=body.note)


@router.route("POST", f"{CONTACT}/calls", AttemptReply, 201)
def record_call(request: Request, story_id: Id, contact_key: Line, body: NewCall) -> Attempt:
    """The answers become a call note, which each of their claims cites."""
    with changing(story_for(request.auth, story_id).pk) as story:
        entry = entry_of(story, contact_key)
        answers = [_answer(entry, point) for point in body.points]
        return calls.record_call(request.auth, entry.contact, body.means, answers, at=body.at, notes=body.notes)


@router.route("GET", NOTES, list[NoteReply])
def list_private_notes(request: Request, story_id: Id, claim_id: Id) -> Any:
    """Your own. Nobody can read another's."""
    claim = claim_for(request.auth, story_id, claim_id)
    require_role(request.auth, Role.CHECKER)
    return claim.privatenote_set.filter(by=request.auth)


@router.route("POST", NOTES, NoteReply, 201)
def add_private_note(request: Request, story_id: Id, claim_id: Id, body: NewNote) -> PrivateNote:
    return private_notes.add_note(request.auth, claim_for(request.auth, story_id, claim_id), body.text)


@router.route("DELETE", f"{NOTES}/{{note_id}}")
def delete_private_note(request: Request, story_id: Id, claim_id: Id, note_id: Id) -> None:
    claim = claim_for(request.auth, story_id, claim_id)
    private_notes.delete_note(request.auth, claim, own_note(request.auth, claim, note_id))


@router.route("GET", "/stories/{story_id}/names", Names)
def get_names(request: Request, story_id: Id) -> dict[str, list[Name]]:
    """Every person, body and place, as the draft gives them and as the sources do."""
    return {"names": names_in(story_for(request.auth, story_id), request.auth)}


@router.route("PATCH", "/stories/{story_id}/names", Names)
def tick_off_names(request: Request, story_id: Id, body: NameTicks) -> dict[str, list[Name]]:
    story = story_for(request.auth, story_id)
    tick_names(request.auth, story, ticked=body.ticked, unticked=body.unticked)
    return {"names": names_in(story, request.auth)}


def claim_of(story: Story, claim_id: int) -> Claim:
    return get_object_or_404(story.claims, pk=claim_id)


def _shown(entry: Entry) -> dict[str, object]:
    return {**contact_shown(entry.contact), **points_shown(entry)}


def _as_seen(story: Story, contact_key: str, edition: str | None) -> Contact:
    entry = entry_of(story, contact_key)
    require_edition(edition, _shown(entry), of="contact")
    return entry.contact


def _answer(entry: Entry, point: PointAnswer) -> Answer:
    claim = claim_of(entry.contact.story, point.claim_id)
    catch_up(claim, point.edition)
    put = point.put or entry.wordings.get(claim.pk) or point_of(claim.statement, Quotations.PARAPHRASED) or claim.text
    return Answer(claim, put, point.tick, point.said)
