"""The page on which names are ticked off."""

from itertools import groupby
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from verification import access
from verification.engine.parties import Kind
from verification.models import Story
from verification.selectors.names import names_in
from verification.services.name_checks import tick_names
from verification.views.contacts.actions import Action, acted
from verification.views.desk.forms import form_page

_HEADINGS = {Kind.PERSON: "People", Kind.BODY: "Bodies", Kind.PLACE: "Places"}


class _Marks(forms.MultipleChoiceField):
    def valid_value(self, value: str) -> bool:
        """The service knows which marks still hold."""
        return True


class TicksForm(Action):
    name, button = "tick", "Save the ticks"

    ticked = _Marks(required=False)

    def __init__(self, request: HttpRequest, story: Story, marks: list[str]) -> None:
        self.story, self.ticks = story, story.name_checks.filter(mark__in=marks).values_list("mark", flat=True)
        super().__init__(request, current=lambda: {"ticked": list(self.ticks.all())})

    def save(self, changes: dict[str, Any]) -> str:
        if "ticked" in changes:
            wanted, done = set(changes["ticked"]), set(self.ticks.all())
            tick_names(self.user, self.story, ticked=wanted - done, unticked=done - wanted)
        return "The ticks are saved."


@form_page
def names(request: HttpRequest, story_id: int) -> HttpResponse:
    user = access.signed_in(request)
    story = access.story_for(user, story_id)
    found = names_in(story, user)
    form = TicksForm(request, story, [name.mark for name in found])
    if acted(request, story, [form]):
        return redirect("names", story.pk)
    context = {
        "story": story,
        "groups": [(_HEADINGS[kind], list(group)) for kind, group in groupby(found, lambda name: name.party.kind)],
        "count": len(found),
        "ticked_count": sum(bool(name.check) for name in found),
        "form": form,
    }
    return render(request, "contacts/names.html", context)
