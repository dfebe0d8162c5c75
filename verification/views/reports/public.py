"""Published reports, which anyone may read. These views touch no table but the publications and the public keys."""

from http import HTTPStatus
from uuid import UUID

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from verification.exports.claim_review import claim_review
from verification.exports.sheet import sheet_of
from verification.exports.signing import record_in
from verification.models import Publication, PublicKey
from verification.services import keys
from verification.services.report_files import formats_of
from verification.views.reports.downloads import attachment, numbered, public_address

# A proxy's copy would outlive a correction or a withdrawal.
_never_stale = cache_control(no_cache=True)


@login_not_required
@require_safe
@_never_stale
def publication(request: HttpRequest, public_id: UUID, number: int | None = None) -> HttpResponse:
    versions = Publication.objects.filter(public_id=public_id).defer("signed_json")
    shown, latest = numbered(versions, number), numbered(versions, None)
    if shown.withdrawn_at:
        return _withdrawn(request, shown)
    record, address = record_in(shown.signed_json), public_address(request, public_id)
    context = {
        "sheet": sheet_of(record, address=address),
        "publication": shown,
        "latest": latest,
        "versions": versions,
        "address": address,
        "formats": formats_of(shown),
        # A search engine must not go on showing a rating that has been corrected.
        "claim_review": claim_review(record, address) if shown == latest else None,
    }
    return render(request, "reports/publication.html", context)


@login_not_required
@require_safe
@_never_stale
def download(request: HttpRequest, public_id: UUID, ending: str, number: int | None = None) -> HttpResponseBase:
    shown = numbered(Publication.objects.filter(public_id=public_id), number)
    if shown.withdrawn_at:
        return _withdrawn(request, shown)
    return attachment(shown, ending, public_address(request, public_id))


@login_not_required
@require_safe
def public_key(request: HttpRequest) -> HttpResponse:
    return HttpResponse(f"{keys.public_key()}\n", content_type="text/plain")


@login_not_required
@require_safe
def former_keys(request: HttpRequest) -> HttpResponse:
    """The keys that were lost and replaced, oldest first."""
    former = list(PublicKey.objects.all())[:-1]
    return HttpResponse("".join(f"{key}\n" for key in former), content_type="text/plain")


def _withdrawn(request: HttpRequest, shown: Publication) -> HttpResponse:
    return render(request, "reports/withdrawn.html", {"withdrawn_at": shown.withdrawn_at}, status=HTTPStatus.GONE)
