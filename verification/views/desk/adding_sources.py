"""The four ways to add a source."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from verification import access
from verification.engine.phrasing import counted
from verification.models import Claim, Source, Story, User
from verification.selectors.same_person import in_doubt
from verification.services import deliveries, sources
from verification.services.uploads import as_file
from verification.views.desk.forms import DateField, Form, ManyFilesField, errors_into, form_page, posted


class SourceForm(Form):
    heading: str
    button: str

    def add(self, user: User, story: Story, claim: Claim | None) -> list[Source]:
        raise NotImplementedError


class LinkForm(SourceForm):
    heading, button = "A web page", "Add the page"
    url = forms.CharField(label="Web address", widget=forms.TextInput({"placeholder": "https://"}))

    def add(self, user: User, story: Story, claim: Claim | None) -> list[Source]:
        return [sources.add_link(user, story, self.cleaned_data["url"], claim=claim)]


class HandingInForm(SourceForm):
    # With no id, since the page has three of these forms.
    confidential = forms.BooleanField(
        label="Confidential: no public report names or quotes it",
        required=False,
        widget=forms.CheckboxInput({"id": False}),
    )


class UploadForm(HandingInForm):
    heading, button = "Files", "Upload"
    field_order = ("uploads",)
    uploads = ManyFilesField(
        recording_mb=settings.FACTCHECK.limits.recording_mb,
        label="One or several files",
        help_text="Any file. Each one in a ZIP, and each attachment of an email, becomes a source of its own. "
        "You can also drop files or whole folders on this page.",
    )
    # A browser leaves the folders out of a file's name, so the page's script sends them here.
    paths = forms.JSONField(required=False, widget=forms.HiddenInput)

    def add(self, user: User, story: Story, claim: Claim | None) -> list[Source]:
        uploads, paths = self.cleaned_data["uploads"], self.cleaned_data["paths"]
        if not (isinstance(paths, list) and len(paths) == len(uploads)):
            paths = [""] * len(uploads)
        files = map(as_file, uploads, map(str, paths))
        delivery = deliveries.hand_in(user, story, files, claim=claim, confidential=self.cleaned_data["confidential"])
        for refusal in delivery.refusals:
            self.add_error(None, refusal)
        return delivery.sources


class PasteForm(HandingInForm):
    heading, button = "Pasted text", "Add the text"
    field_order = ("title", "text")
    title = forms.CharField(label="What it is", max_length=300)
    text = forms.CharField(widget=forms.Textarea({"rows": 6}))

    def add(self, user: User, story: Story, claim: Claim | None) -> list[Source]:
        return [sources.add_pasted(user, story, **self.cleaned_data, claim=claim)]


class CallNoteForm(HandingInForm):
    heading, button = "A call note", "Add the note"
    field_order = ("who", "when", "said")
    who = forms.CharField(max_length=200)
    when = DateField(initial=timezone.localdate)
    said = forms.CharField(label="What was said", widget=forms.Textarea({"rows": 3}))

    def add(self, user: User, story: Story, claim: Claim | None) -> list[Source]:
        return [sources.add_call_note(user, story, **self.cleaned_data, claim=claim)]


WAYS: dict[str, type[SourceForm]] = {"link": LinkForm, "upload": UploadForm, "paste": PasteForm, "call": CallNoteForm}


@form_page
def add_source(request: HttpRequest, story_id: int) -> HttpResponse:
    user = access.signed_in(request)
    story = access.story_for(user, story_id)
    claim = claim_in_query(request, story)
    ways = {action: form_class(**posted(request, action)) for action, form_class in WAYS.items()}
    for form in ways.values():
        if form.is_valid():
            with errors_into(form):
                _tell(request, form.add(user, story, claim))
            if not form.errors:
                return redirect(claim) if claim and not in_doubt(story) else redirect("sources", story.pk)
    return render(request, "desk/add_source.html", {"story": story, "claim": claim, "ways": ways})


def claim_in_query(request: HttpRequest, story: Story) -> Claim | None:
    """The claim that the reviewer came from, and goes back to."""
    claim_id = request.GET.get("claim", "")
    return story.claims.filter(pk=claim_id).first() if claim_id.isdecimal() and len(claim_id) < 19 else None


def _tell(request: HttpRequest, handed_in: list[Source]) -> None:
    if added := sum(not source.was_known for source in handed_in):
        messages.success(request, f"Added {counted(added, 'source')}.")
    if known := [source for source in handed_in if source.was_known]:
        several = f"The story has {len(known):,} of them already."
        messages.info(request, several if known[1:] else f"The story has that source already, as “{known[0]}”.")
