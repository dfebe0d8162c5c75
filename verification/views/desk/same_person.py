"""The question put about a source that seems to come from a confidential source's person."""

from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from verification import access
from verification.errors import BadInput
from verification.models import Source, Story
from verification.selectors import shown
from verification.selectors.same_person import in_doubt
from verification.services import source_details
from verification.services.changes import changing
from verification.views.desk.forms import EditForm, posted


def questions(story: Story) -> list[dict[str, Any]]:
    return [{"source": source, "like": like, "form": _form(source)} for source, like in in_doubt(story).items()]


@require_POST
def answer(request: HttpRequest, story_id: int, source_id: int) -> HttpResponse:
    user = access.signed_in(request)
    source = access.source_for(user, story_id, source_id)
    form = _form(source, **posted(request))
    if not form.is_valid():
        raise BadInput("The form was out of date. Reload its page.")
    with changing(story_id):
        form.changes()
        if alias := request.POST.get("alias"):
            source_details.set_alias(user, source, alias)
        else:
            source_details.put_on_the_record(user, source)
    messages.success(request, f"“{source}” {'is confidential too' if alias else 'stays on the record'}.")
    return redirect("sources", story_id)


def _form(source: Source, **options: Any) -> EditForm:
    return EditForm(current=partial(shown.source_details, source.pk), **options)
