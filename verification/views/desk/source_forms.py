"""The forms on a source's own page. Each `save` runs inside `changing`, and returns what to tell the sender."""

from functools import partial
from typing import Any

from django import forms

from verification.engine.evidence import SourceType
from verification.errors import BadInput
from verification.models import Source, User
from verification.models.stored import choices
from verification.selectors import shown
from verification.services import archiving, source_contents, source_details, source_removals
from verification.services.snapshots import TYPED_TEXT, content_from_text, content_from_upload
from verification.views.desk.forms import DateField, EditForm, FileField, errors_into

ALONE = "alone"
SAVED = "The source is saved."
UNCHANGED = "That is what the source held already, so nothing has changed."


class SourceForm(EditForm):
    shows = staticmethod(shown.source_content)

    def __init__(self, user: User, source: Source, **options: Any) -> None:
        super().__init__(current=partial(self.shows, source.pk), **options)
        self.user, self.source = user, source

    def save(self, changes: dict[str, Any]) -> str:
        raise NotImplementedError


class DetailsForm(SourceForm):
    shows = staticmethod(shown.source_details)

    type = forms.TypedChoiceField(choices=choices(SourceType), coerce=SourceType)
    origin = forms.CharField(
        required=False, label="Independence", help_text="Sources that repeat one another count once towards “verified”."
    )
    alias = forms.CharField(
        label="Confidential, under the alias",
        help_text="With an alias, the source's name, address and text reach no public report.",
        max_length=200,
        required=False,
    )

    def __init__(self, user: User, source: Source, **options: Any) -> None:
        super().__init__(user, source, **options)
        self.others = {str(other.pk): other for other in source.story.sources.exclude(pk=source.pk)}
        same = [(pk, f"Counts as one with {other.title[:80]}") for pk, other in self.others.items()]
        ways = [(self.initial["origin"], "As it is now"), (ALONE, "Counts on its own"), *same]
        self.fields["origin"].widget = forms.Select(choices=ways)
        self.fields["origin"].disabled = self.fields["type"].disabled = not user.is_checker

    def save(self, changes: dict[str, Any]) -> str:
        if "type" in changes:
            source_details.set_type(self.user, self.source, changes["type"])
        if "alias" in changes:
            source_details.set_alias(self.user, self.source, changes["alias"])
        if changes.get("origin") == ALONE:
            source_details.split_origin(self.user, self.source)
        elif changes.get("origin", "").isdecimal():
            if changes["origin"] not in self.others:
                raise BadInput("That source has been removed.", field="origin")
            source_details.merge_origins(self.user, self.source, self.others[changes["origin"]])
        return SAVED


class FetchForm(SourceForm):
    def save(self, changes: dict[str, Any]) -> str:
        source_contents.fetch_again(self.user, self.source, archived=self.data["action"] == "archive")
        return "The source is being fetched."


class ArchivingForm(SourceForm):
    def save(self, changes: dict[str, Any]) -> str:
        archiving.ask_to_save(self.user, self.source)
        return "The Wayback Machine is being asked to save the page."


class RemovalForm(SourceForm):
    shows = staticmethod(shown.source_work)

    def save(self, changes: dict[str, Any]) -> str:
        source_removals.remove_source(self.user, self.source)
        return "The source is removed."


class CopyForm(SourceForm):
    """Reads the file while the form is cleaned, which is before the story's lock is taken."""

    text = forms.CharField(label="Paste its text", required=False, widget=forms.Textarea({"rows": 6}))
    file = FileField(label="Or upload a copy", required=False)

    def clean(self) -> None:
        text, upload = self.cleaned_data.get("text"), self.cleaned_data.get("file")
        with errors_into(self):
            if text and upload:
                raise BadInput("Give the text or the file, not both: the source can hold only one of them.")
            if not (text or upload):
                raise BadInput("Paste the source's text or upload a copy of it.")
            self.content = content_from_upload(upload) if upload else content_from_text(self.cleaned_data["text"])

    def save(self, changes: dict[str, Any]) -> str:
        return (
            SAVED
            if source_contents.supply_content(self.user, self.source, self.content, name=self.name())
            else UNCHANGED
        )

    def name(self) -> str:
        return ""


class UploadCorrection(CopyForm):
    text = None  # type: ignore[assignment]
    file = FileField(label="The file that replaces it")

    def name(self) -> str:
        return str(self.cleaned_data["file"].name)


class PasteCorrection(CopyForm):
    file = None  # type: ignore[assignment]
    title = forms.CharField(label="What it is", max_length=300)
    text = forms.CharField(widget=forms.Textarea({"rows": 10}))
    field_order = ("title", "text")

    def __init__(self, user: User, source: Source, **options: Any) -> None:
        super().__init__(user, source, initial={"title": source.name, "text": _as_typed(source)}, **options)

    def name(self) -> str:
        return str(self.cleaned_data["title"])


class CallNoteCorrection(SourceForm):
    who = forms.CharField(max_length=200)
    when = DateField()
    said = forms.CharField(label="What was said", widget=forms.Textarea({"rows": 6}))

    def __init__(self, user: User, source: Source, **options: Any) -> None:
        about = source.metadata
        initial = {"who": ", ".join(about.authors), "when": about.published, "said": _as_typed(source)}
        super().__init__(user, source, initial=initial, **options)

    def save(self, changes: dict[str, Any]) -> str:
        note = [self.cleaned_data[name] for name in ("who", "when", "said")]
        return SAVED if source_contents.correct_call_note(self.user, self.source, *note) else UNCHANGED


CONTENT_FORMS: dict[str, type[SourceForm]] = {
    Source.Kind.UPLOAD: UploadCorrection,
    Source.Kind.PASTED: PasteCorrection,
    Source.Kind.CALL_NOTE: CallNoteCorrection,
}


def _as_typed(source: Source) -> str:
    if source.snapshot is None:
        return ""
    if source.snapshot.content_type == TYPED_TEXT and source.snapshot.is_intact():
        return source.snapshot.data().decode(errors="replace")
    return source.snapshot.document.text
