"""These forms only carry what was typed. The services judge it."""

from functools import cached_property
from http import HTTPStatus
from typing import Any, cast

from django import forms
from django.conf import settings
from django.db.models import QuerySet

from verification.errors import BadInput, Conflict
from verification.models import Publication
from verification.services.typed_text import NOTE_CHARACTERS
from verification.views.desk.forms import EditForm, Form


def _paragraphs(label: str, help_text: str, rows: int = 3) -> forms.CharField:
    return forms.CharField(label=label, help_text=help_text, required=False, widget=forms.Textarea({"rows": rows}))


class SendBackForm(EditForm):
    comment = _paragraphs("What still has to be done", "The story's members see this. The public never does.")


class RatingForm(EditForm):
    rating = forms.ChoiceField(
        label="On the desk's scale",
        choices=lambda: [(name, name) for name in settings.FACTCHECK_RATINGS],
        required=False,
        widget=forms.RadioSelect,
    )
    conclusion = _paragraphs("Conclusion", "Why the statement earns this rating. It is published as written.", rows=6)


class PublishForm(Form):
    """The preview also sends `text-ID` for each text that was looked at: "in", or "out" for a private one."""

    note = forms.CharField(
        label="Correction note",
        help_text="Tell readers what changed. It stands, dated, at the top of the report.",
        required=False,
        max_length=NOTE_CHARACTERS,
        widget=forms.Textarea({"rows": 3}),
    )

    @cached_property
    def looked_at(self) -> dict[str, str]:
        return {name.removeprefix("text-"): self.data[name] for name in self.data if name.startswith("text-")}

    @cached_property
    def let_through(self) -> set[str]:
        return {text_id for text_id, choice in self.looked_at.items() if choice == "in"}


class WithdrawForm(EditForm):
    versions = forms.ModelMultipleChoiceField(
        Publication.objects.none(),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Choose a version.", "invalid_choice": "A version has been withdrawn already."},
    )
    reason = _paragraphs("Why", "For the desk's history. The public is given only the date.")

    def __init__(self, public: QuerySet[Publication], **options: Any) -> None:
        def current() -> dict[str, object]:
            return {"published report": public.all()}

        super().__init__(current=current, initial={"versions": public}, **options)
        cast("forms.ModelMultipleChoiceField[Publication]", self.fields["versions"]).queryset = public


def refuse(form: forms.Form, error: BadInput | Conflict) -> HTTPStatus:
    """Puts the refusal on the form, and gives the status to answer with."""
    field = error.field if isinstance(error, BadInput) and error.field in form.fields else None
    form.add_error(field, str(error))
    return HTTPStatus.BAD_REQUEST if isinstance(error, BadInput) else HTTPStatus.CONFLICT
