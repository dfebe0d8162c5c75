"""What the page offers that is not HTML."""

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from verification.access import may_read_whole, signed_in, story_for
from verification.formats.pdf import render_page
from verification.models import Snapshot
from verification.services.claim_decisions import EXCERPT_CHARACTERS
from verification.views.review.parameters import selection


@require_safe
@cache_control(private=True, max_age=3600)
def page_image(request: HttpRequest, story_id: int, snapshot_id: int, page: int) -> HttpResponse:
    """One page of a PDF or an image, with the range `start` to `end` of its text marked."""
    user = signed_in(request)
    story = story_for(user, story_id)
    snapshot = get_object_or_404(Snapshot, pk=snapshot_id, source__story=story)
    if not may_read_whole(user, snapshot.source):
        raise PermissionDenied("This document is in the library, which checkers and editors can open.")
    if not any(block.page == page for block in snapshot.document.blocks):
        raise Http404
    passage = selection(request.GET).of(snapshot.document.text)[:EXCERPT_CHARACTERS]
    limits, scans = settings.FACTCHECK.limits, snapshot.document.scans
    image = render_page(snapshot.data(), page, passage, limits, scans, cutting="cutting" in request.GET)
    return HttpResponse(image, content_type="image/png")
