"""What a person has before them when they change a thing. Given an id, each reads the database afresh."""

from typing import Any

from django.shortcuts import get_object_or_404

from verification.models import Claim, Event, LibraryDocument, Override, Source, Story

STATEMENT_DETAILS = ("speaker", "said_on", "said_where")


def story_settings(story_id: int) -> dict[str, Any]:
    story = get_object_or_404(Story, pk=story_id)
    names = (
        "title",
        "deadline",
        "embargo_until",
        "without_second_reader",
        *(STATEMENT_DETAILS if story.is_statement else ()),
    )
    related = {"members": list(story.members.all()), "workspaces": list(story.workspaces.all())}
    return {name: getattr(story, name) for name in names} | related


def story_work(story_id: int) -> dict[str, Any]:
    """The last thing that anybody did in it."""
    return {"story": Event.objects.filter(story=story_id).exclude(actor=None).first()}


def source_details(source_id: int) -> dict[str, Any]:
    source = get_object_or_404(Source, pk=source_id)
    return {"type": source.type, "origin": _origin_set(source), "alias": source.alias}


def source_content(source_id: int) -> dict[str, Any]:
    source = get_object_or_404(Source, pk=source_id)
    return {"source's content": f"{source.name} {source.snapshot.text_sha256 if source.snapshot else ''}"}


def source_work(source_id: int) -> dict[str, Any]:
    """All that goes with it when it is removed."""
    stances = Override.objects.filter(source=source_id).values_list("claim", "stance", "at")
    alias = source_details(source_id)["alias"]
    return {"alias": alias, **source_content(source_id), "stances set on it": [str(stance) for stance in stances]}


def whole_source(source: Source) -> dict[str, Any]:
    """As this row has it, so that a list of sources costs no query for each."""
    stances = [f"{override.claim_id} {override.stance} {override.at}" for override in source.overrides.all()]
    names = ("name", "snapshot_id", "type", "alias")
    return {name: getattr(source, name) for name in names} | {"origin": _origin_set(source), "stances": stances}


def library_document(document_id: int) -> dict[str, Any]:
    return {"document": get_object_or_404(LibraryDocument, pk=document_id).sha256}


def passages_of(source: Source) -> list[str]:
    """The excerpts that bear on the story's claims, for someone who may not read all of it."""
    current = {"claim__state": Claim.State.CURRENT}
    excerpts = [match.finding.excerpt for match in source.matches.filter(**current) if match.finding]
    excerpts += [override.excerpt for override in source.overrides.filter(**current)]
    return list(dict.fromkeys(excerpt.text for excerpt in excerpts if excerpt))


def _origin_set(source: Source) -> str:
    """Only one that a person set counts: the desk's own grouping moves as sources arrive."""
    return f"set {source.origin}" if source.origin_fixed else ""
