"""A story's versions, and bringing in the next."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import Prefetch
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from verification import access
from verification.errors import BadInput, Conflict
from verification.models import Claim, Story, Version
from verification.selectors.fixes import pending_fixes
from verification.services import drafts, fixes, intake
from verification.services.downloads import download
from verification.services.edits import Clash, plain
from verification.services.text_merges import hunks, merged
from verification.views.desk.forms import errors_into, form_page, posted
from verification.views.desk.intake import DraftForm, RewordingForm


class NewVersionForm(DraftForm):
    """`base` is the version that the page showed."""

    as_markdown = forms.BooleanField(required=False)

    def __init__(self, base: Version, **options: Any) -> None:
        super().__init__(**options)
        self.base = base
        self.fields["text"].label = "Edit the text"
        self.fields["file"].label = "Or upload the new version"
        self.fields["as_markdown"].label = "Make the edited text the draft, as Markdown"
        self.fields["as_markdown"].help_text = (
            f"The draft is now {base.name or 'a web page'}. Edited here, it loses that file's layout, and queries "
            "can no longer go back as comments in it. To keep them, edit the file and upload it."
        )
        self.order_fields(["text", "as_markdown"])
        if drafts.is_plain_text(base):
            del self.fields["as_markdown"]

    def is_edited(self) -> bool:
        return plain(self.cleaned_data["text"]) not in ("", plain(drafts.editable_text(self.base)))

    def given(self) -> list[str]:
        """The box comes filled, so it counts beside a file or an address only if it was edited."""
        others = [name for name in super().given() if name != "text"]
        return super().given() if self.is_edited() or not others else others

    def draft(self) -> drafts.Draft:
        if self.given() == ["text"] and self.is_edited() and self.cleaned_data.get("as_markdown") is False:
            raise BadInput("Tick this to go on, or upload the edited file instead.", field="as_markdown")
        return super().draft()


@form_page
def versions(request: HttpRequest, story_id: int) -> HttpResponse:
    user = access.signed_in(request)
    story = access.story_for(user, story_id)
    latest = story.versions.latest("number")
    seen = request.POST.get("seen", str(latest.number))
    base = next((version for version in story.versions.all() if str(version.number) == seen), None)
    if base is None:
        raise Conflict("Nothing was saved: the form was out of date. Reload its page.")
    form, missed = _form(story, base, **posted(request)), None
    if form.is_valid():
        with errors_into(form, next(iter(form.given()), None)):
            try:
                version = intake.add_version(user, story, form.draft(), base_version=base.number)
            except Clash:
                missed, base = _catch_up(form, base), story.versions.latest("number")
            else:
                return _added(request, version)
    cut = Prefetch("claims", Claim.objects.filter(state=Claim.State.CUT).select_related("resolution__by"), "cut")
    pending = pending_fixes(story)
    context = {
        "fixes": pending,
        "fixes_seen": fixes.edition_of_fixes(story, pending),
        "to_apply": sum(fix.is_accepted for fix in pending if fix.edits) if fixes.can_apply_fixes(story) else 0,
        "story": story,
        "form": form,
        "base": base,
        "missed": missed,
        "versions": story.versions.select_related("added_by").prefetch_related(cut).reverse(),
    }
    return render(request, "desk/versions.html", context)


@require_safe
def version_file(request: HttpRequest, story_id: int, number: int) -> FileResponse:
    version = get_object_or_404(access.story_for(access.signed_in(request), story_id).versions, number=number)
    return download(version, version.name or "draft")


def _form(story: Story, base: Version, **options: Any) -> NewVersionForm | RewordingForm:
    if story.is_statement:
        return RewordingForm(initial={"text": base.document.text}, **options)
    return NewVersionForm(base, initial={"text": lambda: drafts.editable_text(base)}, **options)


def _catch_up(form: NewVersionForm | RewordingForm, base: Version) -> list[tuple[str, str]]:
    """Puts what others have changed since `base` into the box, and returns it: each passage before and after."""
    latest = base.story.versions.latest("number")
    old, new = (
        version.document.text if base.story.is_statement else drafts.editable_text(version)
        for version in (base, latest)
    )
    if form.cleaned_data["text"]:
        typed = {name: form[name].data for name in form.fields}
        form.data = typed | {"text": merged(old, mine=form.cleaned_data["text"], theirs=new)}
    lines = old.splitlines()
    return [("\n".join(lines[start:end]), "\n".join(after)) for start, end, after in hunks(old, new)]


def _added(request: HttpRequest, version: Version) -> HttpResponse:
    if version.was_known:
        messages.info(request, f"Nothing has changed since {str(version).lower()}, so no version was added.")
    else:
        messages.success(request, f"{version} is in. Only what changed will be checked again.")
    return redirect(version.story)
