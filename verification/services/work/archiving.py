"""The job that has the Wayback Machine save a page."""

from verification.errors import Unavailable
from verification.fetch.wayback import save_page
from verification.history.sources import SourceDeeds
from verification.models import Job, Source
from verification.selectors.disclosure import why_not_disclose
from verification.services import jobs
from verification.services.changes import record
from verification.services.shared_tools import toolkit


def archive_source(job: Job) -> None:
    source = Source.objects.get(jobs=job)
    # Asked again, since an alias may have come while the job waited.
    address, problem = "", why_not_disclose(source)
    if not problem:
        try:
            address = save_page(toolkit().fetcher, source.url)
        except Unavailable as failure:
            problem = str(failure)
    with jobs.finishing(job) as story:
        story.sources.filter(pk=source.pk).update(archive_url=address or source.archive_url, archive_problem=problem)
        if address:
            record(None, SourceDeeds.ARCHIVED(source=source, address=address), story=story)
