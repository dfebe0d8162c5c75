"""The pages as a browser without scripts would use them, and the same work through REST."""

import pytest
from bs4 import BeautifulSoup
from django.test import Client
from django.urls import reverse

from tests.contacts import DRAFT, claim_with, entry_for, put_to, revise, standings
from tests.desk import checked_story, finish_work
from verification.services import claim_decisions, claims, contacts, legal_reads, private_notes, right_of_reply, sources
from verification.services.tokens import make_token

RUIZ, THWAITE = "Ana Ruiz", "Gerald Thwaite"


def visiting(user):
    client = Client()
    client.force_login(user)
    return client


def page(client, address):
    return BeautifulSoup(client.get(address).text, "lxml")


def fields_of(soup, action):
    """What the form with that button would send, untouched."""
    form = soup.select_one(f'button[value^="{action}"]').find_parent("form")
    fields = {"action": [form.select_one("button[name=action]")["value"]]}
    for field in form.select("input:not([type=radio], [type=checkbox]), input[checked], textarea, select"):
        value = field.option["value"] if field.name == "select" else field.get("value", field.text.strip())
        fields.setdefault(field["name"], []).append(value)
    return fields


def words_of(element):
    return " ".join(element.text.split())


@pytest.fixture
def rest(checker):
    return Client(headers={"Authorization": f"Bearer {make_token(checker, 'test')}"})


def test_the_call_sheet_in_rest_names_each_in_full_with_their_claims(accusing, rest):
    people = rest.get(f"/api/v1/stories/{accusing.pk}/call-sheet").json()["people"]

    ids = list(accusing.claims.values_list("pk", flat=True))
    assert [(each["name"], each["claim_ids"], each["needs_reply"], each["roles"]) for each in people] == [
        (RUIZ, ids[:3], False, ["quoted", "described"]),
        ("Dunmore Library", ids[:1], False, ["described"]),
        (THWAITE, ids[3:], True, ["described", "accused"]),
    ]


def test_a_program_records_a_reply_and_cannot_overwrite_a_newer_one(accusing, rest):
    def send(method, path, **body):
        return getattr(rest, method)(f"/api/v1/stories/{accusing.pk}/{path}", body, content_type="application/json")

    claim, key = claim_with(accusing, "stole"), entry_for(accusing, THWAITE).contact.key
    times = {"put_at": "2025-03-03T09:00Z", "deadline": "2025-03-04T09:00Z"}
    made = send("post", "replies", contact_key=key, claim_ids=[claim.pk], put="Did you?", **times).json()
    assert send("get", "right-of-reply").json()["flags"][0]["standing"] == "waiting"

    record = f"replies/{made['id']}"
    assert send("patch", record, outcome="answered", answer="No.", edition=made["edition"]).status_code == 200
    assert send("patch", record, outcome="no_answer", answer="", edition=made["edition"]).status_code == 409
    assert send("get", "right-of-reply").json()["replies"][0]["answer"] == "No."
    assert send("get", f"call-sheet/{key}").json()["needs_reply"] is False


def test_the_points_paraphrase_a_quotation_or_leave_it_out(accusing, checker, rest):
    key = entry_for(accusing, RUIZ).contact.key
    address = f"/api/v1/stories/{accusing.pk}/call-sheet/{key}/points"
    assert "3. Ruiz said, in effect, that they lost 300 books in the flood." in rest.get(address).json()["text"]
    assert len(rest.get(address, {"quotations": "left_out"}).json()["points"]) == 2

    sheet = reverse("points_to_send", args=[accusing.pk, key])
    assert "they lost 300" in page(visiting(checker), sheet).textarea.text
    assert "300" not in page(visiting(checker), f"{sheet}?quotations=left_out").main.text


def test_a_call_typed_while_the_draft_changed_comes_back_whole(accusing, checker):
    client, address = visiting(checker), entry_for(accusing, RUIZ).contact.get_absolute_url()
    lent, flood = claim_with(accusing, "lent").pk, claim_with(accusing, "flood").pk
    typed = {f"tick-{lent}": "confirmed", f"tick-{flood}": "corrected", f"said-{flood}": "It was 30 books."}
    fields = fields_of(page(client, address), "call") | typed
    revise(
        accusing, checker, DRAFT.replace("52,000", "25,000").replace('"We lost 300 books in the flood," Ruiz said.', "")
    )

    refused = BeautifulSoup(client.post(address, fields).text, "lxml")

    assert "list of points changed" in refused.select_one(".notice.error").text
    assert fields_of(refused, "call")[f"said-{flood}"] == ["It was 30 books."]
    assert not accusing.sources.exists()


def test_words_without_a_tick_are_not_dropped(accusing, checker):
    client, address = visiting(checker), entry_for(accusing, RUIZ).contact.get_absolute_url()
    lent, flood = claim_with(accusing, "lent").pk, claim_with(accusing, "flood").pk
    fields = fields_of(page(client, address), "call") | {f"tick-{lent}": "confirmed", f"said-{flood}": "About that."}
    assert "Tick this point too" in client.post(address, fields).text
    assert client.post(address, fields | {f"tick-{flood}": "confirmed"}).status_code == 302
    assert "About that." in accusing.sources.get().snapshot.document.text


def test_an_earlier_page_lifts_no_confidence_and_replaces_no_details(accusing, checker, editor):
    client, contact = visiting(editor), entry_for(accusing, RUIZ).contact
    fields = fields_of(page(client, contact.get_absolute_url()), "details")
    contacts.change_contact(checker, contact, alias="An employee")

    client.post(contact.get_absolute_url(), fields | {"details": "555 0100"})
    refused = client.post(contact.get_absolute_url(), fields | {"details": "555 0199"})

    assert "It is now “555 0100”" in refused.text
    assert accusing.contacts.values_list("alias", "details").get() == ("An employee", "555 0100")


def test_the_points_page_takes_a_claim_off_and_rewords_another(accusing, checker):
    client, key = visiting(checker), entry_for(accusing, RUIZ).contact.key
    address, lent = reverse("points", args=[accusing.pk, key]), claim_with(accusing, "lent").pk
    client.post(address, fields_of(page(client, address), "points") | {"claims": [lent], f"wording {lent}": "Loans?"})
    entry = entry_for(accusing, RUIZ)
    assert ([claim.pk for claim in entry.claims], entry.wordings) == ([lent], {lent: "Loans?"})


def test_own_words_for_a_claim_that_changed_or_went_are_not_saved_and_come_back(accusing, checker):
    client, address = visiting(checker), reverse("points", args=[accusing.pk, entry_for(accusing, RUIZ).contact.key])
    lent, flood = (f"wording {claim_with(accusing, words).pk}" for words in ("lent", "flood"))
    fields = fields_of(page(client, address), "points") | {lent: "Did you lend 52,000?"}
    cut = DRAFT.replace('"We lost 300 books in the flood," Ruiz said.', "")
    revise(accusing, checker, cut.replace("52,000", "25,000"))

    assert "Was there a flood?" in client.post(address, fields | {flood: "Was there a flood?"}).text
    refused = BeautifulSoup(client.post(address, fields).text, "lxml")

    assert (fields_of(refused, "points")[lent], entry_for(accusing, RUIZ).wordings) == (["Did you lend 52,000?"], {})
    assert client.post(address, fields_of(refused, "points") | {lent: "Did you lend 25,000?"}).status_code == 302


def test_a_call_typed_while_its_contact_was_merged_can_still_be_saved(accusing, checker):
    client, contact = visiting(checker), entry_for(accusing, RUIZ).contact
    fields = fields_of(page(client, contact.get_absolute_url()), "call")
    contacts.merge_contacts(checker, contacts.add_contact(checker, accusing, "Ana Ruiz Vega"), contact)

    client.post(contact.get_absolute_url(), fields | {f"tick-{claim_with(accusing, 'lent').pk}": "confirmed"})

    assert accusing.sources.get().name.startswith("Call with Ana Ruiz Vega")


def test_a_waiver_typed_before_the_claim_changed_is_refused(accusing, checker, editor):
    client, address = visiting(editor), reverse("right_of_reply", args=[accusing.pk])
    fields = fields_of(page(client, address), "waive") | {"reason": "He was convicted of it."}
    revise(accusing, checker, DRAFT.replace("$40,000", "$400,000"))

    refused = BeautifulSoup(client.post(address, fields).text, "lxml")
    assert standings(accusing) == ["to_put"]

    client.post(address, fields_of(refused, "waive"))
    assert standings(accusing) == ["waived"]
    assert "He was convicted of it." in page(client, reverse("sign_off", args=[accusing.pk])).main.text


def test_a_private_note_is_its_authors_alone(accusing, checker, editor, rest):
    claim = claim_with(accusing, "lent")
    note = private_notes.add_note(editor, claim, "Ring after five.")
    notes = f"/api/v1/stories/{accusing.pk}/claims/{claim.pk}/notes"

    assert "after five" in visiting(editor).get(claim.get_absolute_url()).text
    assert "after five" not in visiting(checker).get(claim.get_absolute_url()).text
    assert (rest.get(notes).json(), rest.delete(f"{notes}/{note.pk}").status_code) == ([], 404)


def test_a_legal_reader_gets_the_flagged_claims_and_nothing_else(accusing, checker, editor, outsider):
    claim = claim_with(accusing, "stole")
    sources.add_pasted(checker, accusing, "The audit", claim.text, claim=claim)
    leak = sources.add_pasted(checker, accusing, "From Ana Ruiz", "I saw him take the cashbox.", claim=claim)
    contacts.change_contact(checker, entry_for(accusing, RUIZ).contact, alias="An employee", details="555 0100")
    contacts.change_contact(checker, contacts.add_contact(checker, accusing, "Mira Voss"), alias="A clerk")
    right_of_reply.add_flag(checker, claim, "Mira Voss", "accusation")
    put_to(accusing, checker, "Mira Voss", outcome="answered", answer="I had the key.")
    accusation = claim.text
    claims.edit(checker, claim, f"Voss saw that {accusation}")
    finish_work()
    claim_decisions.override_stance(checker, claim, leak, "confirm", "Ruiz saw it.")
    put_to(accusing, checker, THWAITE, outcome="answered", answer="It was a loan.")
    right_of_reply.waive(editor, claim, "Ruiz is sure of it.")
    client, address = visiting(outsider), reverse("legal_read", args=[accusing.pk])
    assert client.get(address).status_code == 404

    legal_reads.ask_for_read(editor, accusing, outsider)
    shown = page(client, address)
    token = {"Authorization": f"Bearer {make_token(outsider, 'test')}"}
    in_rest = Client(headers=token).get(f"/api/v1/stories/{accusing.pk}/legal-read").text

    for text in (shown.select_one("ol").text, in_rest):
        assert all(words in text for words in (accusation, "The audit", "An employee", "A clerk", "It was a loan."))
        assert [each for each in ("Ruiz", "cashbox", "555 0100", "52,000", "Voss", "had the key") if each in text] == []
    assert client.get(accusing.get_absolute_url()).status_code == 404
    assert client.post(address, fields_of(shown, "finish") | {"outcome": "cleared"}).status_code == 302
    assert client.get(address).status_code == 404


def test_names_stand_beside_the_sources_and_a_tick_goes_when_one_changes(web, checker, rest):
    draft = "Mayor Stephen Reid, 54, opened the bridge in Dunmore in 2021. Reed thanked Norcross Chemical."
    story = checked_story(checker, draft.replace("Reed", "Mayor Stephen Reed"))
    source = sources.add_pasted(checker, story, "Minutes", "Deputy Mayor Steven Reid, 45, spoke in Dunmore on Monday.")
    client, address = visiting(checker), reverse("names", args=[story.pk])

    person, body, place = rest.get(f"/api/v1/stories/{story.pk}/names").json()["names"]

    assert [(each["name"], each["kind"]) for each in (person, body, place)] == [
        ("Stephen Reid", "person"),
        ("Norcross Chemical", "body"),
        ("Dunmore", "place"),
    ]
    spellings = {"Stephen Reid": 1, "Stephen Reed": 1}
    assert person["draft"] == {"spellings": spellings, "titles": {"Mayor": 2}, "ages": {"54": 1}}
    assert person["source_spellings"] == [{"text": "Steven Reid", "source_ids": [source.pk], "differs": True}]
    assert [(each["text"], each["differs"]) for each in person["source_titles"] + person["source_ages"]] == [
        ("Deputy Mayor", False),
        ("45", True),
    ]
    assert (person["is_inconsistent"], body["source_spellings"]) == (True, [])
    assert [words_of(mark) for mark in page(client, address).select("mark")] == ["Steven Reid", "Age: 45"]

    ticks = fields_of(page(client, address), "tick") | {"ticked": [person["mark"], place["mark"]]}
    client.post(address, ticks)
    assert words_of(page(client, address).h2) == "2 of 3 names ticked off"
    revise(story, checker, draft.replace("54", "45"))
    assert words_of(page(client, address).h2).startswith("1 of ")
    assert "gives one of those names differently" in client.post(address, ticks).text
