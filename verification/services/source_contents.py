"""What a source holds: fetched again, supplied by a person, or corrected."""

from dataclasses import replace
from datetime import date

from django.db.models import Q

from verification.access import may_replace, require_role
from verification.engine.document import Metadata
from verification.errors import BadInput, Conflict
from verification.formats.file import sha256_of
from verification.history.sources import SourceDeeds
from verification.models import Job, Role, Source, Story, User
from verification.selectors.confidences import real_names_in
from verification.selectors.disclosure import why_not_disclose
from verification.services import typed_text
from verification.services.changes import changing, record
from verification.services.job_requests import fetch_soon, recheck_soon
from verification.services.reopenings import forget_finding
from verification.services.snapshots import Content, content_from_text, set_aside, take_snapshot

NAME_CHARACTERS = 500


def supply_content(user: User, source: Source, content: Content, *, name: str = "") -> bool:
    """A copy of what the desk could not read, or a correction of what was handed in, which may get a new `name`.

    Returns whether anything changed.
    """
    with changing(source.story_id) as story:
        catch_up(source)
        if not may_replace(user, source):
            require_role(user, Role.CHECKER)
        if source.kind == Source.Kind.LIBRARY:
            raise Conflict("This is a copy of a library document. Replace the document in the library.")
        if source.kind == Source.Kind.CALL_NOTE and not name and (when := source.metadata.published):
            content = as_call_note(content, source.metadata.authors[0], when)
        name = name[:NAME_CHARACTERS] if name and source.is_handed_in else source.name
        if source.snapshot and name == source.name and source.snapshot.sha256 == sha256_of(content.data):
            return source.snapshot.mend(content.data)
        source.jobs.filter(kind=Job.Kind.FETCH_SOURCE).delete()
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
    content = as_call_note(content_from_text(said), who, when)
    with changing(source.story_id) as story:
        catch_up(source)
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
        catch_up(source)
        if archived and (reason := why_not_disclose(source)):
            raise Conflict(reason)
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


def as_call_note(content: Content, who: str, when: date) -> Content:
    """Every paragraph is the caller speaking, which is what a claim such as "she said" is checked against."""
    who, document = typed_text.wording(who, "who", missing="Say who was speaking."), content.document
    blocks = tuple(replace(block, speaker=block.speaker or who) for block in document.blocks)
    title = f"Call with {who}, {when.isoformat()}"
    metadata = Metadata(title=title, authors=(who,), published=when, language=document.metadata.language)
    return replace(content, document=replace(document, blocks=blocks, metadata=metadata))


def catch_up(source: Source) -> None:
    try:
        source.refresh_from_db()
    except Source.DoesNotExist:
        raise Conflict("This source has been removed.") from None
