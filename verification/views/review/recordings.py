"""A recording, for the review page's player."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe
from whitenoise.middleware import WhiteNoiseMiddleware
from whitenoise.responders import StaticFile

from verification.access import require_whole, signed_in, story_for
from verification.formats.recordings.clips import clip_of
from verification.models import Snapshot

HEADERS = {"Content-Security-Policy": "sandbox; default-src 'none'", "Cache-Control": "private, no-store"}


@require_safe
def recording(request: HttpRequest, story_id: int, snapshot_id: int) -> HttpResponseBase:
    """The file itself, in whatever ranges the player asks for. Its type is told from its bytes, not its sender."""
    snapshot = _recording(request, story_id, snapshot_id)
    file = StaticFile(snapshot.on_disk, [("Content-Type", snapshot.recording_type), *HEADERS.items()])
    response: HttpResponseBase = WhiteNoiseMiddleware.serve(file, request)
    response["Accept-Ranges"] = "bytes"
    return response


@require_safe
def recording_clip(request: HttpRequest, story_id: int, snapshot_id: int, second: int) -> HttpResponse:
    """For the kinds that no browser plays, such as a dictaphone's."""
    clip = clip_of(_recording(request, story_id, snapshot_id).on_disk, second, settings.FACTCHECK.limits)
    return HttpResponse(clip, content_type="audio/wav", headers=HEADERS)


def _recording(request: HttpRequest, story_id: int, snapshot_id: int) -> Snapshot:
    user = signed_in(request)
    snapshot = get_object_or_404(Snapshot, pk=snapshot_id, source__story=story_for(user, story_id))
    require_whole(user, snapshot.source)
    if not snapshot.recording_type:
        raise Http404
    return snapshot
