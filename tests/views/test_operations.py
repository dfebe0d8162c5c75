import pytest

from verification.models import Job
from verification.services.job_requests import judge_soon

PROBLEM = "ValueError: The new roof cost $7 million"


@pytest.fixture
def failed_job(story):
    judge_soon(story, story.claims.all()[:1])
    Job.objects.update(state=Job.State.FAILED, attempts=4, problem=PROBLEM)
    return Job.objects.get()


def test_an_admin_reads_a_failure_only_as_a_member_of_its_story(client, story, admin, failed_job):
    client.force_login(admin)
    page = client.get("/operations/").text
    assert (f"job {failed_job.pk}" in page, story.title in page, PROBLEM in page) == (True, False, False)
    story.members.add(admin)
    page = client.get("/operations/").text
    assert (story.title in page, PROBLEM in page) == (True, True)


def test_only_an_admin_retries_the_failed_jobs(client, editor, admin, failed_job):
    for user, status, job in [(editor, 403, ("failed", 4)), (admin, 302, ("waiting", 0))]:
        client.force_login(user)
        assert client.post("/operations/").status_code == status
        assert Job.objects.values_list("state", "attempts").get() == job
