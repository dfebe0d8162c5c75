"""What the desk's forms share."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from django import forms
from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.core.files.uploadedfile import UploadedFile
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.formats import localize
from django.views.decorators.http import require_http_methods

from verification.errors import BadInput, Busy, Conflict
from verification.models import User, Workspace
from verification.services import edits
from verification.services.uploads import request_mb

REFUSALS = (BadInput, Busy, Conflict, PermissionDenied)

form_page = require_http_methods(["GET", "HEAD", "POST"])


class Form(forms.Form):
    def __init__(self, **options: Any) -> None:
        super().__init__(label_suffix="", **options)


class EditForm(Form):
    """A form that replaces or removes something. It carries what its page showed, and gives only what was changed.

    `current` reads the values as they are now. One that is not a field's is something that the sender relies on.
    """

    seen = forms.CharField(required=False, widget=forms.HiddenInput({"id": False}))

    def __init__(self, *, current: Callable[[], edits.Values], **options: Any) -> None:
        self._read = current
        shown = self._current()
        super().__init__(**options | {"initial": {**options.get("initial", {}), **shown, "seen": _carried(shown)}})

    def changes(self) -> dict[str, Any]:
        """Call it under the lock. After a Clash the form shows what is there now, with what was typed over it."""
        current = self._current()
        open_to_change = {name: now for name, now in current.items() if not self._is_disabled(name)}
        wanted = {name: self.cleaned_data[name] for name in open_to_change if name in self.fields}
        try:
            return edits.changes(wanted, seen=self._seen(), current=open_to_change)
        except edits.Clash as clash:
            typed = {name: self[name].data for name in self.fields}
            self.data = {**typed, **current, **clash.edit, "seen": _carried(current)}
            for name in wanted.keys() & clash.names:
                self.add_error(name, f"It is now {_in_words(current[name])}. Sending yours again replaces that.")
            raise

    def _current(self) -> dict[str, Any]:
        """A page shows a moment to the minute."""
        return {
            name: value.replace(second=0, microsecond=0) if isinstance(value, datetime) else value
            for name, value in self._read().items()
        }

    def _is_disabled(self, name: str) -> bool:
        return name in self.fields and self.fields[name].disabled

    def _seen(self) -> edits.Values:
        try:
            return dict(json.loads(self.cleaned_data["seen"] or "{}"))
        except (TypeError, ValueError):
            raise Conflict("Nothing was saved: the form was out of date. Reload its page.") from None


def _carried(values: edits.Values) -> str:
    return json.dumps({name: edits.plain(value) for name, value in values.items()})


def _in_words(value: object) -> str:
    shown = timezone.localtime(value) if isinstance(value, datetime) else value
    return f"“{localize(shown)}”" if edits.plain(value) else "blank"


class ConfirmationForm(EditForm):
    sure = forms.BooleanField(
        label="I understand that this cannot be undone", error_messages={"required": "Tick the box to confirm."}
    )


def posted(request: HttpRequest, action: str | None = None) -> dict[str, Any]:
    """Binds a form on POST. Where a page has several, only the one whose button was pressed."""
    sent = request.method == "POST" and action in (None, request.POST.get("action"))
    return {"data": request.POST, "files": request.FILES} if sent else {}


@contextmanager
def errors_into(
    form: forms.BaseForm, field: str | None = None, *, only: tuple[type[Exception], ...] = REFUSALS
) -> Iterator[None]:
    """A service's refusal becomes the form's error, so that the page comes back with what was typed."""
    try:
        yield
    except only as error:
        named = getattr(error, "field", None) or field
        form.add_error(named if named in form.fields else None, str(error))


class FileField(forms.FileField):
    """An empty file is let through, for the reader to explain. The page's script checks the size before sending."""

    def __init__(
        self, *, most_mb: int = settings.FACTCHECK.limits.source_mb, recording_mb: int = 0, **options: Any
    ) -> None:
        super().__init__(allow_empty_file=True, **options)
        self.widget.attrs |= {
            "data-most-mb": most_mb,
            "data-recording-mb": recording_mb or most_mb,
            "data-together-mb": request_mb(),
            "data-most-files": settings.DATA_UPLOAD_MAX_NUMBER_FILES,
        }


class _ManyFilesInput(forms.FileInput):
    allow_multiple_selected = True


class ManyFilesField(FileField):
    widget = _ManyFilesInput

    def clean(self, data: Any, initial: Any = None) -> list[UploadedFile]:
        clean_one = super().clean
        return [file for file in (clean_one(upload) for upload in data or [None]) if file]


class DateField(forms.DateField):
    widget = forms.DateInput({"type": "date"}, "%Y-%m-%d")


class MomentField(forms.DateTimeField):
    widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")

    def __init__(self, *, help_text: str = "", **options: Any) -> None:
        super().__init__(required=False, help_text=f"{help_text} In {settings.TIME_ZONE} time.".strip(), **options)


class MembersField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    def __init__(self, people: QuerySet[User], *, help_text: str, disabled: bool = False) -> None:
        super().__init__(
            people.order_by("username"),
            required=False,
            widget=forms.CheckboxSelectMultiple,
            help_text=help_text,
            disabled=disabled,
        )

    def label_from_instance(self, obj: User) -> str:
        return f"{obj} ({obj.role})"


class WorkspacesField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    def __init__(self) -> None:
        super().__init__(
            Workspace.objects.all(),
            required=False,
            widget=forms.CheckboxSelectMultiple,
            label="Library workspaces",
            help_text="Claims are also checked against the documents in these.",
        )
