"""Adding a story's sources."""

from collections.abc import Sequence
from datetime import date

from django.conf import settings

from verification.engine.evidence import Provenance, SourceType
from verification.errors import BadInput
from verification.fetch.urls import clean_url
from verification.formats.file import Bytes, sha256_of
from verification.history.sources import SourceDeeds
from verification.models import Claim, Snapshot, Source, Story, User
from verification.services.changes import changing, record
from verification.services.job_requests import fetch_soon, judge_soon, recheck_soon
from verification.services.snapshots import Content, content_from_text, take_snapshot
from verification.services.source_contents import NAME_CHARACTERS, as_call_note, fetch_again
from verification.services.source_details import make_confidential


def add_link(user: User, story: Story, url: str, *, claim: Claim | None = None) -> Source:
    """With `claim`, here and below, the source counts as cited for that claim, and one sent before `was_known`."""
    url = clean_url(url)
    with changing(story.pk) as story:
        known = story.sources.filter(url=url).first()
        if known is None:
            [source] = ensure_links(story, [url], Provenance.SUPPLIED, added_by=user)
            welcome(user, source, claim)
            recheck_soon(story)
            return source
        if known.reason or (known.snapshot and not known.snapshot.is_intact()):
            fetch_again(user, known)
        return recognise(user, known, claim)


def add_upload(user: User, story: Story, name: str, content: Content, *, claim: Claim | None = None) -> Source:
    return _add_supplied(user, story, Source(kind=Source.Kind.UPLOAD, name=name), content, claim)


def add_pasted(
    user: User, story: Story, title: str, text: str, *, claim: Claim | None = None, confidential: bool = False
) -> Source:
    source = Source(kind=Source.Kind.PASTED, name=title or "Pasted text")
    return _add_supplied(user, story, source, content_from_text(text), claim, confidential=confidential)


def add_call_note(
    user: User, story: Story, who: str, when: date, said: str, *, claim: Claim | None = None, confidential: bool = False
) -> Source:
    content = as_call_note(content_from_text(said), who, when)
    name = content.document.metadata.title or ""
    source = Source(kind=Source.Kind.CALL_NOTE, name=name, type=SourceType.INTERVIEW, type_fixed=True)
    return _add_supplied(user, story, source, content, claim, confidential=confidential)


def attach_source(user: User, claim: Claim, source: Source) -> None:
    with changing(claim.story_id) as story:
        claim.attached_sources.add(source)
        record(user, SourceDeeds.CITED(source=source), claim=claim)
        judge_soon(story, [claim])


def ensure_links(
    story: Story, urls: Sequence[str], provenance: Provenance, *, added_by: User | None = None
) -> list[Source]:
    """The story's source for each URL. New ones are fetched. Call it inside `changing`."""
    known = {source.url: source for source in story.sources.exclude(url="")}
    kind = Source.Kind.SEARCH_RESULT if provenance is Provenance.SEARCH else Source.Kind.LINK
    new = [
        Source(story=story, kind=kind, provenance=provenance, url=url, added_by=added_by)
        for url in dict.fromkeys(urls)
        if url not in known
    ]
    check_room(story, len(new))
    fetch_soon(story, Source.objects.bulk_create(new))
    known |= {source.url: source for source in new}
    return [known[url] for url in urls]


def mend_files(story: Story, data: Bytes) -> None:
    for snapshot in Snapshot.objects.filter(source__story=story, sha256=sha256_of(data)):
        snapshot.mend(data)


def welcome(user: User, source: Source, claim: Claim | None) -> None:
    if claim:
        claim.attached_sources.add(source)
    record(user, SourceDeeds.ADDED(source=source), story=source.story, claim=claim)


def recognise(user: User, source: Source, claim: Claim | None) -> Source:
    if claim and not claim.attached_sources.contains(source):
        attach_source(user, claim, source)
    source.was_known = True
    return source


def check_room(story: Story, more: int) -> None:
    most = settings.FACTCHECK.limits.draft_sources
    if more and story.sources.exclude(kind=Source.Kind.LIBRARY).count() + more > most:
        raise BadInput(f"A story may have at most {most:,} sources.")


def _add_supplied(
    user: User, story: Story, source: Source, content: Content, claim: Claim | None, *, confidential: bool = False
) -> Source:
    source.name = source.name[:NAME_CHARACTERS]
    with changing(story.pk) as story:
        same = story.sources.filter(kind=source.kind, snapshot__sha256=sha256_of(content.data))
        # Two people may well say the same words.
        known = (same.filter(name=source.name) if source.kind == Source.Kind.CALL_NOTE else same).first()
        mend_files(story, content.data)
        if known:
            source = recognise(user, known, claim)
        else:
            check_room(story, 1)
            source.story, source.added_by, source.provenance = story, user, Provenance.SUPPLIED
            source.save()
            take_snapshot(source, content, supplied_by=user)
            welcome(user, source, claim)
            recheck_soon(story)
        if confidential:
            make_confidential(user, source)
        return source
