from io import BytesIO

import docx
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.api.conftest import Api
from tests.desk import DRAFT, REPORT_URL, finish_work
from verification.models import Story
from verification.services import intake, publications
from verification.services.drafts import draft_from_file, draft_from_text, editable_text


def word_file():
    document, data = docx.Document(), BytesIO()
    document.add_paragraph("The roof cost $7 million.")
    document.save(data)
    return data.getvalue()


@pytest.fixture
def word_story(web, checker):
    return intake.start_story(checker, draft_from_file("roof.docx", word_file()))


def send(client, story, **form):
    return client.post(f"/stories/{story.pk}/versions/", form, follow=True).text


def test_an_unchanged_draft_makes_no_version_however_it_comes(desk, story, word_story):
    pages = [
        send(desk, story, text=DRAFT.replace("\n", "\r\n")),
        send(desk, story, text=DRAFT, file=SimpleUploadedFile("other.md", DRAFT.encode())),
        send(desk, word_story, text=editable_text(word_story.draft)),
        send(desk, word_story, file=SimpleUploadedFile("roof.docx", word_story.draft.data())),
    ]
    assert ["no version was added" in page for page in pages] == [True] * 4
    assert (story.versions.count(), word_story.versions.count()) == (1, 1)
    assert ["is in" in send(desk, story, url=REPORT_URL).partition("<main")[0] for _ in range(2)] == [True, False]


def test_a_word_draft_becomes_markdown_only_when_that_is_asked_for(desk, word_story):
    page = send(desk, word_story, text="The roof cost $4 million.")
    assert ("Tick this to go on" in page, "cost $4 million" in page, word_story.versions.count()) == (True, True, 1)
    send(desk, word_story, text="The roof cost $4 million.", as_markdown="on")
    assert word_story.versions.last().name == "draft.md"
    assert "as_markdown" not in desk.get(f"/stories/{word_story.pk}/versions/").text


def test_edited_text_is_not_dropped_for_a_file(desk, story):
    page = send(desk, story, text="As I typed it.", file=SimpleUploadedFile("other.md", b"Another draft."))
    assert ("one way only" in page, "As I typed it." in page, story.versions.count()) == (True, True, 1)


def test_the_api_refuses_a_version_based_on_an_earlier_one(story, checker):
    api, versions = Api(checker), f"/stories/{story.pk}/versions"
    api("POST", versions, {"text": "The roof leaks.", "base_version": 1}, expect=201)
    api("POST", versions, {"text": "The roof is sound.", "base_version": 1}, expect=409)
    api("POST", f"{versions}/upload", files={"file": SimpleUploadedFile("a.md", b"Hm."), "base_version": 1}, expect=409)
    assert api("POST", versions, {"text": "The roof leaks.", "base_version": 2}, expect=200)["number"] == 2


@pytest.mark.parametrize(("title", "later"), [("", "The roof is sound"), ("Roof story", "Roof story")])
def test_a_title_that_came_from_the_headline_follows_it(web, checker, title, later):
    story = intake.start_story(checker, draft_from_text("# The roof leaks\n\nIt is old."), title=title)
    intake.add_version(checker, story, draft_from_text("# The roof is sound\n\nIt is old."))
    assert Story.objects.get().title == later


def test_a_reworded_statement_loses_its_rating_and_its_details_can_be_corrected(desk, checker, editor):
    story = intake.start_statement(checker, "We built 40 schools.", speaker="The mayor")
    story.members.add(editor)
    finish_work()
    publications.rate(editor, story, "False", "It was 14.")
    send(desk, story, text="We built 14 schools.")
    details = {"speaker": "The deputy mayor", "said_on": "2025-01-02", "said_where": "A rally"}
    desk.post(f"/stories/{story.pk}/settings/", {"title": "We built 14 schools.", **details})
    saved = Api(checker)("PATCH", f"/stories/{story.pk}/settings", {"said_where": "A debate"})
    assert {name: saved[name] for name in details} == details | {"said_where": "A debate"}
    assert Story.objects.values_list("rating", "conclusion").get() == ("", "It was 14.")
