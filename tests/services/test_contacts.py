from datetime import date
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.exceptions import PermissionDenied

from tests.contacts import ACCUSATION, DRAFT, claim_with, entry_for, revise, standings
from tests.desk import checked_story, finish_work
from tests.reports import exported, published, resolve_all
from verification.engine.parties.points import Quotations
from verification.errors import BadInput, Conflict
from verification.selectors.call_sheet import Tick, call_sheet
from verification.selectors.evidence import result_of
from verification.services import (
    calls,
    claim_decisions,
    claims,
    contacts,
    intake,
    private_notes,
    right_of_reply,
    sources,
)
from verification.services.calls import Answer

RUIZ, THWAITE = "Ana Ruiz", "Gerald Thwaite"


def listed(story):
    return {entry.contact.name: len(entry.claims) for entry in call_sheet(story) if entry.is_listed}


def ring(story, user, name, *ticks, quotations=Quotations.PARAPHRASED):
    entry = entry_for(story, name)
    points = zip(entry.questions(quotations), ticks, strict=False)
    answers = [Answer(point.claim, point.text, Tick(tick[0]), *tick[1:]) for point, tick in points]
    attempt = calls.record_call(user, entry.contact, "phone", answers)
    finish_work()
    attempt.call_note.refresh_from_db()
    return attempt.call_note


def test_the_list_is_read_from_the_draft_and_stores_nothing(accusing):
    assert listed(accusing) == {RUIZ: 3, "Dunmore Library": 1, THWAITE: 2}
    assert not accusing.contacts.exists()


def test_corrections_to_the_list_outlast_a_new_version(accusing, checker):
    contacts.change_contact(checker, entry_for(accusing, "Dunmore Library").contact, is_removed=True)
    ruiz = contacts.change_contact(checker, entry_for(accusing, RUIZ).contact, name="Ana Ruiz Vega", details="555 0100")
    lent = claim_with(accusing, "lent")
    contacts.set_points(checker, ruiz, claims=[lent, claim_with(accusing, "treasurer")], wordings={lent.pk: "Loans?"})

    revise(accusing, checker, f"The roof leaked in 2020.\n\n{DRAFT}")

    entry = entry_for(accusing, "Ana Ruiz Vega")
    assert listed(accusing) == {"Ana Ruiz Vega": 2, THWAITE: 2}
    assert (entry.contact.details, entry.questions(Quotations.LEFT_OUT)[0].text) == ("555 0100", "Loans?")

    revise(accusing, checker, DRAFT.replace("52,000", "25,000"))
    assert "25,000" in entry_for(accusing, "Ana Ruiz Vega").questions(Quotations.LEFT_OUT)[0].text


def test_a_surname_is_its_one_bearer_and_joins_no_two(web, checker):
    story = checked_story(checker, "Ana Ruiz hired Ben Ruiz in 2020. Tom Reed left in 2021. Reed sold 40 books.")
    assert [contacts.add_contact(checker, story, name).name for name in ("Reed", "Ruiz")] == ["Tom Reed", "Ruiz"]
    assert {*listed(story)} == {"Ana Ruiz", "Ben Ruiz", "Tom Reed", "Ruiz"}


def test_whoever_is_accused_cannot_be_dropped_while_the_flag_stands(accusing, checker):
    contact = entry_for(accusing, THWAITE).contact
    with pytest.raises(Conflict, match="flagged"):
        contacts.change_contact(checker, contact, is_removed=True)
    with pytest.raises(BadInput, match="flagged"):
        contacts.set_points(checker, contact, claims=[])


def test_a_merge_keeps_all_that_was_noted_of_both(accusing, checker):
    other = contacts.add_contact(checker, accusing, "The librarian", details="555 0100")
    contacts.change_contact(checker, other, alias="An employee")
    calls.log_attempt(checker, other, "email")
    note = sources.add_call_note(checker, accusing, RUIZ, date(2025, 3, 3), "We open at nine.")

    contacts.merge_contacts(checker, entry_for(accusing, RUIZ).contact, other)

    entry = entry_for(accusing, RUIZ)
    note.refresh_from_db()
    assert (entry.contact.details, len(entry.attempts), note.alias) == ("555 0100", 1, "An employee")
    assert "The librarian" not in listed(accusing)


def test_a_call_becomes_a_note_that_its_claims_cite(accusing, checker):
    note = ring(accusing, checker, RUIZ, ["confirmed"], ["corrected", "It was 25,000."], ["declined"])

    text = note.snapshot.document.text
    assert [words in text for words in ("since 2011", "25,000", "52,000", "300")] == [True, True, False, False]
    cited = entry_for(accusing, RUIZ).claims
    assert [claim.attached_sources.get() for claim in cited] == [note] * 3
    assert [claim.verdict for claim in cited] == ["likely_true", "contradicted", "unverified"]
    assert cited[1].overrides.get().excerpt.text == "[Corrected] It was 25,000."
    points = entry_for(accusing, RUIZ).questions(Quotations.PARAPHRASED)
    assert [point.tick for point in points] == ["confirmed", "corrected", "declined"]


def test_a_note_that_confirms_the_whole_draft_is_no_copy_of_it(web, checker):
    years = range(2011, 2019)
    story = checked_story(
        checker, " ".join(f"Ana Ruiz lent {year}0 rare old books to the school in {year}." for year in years)
    )
    ring(story, checker, RUIZ, *[["confirmed"]] * len(years))
    assert {claim.verdict for claim in story.claims.all()} == {"likely_true"}


def test_a_call_is_the_right_of_reply_to_the_flagged_points_in_it(accusing, checker):
    ring(accusing, checker, THWAITE, ["corrected", "It was a loan."])
    assert standings(accusing) == ["recorded"]
    assert accusing.reply_set.get().answer == "Corrected. It was a loan."


def test_a_quotation_that_was_left_out_is_not_confirmed_and_an_accusation_is_never_left_out(web, checker):
    story = checked_story(
        checker, 'Ana Ruiz called the roof "a gift to us" in 2020.\n\n"Gerald Thwaite stole $40,000," Ruiz said.'
    )
    ring(story, checker, RUIZ, ["confirmed"], quotations=Quotations.LEFT_OUT)

    [point] = entry_for(story, RUIZ).questions(Quotations.LEFT_OUT)
    assert (point.text, point.tick) == ("Ana Ruiz called the roof […] in 2020.", "confirmed")
    assert point.claim.verdict == "unverified"
    assert [point.text for point in entry_for(story, THWAITE).questions(Quotations.LEFT_OUT)] == [
        "Ruiz said, in effect, that Gerald Thwaite stole $40,000."
    ]


def test_a_rewording_that_names_a_confidential_contact_is_put_to_nobody(accusing, checker):
    contacts.change_contact(checker, contacts.add_contact(checker, accusing, "Mira Voss"), alias="A clerk")
    claims.edit(checker, claim_with(accusing, "stole"), f"Mira Voss saw that {ACCUSATION}")
    claims.edit(checker, claim_with(accusing, "treasurer"), "Thwaite was the library's treasurer for 9 years.")

    assert [point.text for point in entry_for(accusing, THWAITE).questions(Quotations.PARAPHRASED)] == [
        ACCUSATION,
        "Thwaite was the library's treasurer for 9 years.",
    ]


def test_a_public_report_quotes_no_reply_and_no_contact_details(accusing, checker, editor):
    contacts.add_contact(checker, accusing, RUIZ, details="020 7946 0321, ana@home.example")
    ring(accusing, checker, THWAITE, ["corrected", "It was a loan."])
    ring(accusing, checker, RUIZ, ["confirmed", "Ring me on 7946 0321."], ["confirmed", "A record year."])
    flood = claim_with(accusing, "flood")
    sources.add_pasted(checker, accusing, "Mail from ana@home.example", flood.text, claim=flood)
    finish_work()

    publication = published(accusing, checker, editor)

    texts = ("It was a loan", "7946", "ana@home", "A record year", "Call with Gerald Thwaite")
    assert [text in publication.report.signed_json for text in texts] == [True] * 5
    assert [text in publication.signed_json for text in texts] == [False, False, False, True, True]


def test_a_confidence_covers_what_came_before_and_what_comes_after(accusing, checker, editor):
    earlier = ring(accusing, checker, RUIZ, ["confirmed"])
    anothers = sources.add_call_note(checker, accusing, "Ben Ruiz", date(2025, 3, 3), "We open at ten.")
    contact = entry_for(accusing, RUIZ).contact
    with pytest.raises(BadInput, match="Ruiz"):
        contacts.change_contact(checker, contact, alias="Ms Ruiz")

    contacts.change_contact(checker, contact, alias="An employee")
    later = sources.add_call_note(checker, accusing, "Ms Ruiz", date(2025, 3, 4), "We open at nine.")
    pasted = sources.add_pasted(checker, accusing, "A letter", "From: Ana Ruiz <ana@example.org>\n\nWe shut at six.")

    aliases = dict(accusing.sources.values_list("pk", "alias"))
    assert [aliases[each.pk] for each in (earlier, later, pasted, anothers)] == ["An employee"] * 3 + [""]
    with pytest.raises(PermissionDenied):
        contacts.change_contact(checker, contact, alias="")
    contacts.change_contact(editor, contact, alias="")
    assert accusing.sources.exclude(alias="").count() == 3


def test_contact_details_and_private_notes_are_in_no_report_result_or_history(accusing, checker, editor):
    secrets = ("7946 0321", "ana@home.example", "after five")
    contact = contacts.add_contact(checker, accusing, RUIZ, details="+44 20 7946 0321\nana@home.example")
    calls.log_attempt(checker, contact, "phone", note="Tried 7946 0321.")
    ring(accusing, checker, RUIZ, ["confirmed"])
    private_notes.add_note(checker, claim_with(accusing, "lent"), "Ring after five.")
    right_of_reply.waive(editor, claim_with(accusing, "stole"), "He was convicted of it.")

    publication = published(accusing, checker, editor)

    with ZipFile(BytesIO(exported(publication.report, "zip"))) as archive:
        texts = [archive.read(name).decode(errors="ignore") for name in archive.namelist()]
    texts += [publication.signed_json, repr(result_of(accusing)), *map(str, accusing.events.all())]
    assert ["convicted" in each.signed_json for each in (publication.report, publication)] == [True, False]
    assert [secret for secret in secrets if secret in "".join(texts)] == []


def test_a_reason_that_holds_contact_details_is_not_published(story, checker, editor):
    contacts.add_contact(checker, story, RUIZ, details="+44 20 7946 0321, Ana@home.example")
    first, second, third = story.claims.all()
    reasons = ("Rang 020-7946-0321.", "Wrote to ana@home.example.", "Rang the desk on 020 7946 0999.")
    for claim, reason in zip((first, second, third), reasons, strict=True):
        claim_decisions.resolve(checker, claim, "kept", reason=reason)
    resolve_all(checker, story)

    public = published(story, checker, editor).signed_json

    assert [reason in public for reason in reasons] == [False, False, True]


def test_the_sample_has_a_contact_a_flag_and_a_slip(web, writer):
    story = intake.start_sample(writer)
    finish_work()
    story.refresh_from_db()

    varley = entry_for(story, "Imogen Varley")
    assert (bool(varley.contact.details), len(varley.claims)) == (True, 2)
    assert (entry_for(story, "Dalby Construction").needs_reply, standings(story)) == (True, ["to_put"])
    assert "12.5%" in claim_with(story, "20 percent").conflicts[0]
