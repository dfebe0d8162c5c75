"""What the members' and the public's report pages share."""

from typing import TypeVar
from uuid import UUID

from django.db.models import QuerySet
from django.http import FileResponse, Http404, HttpRequest
from django.urls import reverse

from verification.models import Publication, Report
from verification.services.report_files import Format, export, formats_of
from verification.views.addresses import full_address

Frozen = TypeVar("Frozen", Report, Publication)


def numbered(rows: QuerySet[Frozen], number: int | None) -> Frozen:
    """The one with that number, or else the latest."""
    found = (rows if number is None else rows.filter(number=number)).last()
    if found is None:
        raise Http404
    return found


def public_address(request: HttpRequest, public_id: UUID) -> str:
    return full_address(request, reverse("publication", args=[public_id]))


def attachment(frozen: Report | Publication, ending: str, address: str = "") -> FileResponse:
    if ending not in formats_of(frozen):
        raise Http404
    exported = export(frozen, Format(ending), address=address)
    return FileResponse(exported.file, as_attachment=True, filename=exported.name, content_type=exported.content_type)
