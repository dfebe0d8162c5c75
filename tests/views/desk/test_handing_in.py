"""Archives, email, and files that give no text."""

import zipfile
from email.message import EmailMessage
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image, ImageDraw, ImageFont

from tests.api.conftest import Api
from tests.desk import finish_work
from verification.formats import Task
from verification.models import Job, Queue
from verification.services import source_details
from verification.services.deliveries import READ_AT_ONCE
from verification.services.work import scanning
from verification.services.work.runner import Runner

SURVEY = b"A survey found that 61 percent of readers come by bus."
OPAQUE = bytes(range(256)) * 8


def zipped(members):
    data = BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def email():
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = "Ann Lee <ann@town.example>", "desk@paper.example", "Figures"
    message["Date"] = "Mon, 3 Mar 2025 09:00:00 +0000"
    message.set_content("The figures are attached.")
    message.add_attachment(SURVEY.decode(), filename="survey.txt")
    return bytes(message)


def photograph():
    image, data = Image.new("L", (900, 120), "white"), BytesIO()
    ImageDraw.Draw(image).text((20, 40), SURVEY.decode(), font=ImageFont.load_default(32))
    image.save(data, "PNG")
    return data.getvalue()


def hand_in(client, story, name, data):
    form = {"action": "upload", "uploads": SimpleUploadedFile(name, data)}
    return client.post(f"/stories/{story.pk}/sources/add/", form, follow=True).text


def uploads(story):
    return {source.name: source for source in story.sources.filter(kind="upload")}


def test_each_member_of_an_archive_is_a_source_and_a_bad_one_stops_none(desk, story):
    shelves = {f"maps/{number}.txt": f"Shelf {number} holds maps." for number in range(READ_AT_ONCE)}
    archive = zipped(shelves | {"2024/survey.txt": SURVEY, "plan.bin": OPAQUE, "broken.txt": "To be damaged."})
    archive = archive.replace(b"To be damaged.", b"Now damaged...")

    assert "Added 13 sources" in hand_in(desk, story, "records.zip", archive)
    assert uploads(story)["records.zip/2024/survey.txt"].is_pending
    finish_work()

    found = uploads(story)
    assert {name: source.reason for name, source in found.items() if not source.snapshot} == {
        "records.zip/plan.bin": "unreadable",
        "records.zip/broken.txt": "unreadable",
    }
    assert found["records.zip/2024/survey.txt"].snapshots.get().document.text == SURVEY.decode()
    assert "has 13 of them already" in hand_in(desk, story, "records.zip", archive)


def test_an_attachment_is_a_source_and_is_confidential_with_its_email(desk, story, checker):
    api = Api(checker)
    files = {"file": SimpleUploadedFile("tip.eml", email())}
    added = api("POST", f"/stories/{story.pk}/sources/upload", files=files, expect=201)
    assert [each["name"] for each in (added, *added["others"])] == ["tip.eml", "tip.eml/survey.txt"]
    for path in ("", f"{added['id']}/"):
        assert "tip.eml<" in desk.get(f"/stories/{story.pk}/sources/{path}").text.replace(" ·", "<")

    source_details.set_alias(checker, uploads(story)["tip.eml"], "An insider")

    assert uploads(story)["tip.eml/survey.txt"].alias == "An insider"


def test_the_desk_asks_about_the_email_of_a_confidential_attachment(desk, story, checker):
    hand_in(desk, story, "tip.eml", email())
    source_details.set_alias(checker, uploads(story)["tip.eml/survey.txt"], "An insider")
    assert f"{uploads(story)['tip.eml'].pk}/same-person/" in desk.get(f"/stories/{story.pk}/sources/").text


def test_any_other_file_is_kept_and_can_be_downloaded_and_given_a_text(desk, story, checker):
    hand_in(desk, story, "plan.dwg", OPAQUE)
    source = uploads(story)["plan.dwg"]
    page, api = f"/stories/{story.pk}/sources/{source.pk}/", Api(checker)
    download = f"{page}snapshots/{source.kept_file.pk}/"
    assert download in desk.get(page).text
    api("GET", f"{page}file")
    assert api.response.getvalue() == OPAQUE

    desk.post(page, {"action": "supply", "text": SURVEY.decode()})

    assert uploads(story)["plan.dwg"].snapshot.document.text == SURVEY.decode()
    assert desk.get(download).getvalue() == OPAQUE


def test_a_scan_waits_its_turn_in_a_job_and_holds_no_lane(desk, story):
    assert "Being read" in hand_in(desk, story, "notice.png", photograph())
    with scanning.turns[Task.OCR]:
        Runner().drain(Queue.FETCH)
    assert Job.objects.values_list("state", "attempts").get() == (Job.State.WAITING, 0)
    assert "Another scan is being read first." in desk.get(f"/stories/{story.pk}/sources/").text


@pytest.mark.model
def test_a_photograph_is_read_and_the_page_shows_how_far_it_has_come(desk, story, monkeypatch):
    hand_in(desk, story, "notice.png", photograph())
    say, pages = scanning.jobs.say, []

    def say_and_look(*arguments):
        say(*arguments)
        pages.append(desk.get(f"/stories/{story.pk}/sources/").text)

    monkeypatch.setattr(scanning.jobs, "say", say_and_look)
    finish_work()

    assert "page 1 of 1" in pages[0]
    assert "61 percent of readers" in uploads(story)["notice.png"].snapshots.get().document.text
    assert 'class="cutting"' in desk.get(story.claims.last().get_absolute_url()).text
    assert not scanning.turns[Task.OCR].locked()
