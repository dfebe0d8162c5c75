"""The job that looks at a story's sources together, and then has every claim looked at."""

from collections.abc import Iterable

from verification.engine.evidence import Provenance, Standing
from verification.engine.origins import group_origins
from verification.history.sources import LibraryDeeds
from verification.models import Job, Source, Story
from verification.pipeline.citations import cites, is_web_address
from verification.pipeline.sources import NO_TEXT
from verification.selectors.evidence import stale_copies_in
from verification.services import jobs
from verification.services.changes import changing, record
from verification.services.job_requests import judge_soon, recheck_soon
from verification.services.shared_tools import toolkit
from verification.services.snapshots import copy_from_library
from verification.services.source_removals import drop_source


def group_sources(job: Job) -> None:
    story = jobs.story_of(job)
    _catch_up_with_the_library(story)
    cited = _cited_since_they_were_added(story)
    sources = list(story.sources.select_related("snapshot").defer("snapshot__content"))
    profiles = group_origins(
        [(source.profile, source.snapshot.document if source.snapshot else NO_TEXT) for source in sources],
        draft=None if story.is_statement else story.draft.document,
        own_domains=toolkit().config.own_domains,
        statement_url=story.said_where if is_web_address(story.said_where) else None,
    )
    with jobs.finishing(job) as story:
        story.sources.filter(pk__in=cited).update(provenance=Provenance.DRAFT)
        # A reviewer may have merged or split an origin while the grouping ran.
        if _fixed_origins(story.sources.all()) != _fixed_origins(sources):
            recheck_soon(story)
            return
        for source, profile in zip(sources, profiles, strict=True):
            # A call note repeats the points that were confirmed, which makes it no copy of the draft.
            source.standing = Standing.ORDINARY if source.kind == Source.Kind.CALL_NOTE else profile.standing
            source.origin, source.origin_reason = profile.origin, profile.origin_reason
        Source.objects.bulk_update(sources, ["standing", "origin", "origin_reason"])
        judge_soon(story, story.claims.current().only("story", "verdict"))


def _catch_up_with_the_library(story: Story) -> None:
    """For changes that did not reach the story when they were made, as none did in 0.1.0."""
    if stale_copies_in(story.pk).exists():
        with changing(story.pk):
            for source in stale_copies_in(story.pk):
                if source.library_document and story.workspaces.contains(source.library_document.workspace):
                    copy_from_library(source, source.library_document)
                else:
                    record(None, LibraryDeeds.COPY_GONE(source=source), story=story)
                    drop_source(story, source)


def _fixed_origins(sources: Iterable[Source]) -> dict[int, str]:
    return {source.pk: source.origin for source in sources if source.origin_fixed}


def _cited_since_they_were_added(story: Story) -> list[int]:
    statements = [claim.statement for claim in story.claims.current()]
    return [
        source.pk
        for source in story.sources.filter(provenance__in=[Provenance.SUPPLIED, Provenance.SEARCH])
        if any(cites(statement, url=source.url, name=source.name) for statement in statements)
    ]
