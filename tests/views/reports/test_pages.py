import json
import re
from datetime import date, timedelta

import pytest
from bs4 import BeautifulSoup
from django.utils import timezone

from tests.desk import DRAFT, REPORT_URL, finish_work
from tests.reports import published, resolve_all, signed_off
from verification.models import Publication, Story
from verification.services import claim_decisions, intake, publications
from verification.services.drafts import draft_from_text

HOSTILE = '</script><img src=x onerror="alert(1)"> {{ 7|add:7 }}'


def soup(response):
    return BeautifulSoup(response.getvalue(), "lxml")


def words(element):
    return " ".join(element.get_text(" ").split())


def test_from_sign_off_through_the_preview_to_the_public_page(story, checker, editor, client):
    client.force_login(editor)
    path = f"/stories/{story.pk}/sign-off/"
    links = [link["href"] for link in soup(client.get(path)).select(".acts .obstacles a")]
    assert links == [claim.get_absolute_url() for claim in story.claims.all()]

    resolve_all(checker, story)
    seen = soup(client.get(path)).select_one("[name=fingerprint]")["value"]
    assert client.post(path, {"fingerprint": "stale"}).status_code == 409
    assert client.post(path, {"fingerprint": seen}).status_code == 302
    address = f"/reports/{story.public_id}/"
    assert client.get(address).status_code == 404

    preview = soup(client.get(f"/stories/{story.pk}/reports/1/publish/")).article
    assert client.post(f"/stories/{story.pk}/reports/1/publish/").url == address
    client.logout()
    public = soup(client.get(address)).article
    public.select_one(".downloads").decompose()
    assert re.sub(r"\d\d:\d\d", "", words(public)) == re.sub(r"\d\d:\d\d", "", words(preview))
    assert words(public.select_one(".summary-line")).startswith("1 claim supported, 1 contradicted, 1 unknown.")
    assert "finer than a library" not in words(public)


@pytest.mark.parametrize(
    ("who", "reads", "acts"),
    [(None, 302, 302), ("outsider", 404, 404), ("writer", 200, 403), ("checker", 200, 403)],
)
def test_who_may_read_and_act(story, checker, editor, client, request, who, reads, acts):
    report = signed_off(story, checker, editor)
    if who:
        client.force_login(request.getfixturevalue(who))
    base = f"/stories/{story.pk}/"
    for path in ("sign-off/", "reports/1/", "reports/1/publish/", "reports/1/report.zip", "reports/1/report.json"):
        response = client.get(base + path)
        response.getvalue()
        assert (path, response.status_code) == (path, reads)
    for path in ("sign-off/", "sign-off/send-back/", "sign-off/rating/", "reports/1/publish/"):
        assert (path, client.post(base + path, {"comment": "No."}).status_code) == (path, acts)
    report.refresh_from_db()
    assert (report.voided_at, Publication.objects.count()) == (None, 0)


def test_addresses_that_lead_nowhere(story, checker, editor, client):
    published(story, checker, editor)
    client.force_login(editor)
    for base in (f"/reports/{story.public_id}/", f"/stories/{story.pk}/reports/"):
        for path in ("2/", "0/", f"{10**30}/", "1/report.exe"):
            assert client.get(base + path).status_code == 404


def test_a_refusal_keeps_what_was_typed(story, checker, editor, client):
    client.force_login(editor)
    response = client.post(f"/stories/{story.pk}/sign-off/send-back/", {"comment": "x" * 5001})
    assert (response.status_code, words(soup(response).textarea)) == (400, "x" * 5001)
    published(story, checker, editor)
    claim_decisions.resolve(checker, story.claims.first(), "kept", reason="Looked again.")
    signed_off(story, checker, editor)
    Story.objects.update(embargo_until=timezone.now() + timedelta(days=1))
    response = client.post(f"/stories/{story.pk}/reports/2/publish/", {"note": "We looked again."})
    assert (response.status_code, words(soup(response).textarea)) == (409, "We looked again.")
    assert "under embargo" in response.text


def test_a_correction_takes_the_address_and_the_old_version_stays(story, checker, editor, client):
    published(story, checker, editor)
    intake.add_version(checker, story, draft_from_text(DRAFT.replace("$7", "$4")))
    finish_work()
    signed_off(story, checker, editor)
    client.force_login(editor)
    path, address = f"/stories/{story.pk}/reports/2/publish/", f"/reports/{story.public_id}/"
    assert "It was $4m." in words(soup(client.post(path, {"note": "It was $4m.", "preview": ""})).article)
    assert Publication.objects.count() == 1
    client.post(path, {"note": "It was $4m."})
    client.logout()
    current, old = words(soup(client.get(address))), words(soup(client.get(f"{address}1/")))
    assert ("It was $4m." in current, "$7 million" in current) == (True, False)
    assert ("which was corrected on" in old, "$7 million" in old) == (True, True)


def test_a_published_report_outlives_its_story(story, checker, editor, client):
    address = published(story, checker, editor).get_absolute_url()
    before = soup(client.get(address)).article, client.get(f"{address}report.json").getvalue()
    story.delete()
    assert (soup(client.get(address)).article, client.get(f"{address}report.json").getvalue()) == before
    assert client.get(f"{address}report.pdf").getvalue().startswith(b"%PDF")


def test_the_served_key_is_the_one_that_signs(story, checker, editor, client):
    signed = json.loads(published(story, checker, editor).signed_json)
    assert client.get("/reports/key.txt").text == signed["signature"]["public_key"] + "\n"


def test_peoples_words_stay_words_and_the_html_file_stands_alone(story, checker, editor, client):
    Story.objects.update(title=HOSTILE)
    claim_decisions.override_stance(checker, story.claims.first(), story.sources.get(url=REPORT_URL), "refute", HOSTILE)
    address = published(story, checker, editor).get_absolute_url()
    page, file = soup(client.get(address)), soup(client.get(f"{address}report.html"))
    for each in (page, file):
        assert (each.h1.text, each.select("img")) == (HOSTILE, [])
        assert f"A checker's reading (the desk's was “Backs it”) Checker Example, {timezone.now():%-d %b %Y}" in words(
            each
        )
        assert each.select("[type='application/ld+json']") == []
    assert file.select("script, link, [src]") == []
    assert ".sheet" in file.select("style")[1].text


def test_a_rated_statement_carries_claim_review_markup(web, checker, editor, client, settings):
    settings.FACTCHECK_RATINGS = ("Fair", "Far-fetched")
    story = intake.start_statement(
        checker, HOSTILE, speaker="Ann Lee", said_on=date(2025, 3, 1), said_where="https://tv.example/debate"
    )
    finish_work()
    story.members.add(editor)
    client.force_login(editor)
    client.post(f"/stories/{story.pk}/sign-off/rating/", {"rating": "Far-fetched", "conclusion": "No record of it."})
    first = published(story, checker, editor)
    page = soup(client.get(f"/reports/{story.public_id}/"))
    markup = json.loads(page.select_one("[type='application/ld+json']").text)
    assert (markup["@type"], markup["claimReviewed"]) == ("ClaimReview", HOSTILE)
    assert markup["url"] == f"http://testserver/reports/{story.public_id}/"
    assert (markup["reviewRating"]["alternateName"], markup["author"]["name"]) == ("Far-fetched", "Factcheck")
    assert markup["itemReviewed"] == {
        "@type": "Claim",
        "author": {"@type": "Person", "name": "Ann Lee"},
        "datePublished": "2025-03-01",
        "appearance": {"@type": "CreativeWork", "url": "https://tv.example/debate"},
    }
    publications.rate(editor, story, "Fair", "A record has turned up.")
    published(story, checker, editor, note="We changed the rating.")
    assert "ClaimReview" not in client.get(first.get_absolute_url()).text
