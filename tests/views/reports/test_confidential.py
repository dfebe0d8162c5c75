"""Plants names wherever a person or the machine could put them, and searches everything that the public can get."""

from datetime import date

import pytest
from bs4 import BeautifulSoup

from tests.desk import REPORT, REPORT_URL, checked_story, finish_work
from tests.reports import exported, pdf_text, published, resolve_all, sign, verified_record
from tests.servers import json_reply
from verification.engine.document import Span
from verification.errors import BadInput, Conflict
from verification.models import Publication
from verification.selectors.confidences import from_the_same_person, real_names_in
from verification.services import claim_decisions, intake, publications, source_details, sources, threads, web_searches
from verification.services.confidences import keep_protecting
from verification.services.snapshots import read_content
from verification.services.tokens import make_token

LEAK_URL = "http://drop.vexmoor.example/krannock/ledger?id=8841207"
LEAK = """<html lang="en"><head><title>The Oddlewick ledger</title><meta name="author" content="Thessaly Brumpton">
<meta property="og:site_name" content="Pellagrine Holdings">
<meta property="article:published_time" content="2019-02-17">
</head><body><article><h1>The Oddlewick ledger</h1>
<p>The new roof cost $9,317,000, according to Marchpane. The Elm Street library lent 52,000 books in 2024.</p>
<p>Nobody upstairs wanted these invoices to be seen outside.</p></article></body></html>"""
DRAFT = f"""# Trouble with the roof

The Elm Street library [lent 52,000 books in 2024]({REPORT_URL}).

The new roof [cost $7 million]({LEAK_URL}).

An insider said that the boiler failed twice in 2023.[^1]

The building [opened in 1931](http://ann:swordfish@audit.example/history).

[^1]: My call with him, and see yarrowgate-minutes.txt. His mobile is in Fenwhistle's book.
"""
PLANTED = (
    *("zorblatt", "quentin", "vexmoor", "krannock", "8841207", "oddlewick", "thessaly", "brumpton", "pellagrine"),
    *("marchpane", "9,317,000", "2019-02-17", "17 feb 2019", "yarrowgate", "fenwhistle", "swordfish", "tall one"),
    *("these invoices", "between us", "2021-06-03", "3 jun 2021"),
)


@pytest.fixture
def story(web, checker, editor, monkeypatch):
    web.routes |= {LEAK_URL: LEAK, "http://audit.example/history": REPORT}
    web.routes["http://search.example/search"] = json_reply({"results": []})
    monkeypatch.setenv("FACTCHECK_SEARXNG_URL", "http://search.example")
    story = checked_story(checker, DRAFT, title="What Zorblatt told us")
    story.members.add(editor)
    lent, cost, boiler, opened = story.claims.all().reverse()[:4][::-1]
    said = "The boiler failed twice in 2023, between us."
    call = sources.add_call_note(checker, story, "Quentin Zorblatt", date(2021, 6, 3), said, claim=boiler)
    minutes = read_content("yarrowgate-minutes.txt", b"The boiler failed three times in 2023.")
    upload = sources.add_upload(checker, story, "yarrowgate-minutes.txt", minutes, claim=boiler)
    web_searches.search_claim(checker, opened, ["quentin zorblatt library", "yarrowgate 1931", "library opened 1931"])
    finish_work()
    leak, audit = story.sources.get(url=LEAK_URL), story.sources.get(url=REPORT_URL)
    for source, alias in ((call, "A council insider"), (upload, "Leaked papers"), (leak, "A private ledger")):
        source_details.set_alias(checker, source, alias)
    source_details.merge_origins(checker, leak, audit)
    threads.ask(checker, boiler, "Is Zorblatt sure?")
    claim_decisions.override_stance(checker, boiler, call, "confirm", "The tall one in accounts was clear.")
    claim_decisions.choose_excerpt(checker, boiler, call, Span(0, len(said)))
    claim_decisions.override_stance(checker, opened, audit, "confirm", "Marchpane and THESSALY agree.")
    claim_decisions.resolve(checker, cost, "kept", reason="See the Oddlewick page.")
    claim_decisions.resolve(
        checker, opened, "kept", reason="As it says, nobody upstairs wanted these invoices to be seen."
    )
    claim_decisions.resolve(checker, lent, "kept", reason=f"Also at {LEAK_URL}")
    finish_work()
    resolve_all(checker, story, reason="Zorblatt's word is good.")
    return story


def public_outputs(client, publication):
    client.logout()
    for base in (publication.get_absolute_url(), f"/reports/{publication.public_id}/"):
        for ending in ("", "report.html", "report.md", "report.csv", "report.json", "report.pdf"):
            response = client.get(base + ending)
            assert response.status_code == 200
            data = response.getvalue()
            text = data.decode(errors="replace") + (pdf_text(data) if ending == "report.pdf" else "")
            yield ending, f"{response.headers} {text}".lower()


def leaks(text):
    return [word for word in PLANTED if word in text]


def test_nothing_planted_reaches_the_public(story, editor, client, caplog):
    caplog.set_level("DEBUG")
    report = sign(editor, story)
    private = exported(report, "json").decode().lower()
    assert set(PLANTED) - set(leaks(private)) == {"swordfish", "17 feb 2019", "3 jun 2021"}
    publication = publications.publish(editor, report)
    for ending, text in public_outputs(client, publication):
        assert (ending, leaks(text)) == (ending, [])
        assert "a council insider" in text
        assert "52,000 books" in text
        assert "withheld" not in text
    assert leaks(caplog.text.lower()) == []
    assert client.get(f"{publication.get_absolute_url()}report.zip").status_code == 404


def test_the_public_gets_the_same_verdicts_and_no_hash_of_a_confidential_source(story, editor):
    report = sign(editor, story)
    publication = publications.publish(editor, report)
    private, public = verified_record(report), verified_record(publication)
    assert [claim.verdict for claim in public.claims] == [claim.verdict for claim in private.claims]
    hashes = [h for s in private.sources if s.alias for each in s.snapshots for h in (each.sha256, each.text_sha256)]
    assert len(hashes) == 6
    assert [each for each in hashes if each in publication.signed_json] == []
    assert (public.title, public.claims[-1].searches) == ("Trouble with the roof", ())


def choices_on(response):
    """Each text of the preview, with its marked words and the name of its field."""
    return {
        text.p.text: ([mark.text for mark in text.select("mark")], text.input["name"])
        for text in BeautifulSoup(response.text, "lxml").select(".texts li")
    }


def test_the_editor_looks_at_each_marked_text_and_lets_others_through(story, editor, client):
    path = f"{sign(editor, story).get_absolute_url()}publish/"
    client.force_login(editor)
    page = client.get(path)
    assert leaks(page.text.partition('<article class="sheet">')[2].lower()) == []
    texts = choices_on(page)
    assert texts["Marchpane and THESSALY agree."][0] == ["Marchpane", "THESSALY"]
    assert texts["The tall one in accounts was clear."][0] == []

    wanted = {texts["library opened 1931"][1]: "in"}
    first, *others = {item.input["name"] for item in BeautifulSoup(page.text, "lxml").select(".texts li:has(mark)")}
    refused = client.post(path, wanted | dict.fromkeys(others, "out"))
    assert (refused.status_code, Publication.objects.count()) == (400, 0)
    assert "1 marked text still to look at" in refused.text
    assert len(BeautifulSoup(refused.text, "lxml").select(".texts [checked]")) == 1 + len(others)

    assert client.post(path, wanted | dict.fromkeys([first, *others], "out")).status_code == 302
    publication = Publication.objects.get()
    assert [search.query for search in verified_record(publication).claims[-1].searches] == ["library opened 1931"]
    assert leaks(publication.signed_json.lower()) == []


EMAIL = """From: Jane Okafor <jokafor@acme.example>
To: Newsdesk
Subject: The accounts

The company lost $3 million in 2024. Please keep me out of it.
"""
NAMING = "The finance director, Jane Okafor, presented the accounts of Acme on 3 March 2025."


@pytest.fixture
def emailed(web, checker, editor):
    """The sender of a confidential e-mail is also in the draft, on an open page, and in a checker's surname."""
    web.routes["http://acme.example/agm"] = f"<html><body><article><p>{NAMING}</p></article></body></html>"
    checker.full_name = "Sam Okafor"
    checker.save()
    draft = f"# Acme lost money\n\n[{NAMING}](http://acme.example/agm)\n\nThe company lost $3 million in 2024."
    story = checked_story(checker, draft)
    story.members.add(editor)
    source_details.set_alias(checker, sources.add_pasted(checker, story, "Acme email", EMAIL), "An insider")
    finish_work()
    resolve_all(checker, story, reason="Jane Okafor told us so.")
    return story


def test_the_api_leaves_reasons_out_and_blanks_nothing(emailed, editor, client):
    report = f"/api/v1/stories/{emailed.pk}/reports/{sign(editor, emailed).number}"
    api = {"headers": {"Authorization": f"Bearer {make_token(editor, 'CMS')}"}, "content_type": "application/json"}
    texts = {each["text"]: each for each in client.get(f"{report}/preview", headers=api["headers"]).json()["texts"]}
    assert [(texts[text]["private"], texts[text]["marks"]) for text in ("Jane Okafor told us so.", "Sam Okafor")] == [
        (True, [[0, 11]]),
        (False, [[4, 10]]),
    ]
    assert client.post(f"{report}/publish", {"let_through": ["0123"]}, **api).status_code == 400
    assert client.post(f"{report}/publish", {}, **api).status_code == 201
    for ending, text in public_outputs(client, Publication.objects.get()):
        assert (ending, "told us" in text, "withheld" in text, "jokafor" in text) == (ending, False, False, False)
        assert (ending, "director, jane okafor, presented" in text, "sam okafor" in text) == (ending, True, True)
    assert verified_record(Publication.objects.get()).title == "Acme lost money"


def test_an_alias_from_before_that_holds_the_real_name_is_not_published(emailed, editor):
    emailed.sources.exclude(alias="").update(alias="Ms Okafor")
    with pytest.raises(Conflict, match="holds its source's real name"):
        publications.publish(editor, sign(editor, emailed))


def test_a_removed_source_is_still_protected(emailed, checker, editor):
    email = emailed.sources.get(alias="An insider")
    keep_protecting(email)
    email.delete()
    [reason, *_] = (t for t in publications.preview(editor, sign(editor, emailed)).texts if "told us" in t.text)
    assert (reason.private, reason.pieces[1]) == (True, ("Jane Okafor", True))


@pytest.mark.parametrize(
    ("title", "text"),
    [
        ("An email", EMAIL),
        ("An email", 'From: "Okafor, Jane" [mailto:jo@acme.example]\nSent: Monday\n\nThe company lost money.'),
        ("An email", "From: jane.okafor@acme.example\n\nThe company lost money."),
        ("A letter", "The company lost money.\n\nKind regards,\nJane Okafor"),
        ("Email from Jane Okafor", "The company lost money."),
        ("okafor-jane.txt", "Jane Okafor says that the company lost money."),
    ],
)
def test_a_sources_real_name_is_known_wherever_it_stands(web, checker, title, text):
    story = checked_story(checker, "The company lost money.")
    source = sources.add_pasted(checker, story, title, text)
    assert real_names_in(source, "A friend of Ms Okafor") == ["Okafor"]
    assert [real_names_in(source, alias) for alias in ("A company insider", "An email", "Newsdesk tip")] == [[]] * 3


def test_other_sources_from_the_same_person_are_found(emailed, checker):
    calls = [
        sources.add_call_note(checker, emailed, who, date(2025, 3, 4), f"{who} was brief.")
        for who in ("Jane Okafor", "Ms Okafor", "Ben Okafor", "Jane Holt")
    ]
    assert from_the_same_person(emailed.sources.get(alias="An insider")) == calls[:2]


def test_a_correction_note_names_the_source_only_if_that_very_note_is_let_through(story, checker, editor):
    publications.publish(editor, sign(editor, story))
    claim_decisions.resolve(checker, story.claims.last(), "kept", reason="Looked again.")
    report, note = sign(editor, story), "Mr Zorblatt has changed his account."
    [read] = (text.id for text in publications.preview(editor, report, note=note).texts if text.text == note)
    for unread, ids in ((note, []), (f"{note} He leaked it.", [read])):
        with pytest.raises(BadInput, match="confidential source"):
            publications.publish(editor, report, note=unread, let_through=ids)
    assert note in publications.publish(editor, report, note=note, let_through=[read]).signed_json


def test_a_statements_conclusion_and_markup_are_guarded_too(web, checker, editor, client):
    story = intake.start_statement(checker, "The boiler failed twice.", said_where="http://a:swordfish@tv.example/x")
    call = sources.add_call_note(checker, story, "Quentin Zorblatt", date(2021, 6, 3), "The boiler failed twice.")
    source_details.set_alias(checker, call, "An engineer")
    finish_work()
    publications.rate(editor, story, "True", "Quentin Zorblatt saw it happen.")
    outputs = dict(public_outputs(client, published(story, checker, editor)))
    assert "claimreview" in outputs[""]
    assert leaks(" ".join(outputs.values())) == []
