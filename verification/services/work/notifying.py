"""The job that delivers a webhook."""

import hmac
import time

from django.conf import settings

from verification.errors import Unavailable
from verification.models import Job
from verification.services import jobs
from verification.services.shared_tools import toolkit

# The pauses are 5, 25 and 125 seconds: enough for a receiver to restart.
BACKOFF = 5


def send_webhook(job: Job) -> None:
    body, sent_at = job.options["body"], int(time.time())
    signature = hmac.new(settings.FACTCHECK_WEBHOOK_SECRET.encode(), f"{sent_at}.{body}".encode(), "sha256")
    headers = {"Content-Type": "application/json", "Factcheck-Signature": f"t={sent_at},v1={signature.hexdigest()}"}
    try:
        toolkit().fetcher.post(settings.FACTCHECK_WEBHOOK_URL, body.encode(), headers)
    except Unavailable as error:
        jobs.postpone(job, str(error), seconds=max(BACKOFF**job.attempts, error.retry_after or 0))
    else:
        jobs.finish(job)
