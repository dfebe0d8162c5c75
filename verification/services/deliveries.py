"""Files that someone hands in. Each one inside an archive or an email is a source, and none is turned away unread."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NoReturn

from django.conf import settings
from django.utils import timezone

from verification import formats
from verification.engine.document import Document
from verification.engine.evidence import Provenance
from verification.errors import BadInput, Unavailable
from verification.formats.file import Bytes, sha256_of
from verification.models import Claim, Job, Source, Story, User
from verification.models.sources import NO_TEXT_SHA256
from verification.services import source_contents, source_details, sources
from verification.services.changes import changing
from verification.services.job_requests import recheck_soon
from verification.services.jobs import new_job
from verification.services.snapshots import Content, keep_file, take_snapshot

# The sender hears at once how these went. Any more are read by jobs, so that a large archive holds up no request.
READ_AT_ONCE = 10
# Those jobs are held until all the files are stored, or they would slow the request. Should it die, they start anyway.
HELD_SECONDS = 60
BEHIND_LINKS = 100

# What came of reading a file. None: a job is to read it.
Reading = Document | Unavailable | None


@dataclass
class Delivery:
    sources: list[Source] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)


def hand_in(
    user: User, story: Story, files: Iterable[formats.File], *, claim: Claim | None = None, confidential: bool = False
) -> Delivery:
    """One bad file does not stop the others. Only one that is empty or too large is refused."""
    delivery, limits = Delivery(), settings.FACTCHECK.limits
    for outer in files:
        try:
            _check_size(outer)
            for file in formats.unpack(outer, limits):
                is_for_now = file.fault or len(delivery.sources) < READ_AT_ONCE
                reading = _read_quickly(file) if is_for_now else None
                with changing(story.pk):
                    delivery.sources.append(source := _add(user, story, file, reading, claim))
                    if confidential:
                        source_details.make_confidential(user, source)
        except (BadInput, Unavailable) as error:
            delivery.refusals.append(f"{outer.name} cannot be used. {error}")
    with changing(story.pk) as story:
        story.jobs.filter(source__in=delivery.sources, state=Job.State.WAITING).update(due_at=timezone.now())
    return delivery


def read(file: formats.File, recogniser: formats.Recogniser) -> Document | Unavailable:
    try:
        return formats.read_file(file, settings.FACTCHECK.limits, recogniser)
    except Unavailable as failure:
        return failure


def take_reading(source: Source, file: formats.File, reading: Document | Unavailable) -> None:
    """For a source that has no text yet. Call it inside `changing`."""
    if isinstance(reading, Document):
        take_snapshot(source, Content(file.whole, file.content_type, reading), supplied_by=source.added_by)
    else:
        keep_file(source, file.whole, file.content_type)
        source.reason, source.problem = reading.reason, str(reading)
        source.save()


class _IsSlow(Exception):
    pass


def _read_quickly(file: formats.File) -> Reading:
    """OCR and transcription are left to a job."""

    def stop(*_step: formats.Step) -> NoReturn:
        raise _IsSlow

    try:
        return read(file, formats.Recogniser(load_listener=stop, on_progress=stop))
    except _IsSlow:
        return None


def _check_size(file: formats.File) -> None:
    if not file.data:
        raise BadInput("It is empty.")
    file.check_size(settings.FACTCHECK.limits)


def _add(user: User, story: Story, file: formats.File, reading: Reading, claim: Claim | None) -> Source:
    with changing(story.pk) as story:
        name = file.name[: source_contents.NAME_CHARACTERS]
        if known := _known(story, name, file.whole):
            # An earlier attempt may have failed for a reason that has passed.
            if known.reason and not isinstance(reading, Unavailable):
                _take_or_queue(known, file, reading)
            return sources.recognise(user, known, claim)
        sources.check_room(story, 1)
        source = story.sources.create(kind=Source.Kind.UPLOAD, name=name, added_by=user, provenance=Provenance.SUPPLIED)
        _take_or_queue(source, file, reading)
        sources.welcome(user, source, claim)
        return source


def _take_or_queue(source: Source, file: formats.File, reading: Reading) -> None:
    if reading is not None:
        take_reading(source, file, reading)
        recheck_soon(source.story)
        return
    keep_file(source, file.whole, file.content_type)
    source.reason = source.problem = ""
    source.save()
    new_job(Job.Kind.FETCH_SOURCE, source.story, source=source, rank=BEHIND_LINKS, delay=HELD_SECONDS).save()


def _known(story: Story, name: str, data: Bytes) -> Source | None:
    """By its bytes; or by its name, where it could not be taken out of its archive."""
    uploads = story.sources.filter(kind=Source.Kind.UPLOAD)
    if not data:
        return uploads.filter(name=name, snapshots=None).first()
    sources.mend_files(story, data)
    digest = sha256_of(data)
    return (
        uploads.filter(snapshot__sha256=digest).first()
        or uploads.filter(snapshots__sha256=digest, snapshots__text_sha256=NO_TEXT_SHA256).first()
    )
