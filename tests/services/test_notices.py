import json
from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from tests.desk import finish_work, make_user
from tests.programs import free_port
from verification.models import Job, Notice, Queue, Role, Story, User
from verification.selectors.fingerprint import fingerprint_of
from verification.selectors.inbox import inbox_of, unread_of
from verification.services import assignments, claim_decisions, jobs, notices, publications, stories, threads
from verification.services.job_requests import judge_soon
from verification.services.work.mailing import batch_notices
from verification.services.work.runner import Runner


def news():
    """Who has been told of what since the last call."""
    found = sorted(Notice.objects.filter(is_read=False).values_list("to__username", "kind"))
    Notice.objects.update(is_read=True)
    return found


def decide_all(story, checker):
    for claim in story.claims.all():
        claim_decisions.resolve(checker, claim, "kept", reason="Checked by telephone.")


def test_each_turn_is_told_to_whoever_is_next(story, writer, checker, editor):
    roof, bus = story.claims.all()[1:]
    assert news() == [("checker", "checked")]
    assignments.assign_story(editor, story, checker)
    assert news() == [("checker", "assigned")]
    assignments.assign_claims(checker, story, bus, bus, editor)
    assert news() == [("editor", "claims_assigned")]
    threads.ask(checker, roof, "Where is this from?")
    assert news() == [("writer", "query")]
    threads.answer(writer, roof, "The minutes.")
    assert news() == [("checker", "answer")]
    threads.answer(writer, bus, "I have a survey for this.")
    assert news() == [("editor", "answer")]
    fix = threads.propose_fix(checker, roof, "The new roof cost $4 million.")
    assert news() == [("writer", "fix")]
    threads.settle_fix(editor, fix, "accepted")
    assert news() == [("checker", "fix_accepted"), ("writer", "fix_accepted")]
    claim_decisions.resolve(checker, bus, "discarded")
    assert news() == [("writer", "correction")]

    decide_all(story, checker)
    assert news() == [], "The text lacks the accepted fix."
    threads.settle_fix(writer, fix, "declined")
    assert news() == [("checker", "fix_declined"), ("editor", "ready")]
    threads.answer(checker, roof, "Thank you.")
    assert news() == [("writer", "answer")]
    publications.send_back(editor, story, "Ring the mayor.")
    assert news() == [("checker", "sent_back"), ("writer", "sent_back")]
    decide_all(story, checker)
    assert news() == [("editor", "ready")]


def test_acting_on_a_claim_reads_its_notices_and_leaving_a_story_hides_them(story, writer, checker):
    first, second, _ = story.claims.all()
    for claim in (first, second):
        threads.ask(checker, claim, "Source?")
    threads.answer(writer, first, "The minutes.")
    assert [notice.claim for notice in unread_of(writer)] == [second]
    stories.set_members(checker, story, [])
    assert not inbox_of(writer)


def test_a_legal_reader_who_is_no_member_has_the_notice_only_until_they_are_done(story, editor, outsider):
    story.legal_reads.create(asked_by=editor, reader=outsider)
    notices.notify([outsider], Notice.Kind.LEGAL_READ, story, by=editor)
    assert [notice.get_absolute_url() for notice in inbox_of(outsider)] == [f"/stories/{story.pk}/legal-read/"]
    story.legal_reads.update(outcome="cleared")
    assert not inbox_of(outsider)


def test_a_near_deadline_is_told_once_and_again_if_it_moves(story, checker, editor):
    def remind(hours):
        Story.objects.update(deadline=timezone.now() + timedelta(hours=hours))
        notices.remind_of_deadlines()
        notices.remind_of_deadlines()
        return [name for name, kind in news() if kind == "deadline"]

    assert (remind(25), remind(-1)) == ([], [])
    assert remind(23) == remind(2) == ["checker", "editor", "writer"]
    assert inbox_of(editor).count() == 1
    decide_all(story, checker)
    publications.sign_off(editor, story, seen=fingerprint_of(story.pk))
    assert remind(1) == []


@pytest.mark.parametrize("worker_dies", [False, True])
def test_a_story_that_failed_is_reported_when_its_last_job_ends(story, web, settings, worker_dies):
    settings.FACTCHECK_WEBHOOK_URL, settings.FACTCHECK_WEBHOOK_SECRET = "http://cms.example/hook", "shared secret"
    web.routes["http://cms.example/hook"] = "ok"
    news()
    judge_soon(story, story.claims.all()[:2])
    story.jobs.update(attempts=jobs.MOST_ATTEMPTS - 1)
    for sent in ([], ["story.failed"]):
        job = jobs.take(Queue.JUDGE)
        if worker_dies:
            Job.objects.filter(pk=job.pk).update(due_at=timezone.now())
            jobs.recover_abandoned()
        else:
            jobs.postpone(job, "The model is away.")
        Runner().drain(Queue.FETCH)
        assert [json.loads(request.body)["event"] for request in web.requests if request.method == "POST"] == sent
    assert news() == [("checker", "failed")]


def time_passes(**length):
    Notice.objects.update(at=F("at") - timedelta(**length), batched_at=F("batched_at") - timedelta(**length))
    batch_notices()
    batch_notices()
    finish_work()


def test_mail_is_batched_and_holds_nothing_of_the_story(story, writer, checker, mailbox, settings):
    settings.FACTCHECK_URL = "https://desk.example"
    User.objects.filter(pk=writer.pk).update(email="wren@news.example")
    story.members.add(make_user("unreachable", Role.WRITER))
    first, roof, bus = story.claims.all()
    for claim in (first, roof, bus):
        threads.ask(checker, claim, "Is Zorblatt your source?")
    threads.propose_fix(checker, roof, "The new roof cost $4 million.")
    threads.answer(writer, bus, "Yes.")
    time_passes(seconds=1)
    assert mailbox == []

    time_passes(minutes=1)
    [mail] = mailbox
    assert (mail["To"], mail["Subject"]) == ("wren@news.example", "3 notices at Factcheck")
    assert mail.get_content().splitlines() == [
        f"Story {story.pk}",
        "- Checker Example sent you a query (2 times).",
        "- Checker Example proposed a fix.",
        "",
        "Your inbox at Factcheck has the details:",
        "https://desk.example/inbox/",
        "",
        "Mail never holds a story's title or text.",
        "",
    ]

    threads.ask(checker, bus, "And the year?")
    time_passes(minutes=5)
    assert len(mailbox) == 1
    time_passes(minutes=5)
    assert mailbox[1]["Subject"] == "1 notice at Factcheck"


def test_mail_waits_for_a_server_that_is_away(story, checker, mailbox, settings):
    User.objects.filter(pk=checker.pk).update(email="casey@news.example")
    port, settings.EMAIL_PORT, settings.FACTCHECK_MAIL_PAUSE = settings.EMAIL_PORT, free_port(), timedelta()
    batch_notices()
    Runner().drain(Queue.FETCH)
    assert "Check EMAIL_URL" in Job.objects.get().problem
    settings.EMAIL_PORT = port
    finish_work()
    assert [mail["To"] for mail in mailbox] == ["casey@news.example"]


def test_without_a_mail_server_nothing_is_sent(story, checker, mailoutbox):
    User.objects.filter(pk=checker.pk).update(email="casey@news.example")
    time_passes(hours=1)
    assert (unread_of(checker).count(), mailoutbox) == (1, [])
