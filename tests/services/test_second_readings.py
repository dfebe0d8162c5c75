from dataclasses import replace

import pytest
from django.core.exceptions import PermissionDenied
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.desk import REPORT_URL, checked_story, finish_work
from tests.language_models import Scripted, says
from tests.reports import exported, published, signed_off, verified_record
from tests.servers import Reply
from verification.config import LanguageModel
from verification.engine.finding import BY_SECOND_READER
from verification.models import Job, Queue, SecondReading, Story
from verification.selectors import second_readings
from verification.selectors.fingerprint import fingerprint_of
from verification.services import jobs, source_details, sources, stories
from verification.services.changes import changing
from verification.services.job_requests import recheck_soon
from verification.services.work.runner import Runner

CLAIM = "Work on the roof was completed before the winter storms"
DRAFT = f"[{CLAIM}]({REPORT_URL})."
SENTENCE = "Work on the roof finished ahead of the winter storms."
NOTE = "The gutters leaked, so work on the roof was hurried before the winter storms."


@pytest.fixture
def model(web, settings, monkeypatch):
    monkeypatch.setattr(second_readings, "HELD_SECONDS", 0)
    with Scripted() as server:
        server.will(says("confirm", SENTENCE))
        settings.FACTCHECK = replace(settings.FACTCHECK, llm=LanguageModel(server.base_url))
        yield server


def look_again(story):
    with changing(story.pk):
        recheck_soon(story)
    finish_work()


def verdict(story):
    return story.claims.get().verdict


def was_sent(model, words="gutters"):
    return any(words in shown for shown in model.shown)


def test_it_settles_a_claim_once_and_is_named_on_the_page_and_in_reports(model, checker, editor, client):
    story = checked_story(checker, DRAFT)
    story.members.add(editor)
    asked, before = len(model.requests), fingerprint_of(story.pk)
    look_again(story)

    assert (verdict(story), len(model.requests), fingerprint_of(story.pk)) == ("likely_true", asked, before)
    client.force_login(checker)
    page = client.get(story.claims.get().get_absolute_url()).text
    assert f"a large language model at 127.0.0.1:{model.server_port}" in page
    assert "The second reader read" in page
    report = signed_off(story, checker, editor)
    assert BY_SECOND_READER in str(verified_record(report))
    assert b"second reader" in exported(report, "md")


def test_a_public_report_keeps_the_mark_beside_a_confidential_source(model, checker, editor):
    story = checked_story(checker, DRAFT)
    story.members.add(editor)
    source_details.set_alias(
        checker, sources.add_pasted(checker, story, "Memo", NOTE, claim=story.claims.get()), "An insider"
    )
    finish_work()

    public = exported(published(story, checker, editor), "json").decode()

    assert (BY_SECOND_READER in public, "gutters" in public, was_sent(model)) == (True, False, False)


def test_a_failure_leaves_a_note_and_is_asked_again(model, checker):
    model.will(Reply(status=503))
    story = checked_story(checker, DRAFT)
    look_again(story)
    assert verdict(story) == "unverified"
    assert ["HTTP 503" in note for note in story.claims.get().matches.get().finding.notes] == [True]

    model.will(says("confirm", SENTENCE))
    look_again(story)

    assert (verdict(story), story.claims.get().matches.get().finding.notes) == ("likely_true", (BY_SECOND_READER,))


def test_a_story_opts_out_from_the_start_or_later(model, checker, writer, client):
    client.force_login(checker)
    client.post(reverse("new_story"), {"text": DRAFT, "without_second_reader": "on"})
    finish_work()
    story = Story.objects.get()
    story.members.add(writer)
    first = fingerprint_of(story.pk)
    assert (verdict(story), model.requests) == ("unverified", [])
    assert "large language model" not in client.get(story.get_absolute_url()).text

    with pytest.raises(PermissionDenied):
        stories.change_settings(writer, story, without_second_reader=False)
    address = reverse("story_settings", args=[story.pk])
    seen = client.get(address).context["form"].initial["seen"]
    client.post(address, {"title": story.title, "members": [checker.pk, writer.pk], "seen": seen})
    finish_work()
    assert verdict(story) == "likely_true"

    stories.change_settings(writer, story, without_second_reader=True)
    assert (verdict(story), fingerprint_of(story.pk)) == ("unverified", first)


@pytest.mark.parametrize("way", ["paste", "call", "upload"])
def test_what_is_handed_in_as_confidential_is_never_sent(model, checker, client, way):
    story = checked_story(checker, DRAFT)
    client.force_login(checker)
    address = reverse("add_source", args=[story.pk])
    assert f"language model at 127.0.0.1:{model.server_port}" in client.get(address).text

    typed = {"title": "Memo", "text": NOTE, "who": "Ann Lee", "when": "2025-03-03", "said": NOTE}
    upload = SimpleUploadedFile("memo.txt", NOTE.encode())
    client.post(address, {"action": way, "confidential": "on", "uploads": upload, **typed})
    finish_work()

    assert (story.sources.last().alias, was_sent(model)) == ("A confidential source", False)


def test_what_is_handed_in_is_held_for_an_alias_that_follows_at_once(model, checker, monkeypatch):
    model.will(says("unsettled"))
    story = checked_story(checker, DRAFT)
    monkeypatch.setattr(second_readings, "HELD_SECONDS", 600)
    sources.add_pasted(checker, story, "Memo", NOTE)

    for queue in (Queue.JUDGE, Queue.FETCH) * 2:
        Job.objects.update(due_at=story.created_at)
        Runner().drain(queue)

    assert (was_sent(model), Job.objects.get().kind) == (False, Job.Kind.SECOND_READING)
    monkeypatch.setattr(second_readings, "HELD_SECONDS", 0)
    finish_work()
    assert was_sent(model)


def test_what_is_handed_in_is_read_and_a_later_alias_withdraws_its_answer(model, checker):
    model.will(says("confirm", NOTE))
    story = checked_story(checker, DRAFT)
    memo = sources.add_pasted(checker, story, "Memo", NOTE)
    finish_work()
    assert (was_sent(model), verdict(story)) == (True, "likely_true")

    model.requests.clear()
    source_details.set_alias(checker, memo, "An insider")
    assert (verdict(story), SecondReading.objects.get(source=memo).answer) == ("unverified", None)
    look_again(story)
    assert (was_sent(model), verdict(story)) == (False, "unverified")


def test_an_alias_stops_a_question_that_is_waiting_and_covers_the_same_text_elsewhere(model, checker):
    story, other = checked_story(checker, f"[{CLAIM}](memo.txt)."), checked_story(checker, f"[{CLAIM}](memo.txt).")
    memo, _ = (sources.add_pasted(checker, each, "Memo", NOTE) for each in (story, other))
    while Job.objects.filter(queue=Queue.JUDGE).update(due_at=story.created_at):
        Runner().drain(Queue.JUDGE)
    assert Job.objects.filter(kind=Job.Kind.SECOND_READING).count() == 2

    source_details.set_alias(checker, memo, "An insider")
    finish_work()

    assert model.requests == []


def test_setting_it_up_leaves_a_signed_story_alone(web, settings, checker, editor, client):
    story = checked_story(checker, DRAFT)
    story.members.add(editor)
    report = signed_off(story, checker, editor)
    client.force_login(checker)
    assert "second reader" not in client.get(reverse("story_settings", args=[story.pk])).text
    assert not SecondReading.objects.exists()

    with Scripted() as model:
        settings.FACTCHECK = replace(settings.FACTCHECK, llm=LanguageModel(model.base_url))
        look_again(story)

    report.refresh_from_db()
    assert (report.voided_at, model.requests) == (None, [])


def test_it_takes_no_more_than_two_of_the_lanes_that_fetch(story):
    jobs.enqueue(story, [jobs.new_job(Job.Kind.SECOND_READING, story, claim=claim) for claim in story.claims.all()])
    running = []

    while job := jobs.take(Queue.FETCH, beside=running):
        running.append(job)

    assert (len(running), Job.objects.count()) == (2, 3)
