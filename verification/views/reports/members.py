"""A signed-off report as its story's members see it, and the preview from which it is published."""

from http import HTTPStatus

from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from verification import access
from verification.errors import BadInput, Conflict
from verification.exports.sheet import sheet_of
from verification.exports.signing import record_in
from verification.models import Report
from verification.selectors.fates import fate_of
from verification.selectors.reports import current_report
from verification.selectors.sign_off import publishing_obstacle
from verification.services import publications
from verification.services.report_files import formats_for, require_format
from verification.views.desk.forms import posted
from verification.views.reports.downloads import attachment, numbered, public_address
from verification.views.reports.forms import PublishForm, refuse


@require_safe
def report(request: HttpRequest, story_id: int, number: int) -> HttpResponse:
    shown = _report_for(request, story_id, number)
    context = {
        "story": shown.story,
        "report": shown,
        "sheet": sheet_of(record_in(shown.signed_json), since=fate_of(shown)),
        "formats": formats_for(access.signed_in(request), shown),
    }
    return render(request, "reports/report.html", context)


@require_safe
def download(request: HttpRequest, story_id: int, number: int, ending: str) -> FileResponse:
    shown = _report_for(request, story_id, number)
    require_format(access.signed_in(request), shown, ending)
    return attachment(shown, ending)


@require_http_methods(["GET", "HEAD", "POST"])
def publish(request: HttpRequest, story_id: int, number: int) -> HttpResponse:
    user, shown = access.signed_in(request), _report_for(request, story_id, number)
    story, form, status = shown.story, PublishForm(**posted(request)), HTTPStatus.OK
    if not form.is_bound and hasattr(shown, "publication"):
        return redirect(shown.publication)
    note = form.cleaned_data["note"] if form.is_valid() else ""
    if form.is_valid() and "preview" not in request.POST:
        try:
            publications.publish(user, shown, note=note, let_through=form.let_through, looked_at=form.looked_at)
        except (BadInput, Conflict) as error:
            status = refuse(form, error)
        else:
            messages.success(request, "Published. Anyone with this address can read the report.")
            return redirect("publication", story.public_id)
    preview = publications.preview(user, shown, note=note, let_through=form.let_through)
    context = {
        "story": story,
        "report": shown,
        "form": form,
        "is_correction": len(preview.record.publications) > 1,
        "obstacle": publishing_obstacle(story) if shown == current_report(story) else "This sign-off is void.",
        "is_guarded": preview.is_guarded,
        "marked": [text for text in preview.texts if text.marks],
        "unmarked": [text for text in preview.texts if not text.marks],
        "sheet": sheet_of(preview.record, address=public_address(request, story.public_id)),
    }
    return render(request, "reports/publish.html", context, status=status)


def _report_for(request: HttpRequest, story_id: int, number: int) -> Report:
    return numbered(access.story_for(access.signed_in(request), story_id).reports.all(), number)
