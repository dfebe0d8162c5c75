"""The forms of the call sheet, and of one contact's pages."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import HttpRequest

from verification.engine.parties.points import Quotations, point_of
from verification.engine.phrasing import counted
from verification.errors import BadInput
from verification.models import Attempt, Claim, Contact, Story
from verification.selectors.call_sheet import Entry, Question, Tick, entry_of, points_shown
from verification.selectors.contacts import Directory, contact_shown
from verification.services import calls, contacts, edits
from verification.services.calls import Answer
from verification.views.contacts.actions import Action, choice_field, text_field
from verification.views.desk.forms import MomentField

_DETAILS = "Telephone, email and the like. Only the story's members see these, and no report holds them."


class NewContactForm(Action):
    name, button = "add", "Add"

    called = forms.CharField(label="Name", max_length=Contact.LONGEST_NAME)
    details = text_field("Contact details", help_text=_DETAILS)

    def __init__(self, request: HttpRequest, story: Story) -> None:
        self.story = story
        super().__init__(request)

    def save(self, changes: dict[str, Any]) -> str:
        typed = self.cleaned_data
        return f"{contacts.add_contact(self.user, self.story, typed['called'], details=typed['details'])} is listed."


class ContactAction(Action):
    def __init__(self, request: HttpRequest, contact: Contact, **options: Any) -> None:
        self.contact = contact
        super().__init__(request, **{"current": self.shown} | options)

    def shown(self) -> edits.Values:
        return {}

    def shown_of_contact(self, *names: str) -> edits.Values:
        shown = contact_shown(Directory(self.contact.story).with_key(self.contact.key))
        return {name: shown[name] for name in names}


class DetailsForm(ContactAction):
    name, button = "details", "Save"

    details = text_field("Contact details", rows=3, help_text=_DETAILS)
    alias = forms.CharField(
        label="Confidential, under this alias",
        required=False,
        help_text="Such as “A council employee”. It covers their calls and all else that came from them.",
    )

    def shown(self) -> edits.Values:
        return self.shown_of_contact("details", "alias")

    def save(self, changes: dict[str, Any]) -> str:
        contacts.change_contact(self.user, self.contact, **changes)
        return "Saved."


class RenameForm(ContactAction):
    name, button = "rename", "Rename"

    called = forms.CharField(label="Name on the call sheet", max_length=Contact.LONGEST_NAME)

    def shown(self) -> edits.Values:
        return {"called": self.shown_of_contact("name")["name"]}

    def save(self, changes: dict[str, Any]) -> str:
        contacts.change_contact(self.user, self.contact, name=changes.get("called"))
        return "Renamed. The draft is as it was."


class MergeForm(ContactAction):
    name, button = "merge", "Merge the two"

    other = forms.ChoiceField(label="Also listed as")

    def __init__(self, request: HttpRequest, contact: Contact, others: Sequence[Contact]) -> None:
        super().__init__(request, contact)
        self.others = {other.key: other for other in sorted(others, key=str) if other.key != contact.key}
        self.fields["other"].choices = [("", "Choose a name"), *self.others.items()]  # type: ignore[attr-defined]

    def save(self, changes: dict[str, Any]) -> str:
        other = self.others[self.cleaned_data["other"]]
        contacts.merge_contacts(self.user, self.contact, other)
        return f"{other} is now listed as {self.contact}."


class ListingForm(ContactAction):
    name, button = "list", "Put them on the call sheet"

    def save(self, changes: dict[str, Any]) -> str:
        contacts.change_contact(self.user, self.contact, is_removed=False)
        return f"{self.contact} is listed."


class RemovalForm(ContactAction):
    name, button = "remove", "Take them off the call sheet"

    def save(self, changes: dict[str, Any]) -> str:
        contacts.change_contact(self.user, self.contact, is_removed=True)
        return f"{self.contact} is off the call sheet. What was noted of them is kept."


class AttemptForm(ContactAction):
    name, button = "attempt", "Log it"

    means = forms.ChoiceField(label="How", choices=Attempt.Means.choices)
    at = MomentField(label="When", help_text="Leave it blank for now.")
    note = text_field("What happened")

    def save(self, changes: dict[str, Any]) -> str:
        typed = self.cleaned_data
        calls.log_attempt(self.user, self.contact, typed["means"], at=typed["at"], note=typed["note"])
        return "The attempt is logged."


class CallForm(ContactAction):
    """Each point carries the words that the page showed, since those are what was put."""

    name, button = "call", "Save as a call note"

    means = forms.ChoiceField(label="How", choices=Attempt.Means.choices)
    at = MomentField(label="When", help_text="Leave it blank for now.")
    notes = text_field("Anything else that they said", rows=3)
    # The page fills it from the alias beside the call, which may not have been saved yet.
    in_confidence_as = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, request: HttpRequest, entry: Entry, quotations: Quotations) -> None:
        self.quotations, self.questions = quotations, entry.questions(quotations)
        super().__init__(request, entry.contact)
        listed = [question.claim.pk for question in self.questions]
        # A claim may have left the list during the call, and what was typed of it must come back.
        typed = (name.removeprefix("said-") for name, value in self.data.items() if name.startswith("said-") and value)
        gone = entry.contact.story.claims.filter(pk__in=[pk for pk in typed if pk.isdecimal() and len(pk) < 18])
        self.questions += [Question(claim, claim.text) for claim in gone.exclude(pk__in=listed)]
        ticks = [*((tick.value, tick.capitalize()) for tick in Tick), ("", "Not put")]
        for question in self.questions:
            self.fields[f"tick-{question.claim.pk}"] = choice_field(question.text, ticks, required=False, initial="")
            self.fields[f"said-{question.claim.pk}"] = text_field("Their words", rows=1)

    @property
    def points(self) -> list[tuple[Question, forms.BoundField, forms.BoundField]]:
        return [(each, self[f"tick-{each.claim.pk}"], self[f"said-{each.claim.pk}"]) for each in self.questions]

    def shown(self) -> edits.Values:
        questions = entry_of(self.contact.story, self.contact.key).questions(self.quotations)
        return {"list of points": edits.edition_of({str(each.claim.pk): each.text for each in questions})}

    def save(self, changes: dict[str, Any]) -> str:
        typed, answers = self.cleaned_data, []
        for question, tick, said in self.points:
            if typed[tick.name] == Tick.CORRECTED and not typed[said.name]:
                raise BadInput("Give their correction.", field=said.name)
            if typed[tick.name]:
                answers.append(Answer(question.claim, question.text, Tick(typed[tick.name]), typed[said.name]))
            elif typed[said.name]:
                raise BadInput("Tick this point too, or these words would be lost.", field=said.name)
        if typed["in_confidence_as"] and not Directory(self.contact.story).with_key(self.contact.key).alias:
            contacts.change_contact(self.user, self.contact, alias=typed["in_confidence_as"])
        calls.record_call(self.user, self.contact, typed["means"], answers, at=typed["at"], notes=typed["notes"])
        return f"The call note is saved, and cited by {counted(len(answers), 'claim')}."


class PointsForm(ContactAction):
    name, button = "points", "Save the points"

    claims = forms.MultipleChoiceField(required=False, widget=forms.CheckboxSelectMultiple)

    def __init__(self, request: HttpRequest, entry: Entry) -> None:
        self.entry = entry
        super().__init__(request, entry.contact)
        # One that has left the draft since the page was opened comes back ticked.
        self.claims_by_id = entry.contact.story.claims.in_bulk()
        self.fields["claims"].choices = self.claims_by_id.items()  # type: ignore[attr-defined]
        for claim in entry.claims:
            field = self.fields[f"wording {claim.pk}"] = text_field("Put it in your own words")
            field.widget.attrs |= {"placeholder": point_of(claim.statement, Quotations.PARAPHRASED), "id": False}

    @property
    def listed(self) -> list[tuple[Any, forms.BoundField]]:
        boxes = {box.data["value"]: box for box in self["claims"]}
        return [(boxes[claim.pk], self[f"wording {claim.pk}"]) for claim in self.entry.claims if claim.pk in boxes]

    @property
    def others(self) -> list[Any]:
        unlisted = {pk for pk, claim in self.claims_by_id.items() if claim.state == Claim.State.CURRENT}
        unlisted -= {claim.pk for claim in self.entry.claims}
        return [box for box in self["claims"] if box.data["value"] in unlisted]

    def clean(self) -> None:
        for name, typed in self.data.items():
            if name.startswith("wording ") and name not in self.fields and typed:
                self.add_error(None, f"Nothing was saved: a claim has left their points. You had put it as “{typed}”")

    def shown(self) -> edits.Values:
        return points_shown(entry_of(self.contact.story, self.contact.key))

    def save(self, changes: dict[str, Any]) -> str:
        wanted = changes.pop("claims", None)
        claims = None if wanted is None else list(self.contact.story.claims.filter(pk__in=wanted))
        wordings = {int(name.removeprefix("wording ")): wording for name, wording in changes.items()}
        contacts.set_points(self.user, self.contact, claims=claims, wordings=wordings)
        return "The points are saved."
