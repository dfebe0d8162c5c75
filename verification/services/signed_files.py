"""Making a report's signed JSON and its ZIP."""

from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from itertools import chain
from tempfile import TemporaryFile

from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist
from django.core.files import File
from django.utils import timezone

from verification.errors import Conflict
from verification.exports.archive import REPORT_HTML, REPORT_JSON, write_archive
from verification.exports.record import SignOff
from verification.exports.signing import sign_record
from verification.models import Report, Story, User
from verification.selectors.records import Recorder, local
from verification.selectors.sign_off import decided_any, lost_file
from verification.services.keys import signing_key
from verification.services.report_files import as_html


@contextmanager
def frozen_report(user: User, story: Story, fingerprint: str) -> Iterator[Report]:
    """An unsaved report whose ZIP is in storage, and is removed again if the block fails."""
    now, key, recorder = timezone.now(), signing_key(), Recorder(story)
    record = recorder.signed_off(SignOff(str(user), local(now), decided_any(user, story), fingerprint))
    report = Report(story=story, signed_by=user, signed_at=now, fingerprint=fingerprint)
    report.signed_json = sign_record(record, key)
    with TemporaryFile(dir=settings.FACTCHECK.data_dir) as archive:
        try:
            opening = ((REPORT_JSON, report.signed_json.encode()), (REPORT_HTML, as_html(record)))
            write_archive(archive, chain(opening, _stored_files(recorder)), record.sign_off.at, key)
        except ObjectDoesNotExist:
            raise Conflict("A source was removed just now, so nothing was signed. Look at the story again.") from None
        report.file.save("report", File(archive), save=False)
    try:
        yield report
    except BaseException:
        report.file.delete(save=False)
        raise


def _stored_files(recorder: Recorder) -> Iterator[tuple[str, bytes]]:
    for kept, row in recorder.stored:
        text = row.document.text.encode()
        if not row.is_intact() or sha256(text).hexdigest() != kept.text_sha256:
            raise Conflict(lost_file(row).message)
        yield str(kept.file), row.data()
        yield str(kept.text_file), text
