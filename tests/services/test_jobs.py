import logging
from datetime import timedelta

import pytest
from django.utils import timezone

from factcheck.logs import DiscreetFormatter
from tests.desk import DRAFT, finish_work
from verification.models import Job, Queue
from verification.selectors.progress import State, progress_of
from verification.services import intake, jobs
from verification.services.drafts import draft_from_text
from verification.services.job_requests import judge_soon, recheck_soon
from verification.services.work import runner


def let_time_pass():
    Job.objects.update(due_at=timezone.now() - timedelta(seconds=1))


@pytest.fixture
def job(story):
    judge_soon(story, story.claims.all()[:1])
    return jobs.take(Queue.JUDGE)


def test_a_waiting_job_is_not_added_twice(story):
    judge_soon(story, story.claims.all())
    judge_soon(story, story.claims.all())
    assert Job.objects.count() == 3


def test_a_running_job_is_taken_by_no_one_else_and_does_not_stand_for_a_new_one(story, job):
    assert jobs.take(Queue.JUDGE) is None
    judge_soon(story, [job.claim])
    assert jobs.take(Queue.JUDGE).pk != job.pk


def test_the_result_of_a_lapsed_attempt_is_dropped(job):
    let_time_pass()
    jobs.recover_abandoned()
    let_time_pass()
    second = jobs.take(Queue.JUDGE)
    assert (second.pk, second.attempts) == (job.pk, 2)
    with pytest.raises(jobs.LeaseLost), jobs.finishing(job):
        pass
    with jobs.finishing(second):
        assert not Job.objects.exists()


def test_a_renewed_lease_does_not_lapse(job):
    let_time_pass()
    jobs.renew([job])
    jobs.recover_abandoned()
    assert Job.objects.get().state == Job.State.RUNNING


def test_a_job_handed_back_loses_no_attempt(job):
    jobs.hand_back([job])
    assert jobs.take(Queue.JUDGE).attempts == 1


def test_no_two_jobs_share_a_process_for_their_last_attempt(story):
    judge_soon(story, story.claims.all())
    Job.objects.filter(rank__lt=2).update(attempts=jobs.MOST_ATTEMPTS - 1)
    first = jobs.take(Queue.JUDGE)
    assert jobs.take(Queue.JUDGE, beside=[first]).attempts == 1
    assert jobs.take(Queue.JUDGE, beside=[first]) is None
    assert jobs.take(Queue.JUDGE).attempts == jobs.MOST_ATTEMPTS


def test_a_job_waits_for_its_twin_in_the_other_lane(story):
    claim, other = story.claims.all()[:2]
    judge_soon(story, [claim])
    running = jobs.take(Queue.JUDGE)
    judge_soon(story, [claim, other])
    assert jobs.take(Queue.JUDGE, beside=[running]).claim == other
    assert jobs.take(Queue.JUDGE, beside=[running]) is None
    assert jobs.take(Queue.JUDGE).claim == claim


def test_a_storys_sources_are_grouped_by_one_lane_at_a_time(story):
    recheck_soon(story)
    running = jobs.take(Queue.JUDGE)
    recheck_soon(story)
    assert jobs.take(Queue.JUDGE, beside=[running]) is None
    assert jobs.take(Queue.JUDGE).kind == running.kind


def test_a_short_story_overtakes_a_long_one(story, checker):
    judge_soon(story, story.claims.all())
    jobs.take(Queue.JUDGE)
    short = intake.start_story(checker, draft_from_text("The building opened in 1931."))
    assert jobs.take(Queue.JUDGE).story == short


def test_a_job_that_always_crashes_fails_visibly_blocks_nothing_and_can_be_retried(web, checker, monkeypatch, caplog):
    judge_claim = runner.HANDLERS[Job.Kind.JUDGE_CLAIM]

    def crash_on_the_roof(job):
        if "roof" in job.claim.text:
            raise ValueError(job.claim.text)
        judge_claim(job)

    story = intake.start_story(checker, draft_from_text(DRAFT))
    with monkeypatch.context() as patch, caplog.at_level(logging.ERROR):
        patch.setitem(runner.HANDLERS, Job.Kind.JUDGE_CLAIM, crash_on_the_roof)
        with pytest.raises(AssertionError, match="ValueError"):
            finish_work()
    assert progress_of(story).state is State.FAILED
    assert [claim.verdict for claim in story.claims.all()] == ["likely_true", "", "unverified"]
    logged = DiscreetFormatter().format(caplog.records[-1])
    assert "crash_on_the_roof" in logged
    assert "$7 million" not in logged

    jobs.retry_failed(story.pk)
    finish_work()
    assert progress_of(story).state is State.READY
    assert story.claims.all()[1].verdict == "contradicted"
