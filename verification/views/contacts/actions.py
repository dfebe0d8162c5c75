"""A page with many forms, which all post back to it and are told apart by their buttons."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar

from django import forms
from django.contrib import messages
from django.http import HttpRequest
from django.utils.text import slugify

from verification import access
from verification.errors import BadInput, Conflict
from verification.models import Role, Story
from verification.services import edits
from verification.services.changes import changing
from verification.views.desk.forms import EditForm, errors_into, posted


class Action(EditForm):
    """`of` tells apart the forms of one kind, such as one for each claim."""

    name: ClassVar[str]
    button: ClassVar[str]
    role: ClassVar[Role] = Role.CHECKER

    def __init__(
        self, request: HttpRequest, *, of: object = "", current: Callable[[], edits.Values] = dict, **options: Any
    ) -> None:
        self.user, self.action = access.signed_in(request), f"{self.name} {of}".strip()
        ids = f"{slugify(self.action)}-%s"
        super().__init__(current=current, auto_id=ids, **posted(request, self.action), **options)

    @property
    def is_allowed(self) -> bool:
        return self.user.is_at_least(self.role)

    def save(self, changes: dict[str, Any]) -> str:
        """Returns what to tell the sender."""
        raise NotImplementedError


def acted(request: HttpRequest, story: Story, actions: Iterable[Action], *, least: Role = Role.CHECKER) -> bool:
    """Whether a form was sent and saved. One that was refused has its errors, and keeps what was typed."""
    if request.method != "POST":
        return False
    access.require_role(access.signed_in(request), least)
    form = next((form for form in actions if form.is_bound), None)
    if form is None:
        raise Conflict("Nothing was saved: what that form is about has changed. Copy what you typed, and reload.")
    access.require_role(form.user, form.role)
    if form.is_valid():
        with errors_into(form, only=(BadInput, Conflict)), changing(story.pk):
            outcome = form.save(form.changes())
    if not form.errors:
        messages.success(request, outcome)
    return not form.errors


def text_field(label: str, *, rows: int = 2, required: bool = False, help_text: str = "") -> forms.CharField:
    return forms.CharField(label=label, required=required, help_text=help_text, widget=forms.Textarea({"rows": rows}))


def choice_field(label: str, choices: Any, **options: Any) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=choices, widget=forms.RadioSelect({"class": "choices"}), **options)
