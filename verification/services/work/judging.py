"""The job that judges one claim against the story's sources and its library."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from verification.engine.evidence import Evidence, Provenance
from verification.engine.finding import NearPassage
from verification.models import Claim, Job, Judged, LibraryDocument, Match, Source, Story
from verification.models.stored import to_json
from verification.pipeline.citations import cites
from verification.pipeline.examine import Backup, Examination
from verification.pipeline.second_reader import questions_for
from verification.selectors.evidence import library_of
from verification.selectors.library import library_source
from verification.selectors.shelf import Shelf
from verification.services import jobs
from verification.services.job_requests import judge_soon, recheck_soon
from verification.services.second_readings import ask_soon, set_questions
from verification.services.shared_tools import toolkit
from verification.services.snapshots import copy_from_library
from verification.services.verdicts import refresh_verdicts

# The row that a text came from, and such rows by their sources' keys.
Holder = Source | LibraryDocument
Holders = Mapping[str, Holder]


def judge_claim(job: Job) -> None:
    claim = Claim.objects.get(jobs=job)
    before = _judged_on(claim)
    pile: list[tuple[Backup, Holder]] = [*_in_the_story(claim), *_in_the_library(claim)]
    holders = {backup.profile.key: holder for backup, holder in pile}
    examination = Examination(toolkit().judge, claim.statement, [backup for backup, _ in pile])
    has_second_reader = toolkit().second_reader is not None
    fingerprints, nearest = examination.fingerprints(with_nearest=has_second_reader), examination.nearest
    evidence = examination.evidence() if fingerprints != before or not before else None
    questions = questions_for(examination, evidence) if has_second_reader and evidence is not None else {}
    with jobs.finishing(job) as story:
        # Whoever changed the wording has asked for another job.
        if not story.claims.current().filter(pk=claim.pk, text=claim.text, context=claim.context).exists():
            return
        # The findings that this job took as made have been dropped, or a text that it read has been replaced.
        if _judged_on(claim) != before or _have_changed(story, [holders[key] for key in fingerprints]):
            judge_soon(story, [claim])
            return
        if evidence is not None:
            _store_findings(story, claim, evidence, holders)
            if has_second_reader:
                set_questions(claim, {_in_story(story, holders[key]): asked for key, asked in questions.items()})
            lacked_model = any(item.finding and item.finding.unjudged for item in evidence)
            kept = {} if lacked_model else fingerprints
            Judged.objects.update_or_create(claim=claim, defaults={"fingerprints": kept})
        _store_nearest(story, claim, nearest, holders)
        refresh_verdicts(story, [claim.pk], rejudged=True)
        ask_soon(story, claim)


def _judged_on(claim: Claim) -> dict[str, str]:
    return Judged.objects.filter(claim=claim).values_list("fingerprints", flat=True).first() or {}


def _in_the_story(claim: Claim) -> Iterator[tuple[Backup, Source]]:
    statement, attached = claim.statement, set(claim.attached_sources.values_list("pk", flat=True))
    for source in claim.story.sources.select_related("snapshot").defer("snapshot__content"):
        if source.pk in attached or source.kind != Source.Kind.LIBRARY:
            cited = source.pk in attached or cites(statement, url=source.url, name=source.name)
            passages = toolkit().passages(source.snapshot) if source.snapshot else None
            yield Backup(source.profile, passages, cited), source


def _in_the_library(claim: Claim) -> Iterator[tuple[Backup, LibraryDocument]]:
    if not (workspaces := list(library_of(claim.story))):
        return
    found = Shelf(workspaces, toolkit().models.embedder).documents_for(claim.text)
    attached = claim.attached_sources.exclude(library_document=None).values("library_document")
    for document in LibraryDocument.objects.filter(pk__in=found).exclude(pk__in=attached).order_by("pk"):
        yield Backup(library_source(document.pk)[0], toolkit().passages(document)), document


def _have_changed(story: Story, holders: Sequence[Holder]) -> bool:
    sources = {(held.pk, held.snapshot_id) for held in holders if isinstance(held, Source)}
    documents = {(held.pk, held.sha256) for held in holders if isinstance(held, LibraryDocument)}
    now = story.sources.filter(pk__in=dict(sources)).values_list("pk", "snapshot_id")
    shelved = LibraryDocument.objects.filter(pk__in=dict(documents)).values_list("pk", "sha256")
    return set(now) != sources or set(shelved) != documents


def _store_findings(story: Story, claim: Claim, evidence: Sequence[Evidence], holders: Holders) -> None:
    kept = []
    for item in evidence:
        source = _in_story(story, holders[item.source.key])
        result = {"cited": item.cited, "snapshot_id": source.snapshot_id, "finding_json": to_json(item.finding)}
        Match.objects.update_or_create(claim=claim, source=source, defaults=result)
        kept.append(source.pk)
    claim.matches.exclude(source__in=kept).delete()


def _store_nearest(story: Story, claim: Claim, nearest: Sequence[NearPassage], holders: Holders) -> None:
    passages = to_json([replace(near, source=str(_in_story(story, holders[near.source]).pk)) for near in nearest])
    if passages != claim.passages_json:
        Claim.objects.filter(pk=claim.pk).update(passages_json=passages)


def _in_story(story: Story, holder: Holder) -> Source:
    """A story keeps its own copy of a library document."""
    if isinstance(holder, Source):
        return holder
    source = story.sources.filter(library_document=holder).first() or story.sources.create(
        kind=Source.Kind.LIBRARY,
        provenance=Provenance.LIBRARY,
        library_document=holder,
        name=holder.name,
        type=holder.type,
        type_fixed=True,
    )
    if copy_from_library(source, holder):
        recheck_soon(story)
    return source
