"""The call sheet, and each contact's pages."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from verification import access
from verification.engine.parties.points import Quotations
from verification.selectors.call_sheet import Entry, Part, call_sheet, entry_of
from verification.selectors.contacts import Directory
from verification.selectors.progress import progress_of
from verification.views.contacts import contact_forms as forms
from verification.views.contacts.actions import acted
from verification.views.desk.forms import form_page
from verification.views.desk.same_person import questions


@form_page
def sheet(request: HttpRequest, story_id: int) -> HttpResponse:
    story = access.story_for(access.signed_in(request), story_id)
    form = forms.NewContactForm(request, story)
    if acted(request, story, [form]):
        return redirect(Directory(story).typed(" ".join(form.cleaned_data["called"].split())))
    entries = call_sheet(story)
    context = {
        "story": story,
        "listed": sorted((entry for entry in entries if entry.is_listed), key=_urgency),
        "unlisted": [entry.contact for entry in entries if not entry.is_listed],
        "is_finding_claims": progress_of(story).finding_claims,
        "form": form,
    }
    return render(request, "contacts/call_sheet.html", context)


@form_page
def contact(request: HttpRequest, story_id: int, contact_key: str) -> HttpResponse:
    entry, quotations = _entry(request, story_id, contact_key), _quotations(request)
    story = entry.contact.story
    actions = {
        "call": forms.CallForm(request, entry, quotations),
        "details": forms.DetailsForm(request, entry.contact),
        "attempt": forms.AttemptForm(request, entry.contact),
        "rename": forms.RenameForm(request, entry.contact),
        "merge": forms.MergeForm(request, entry.contact, Directory(story).all()),
        "listing": (forms.RemovalForm if entry.is_listed else forms.ListingForm)(request, entry.contact),
    }
    if acted(request, story, actions.values()):
        return redirect(request.get_full_path())
    context = {"story": story, "entry": entry, "quotations": quotations, "questions": questions(story)}
    return render(request, "contacts/contact.html", context | actions)


@form_page
def points(request: HttpRequest, story_id: int, contact_key: str) -> HttpResponse:
    entry = _entry(request, story_id, contact_key)
    form = forms.PointsForm(request, entry)
    if acted(request, entry.contact.story, [form]):
        return redirect(entry.contact)
    return render(request, "contacts/points.html", {"story": entry.contact.story, "entry": entry, "form": form})


@require_safe
def points_to_send(request: HttpRequest, story_id: int, contact_key: str) -> HttpResponse:
    entry, quotations = _entry(request, story_id, contact_key), _quotations(request)
    context = {"story": entry.contact.story, "entry": entry, "quotations": quotations}
    return render(request, "contacts/points_to_send.html", context | {"points": entry.questions(quotations)})


def _urgency(entry: Entry) -> tuple[bool, bool]:
    return not entry.needs_reply, Part.QUOTED not in entry.parts


def _entry(request: HttpRequest, story_id: int, contact_key: str) -> Entry:
    story = access.story_for(access.signed_in(request), story_id)
    return entry_of(story, Directory(story).key_now(contact_key))


def _quotations(request: HttpRequest) -> Quotations:
    return Quotations.LEFT_OUT if request.GET.get("quotations") == Quotations.LEFT_OUT else Quotations.PARAPHRASED
