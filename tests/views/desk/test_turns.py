from bs4 import BeautifulSoup
from django.urls import reverse

from verification.selectors.assignments import assignee_of
from verification.services import assignments, threads, tokens


def page_of(response):
    return BeautifulSoup(response.text, "lxml")


def test_an_assignment_from_a_stale_page_is_refused_and_keeps_what_was_chosen(client, story, checker, editor):
    client.force_login(checker)
    address, (first, second, _) = reverse("assign", args=[story.pk]), story.claims.all()
    seen = page_of(client.get(address)).select_one("[name=seen]")["value"]
    assignments.assign_story(editor, story, editor)
    sent = {"action": "claims", "to": checker.pk, "first": first.pk, "last": second.pk}

    page = page_of(client.post(address, sent | {"seen": seen}))
    assert "the assignment changed after you last looked" in page.select_one("[role=alert]").text
    assert page.select_one("[name=last] [selected]")["value"] == str(second.pk)

    page = page_of(client.post(address, sent | {"seen": page.select("[name=seen]")[1]["value"]}, follow=True))
    assert [[row.a.text, row.select("td")[1].text] for row in page.select("tbody tr")] == [
        ["Claims 1 to 2", "Checker Example"],
        ["Claim 3", "Editor Example"],
    ]


def test_the_inbox_leads_to_the_claim_and_marks_only_what_was_shown(client, story, checker, writer):
    first, second, _ = story.claims.all()
    threads.ask(checker, first, "Source?")
    client.force_login(writer)
    page = page_of(client.get("/inbox/"))
    assert page.select_one(".inbox .unread a")["href"] == first.get_absolute_url()
    assert page.select_one(".masthead .count").text == "1 unread"

    threads.ask(checker, second, "Source?")
    page = page_of(client.post("/inbox/", {i["name"]: i["value"] for i in page.select(".heading input")}, follow=True))
    assert [link["href"] for link in page.select(".inbox .unread a")] == [second.get_absolute_url()]
    assert page_of(client.get("/inbox/unread/")).text.strip() == "1 unread"


def test_assignments_and_the_inbox_in_rest(client, story, checker, editor):
    def as_(user, method, path, **body):
        headers = {"Authorization": f"Bearer {tokens.make_token(user, 'A test')}"}
        return getattr(client, method)(f"/api/v1{path}", body, content_type="application/json", headers=headers)

    path, (first, *rest) = f"/stories/{story.pk}/assignments", story.claims.values_list("pk", flat=True)
    edition = as_(checker, "get", path).json()["edition"]
    reply = as_(checker, "post", path, to="editor", first_claim_id=rest[0], last_claim_id=rest[1], edition=edition)
    assert reply.json()["ranges"] == [{"to": None, "claim_ids": [first]}, {"to": "editor", "claim_ids": rest}]
    assert as_(checker, "post", path, to="checker", edition=edition).status_code == 409
    assert as_(checker, "post", path, to="checker", first_claim_id=first).status_code == 400
    story.refresh_from_db()
    assert assignee_of(story) is None

    [notice] = as_(editor, "get", "/inbox?unread=true").json()["items"]
    assert (notice["description"], notice["by"]) == ("Checker Example assigned claims to you", "checker")
    as_(checker, "post", "/inbox/read", last_id=notice["id"])
    assert as_(editor, "get", "/inbox?unread=true").json()["count"] == 1
    as_(editor, "post", "/inbox/read", last_id=notice["id"])
    assert as_(editor, "get", "/inbox?unread=true").json()["count"] == 0


def test_the_stories_say_what_waits_for_whom(client, story, checker, editor, writer):
    def waiting_for(user):
        client.force_login(user)
        return [task.text for task in page_of(client.get("/")).select("td:last-child div")]

    first, _, last = story.claims.all()
    assignments.assign_claims(checker, story, last, last, editor)
    assert (waiting_for(checker), waiting_for(editor)) == (["2 claims to check"], ["3 claims to check"])
    assignments.assign_story(checker, story, checker)
    for words in ("It is in the minutes.", "Page 4."):
        threads.answer(writer, first, words)
    assert waiting_for(checker) == ["2 answers to read", "2 claims to check"]
    assert waiting_for(editor) == ["1 claim to check"]
