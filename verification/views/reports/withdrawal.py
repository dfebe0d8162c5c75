"""The editors' list of what is published, and the page that takes a report down."""

from http import HTTPStatus
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from verification import access
from verification.errors import BadInput, Conflict
from verification.exports.signing import record_in
from verification.models import Publication, Role
from verification.selectors.reports import publications_for
from verification.services import withdrawals
from verification.views.desk.forms import form_page, posted
from verification.views.reports.downloads import numbered
from verification.views.reports.forms import WithdrawForm, refuse

REPORTS_PER_PAGE = 25


@require_safe
def publications(request: HttpRequest) -> HttpResponse:
    """The newest version that is still public, of each address."""
    user = access.signed_in(request)
    access.require_role(user, Role.EDITOR)
    later = Publication.objects.filter(public_id=OuterRef("public_id"), withdrawn_at=None, pk__gt=OuterRef("pk"))
    newest = publications_for(user).filter(~Exists(later), withdrawn_at=None).order_by("-pk")
    page = Paginator(newest, REPORTS_PER_PAGE).get_page(request.GET.get("page"))
    rows = [(version, record_in(version.signed_json).title) for version in page]
    return render(request, "reports/publications.html", {"page": page, "rows": rows})


@form_page
def withdraw(request: HttpRequest, public_id: UUID) -> HttpResponse:
    user = access.signed_in(request)
    versions = publications_for(user).filter(public_id=public_id).defer("signed_json")
    latest, public = numbered(versions, None), versions.filter(withdrawn_at=None)
    access.require_role(user, Role.EDITOR)
    form = WithdrawForm(public, **posted(request))
    status = HTTPStatus.BAD_REQUEST if form.errors else HTTPStatus.OK
    try:
        if form.is_valid():
            form.changes()
            withdrawals.withdraw(user, form.cleaned_data["versions"], form.cleaned_data["reason"])
            messages.success(request, "Withdrawn. Readers now get a dated notice.")
            return redirect("sign_off", latest.report.story_id) if latest.report else redirect("publications")
    except (BadInput, Conflict) as error:
        status = refuse(form, error)
    shown = public.last()
    context = {"form": form, "latest": latest, "shown": shown, "title": shown and record_in(shown.signed_json).title}
    return render(request, "reports/withdraw.html", context, status=status)
