"""The job that embeds the library's new passages."""

from django.db import transaction

from verification.models import Job, LibraryPassage
from verification.services import jobs
from verification.services.job_requests import index_library_soon
from verification.services.library import embed_passages
from verification.services.shared_tools import toolkit

# A few seconds' work, after which waiting stories get their turn.
PASSAGES_PER_JOB = 200


def index_library(job: Job) -> None:
    embed_passages(toolkit().models.embedder, most=PASSAGES_PER_JOB)
    with transaction.atomic():
        jobs.finish(job)
        if LibraryPassage.objects.filter(embedding=None).exists():
            index_library_soon()
