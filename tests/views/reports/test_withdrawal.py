import pytest
from bs4 import BeautifulSoup
from django.test import Client
from django.utils import timezone

from tests.desk import REPORT_URL
from tests.reports import published, sign, verified_record
from verification.models import Event, Publication
from verification.selectors.reports import published_before_an_alias, standing_of
from verification.services import claim_decisions, contacts, publications, source_details, stories
from verification.services.tokens import make_token

ENDINGS = ("", "report.html", "report.md", "report.csv", "report.json", "report.pdf")


def statuses(*addresses):
    return [{Client().get(address + ending).status_code for ending in ENDINGS} for address in addresses]


def corrected(story, checker, editor, note):
    claim_decisions.resolve(checker, story.claims.first(), "kept", reason=f"For the note: {note}")
    return published(story, checker, editor, note=note)


def form_of(response):
    fields = BeautifulSoup(response.text, "lxml").select("main input")
    return {name: [each["value"] for each in fields if each["name"] == name] for name in ("seen", "versions")}


@pytest.fixture
def api(editor):
    client = Client(headers={"Authorization": f"Bearer {make_token(editor, 'CMS')}"})
    return lambda path, **body: client.post(f"/api/v1{path}", body, content_type="application/json")


def test_a_withdrawn_version_leaves_a_dated_notice_and_nothing_else(story, checker, editor, api, client):
    published(story, checker, editor)
    corrected(story, checker, editor, "We named Zorblatt.")
    address, path = f"/reports/{story.public_id}/", f"/stories/{story.pk}/reports/2/withdraw"
    assert statuses(address) == [{200}]
    assert api(path, reason=" ").status_code == 400
    assert api(path, reason="It names Zorblatt.").json()["withdrawn_at"]
    assert statuses(address, f"{address}2/", f"{address}1/") == [{410}, {410}, {200}]
    notice = " ".join(BeautifulSoup(client.get(address).text, "lxml").main.text.split())
    assert notice == f"This report was withdrawn Factcheck withdrew it on {timezone.now():%-d %b %Y}."
    assert "It names Zorblatt." in story.events.first().description
    assert (api(path, reason="Again.").status_code, standing_of(story)) == (409, "withdrawn")

    third = publications.publish(editor, sign(editor, story), note="It is back.")
    assert [each.note for each in verified_record(third).publications] == ["", "", "It is back."]
    assert statuses(address, f"{address}2/") == [{200}, {410}]


def test_a_report_that_is_not_published_cannot_be_withdrawn(story, checker, editor, api):
    published(story, checker, editor)
    publications.send_back(editor, story, "Look again.")
    sign(editor, story)
    assert api(f"/stories/{story.pk}/reports/2/withdraw", reason="No.").status_code == 409


def test_withdrawal_is_offered_when_a_source_gets_an_alias(story, writer, checker, editor, client):
    published(story, checker, editor)
    offer, page = f'class="button" href="/published/{story.public_id}/withdraw/"', f"/stories/{story.pk}/sign-off/"
    client.force_login(editor)
    assert offer not in client.get(page).text
    source_details.set_alias(writer, story.sources.get(url=REPORT_URL), "An insider")
    assert offer in client.get(page).text
    assert "Whether to withdraw" in client.get("/").text

    path = f"/published/{story.public_id}/withdraw/"
    opened = form_of(client.get(path))
    published(story, checker, editor, note="A source is no longer named.")
    stale = client.post(path, opened | {"reason": "It names them."})
    assert (stale.status_code, "It names them." in stale.text) == (409, True)
    client.post(path, form_of(stale) | {"versions": opened["versions"], "reason": "It names them."})
    assert [bool(each.withdrawn_at) for each in Publication.objects.all()] == [True, False]
    assert (offer in client.get(page).text, standing_of(story)) == (False, "published")


def test_withdrawal_is_offered_when_a_contact_with_no_source_gets_an_alias(story, checker, editor, client):
    published(story, checker, editor)
    contact = contacts.add_contact(checker, story, "Ana Ruiz")
    contacts.change_contact(checker, contact, alias="An insider")
    client.force_login(editor)
    assert f"/published/{story.public_id}/withdraw/" in client.get(contact.get_absolute_url()).text

    second = corrected(story, checker, editor, "A name is left out.")
    assert [each.number for each in published_before_an_alias([story])] == [second.number - 1]


@pytest.mark.parametrize("by_page", [True, False])
def test_any_editor_withdraws_a_deleted_storys_report(story, checker, editor, outsider, api, client, by_page):
    first, second = published(story, checker, editor), corrected(story, checker, editor, "We looked again.")
    path = f"/published/{story.public_id}/withdraw/"
    client.force_login(outsider)
    assert path not in client.get("/published/").text
    stories.delete_story(editor, story)
    assert client.get("/published/").text.count(path) == 1
    if by_page:
        client.post(path, form_of(client.get(path)) | {"reason": "The story is gone."})
    else:
        api(f"/publications/{story.public_id}/withdraw", reason="The story is gone.")
    assert statuses(first.get_absolute_url(), second.get_absolute_url()) == [{410}, {410}]
    assert (path in client.get("/published/").text, "The story is gone." in Event.objects.first().description) == (
        False,
        True,
    )
