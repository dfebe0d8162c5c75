"""Who checks a story, and which of its claims."""

from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import Truncator

from verification import access
from verification.errors import BadInput, Conflict
from verification.models import Story
from verification.selectors.assignments import as_shown, assignee_of, possible_assignees, shares_of
from verification.services import assignments
from verification.services.changes import changing
from verification.views.desk.forms import EditForm, errors_into, form_page, posted

CLAIM_CHARACTERS = 70


class StoryForm(EditForm):
    def __init__(self, story: Story, *, nobody: str = "Nobody", **options: Any) -> None:
        super().__init__(current=partial(as_shown, story.pk), **options)
        self.fields["to"] = forms.ModelChoiceField(
            possible_assignees(story), label="Checker", required=False, empty_label=nobody
        )


class RangeForm(StoryForm):
    def __init__(self, story: Story, **options: Any) -> None:
        super().__init__(story, nobody="Whoever has the story", auto_id="range_%s", **options)
        self.claims = {claim.pk: claim for claim in story.claims.current()}
        choices = [
            (pk, f"{number}. {Truncator(claim.text).chars(CLAIM_CHARACTERS)}")
            for number, (pk, claim) in enumerate(self.claims.items(), 1)
        ]
        gone = {"invalid_choice": "That claim is no longer in the story. Choose again."}
        for name, label in (("first", "From"), ("last", "To")):
            self.fields[name] = forms.TypedChoiceField(
                label=label, choices=choices, coerce=lambda pk: self.claims[int(pk)], error_messages=gone
            )
        self.order_fields(["first", "last"])


@form_page
def assign(request: HttpRequest, story_id: int) -> HttpResponse:
    user = access.signed_in(request)
    story = access.story_for(user, story_id)
    whole = StoryForm(story, initial={"to": assignee_of(story)}, **posted(request, "story"))
    part = RangeForm(story, **posted(request, "claims"))
    for form in filter(EditForm.is_valid, (whole, part)):
        with errors_into(form, only=(BadInput, Conflict)), changing(story.pk):
            form.changes()
            given = form.cleaned_data
            if form is whole:
                assignments.assign_story(user, story, given["to"])
            else:
                assignments.assign_claims(user, story, given["first"], given["last"], given["to"])
        if not form.errors:
            messages.success(request, f"Assigned to {given['to']}." if given["to"] else "The assignment is taken back.")
            return redirect("assign", story.pk)
    context = {
        "story": story,
        "assignee": assignee_of(story),
        "shares": shares_of(story),
        "whole": whole,
        "part": part,
        "may_assign": assignments.may_assign(user, story),
    }
    return render(request, "desk/assign.html", context)
