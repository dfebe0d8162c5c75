from datetime import timedelta

import pytest
from django.utils import timezone

from tests.contacts import ACCUSATION, DRAFT, claim_with, entry_for, put_to, revise, standings
from tests.desk import checked_story, finish_work
from tests.reports import resolve_all, sign, signed_off
from verification.engine.parties import Ground, Reading
from verification.errors import BadInput, Conflict
from verification.selectors import contacts as directories
from verification.selectors.reports import current_report
from verification.selectors.sign_off import cautions, obstacles, publishing_obstacle
from verification.services import claim_decisions, claims, decision_log, legal_reads, private_notes, right_of_reply

THWAITE = "Gerald Thwaite"


def blocks(editor, story):
    return [obstacle.message for obstacle in obstacles(editor, story)]


def test_sign_off_waits_for_an_answer_or_its_absence(accusing, checker, editor):
    resolve_all(checker, accusing)
    assert blocks(editor, accusing) == ["1 flagged claim without a recorded reply or an editor's waiver."]
    reply = put_to(accusing, checker, THWAITE)
    with pytest.raises(Conflict, match="flagged claim"):
        sign(editor, accusing)

    right_of_reply.change_reply(checker, reply, outcome="no_answer")
    sign(editor, accusing)
    right_of_reply.change_reply(checker, reply, outcome="answered", answer="It was a loan.")

    assert current_report(accusing) is None


@pytest.mark.parametrize(
    ("hours", "details", "field"),
    [
        ((-1, 5), {"outcome": "no_answer"}, "outcome"),
        ((-1, -2), {}, "deadline"),
        ((1, 5), {}, "put_at"),
        ((-1, 5), {"outcome": "answered"}, "answer"),
        ((-1, 5), {"answer": "No."}, "outcome"),
        ((-1, 5), {"put": " "}, "put"),
    ],
)
def test_a_record_that_cannot_be_true_is_refused(accusing, checker, hours, details, field):
    put_at, deadline = (timezone.now() + timedelta(hours=each) for each in hours)
    with pytest.raises(BadInput) as refused:
        put_to(accusing, checker, THWAITE, put_at=put_at, deadline=deadline, **details)
    assert (refused.value.field, standings(accusing)) == (field, ["to_put"])


def test_each_of_those_accused_must_be_asked(web, checker):
    story = checked_story(checker, "Ann Lee and Tom Reed forged 12 receipts in 2023.")
    put_to(story, checker, "Ann Lee", "forged", outcome="declined")
    assert [entry_for(story, name).needs_reply for name in ("Ann Lee", "Tom Reed")] == [False, True]
    assert standings(story) == ["to_put"]


def test_a_waiver_needs_a_reason_and_can_be_withdrawn(accusing, editor):
    claim = claim_with(accusing, "stole")
    with pytest.raises(BadInput):
        right_of_reply.waive(editor, claim, " ")
    right_of_reply.waive(editor, claim, "He was convicted of it.")
    assert standings(accusing) == ["waived"]
    right_of_reply.withdraw_waiver(editor, claim)
    assert standings(accusing) == ["to_put"]


def test_a_checker_lifts_a_flag_and_adds_one(accusing, checker):
    right_of_reply.lift_flag(checker, claim_with(accusing, "stole"), "It is from his memoir.")
    right_of_reply.add_flag(checker, claim_with(accusing, "treasurer"), "Dunmore Trust", Ground.ACCUSATION)
    assert standings(accusing) == ["lifted", "to_put"]
    assert [entry_for(accusing, name).needs_reply for name in (THWAITE, "Dunmore Trust")] == [False, True]


@pytest.mark.parametrize("settle", ["reply", "waiver", "lift"])
def test_what_settled_a_flag_outlasts_a_new_version_but_not_a_new_accusation(accusing, checker, editor, settle):
    if settle == "reply":
        put_to(accusing, checker, THWAITE, outcome="declined")
    else:
        (right_of_reply.waive if settle == "waiver" else right_of_reply.lift_flag)(
            editor, claim_with(accusing, "stole"), "It is old news."
        )
    settled = standings(accusing)

    revise(accusing, checker, "The roof leaked in 2020.\n\n" + DRAFT.replace("$40,000", "$45,000"))
    assert standings(accusing) == settled != ["to_put"]
    assert ("Reworded since it was put to them." in [each.message for each in cautions(accusing)]) == (
        settle == "reply"
    )

    revise(accusing, checker, DRAFT.replace("stole", "embezzled"))
    assert standings(accusing) == ["to_put"]


def test_a_record_stays_with_its_person_when_their_name_is_corrected(accusing, checker):
    put_to(accusing, checker, THWAITE, outcome="declined")
    revise(accusing, checker, DRAFT.replace("Thwaite", "Thwayte"))
    assert standings(accusing) == ["recorded"]


def test_records_follow_a_split_and_come_back_when_it_is_undone(accusing, checker):
    whole = claim_with(accusing, "stole")
    private_notes.add_note(checker, whole, "Ask the bank.")
    parts = claims.split(checker, whole, ["Gerald Thwaite stole $40,000.", "It happened in 2023."])
    assert [part.privatenote_set.get().text for part in parts] == ["Ask the bank."] * 2

    put_to(accusing, checker, THWAITE, outcome="declined")
    decision_log.undo(checker, accusing)

    assert claim_with(accusing, "stole") == whole
    assert standings(accusing) == ["recorded"]


def test_undoing_a_merge_gives_each_claim_its_own_records_back(accusing, checker):
    first, second = claim_with(accusing, "stole"), claim_with(accusing, "treasurer")
    right_of_reply.add_flag(checker, second, "Ana Ruiz", Ground.PRIVATE)
    put_to(accusing, checker, THWAITE, outcome="declined")

    merged = claims.merge(checker, first, second)
    assert (merged.flag_set.count(), merged.reply_set.count(), standings(accusing)) == (1, 1, ["to_put"])

    decision_log.undo(checker, accusing)
    assert [(each.flag_set.count(), each.reply_set.count()) for each in (first, second)] == [(0, 1), (1, 0)]


def test_records_follow_a_sentence_that_a_new_version_divides(web, checker):
    text = "The annex opened in 1931, the roof cost $7 million."
    story = checked_story(checker, text)
    private_notes.add_note(checker, story.claims.get(), "Ask the archive.")
    revise(story, checker, text.replace(", the", ". The"))
    assert [claim.privatenote_set.count() for claim in story.claims.current()] == [1, 1]

    private_notes.add_note(checker, claim_with(story, "roof"), "Ask the builder.")
    revise(story, checker, text)
    assert story.claims.current().get().privatenote_set.count() == 2


def test_a_claim_to_be_cut_needs_no_reply_and_a_dismissed_one_is_pointed_out(accusing, checker):
    claim = claim_with(accusing, "stole")
    claim_decisions.resolve(checker, claim, "discarded")
    assert standings(accusing) == []
    claims.dismiss(checker, claim)
    assert "1 sentence outside any claim" in cautions(accusing)[-1].message


def test_a_story_signed_off_before_there_were_flags_stays_signed_off(accusing, checker, editor, monkeypatch):
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(directories, "reading_of", lambda version: Reading((), (), ()))
        report = signed_off(accusing, checker, editor)

    private_notes.add_note(checker, claim_with(accusing, "stole"), "Ask the bank.")

    assert standings(accusing) == ["to_put"]
    assert (current_report(accusing), blocks(editor, accusing), publishing_obstacle(accusing)) == (report, [], None)


def test_a_legal_read_holds_up_sign_off_and_tells_of_later_changes(accusing, checker, editor, outsider):
    right_of_reply.waive(editor, claim_with(accusing, "stole"), "He was convicted of it.")
    resolve_all(checker, accusing)
    legal_reads.ask_for_read(editor, accusing, outsider)
    assert blocks(editor, accusing) == ["The legal read by Outsider Example is not finished."]
    assert outsider.notices.get().kind == "legal_read"

    legal_reads.finish_read(outsider, accusing, "cleared")
    assert (blocks(editor, accusing), cautions(accusing)) == ([], [])
    assert editor.notices.filter(kind="legal_read_done").exists()

    revise(accusing, checker, DRAFT.replace(ACCUSATION, ACCUSATION.replace("40", "90")))
    finish_work()
    assert cautions(accusing)[-1].message == "Flagged or reworded since the legal read."
