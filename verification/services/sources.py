"""Adding a story's sources, and what a reviewer may change about them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from hashlib import sha256
from typing import Any

from django.conf import settings
from django.db.models import Q

from verification.access import may_replace, require_role, role_to_remove
from verification.engine.document import Metadata
from verification.engine.evidence import Group, Provenance, SourceType
from verification.engine.finding import Stance
from verification.engine.origins import MERGED
from verification.errors import BadInput, Conflict
from verification.fetch.urls import clean_url
from verification.history import Deed
from verification.history.sources import SourceDeeds
from verification.models import Claim, Role, Snapshot, Source, Story, User
from verification.pipeline.citations import cites
from verification.selectors.confidences import real_names_in
from verification.services import typed_text
from verification.services.changes import changing, record
from verification.services.confidences import keep_protecting
from verification.services.files import delete_files_on_commit
from verification.services.job_requests import fetch_soon, judge_soon, recheck_soon
from verification.services.reopenings import forget_finding, reopen
from verification.services.second_readings import follow_consent
from verification.services.snapshots import Content, content_from_text, set_aside, take_snapshot
from verification.services.verdicts import refresh_verdicts

NAME_CHARACTERS = 500
ALIAS_CHARACTERS = 200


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


def add_pasted(user: User, story: Story, title: str, text: str, *, claim: Claim | None = None) -> Source:
    source = Source(kind=Source.Kind.PASTED, name=title or "Pasted text")
    return _add_supplied(user, story, source, content_from_text(text), claim)


def add_call_note(user: User, story: Story, who: str, when: date, said: str, *, claim: Claim | None = None) -> Source:
    content = _as_call_note(content_from_text(said), who, when)
    name = content.document.metadata.title or ""
    source = Source(kind=Source.Kind.CALL_NOTE, name=name, type=SourceType.INTERVIEW, type_fixed=True)
    return _add_supplied(user, story, source, content, claim)


def supply_content(user: User, source: Source, content: Content, *, name: str = "") -> bool:
    """A copy of what the desk could not read, or a correction of what was handed in, which may get a new `name`.

    Returns whether anything changed.
    """
    with changing(source.story_id) as story:
        _catch_up(source)
        if not may_replace(user, source):
            require_role(user, Role.CHECKER)
        if source.kind == Source.Kind.LIBRARY:
            raise Conflict("This is a copy of a library document. Replace the document in the library.")
        if source.kind == Source.Kind.CALL_NOTE and not name and (when := source.metadata.published):
            content = _as_call_note(content, source.metadata.authors[0], when)
        name = name[:NAME_CHARACTERS] if name and source.is_handed_in else source.name
        if source.snapshot and name == source.name and source.snapshot.sha256 == sha256(content.data).hexdigest():
            return source.snapshot.mend(content.data)
        source.jobs.all().delete()
        if source.kept_file:
            set_aside(source, list(story.claims.filter(overrides__source=source)), f"“{source}” was given a text")
        source.name = name
        take_snapshot(source, content, supplied_by=user)
        if source.alias and (names := real_names_in(source, source.alias)):
            raise BadInput(f"Change the alias first: with this, its “{names[0]}” would give the source away.")
        deed = SourceDeeds.CORRECTED if source.is_handed_in else SourceDeeds.SUPPLIED
        record(user, deed(source=source), story=story)
        recheck_soon(story)
        return True


def correct_call_note(user: User, source: Source, who: str, when: date, said: str) -> bool:
    if source.kind != Source.Kind.CALL_NOTE:
        raise BadInput("This source is not a call note.")
    content = _as_call_note(content_from_text(said), who, when)
    with changing(source.story_id) as story:
        _catch_up(source)
        speakers, earlier = content.document.metadata.authors, source.metadata.authors
        is_changed = supply_content(user, source, content, name=content.document.metadata.title or "")
        if speakers != earlier:
            resting = story.claims.filter(Q(matches__source=source) | Q(overrides__source=source)).distinct()
            set_aside(source, list(resting), f"“{source}” has another speaker")
            for claim in story.claims.current():
                forget_finding(claim, source)
        return is_changed


def fetch_again(user: User, source: Source, *, archived: bool = False) -> None:
    """With `archived`, the Wayback Machine's copy is fetched in place of the page."""
    if not source.url:
        raise BadInput("Only a web page can be fetched.")
    with changing(source.story_id) as story:
        _catch_up(source)
        if source.snapshot and source.snapshot.supplied_by_id and not may_replace(user, source):
            require_role(user, Role.CHECKER)
        deed = SourceDeeds.ARCHIVED_COPY_ASKED if archived else SourceDeeds.NEW_COPY_ASKED
        record(user, deed(source=source), story=story)
        fetch_soon(story, [source], fresh=True, archived=archived)


def refetch_sources(user: User, story: Story) -> None:
    """Also judges whatever is still without a stance. A page whose content a person supplied is left alone."""
    require_role(user, Role.CHECKER)
    with changing(story.pk) as story:
        record(user, SourceDeeds.ALL_FETCHED(), story=story)
        fetch_soon(story, story.sources.exclude(url="").filter(snapshot__supplied_by=None), fresh=True)
        recheck_soon(story)


def attach_source(user: User, claim: Claim, source: Source) -> None:
    with changing(claim.story_id) as story:
        claim.attached_sources.add(source)
        record(user, SourceDeeds.CITED(source=source), claim=claim)
        judge_soon(story, [claim])


def remove_source(user: User, source: Source) -> None:
    with changing(source.story_id) as story:
        _catch_up(source)
        require_role(user, role_to_remove(user, source))
        if source.url and any(cites(claim.statement, url=source.url, name="") for claim in story.claims.current()):
            raise Conflict("The draft links to this source. Take the link out of the draft, or override the stance.")
        record(user, SourceDeeds.REMOVED(source=source), story=story)
        drop_source(story, source)


def drop_source(story: Story, source: Source) -> None:
    """Call it inside `changing`."""
    if source.alias:
        keep_protecting(source)
    confirmed = _confirmed_by(source)
    delete_files_on_commit(source.snapshots.all())
    Source.objects.filter(pk=source.pk).delete()
    refresh_verdicts(story)
    for claim in story.claims.filter(pk__in=confirmed).select_related("grant"):
        _reopen_if_it_rested_on(source, claim)
    refresh_verdicts(story)
    recheck_soon(story)


def set_type(user: User, source: Source, source_type: SourceType) -> None:
    _amend(user, source, SourceDeeds.TYPE_SET(source=source, type=source_type), type=source_type, type_fixed=True)


def merge_origins(user: User, source: Source, other: Source) -> None:
    """The sources that already share an origin with either come along."""
    if source == other:
        raise BadInput("Choose another source.", field="origin")
    with changing(source.story_id) as story:
        pair = story.sources.filter(pk__in=(source.pk, other.pk))
        origins = [origin for origin in pair.values_list("origin", flat=True) if origin]
        shared = {"origin": min(origins, default=str(other.pk)), "origin_reason": MERGED}
        story.sources.filter(origin__in=origins).update(**shared)
        pair.update(origin_fixed=True, **shared)
        _amend(user, source, SourceDeeds.ORIGIN_MERGED(source=source, other=other))


def split_origin(user: User, source: Source) -> None:
    deed = SourceDeeds.ORIGIN_SPLIT(source=source)
    _amend(user, source, deed, origin="", origin_reason=f"{user} split it off", origin_fixed=True)


def set_alias(user: User, source: Source, alias: str) -> None:
    """An alias makes the source confidential. Any member may give one; only an editor may take it away."""
    alias = typed_text.note(" ".join(alias.split()), "alias", longest=ALIAS_CHARACTERS)
    if names := real_names_in(source, alias):
        raise BadInput(f"An alias is published, and “{names[0]}” would give the source away.", field="alias")
    deed = SourceDeeds.HIDDEN(source=source, alias=alias) if alias else SourceDeeds.MADE_PUBLIC(source=source)
    with changing(source.story_id) as story:
        _amend(user, source, deed, role=Role.WRITER if alias else Role.EDITOR, alias=alias)
        # An email's attachments bear its name, and came from the same person.
        if alias and source.kind == Source.Kind.UPLOAD:
            for attached in story.sources.filter(kind=source.kind, name__startswith=f"{source.name}/", alias=""):
                _amend(user, attached, SourceDeeds.HIDDEN_TOO(source=attached), role=Role.WRITER, alias=alias)


def put_on_the_record(user: User, source: Source) -> None:
    """For one that seems to come from a confidential source's person, and may be named all the same."""
    _amend(user, source, SourceDeeds.PUT_ON_THE_RECORD(source=source), role=Role.WRITER, on_the_record=True)


def allow_second_reader(user: User, source: Source, *, allowed: bool) -> None:
    deed = SourceDeeds.READER_ALLOWED(source=source) if allowed else SourceDeeds.READER_BARRED(source=source)
    _amend(user, source, deed, role=Role.WRITER, for_second_reader=allowed)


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


def mend_files(story: Story, data: bytes) -> None:
    for snapshot in Snapshot.objects.filter(source__story=story, sha256=sha256(data).hexdigest()):
        snapshot.mend(data)


def _add_supplied(user: User, story: Story, source: Source, content: Content, claim: Claim | None) -> Source:
    source.name = source.name[:NAME_CHARACTERS]
    with changing(story.pk) as story:
        same = story.sources.filter(kind=source.kind, snapshot__sha256=sha256(content.data).hexdigest())
        # Two people may well say the same words.
        known = (same.filter(name=source.name) if source.kind == Source.Kind.CALL_NOTE else same).first()
        mend_files(story, content.data)
        if known:
            return recognise(user, known, claim)
        check_room(story, 1)
        source.story, source.added_by, source.provenance = story, user, Provenance.SUPPLIED
        source.save()
        take_snapshot(source, content, supplied_by=user)
        welcome(user, source, claim)
        recheck_soon(story)
        return source


def welcome(user: User, source: Source, claim: Claim | None) -> None:
    if claim:
        claim.attached_sources.add(source)
    record(user, SourceDeeds.ADDED(source=source), story=source.story, claim=claim)


def recognise(user: User, source: Source, claim: Claim | None) -> Source:
    if claim and not claim.attached_sources.contains(source):
        attach_source(user, claim, source)
    source.was_known = True
    return source


def _as_call_note(content: Content, who: str, when: date) -> Content:
    """Every paragraph is the caller speaking, which is what a claim such as "she said" is checked against."""
    who, document = typed_text.wording(who, "who", missing="Say who was speaking."), content.document
    blocks = tuple(replace(block, speaker=block.speaker or who) for block in document.blocks)
    title = f"Call with {who}, {when.isoformat()}"
    metadata = Metadata(title=title, authors=(who,), published=when, language=document.metadata.language)
    return replace(content, document=replace(document, blocks=blocks, metadata=metadata))


def _amend(user: User, source: Source, deed: Deed, *, role: Role = Role.CHECKER, **changes: Any) -> None:
    require_role(user, role)
    with changing(source.story_id) as story:
        Source.objects.filter(pk=source.pk).update(**changes)
        record(user, deed, story=story)
        follow_consent(story)
        refresh_verdicts(story)
    source.refresh_from_db()


def _catch_up(source: Source) -> None:
    try:
        source.refresh_from_db()
    except Source.DoesNotExist:
        raise Conflict("This source has been removed.") from None


def _confirmed_by(source: Source) -> list[int]:
    stances = {match.claim_id: match.finding.stance for match in source.matches.all() if match.finding}
    stances |= {override.claim_id: Stance(override.stance) for override in source.overrides.exclude(stance="")}
    return [claim_id for claim_id, stance in stances.items() if stance is Stance.CONFIRM]


def _reopen_if_it_rested_on(removed: Source, claim: Claim) -> None:
    """A grant does not say which source it was for, so it may not pass to the ones that are left."""
    is_supported = claim.conclusion and claim.conclusion.verdict.group is Group.SUPPORTED
    if hasattr(claim, "grant") or not is_supported:
        reopen(claim, f"“{removed}”, which confirmed it, was removed", source=removed)


def check_room(story: Story, more: int) -> None:
    most = settings.FACTCHECK.limits.draft_sources
    if more and story.sources.exclude(kind=Source.Kind.LIBRARY).count() + more > most:
        raise BadInput(f"A story may have at most {most:,} sources.")
