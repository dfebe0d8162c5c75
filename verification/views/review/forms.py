"""What the review page sends. The rules for typed text are the services', which the API shares."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict

from verification.access import LARGEST_ID
from verification.engine.document import Span
from verification.engine.plain_words import DECISIONS, STANCES
from verification.models import Message, Resolution

SELECT_FIRST = "Select some text first."


class Number(forms.IntegerField):
    """An id, an edition or a place in a text, which the page fills in."""

    def __init__(self, *, missing: str = "") -> None:
        super().__init__(
            min_value=0, max_value=LARGEST_ID, required=bool(missing), error_messages={"required": missing}
        )


class Typed(forms.Field):
    def __init__(self, *, rows: int, **attributes: bool) -> None:
        super().__init__(required=False, widget=forms.Textarea({"rows": rows, **attributes}))

    def to_python(self, value: str | None) -> Any:
        return value or ""


class Lines(Typed):
    def __init__(self, *, rows: int) -> None:
        super().__init__(rows=rows, **{"data-lines": True})

    def to_python(self, value: str | None) -> list[str]:
        return (value or "").replace("\0", "").splitlines()


class ClaimForm(forms.Form):
    """`seen` is the edition of the claim that the page showed."""

    seen = Number()

    def __init__(self, data: QueryDict | None = None, **options: Any) -> None:
        # A pane holds many forms with the same fields, each inside its label.
        super().__init__(data, auto_id=False, **options)

    @property
    def opens(self) -> bool:
        """Whether, once refused, it is shown open."""
        return True

    @property
    def texts(self) -> list[str]:
        """What was typed, for when there is no form left to put it back in."""
        typed = (field.value() or "" for field in self if isinstance(field.field.widget, forms.Textarea))
        return [text.strip() for text in typed if text.strip()]


class DecisionForm(ClaimForm):
    kind = forms.ChoiceField(choices=DECISIONS, error_messages={"required": "Choose a decision."})
    wording = Typed(rows=2)
    reason = Typed(rows=2)
    one_key = forms.BooleanField(required=False)

    @property
    def opens(self) -> bool:
        """The keys that were pressed after the one key would become a reason."""
        return not self["one_key"].value()

    @property
    def texts(self) -> list[str]:
        """The wording is filled in beforehand, and counts only for a correction."""
        unused = "" if self["kind"].value() == Resolution.Kind.CORRECTED else (self["wording"].value() or "").strip()
        return [text for text in super().texts if text != unused]


class ReasonForm(ClaimForm):
    reason = Typed(rows=2)


class ReadingForm(ReasonForm):
    stance = forms.ChoiceField(choices=STANCES, error_messages={"required": "Choose what the source says."})


class TextForm(ClaimForm):
    text = Typed(rows=3)


class AnswerForm(TextForm):
    closes = forms.BooleanField(required=False)


class OutcomeForm(ClaimForm):
    outcome = forms.ChoiceField(choices=Message.Outcome)


class SplitForm(ClaimForm):
    parts = Lines(rows=3)


class MergeForm(ClaimForm):
    other = Number(missing="Choose the claim to merge it with.")
    other_seen = Number()


class SearchForm(ClaimForm):
    queries = Lines(rows=5)


class PassageForm(ClaimForm):
    """Perhaps a `span` of the version or the snapshot whose id is `text_id`."""

    text_id = Number()
    start = Number()
    end = Number()

    def clean(self) -> dict[str, Any]:
        start, end = self.cleaned_data.get("start"), self.cleaned_data.get("end")
        return {**self.cleaned_data, "span": None if start is None or end is None else Span(start, end)}


class SelectionForm(PassageForm):
    def clean(self) -> dict[str, Any]:
        cleaned = super().clean()
        if cleaned["span"] is None:
            raise ValidationError(SELECT_FIRST)
        return cleaned


class StoryForm(forms.Form):
    """For what is done to the whole story. `claim` is the one that the page shows, and `seen` the step to undo."""

    claim = Number()
    seen = Number()
