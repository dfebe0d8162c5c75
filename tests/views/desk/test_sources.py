"""Handing in sources, correcting them, and keeping them from those who should not see them."""

from datetime import date

import pytest
from bs4 import BeautifulSoup
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.api.conftest import Api
from tests.desk import REPORT, REPORT_URL, checked_story, finish_work
from tests.reports import published, resolve_all, signed_off
from verification.engine.document import Span
from verification.errors import Conflict
from verification.models import Resolution, Workspace
from verification.services import claim_decisions, library, source_contents, source_details, sources
from verification.services.snapshots import read_content

SURVEY = "A survey found that 61 percent of readers come by bus."
DAY = date(2025, 3, 1)


def file(text=SURVEY, name="survey.txt"):
    return SimpleUploadedFile(name, text.encode())


def page_of(source):
    return f"/stories/{source.story_id}/sources/{source.pk}/"


def seen_by(client, source, action):
    button = BeautifulSoup(client.get(page_of(source)).text, "lxml").select_one(f"button[value={action}]")
    return {"action": action, "seen": button.find_parent("form").select_one("[name=seen]")["value"]}


@pytest.mark.parametrize(
    "form",
    [
        lambda: {"action": "upload", "uploads": file()},
        lambda: {"action": "link", "url": "http://other.example/"},
        lambda: {"action": "paste", "title": "Survey", "text": SURVEY},
        lambda: {"action": "call", "who": "Ann Lee", "when": DAY, "said": SURVEY},
    ],
)
def test_what_is_sent_twice_is_one_source_and_the_desk_says_so(desk, story, form):
    first, second = (desk.post(f"/stories/{story.pk}/sources/add/", form(), follow=True).text for _ in range(2))
    assert ("Added 1 source" in first, "Added 1" in second, "has that source already" in second) == (True, False, True)
    assert story.sources.count() == 3
    assert story.events.filter(code="source.added").count() == 1


def test_two_people_may_say_the_same_words(story, checker):
    notes = {sources.add_call_note(checker, story, who, DAY, "No comment.") for who in ("Ann Lee", "Bo Ray")}
    assert len(notes) == 2


def test_text_and_a_file_together_are_refused_and_the_text_is_kept(desk, story):
    page = desk.post(page_of(story.sources.last()), {"action": "supply", "text": "As I typed it.", "file": file()}).text
    assert ("not both" in page, "As I typed it." in page) == (True, True)
    assert story.sources.last().snapshot is None


def test_a_source_is_not_removed_or_replaced_over_a_colleagues_newer_work(desk, story, writer, editor):
    note = sources.add_call_note(writer, story, "Ann Lee", DAY, SURVEY)
    removal, correction = seen_by(desk, note, "remove"), seen_by(desk, note, "supply")
    source_contents.correct_call_note(writer, note, "Ann Lee", DAY, "She took it back.")

    assert "Nothing was saved" in desk.post(page_of(note), removal).text
    page = desk.post(page_of(note), correction | {"who": "Ann Lee", "when": DAY, "said": "As I typed it."}).text
    assert ("Nothing was saved" in page, "As I typed it." in page) == (True, True)
    assert story.sources.last().snapshot.document.text == "She took it back."


def test_a_writer_corrects_and_removes_their_own_sources_and_nobody_elses(client, story, writer, checker):
    claim = story.claims.last()
    note = sources.add_call_note(writer, story, "Ann Lee", DAY, SURVEY, claim=claim)
    upload = sources.add_upload(writer, story, "old.txt", read_content("old.txt", b"The wrong file."))
    theirs = sources.add_pasted(checker, story, "Memo", "The checker's memo.")
    finish_work()
    claim_decisions.resolve(checker, claim, "alternative_source")
    client.force_login(writer)

    client.post(page_of(note), {"action": "supply", "who": "Bo Ray", "when": DAY, "said": SURVEY})
    client.post(page_of(upload), {"action": "supply", "file": file("The right file.", "new.txt")})
    finish_work()
    note.refresh_from_db()
    upload.refresh_from_db()
    assert (note.title, note.snapshot.document.blocks[0].speaker) == ("Call with Bo Ray, 2025-03-01", "Bo Ray")
    assert (note.matches.get(claim=claim).snapshot, Resolution.objects.exists()) == (note.snapshot, False)
    assert (upload.name, upload.snapshot.document.text) == ("new.txt", "The right file.")

    assert client.post(page_of(theirs), {"action": "supply", "title": "Memo", "text": "Mine."}).status_code == 403
    removals = [client.post(page_of(each), {"action": "remove"}).status_code for each in (note, upload, theirs)]
    assert (removals, story.sources.last()) == ([302, 302, 403], theirs)


@pytest.mark.parametrize("alias", ["Ann Lee", "A friend of Ms Lee", "ANN LEE's office"])
def test_an_alias_that_holds_the_real_name_is_refused(desk, story, checker, alias):
    note = sources.add_call_note(checker, story, "Ann Lee", DAY, SURVEY)
    page = desk.post(page_of(note), {"action": "details", "type": "interview", "alias": alias}).text
    assert ("would give the source away" in page, story.sources.last().alias) == (True, "")


def test_a_correction_cannot_make_the_alias_a_real_name(desk, story, checker):
    note = sources.add_call_note(checker, story, "Ann Lee", DAY, SURVEY)
    source_details.set_alias(checker, note, "A friend of Bo Ray")
    page = desk.post(page_of(note), {"action": "supply", "who": "Bo Ray", "when": DAY, "said": SURVEY}).text
    assert ("Change the alias first" in page, story.sources.last().name) == (True, "Call with Ann Lee, 2025-03-01")


@pytest.mark.parametrize("answer", ["An insider", ""])
def test_the_desk_asks_once_about_another_source_from_the_same_person(desk, story, checker, answer):
    first, second = (sources.add_call_note(checker, story, "Ann Lee", DAY, said) for said in (SURVEY, "It leaks."))
    details = {"action": "details", "type": "interview", "alias": "An insider"}
    assert "seems to come from the same person" in desk.post(page_of(first), details, follow=True).text
    assert Api(checker)("GET", page_of(first).rstrip("/"))["same_person_ids"] == [second.pk]

    page = desk.post(f"{page_of(second)}same-person/", {"alias": answer}, follow=True).text

    assert ("seems to come" in page, story.sources.last().alias) == (False, answer)


def test_withdrawal_is_offered_when_an_alias_is_given_and_when_the_story_is_deleted(client, story, checker, editor):
    note = sources.add_call_note(checker, story, "Ann Lee", DAY, SURVEY)
    finish_work()
    published(story, checker, editor)
    client.force_login(editor)
    offer = reverse("withdraw", args=[story.public_id])
    assert offer not in client.get(f"/stories/{story.pk}/sources/").text

    details = {"action": "details", "type": "interview", "alias": "An insider"}
    assert offer in client.post(f"{page_of(note)}?claim={story.claims.first().pk}", details, follow=True).text
    assert client.post(f"/stories/{story.pk}/delete/", {"sure": "on"}).url == offer


def test_a_writer_sees_only_the_passage_of_a_library_document(client, web, writer, checker):
    workspace, secret = Workspace.objects.create(name="surveys"), "The whistleblower lives in Tarn Street."
    filler = "\n\n".join(f"Shelf {number} holds maps of the county." for number in range(60))
    library.add_document(workspace, "survey.txt", f"{SURVEY}\n\n{filler}\n\n{secret}".encode())
    story = checked_story(checker, SURVEY, workspaces=[workspace])
    story.members.add(writer)
    source = story.sources.get()

    for user, is_whole in ((checker, True), (writer, False)):
        client.force_login(user)
        for shown in (client.get(page_of(source)).text, str(Api(user)("GET", page_of(source).rstrip("/")))):
            assert (SURVEY in shown, secret in shown) == (True, is_whole)
        assert client.get(f"{page_of(source)}snapshots/{source.snapshot_id}/").status_code == (200 if is_whole else 403)


@pytest.mark.parametrize("page", [REPORT, f"{REPORT}<!-- 09:00 -->", REPORT.replace("<p>", "<p>Hello.</p><p>", 1)])
def test_a_lost_page_is_mended_by_fetching_it_again(desk, story, web, checker, editor, page):
    source, claim = story.sources.get(url=REPORT_URL), story.claims.first()
    start = source.snapshot.document.text.index("52,000")
    claim_decisions.choose_excerpt(checker, claim, source, Span(start, start + len("52,000 books")))
    resolve_all(checker, story)
    default_storage.delete(source.snapshot.file.name)
    with pytest.raises(Conflict):
        signed_off(story, checker, editor)
    assert "lost or damaged" in desk.get(page_of(source)).text

    web.routes[REPORT_URL] = page
    desk.post(page_of(source), {"action": "again"})
    finish_work()

    override = claim.overrides.get()
    assert override.excerpt.span.of(override.snapshot.document.text) == "52,000 books"
    assert signed_off(story, checker, editor).number == 1


def test_lost_files_are_mended_by_adding_them_again(desk, web, checker, editor):
    workspace, shelved = Workspace.objects.create(name="surveys"), f"Buses\n\n{SURVEY}".encode()
    document = library.add_document(workspace, "shelved.txt", shelved).document
    story = checked_story(checker, SURVEY, workspaces=[workspace])
    story.members.add(editor)
    sources.add_upload(checker, story, "survey.txt", read_content("survey.txt", f"{SURVEY} It ran in May.".encode()))
    finish_work()
    rows = [document, story.draft, *(source.snapshot for source in story.sources.all())]
    for row in rows:
        default_storage.delete(row.file.name)
    assert desk.get(f"/stories/{story.pk}/versions/1/").status_code == 409

    desk.post(f"/stories/{story.pk}/sources/add/", {"action": "upload", "uploads": file(f"{SURVEY} It ran in May.")})
    desk.post(f"/stories/{story.pk}/versions/", {"file": file(SURVEY, "draft.md")})
    library.add_document(workspace, "shelved.txt", shelved)

    assert [row.is_intact() for row in rows] == [True] * 4
    assert (story.sources.count(), signed_off(story, checker, editor).number) == (2, 1)


def test_a_failed_look_in_the_archive_keeps_the_pages_own_reason(desk, story):
    for _ in range(2):
        desk.post(page_of(story.sources.last()), {"action": "archive"})
        finish_work()
    own, *archived = story.sources.last().problem.split(" No archived copy was read. ")
    assert (own, len(archived)) == ("The page was not found (HTTP 404).", 1)
