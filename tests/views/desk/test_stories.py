from collections import Counter

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction

from tests.desk import DEAD_URL, DRAFT, REPORT_URL, checked_story, finish_work
from tests.reports import resolve_all, signed_off
from tests.servers import Reply
from verification.models import Claim, Event, LibraryDocument, LibraryPassage, Queue, Snapshot, Story, Version
from verification.services import publications, sources, threads
from verification.services.work.runner import Runner

SURVEY = b"A survey found that 61 percent of readers come by bus."
HOSTILE = '<img src=x onerror=alert(1) hx-get="/">'


def upload(name, data):
    return SimpleUploadedFile(name, data)


@pytest.mark.parametrize(
    "given", [{"text": DRAFT}, {"file": upload("DRAFT.MD", DRAFT.encode("utf-16"))}, {"url": REPORT_URL}]
)
def test_a_draft_can_be_pasted_uploaded_or_fetched(desk, given):
    response = desk.post("/stories/new/", given)
    story = Story.objects.get()
    assert response.url == story.get_absolute_url()
    assert "lent 52,000 books in 2024" in story.draft.document.text


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({}, "Paste a draft"),
        ({"file": upload("draft.md", b"")}, "no text"),
        ({"file": upload("draft.md", bytes(range(256)) * 8)}, "cannot be read"),
        ({"url": "htp:/nowhere"}, "must start with http"),
        ({"url": DEAD_URL}, "could not be fetched"),
        ({"url": REPORT_URL, "text": DRAFT}, "one way only"),
    ],
)
def test_a_bad_draft_gets_a_message_and_keeps_what_was_typed(desk, given, message):
    page = desk.post("/stories/new/", given | {"title": "Typed title"}).text
    assert message in page
    assert 'value="Typed title"' in page
    assert not Story.objects.exists()


def test_pasted_rich_text_keeps_its_links(desk):
    html = f'<p>It <b>lent</b> <a href="{REPORT_URL}">52,000 *books*</a>.</p>'
    assert desk.post("/stories/new/pasted/", {"html": html}).text == f"It lent [52,000 \\*books\\*]({REPORT_URL}).\n"


def test_a_statement_keeps_who_said_it_and_can_be_reworded(desk, editor):
    details = {"speaker": "The mayor", "said_on": "2025-01-02", "members": [editor.pk]}
    desk.post("/stories/new/statement/", {"text": "We built 40 schools.", **details})
    story = Story.objects.get()
    desk.post(f"/stories/{story.pk}/versions/", {"text": "We built *14* schools."})
    finish_work()
    assert story.members.contains(editor)
    assert story.claims.current().get().text == "We built *14* schools."
    assert (story.is_statement, story.speaker, story.said_on.day) == (True, "The mayor", 2)


def test_the_home_page_says_what_waits_for_each_person(client, story, writer, checker):
    threads.ask(checker, story.claims.first(), "Which year?")
    for user, waiting, not_waiting in [
        (writer, "1 query to answer", "to check"),
        (checker, "3 claims to check", "query"),
    ]:
        client.force_login(user)
        page = client.get("/").text
        assert (waiting in page, not_waiting in page) == (True, False)


def test_sign_off_waits_only_for_an_editor_who_may_give_it(client, story, checker, editor, admin):
    def home_of(user):
        client.force_login(user)
        return client.get("/").text

    story.members.add(admin)
    resolve_all(admin, story)
    assert ("Sign-off" in home_of(editor), "Sign-off" in home_of(admin)) == (True, False)
    publications.send_back(editor, story, "Call the library.")
    assert ("Sign-off" in home_of(editor), "comment" in home_of(checker)) == (False, True)


@pytest.mark.parametrize(("deadline", "is_overdue"), [("2001-01-01T09:00", True), ("2999-01-01T09:00", False)])
def test_a_deadline_that_has_passed_is_marked(desk, story, deadline, is_overdue):
    desk.post(f"/stories/{story.pk}/settings/", {"title": "T", "deadline": deadline})
    assert ("Overdue" in desk.get("/").text) is is_overdue
    assert f"set the deadline to 1 Jan {deadline[:4]}, 09:00" in desk.get(f"/stories/{story.pk}/history/").text


def test_a_quick_check_leads_with_the_stance_and_can_become_a_story(desk):
    check = {"claim": "The new roof cost $7 million.", "urls": REPORT_URL, "keywords": "roof"}
    page = desk.post("/quick-check/", check).text
    assert ("Contradicts it: 1 page" in page, "1 of 1 page has" in page, "CONFIRMED" in page) == (True, True, False)
    check["keywords"] = ""
    page = desk.post("/quick-check/", check).text
    assert ("Contradicts it: 1 page" in page, "By keywords" in page) == (True, False)
    assert not Story.objects.exists()
    desk.post("/quick-check/", check | {"action": "story"})
    finish_work()
    assert list(Claim.objects.values_list("text", "verdict")) == [(check["claim"], "contradicted")]


@pytest.mark.parametrize(
    ("words", "found"), [("library", True), ("roof checker", True), ("ferry", False), ("%", False)]
)
def test_stories_are_found_by_title_owner_or_claim(desk, story, words, found):
    assert (story.get_absolute_url() in desk.get("/", {"q": words}).text) is found


def test_a_draft_or_a_statement_that_is_not_in_english_says_so(desk, story):
    spanish = "El ayuntamiento gastó siete millones de euros en el nuevo tejado de la biblioteca durante el año pasado."
    for path in ("/stories/new/", "/stories/new/statement/"):
        page = desk.post(path, {"text": spanish}, follow=True).text
        assert ("This draft is not in English" in page, "Not in English" in page) == (True, True)
    assert "ot in English" not in desk.get(story.get_absolute_url()).text


def test_the_home_page_needs_no_more_queries_for_more_stories(desk, story, checker, django_assert_num_queries):
    with django_assert_num_queries(100, exact=False) as first:
        desk.get("/")
    count = len(first)
    checked_story(checker)
    with django_assert_num_queries(count):
        desk.get("/")


def test_one_bad_upload_does_not_stop_the_others(desk, story):
    files = [upload("empty.pdf", b""), upload("survey.txt", SURVEY)]
    page = desk.post(f"/stories/{story.pk}/sources/add/", {"action": "upload", "uploads": files}).text
    assert "empty.pdf cannot be used" in page
    assert story.sources.last().name == "survey.txt"


def test_a_dead_link_is_recovered_by_pasting_and_leads_back_to_the_claim(desk, story):
    claim, source = story.claims.last(), story.sources.get(url=DEAD_URL)
    address = f"/stories/{story.pk}/sources/{source.pk}/?claim={claim.pk}"
    assert "Unavailable: not found" in desk.get(address).text
    assert desk.post(address, {"action": "supply", "text": SURVEY.decode()}).url == claim.get_absolute_url()
    finish_work()
    assert "supplied by Checker Example" in desk.get(address).text
    assert story.claims.last().verdict == "likely_true"


def test_a_source_that_is_being_tried_again_says_why(desk, story, web):
    web.routes["http://busy.example/"] = Reply(status=503)
    desk.post(f"/stories/{story.pk}/sources/add/", {"action": "link", "url": "http://busy.example/"})
    Runner().drain(Queue.FETCH)
    assert "(HTTP 503). Trying again." in desk.get(f"/stories/{story.pk}/sources/").text


def test_a_checker_can_hide_a_source_and_only_an_editor_can_reveal_it(desk, story, editor):
    source = story.sources.first()
    address, details = f"/stories/{story.pk}/sources/{source.pk}/", {"action": "details", "type": "official"}
    desk.post(address, details | {"alias": "An official"})
    assert "needs the editor role" in desk.post(address, details).text
    assert story.sources.values_list("type", "alias").first() == ("official", "An official")
    desk.force_login(editor)
    desk.post(address, details)
    assert not story.sources.first().is_confidential


def test_a_snapshot_is_a_download_and_never_a_page(desk, story):
    snapshot = story.sources.first().snapshot
    response = desk.get(f"/stories/{story.pk}/sources/{snapshot.source_id}/snapshots/{snapshot.pk}/")
    assert response["Content-Type"] == "application/octet-stream"
    assert response["Content-Disposition"].startswith("attachment")
    assert response.getvalue() == snapshot.data()


def test_a_version_is_edited_as_it_was_typed(desk, story):
    address = f"/stories/{story.pk}/versions/"
    assert DRAFT in desk.get(address).text
    desk.post(address, {"text": DRAFT.split("\n\n")[0]})
    finish_work()
    assert "2 claims cut since" in desk.get(address).text


def test_only_an_editor_lifts_an_embargo(desk, story, editor):
    address = f"/stories/{story.pk}/settings/"
    details = {"title": "T", "members": [editor.pk]}
    desk.post(address, details | {"embargo_until": "2999-01-01T09:00"})
    assert "needs the editor role" in desk.post(address, details).text
    desk.force_login(editor)
    desk.post(address, details)
    assert Story.objects.get().embargo_until is None
    assert "removed the member Writer Example" in desk.get(f"/stories/{story.pk}/history/").text


def test_deleting_a_story_leaves_no_file_behind(
    desk, web, checker, editor, settings, tmp_path, django_capture_on_commit_callbacks
):
    settings.MEDIA_ROOT = tmp_path / "files"
    settings.CACHES = {"default": settings.CACHES["default"] | {"LOCATION": tmp_path / "cache"}}
    story = checked_story(checker)
    story.members.add(editor)
    signed_off(story, checker, editor)
    with transaction.atomic():
        sources.add_pasted(checker, story, "A save that fails", SURVEY.decode())
        transaction.set_rollback(True)

    def kept():
        return Counter(path.relative_to(tmp_path).parts[0] for path in tmp_path.rglob("*") if path.is_file())

    assert kept() == {"files": 4, "cache": 1}
    desk.force_login(editor)
    with django_capture_on_commit_callbacks(execute=True):
        desk.post(f"/stories/{story.pk}/delete/", {"sure": "on"})
    assert kept() == {}
    assert not any(model.objects.exists() for model in (Story, Version, Snapshot, Claim))
    assert Event.objects.get().description == f"deleted story {story.pk}"


def test_library_documents_are_added_searched_replaced_and_removed(desk):
    desk.post("/library/", {"workspace": "surveys", "uploads": [upload("survey.txt", SURVEY)]})
    finish_work()
    assert not LibraryPassage.objects.filter(embedding=None).exists()

    def found(workspace="surveys"):
        return desk.get("/library/", {"workspace": workspace, "q": "readers bus"}).text

    assert "61 percent of <mark>readers</mark>" in found()
    assert "61 percent" not in found("default")
    address = f"/library/{LibraryDocument.objects.get().pk}/"
    desk.post(address, {"action": "replace", "file": upload("survey.txt", SURVEY.replace(b"61", b"16"))})
    assert "16 percent" in found()
    assert "Tick the box" in desk.post(address, {"action": "remove"}).text
    assert "16 percent" in found()
    desk.post(address, {"action": "remove", "sure": "on"})
    assert "16 percent" not in found()


def test_text_from_drafts_and_sources_stays_text(desk, checker):
    story = checked_story(checker, f"The sign said \\{HOSTILE} in 2024.", title=HOSTILE)
    desk.post(f"/stories/{story.pk}/sources/add/", {"action": "paste", "title": HOSTILE, "text": f"It said {HOSTILE}."})
    finish_work()
    pages = ["", "sources/", f"sources/{story.sources.get().pk}/", "versions/", "history/", "settings/", "sign-off/"]
    for address in ["/", story.claims.first().get_absolute_url(), *(f"/stories/{story.pk}/{page}" for page in pages)]:
        page = desk.get(address, follow=True).text
        assert ("<img src=x" in page, "&lt;img src=x" in page) == (False, True), address
