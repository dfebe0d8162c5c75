from datetime import timedelta

from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from verification.models import Job, Queue
from verification.services.job_requests import judge_soon
from verification.services.tokens import make_token
from verification.services.work.runner import Runner


def test_the_metrics_give_the_queues_job_times_and_failed_fetches(story, admin, client):
    for worker in (Runner(), Runner()):
        judge_soon(story, story.claims.all()[:1])
        worker.drain(Queue.JUDGE)
        worker.timings.save()
    judge_soon(story, story.claims.all()[:2])
    Job.objects.update(due_at=timezone.now() - timedelta(hours=1))

    text = client.get("/api/v1/metrics", headers={"Authorization": f"Bearer {make_token(admin, 'Prometheus')}"}).text
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    figures = {(sample.name.removeprefix("factcheck_"), *sample.labels.values()): sample.value for sample in samples}
    assert (figures["jobs", "judge", "waiting"], figures["jobs", "fetch", "waiting"]) == (2, 0)
    assert (figures["queue_age_seconds", "judge"] >= 3600, figures["queue_age_seconds", "fetch"]) == (True, 0)
    assert (figures["job_seconds_count", "judge_claim"], figures["job_seconds_bucket", "judge_claim", "60.0"]) == (2, 2)
    assert (figures["failed_fetches", "not_found"], figures["failed_fetches", "paywall"]) == (1, 0)
