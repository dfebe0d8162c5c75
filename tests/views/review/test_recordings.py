from unittest.mock import Mock

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError
from django.utils import timezone

from tests.desk import checked_story, finish_work
from tests.formats.recordings.files import encoded, listen_for_tones, tones
from verification.engine.evidence import Verdict
from verification.formats import Task
from verification.models import Job, Queue
from verification.services import deliveries, source_removals
from verification.services.work import scanning
from verification.services.work.runner import Runner

CALL = encoded(tones(0, 7, 0, 3, 5, 0))
DRAFT = "The library lent 40,000 books last year.\n\nThe library lent 14,000 books last year."


@pytest.fixture
def interview(client, checker, settings, monkeypatch):
    """Handed in and not yet read. It is spooled to disk, as a large upload is."""
    settings.FILE_UPLOAD_MAX_MEMORY_SIZE = 0
    monkeypatch.setattr(scanning, "load_listener", lambda *_: listen_for_tones)
    story = checked_story(checker, DRAFT)
    client.force_login(checker)
    upload = SimpleUploadedFile("call.wav", CALL, "text/html")
    client.post(f"/stories/{story.pk}/sources/add/", {"action": "upload", "uploads": upload})
    return story.sources.get()


def claims(source):
    return sorted(source.story.claims.all(), key=lambda claim: claim.text, reverse=True)


def test_a_claim_opens_the_player_at_its_moment_and_a_difference_refutes_nothing(interview, see):
    finish_work()
    right, wrong = claims(interview)
    assert (right.verdict, wrong.verdict) == (Verdict.LIKELY_TRUE, Verdict.UNVERIFIED)
    page = see(wrong, f"?source={interview.pk}")
    assert "Listen at 00:00:06" in page.text
    assert page.video["src"].endswith("/recording/#t=6")
    assert [button["data-play"] for button in page.select("#source-body [data-play]")] == ["2", "6"]


def test_the_player_gets_the_ranges_that_it_asks_for_as_sound(interview, client):
    finish_work()
    address = f"/stories/{interview.story_id}/review/snapshots/{interview.snapshots.get().pk}/recording/"
    part = client.get(address, headers={"Range": "bytes=100-199"})
    assert (part.status_code, part["Content-Type"], part.getvalue()) == (206, "audio/wav", CALL[100:200])
    assert client.get(address).getvalue() == CALL


def test_a_recording_waits_for_another_recording_but_not_for_a_scan(interview, client):
    with scanning.turns[Task.TRANSCRIPTION]:
        Runner().drain(Queue.FETCH)
    assert "Another recording is being read first." in client.get(f"/stories/{interview.story_id}/sources/").text
    with scanning.turns[Task.OCR]:
        finish_work()
    assert interview.snapshots.get().document.transcribed


def stop_half_way(monkeypatch):
    say = scanning.jobs.say

    def say_and_stop(job, progress):
        say(job, progress)
        if "00:00:04" in progress:
            monkeypatch.setattr(scanning.jobs, "say", say)
            scanning.jobs.hand_back([job], seconds=60)
            raise scanning.jobs.LeaseLost

    monkeypatch.setattr(scanning.jobs, "say", say_and_stop)
    Runner().drain(Queue.FETCH)


def test_progress_is_shown_and_removing_the_source_takes_what_was_heard(
    interview, client, checker, monkeypatch, django_capture_on_commit_callbacks
):
    folder = interview.snapshots.get().on_disk.parent
    stop_half_way(monkeypatch)
    assert "Transcribing: 00:00:04 of 00:00:12." in client.get(f"/stories/{interview.story_id}/sources/").text
    assert list(folder.rglob("0.00"))
    with django_capture_on_commit_callbacks(execute=True):
        source_removals.remove_source(checker, interview)
    assert [path for path in folder.rglob("*") if path.is_file() and "unfinished" in path.parts] == []
    assert not Job.objects.filter(kind=Job.Kind.FETCH_SOURCE).exists()


def test_what_was_heard_is_kept_until_the_transcript_is_stored(
    interview, monkeypatch, django_capture_on_commit_callbacks
):
    folder = interview.snapshots.get().on_disk.parent
    with monkeypatch.context() as patch:
        patch.setattr(deliveries, "take_reading", Mock(side_effect=OperationalError))
        Runner().drain(Queue.FETCH)
    assert list(folder.rglob("0.00"))
    Job.objects.update(due_at=timezone.now())
    with django_capture_on_commit_callbacks(execute=True):
        Runner().drain(Queue.FETCH)
    assert (interview.snapshots.get().document.transcribed, list(folder.glob("unfinished/*"))) == (True, [])
