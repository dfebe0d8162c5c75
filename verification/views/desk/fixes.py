"""Taking queries and fixes back to the writer."""

from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from verification import access
from verification.services import fixes


@require_safe
def word_file(request: HttpRequest, story_id: int, *, tracked: bool) -> FileResponse:
    return fixes.word_download(access.story_for(access.signed_in(request), story_id), tracked=tracked)


@require_POST
def apply_fixes(request: HttpRequest, story_id: int) -> HttpResponse:
    user = access.signed_in(request)
    story = access.story_for(user, story_id)
    applied = fixes.apply_fixes(user, story, seen=request.POST.get("seen"))
    if count := len(applied.done):
        messages.success(request, f"{applied.version} is in, with {count} {'fix' if count == 1 else 'fixes'}.")
    else:
        messages.info(request, "The draft has every accepted fix already.")
    for fix in applied.left:
        messages.warning(request, f"This fix has no sure place in the text, so make it by hand: “{fix.text}”")
    return redirect("versions", story.pk) if applied.left else redirect(story)
