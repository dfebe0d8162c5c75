"""The jobs that wait on the network, or on a parser."""

from dataclasses import replace

from django.conf import settings

from verification.engine.evidence import Provenance
from verification.engine.source_types import suggest_type
from verification.errors import BadInput, Reason, Unavailable
from verification.fetch.wayback import archived_url
from verification.formats import File, Recogniser
from verification.models import Job, Search, Source, Story
from verification.models.stored import to_json
from verification.pipeline.citations import spelling
from verification.pipeline.sources import NO_TEXT, load_url
from verification.search import NotYet
from verification.services import deliveries, jobs
from verification.services.files import delete_unfinished_on_commit
from verification.services.job_requests import judge_soon, recheck_soon
from verification.services.shared_tools import toolkit
from verification.services.snapshots import Content, take_snapshot
from verification.services.sources import ensure_links
from verification.services.web_searches import providers
from verification.services.work.scanning import recogniser_for

MOST_TRIES = 3
LONGEST_RETRY_SECONDS = 120
RESULTS_PER_QUERY = 3
NO_COPY = " No archived copy was read. "

# Sources that arrive within this many seconds of one another are grouped in one go.
GATHERING_SECONDS = 1


def fetch_source(job: Job) -> None:
    source = Source.objects.get(jobs=job)
    if not (url := source.url):
        _read_upload(job, source)
        return
    try:
        with recogniser_for(job, source) as recogniser:
            outcome: Content | Unavailable = _load(url, recogniser, **job.options)
    except Unavailable as error:
        if _postponed(job, error):
            return
        outcome = error
    with jobs.finishing(job) as story:
        source = story.sources.get(url=url)
        if isinstance(outcome, Content):
            take_snapshot(source, outcome)
            delete_unfinished_on_commit(source)
        else:
            # An earlier snapshot stays the evidence, and a missing archive copy says nothing of the page itself.
            if source.snapshot_id is None and not (source.reason and job.options["archived"]):
                source.reason = outcome.reason
            if source.snapshot_id is None and not source.type_fixed:
                source.type = suggest_type(url, NO_TEXT)
            first = source.problem.partition(NO_COPY)[0] if job.options["archived"] else ""
            source.problem = f"{first}{NO_COPY}{outcome}" if first else str(outcome)
            source.save()
        _arrived(story)


def run_search(job: Job) -> None:
    search = Search.objects.get(pk=job.options["search"])
    try:
        results = providers()[search.provider].search(search.query, RESULTS_PER_QUERY)
        search.results = to_json(results)
    except Unavailable as error:
        if _postponed(job, error):
            return
        results, search.problem = [], str(error)
    with jobs.finishing(job) as story:
        try:
            ensure_links(story, [spelling(result.url) for result in results], Provenance.SEARCH)
        except BadInput as error:
            search.problem = f"The results were not read. {error}"
        search.save()
        judge_soon(story, [search.claim])


def _read_upload(job: Job, source: Source) -> None:
    kept = source.snapshots.latest("pk")
    file = replace(File.at(kept.on_disk, source.name, settings.FACTCHECK.limits, kept.content_type), unpacked=True)
    with recogniser_for(job, source) as recogniser:
        reading = deliveries.read(file, recogniser)
    with jobs.finishing(job) as story:
        source.refresh_from_db()
        deliveries.take_reading(source, file, reading)
        if not isinstance(reading, Unavailable):
            delete_unfinished_on_commit(source)
        _arrived(story)


def _arrived(story: Story) -> None:
    more_to_come = story.jobs.filter(kind=Job.Kind.FETCH_SOURCE).exists()
    recheck_soon(story, delay=GATHERING_SECONDS if more_to_come else 0)


def _load(url: str, recogniser: Recogniser, *, fresh: bool, archived: bool) -> Content:
    kit = toolkit()
    address = archived_url(kit.fetcher, url) if archived else url
    if address is None:
        raise Unavailable(Reason.NOT_FOUND, "The Wayback Machine has no copy of this page.")
    page = load_url(address, kit.fetcher, kit.config.limits, fresh=fresh, recogniser=recogniser)
    return Content(page.data, page.content_type, page.document, page.url)


def _postponed(job: Job, error: Unavailable) -> bool:
    if isinstance(error, NotYet) and error.seconds <= LONGEST_RETRY_SECONDS:
        jobs.hand_back([job], seconds=error.seconds)
        return True
    if error.retry_after is None or error.retry_after > LONGEST_RETRY_SECONDS or job.attempts >= MOST_TRIES:
        return False
    jobs.postpone(job, str(error), seconds=error.retry_after)
    return True
