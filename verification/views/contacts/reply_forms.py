"""The forms of the right of reply and of the legal read."""

from functools import partial
from typing import Any

from django import forms
from django.http import HttpRequest

from verification.engine.parties.points import Quotations
from verification.models import Claim, LegalRead, Reply, Role, Story, User
from verification.selectors.call_sheet import Entry, as_text
from verification.selectors.legal_reads import latest_read, read_shown
from verification.selectors.right_of_reply import Standing, reply_shown
from verification.services import edits, legal_reads, right_of_reply
from verification.views.contacts.actions import Action, choice_field, text_field
from verification.views.desk.forms import MomentField


class _ReplyFields(Action):
    put = text_field("What was put to them", rows=4, required=True)
    put_at = MomentField(label="When")
    deadline = MomentField(label="The deadline that they were given")
    outcome = choice_field("What came of it", Reply.Outcome.choices)
    answer = text_field("Their answer", rows=3)

    def __init__(self, request: HttpRequest, **options: Any) -> None:
        super().__init__(request, **options)
        self.fields["put_at"].required = self.fields["deadline"].required = True


class NewReplyForm(_ReplyFields):
    name, button = "record", "Save the record"

    claims = forms.MultipleChoiceField(label="The claims that were put", widget=forms.CheckboxSelectMultiple)
    field_order = ["claims"]

    def __init__(self, request: HttpRequest, entry: Entry) -> None:
        self.contact, self.flagged = entry.contact, {c.pk: c for c in entry.claims if c.pk in entry.standings}
        due = [pk for pk, standing in entry.standings.items() if standing is Standing.TO_PUT] or list(self.flagged)
        put = as_text([each for each in entry.questions(Quotations.PARAPHRASED) if each.claim.pk in due])
        initial = {"claims": due, "put": put, "outcome": Reply.Outcome.WAITING}
        super().__init__(request, of=entry.contact.key, current=self._wordings, initial=initial)
        self.fields["claims"].choices = self.flagged.items()  # type: ignore[attr-defined]

    def _wordings(self) -> edits.Values:
        texts = Claim.objects.filter(pk__in=self.flagged).values_list("pk", "text")
        return {"flagged claims": edits.edition_of({str(pk): text for pk, text in texts})}

    def save(self, changes: dict[str, Any]) -> str:
        claims = [self.flagged[int(pk)] for pk in self.cleaned_data["claims"]]
        details = {name: self.cleaned_data[name] for name in Reply.DETAILS}
        right_of_reply.record_reply(self.user, self.contact, claims, **details)
        return "The record is saved."


class ReplyForm(_ReplyFields):
    name, button = "change", "Save the record"
    field_order = ["outcome", "answer"]

    def __init__(self, request: HttpRequest, reply: Reply) -> None:
        self.reply = reply
        super().__init__(request, of=reply.pk, current=partial(reply_shown, reply.pk))

    def save(self, changes: dict[str, Any]) -> str:
        if changes:
            right_of_reply.change_reply(self.user, self.reply, **changes)
        return "The record is saved."


class ReplyDeletionForm(Action):
    name, button = "delete", "Delete the record"

    def __init__(self, request: HttpRequest, reply: Reply) -> None:
        self.reply = reply
        super().__init__(request, of=reply.pk, current=lambda: {"record": edits.edition_of(reply_shown(reply.pk))})

    def save(self, changes: dict[str, Any]) -> str:
        right_of_reply.delete_reply(self.user, self.reply)
        return "The record is deleted. The history keeps its words."


class _OfAClaim(Action):
    def __init__(self, request: HttpRequest, claim: Claim) -> None:
        self.claim = claim
        edition = Claim.objects.filter(pk=claim.pk).values_list("edition", "text")
        super().__init__(request, of=claim.pk, current=lambda: {"claim": edits.edition_of({"": edition.first() or ""})})


class LiftForm(_OfAClaim):
    name, button = "lift", "Lift the flag"

    reason = text_field("Why does it need no reply?", required=True)

    def save(self, changes: dict[str, Any]) -> str:
        right_of_reply.lift_flag(self.user, self.claim, self.cleaned_data["reason"])
        return "The flag is lifted."


class WaiverForm(_OfAClaim):
    name, button, role = "waive", "Waive the right of reply", Role.EDITOR

    reason = text_field("Why can it run without a reply?", required=True)

    def save(self, changes: dict[str, Any]) -> str:
        right_of_reply.waive(self.user, self.claim, self.cleaned_data["reason"])
        return "The right of reply is waived."


class WaiverWithdrawalForm(_OfAClaim):
    name, button, role = "unwaive", "Withdraw the waiver", Role.EDITOR

    def save(self, changes: dict[str, Any]) -> str:
        right_of_reply.withdraw_waiver(self.user, self.claim)
        return "The waiver is withdrawn."


class _OfARead(Action):
    def __init__(self, request: HttpRequest, story: Story) -> None:
        self.story = story
        super().__init__(request, current=lambda: {"legal read": edits.edition_of(read_shown(story))})


class ReadRequestForm(_OfARead):
    name, button, role = "ask", "Ask for a legal read", Role.EDITOR

    reader = forms.ModelChoiceField(
        User.objects.filter(is_active=True).order_by("username"),
        empty_label="Choose a reader",
        help_text="They need not be a member: they are shown this page alone. For an outside lawyer, choose yourself.",
    )
    question = text_field("Anything to look at in particular", help_text="They see it as you type it, names and all.")

    def save(self, changes: dict[str, Any]) -> str:
        typed = self.cleaned_data
        read = legal_reads.ask_for_read(self.user, self.story, typed["reader"], question=typed["question"])
        return f"{read.reader} has been asked."


class ReadWithdrawalForm(_OfARead):
    name, button, role = "withdraw", "Withdraw the request", Role.EDITOR

    def save(self, changes: dict[str, Any]) -> str:
        legal_reads.withdraw_request(self.user, self.story)
        return "The request is withdrawn."


class ReadOutcomeForm(_OfARead):
    name, button, role = "finish", "Finish the legal read", Role.WRITER

    outcome = choice_field("Outcome", LegalRead.Outcome.choices)
    advice = text_field("Advice", rows=4)

    @property
    def is_allowed(self) -> bool:
        read = latest_read(self.story)
        return read is not None and legal_reads.may_finish(self.user, read)

    def save(self, changes: dict[str, Any]) -> str:
        typed = self.cleaned_data
        legal_reads.finish_read(self.user, self.story, typed["outcome"], advice=typed["advice"])
        return "The legal read is recorded."
