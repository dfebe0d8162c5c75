from tests.access.rules import WRITER, get
from tests.formats.recordings.files import silence
from verification.models import Source
from verification.services.snapshots import keep_file

PAGES = {
    "recording": [get(WRITER).on(snapshot_id="{recording_id}")],
    "recording_clip": [get(WRITER).on(snapshot_id="{recording_id}")],
}
API = {}


def more_ids(story, owner):
    source = story.sources.create(kind=Source.Kind.UPLOAD, name="call.wav", provenance="supplied", reason="empty")
    keep_file(source, silence(1), "")
    return {"recording_id": source.snapshots.get().pk, "second": 0}
