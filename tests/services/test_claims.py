from importlib import import_module

import pytest
from django.apps import apps
from django.core.exceptions import PermissionDenied
from django.db.models import Case, Value, When

from tests.desk import DRAFT, REPORT_URL, checked_story, finish_work
from verification.engine.document import Span
from verification.errors import BadInput, Conflict
from verification.models import Claim, Resolution, Step
from verification.selectors.threads import misworded
from verification.services import claim_decisions, claims, intake, private_notes, threads
from verification.services.drafts import draft_from_text

TWO_SENTENCES = f"The building [opened in 1931]({REPORT_URL}). The new roof cost $4 million.\n"


def span_of(story, words):
    start = story.draft.document.text.index(words)
    return Span(start, start + len(words))


def current(story):
    return list(story.claims.current().values_list("text", "verdict"))


def revise(user, story, text):
    intake.add_version(user, story, draft_from_text(text))
    finish_work()
    story.refresh_from_db()


def test_selected_text_becomes_a_claim_with_its_sentences_citation(checker, story):
    claim = claims.make(checker, story, span_of(story, "lent 52,000 books "))
    finish_work()

    claim.refresh_from_db()
    assert (claim.text, claim.citations, claim.found_json) == ("lent 52,000 books", [REPORT_URL], None)
    assert claim.matches.get().cited


def test_a_selection_that_cannot_be_a_claim_is_refused(checker, writer, story):
    first = story.claims.first()
    with pytest.raises(Conflict, match="already a claim"):
        claims.make(checker, story, first.span)
    with pytest.raises(Conflict, match="newer version"):
        claims.make(checker, story, Span(0, 7), version_id=story.version_id + 1)
    with pytest.raises(BadInput, match="Select"):
        claims.make(checker, story, Span(0, 10**6))
    with pytest.raises(PermissionDenied):
        claims.make(writer, story, Span(0, 7))


def test_no_claim_is_made_before_the_drafts_own_are_found(checker, web):
    story = intake.start_story(checker, draft_from_text(DRAFT))

    with pytest.raises(Conflict, match="still being found"):
        claims.make(checker, story, Span(0, 7))


def test_a_new_wording_reopens_the_claim_and_is_judged_afresh(checker, story):
    roof = story.claims.all()[1]
    claim_decisions.resolve(checker, roof, "kept", reason="The writer insists.")

    claims.edit(checker, roof, "The new roof\ncost $4 million.")
    assert (roof.verdict, roof.matches.count(), Resolution.objects.count()) == ("", 0, 0)
    finish_work()
    assert current(story)[1] == ("The new roof cost $4 million.", "likely_true")

    claim_decisions.undo(checker, story)
    finish_work()
    assert current(story)[1] == ("The new roof cost $7 million.", "contradicted")
    assert Resolution.objects.get().reason == "The writer insists."


def test_a_split_claim_is_dismissed_and_its_parts_are_judged(checker, story):
    whole, before = story.claims.first(), current(story)

    parts = claims.split(checker, whole, ["The Elm Street library lent 52,000 books.", "", "It lent books in 2024."])
    finish_work()

    assert whole.state == Claim.State.DISMISSED
    assert [(part.span, part.citations, part.found_json) for part in parts] == [(whole.span, [REPORT_URL], None)] * 2
    assert current(story)[0] == ("The Elm Street library lent 52,000 books.", "likely_true")

    claim_decisions.undo(checker, story)
    assert (current(story), story.claims.count()) == (before, 3)


def test_a_split_needs_two_different_parts(checker, story):
    with pytest.raises(BadInput, match="2 to 10"):
        claims.split(checker, story.claims.first(), ["The same.", "The  same."])


@pytest.mark.parametrize("write", [threads.ask, private_notes.add_note])
def test_undo_keeps_a_made_claim_on_which_someone_has_written(checker, editor, story, write):
    claim = claims.make(checker, story, story.draft.skipped[0].span)
    write(editor, claim, "Is this meant?")

    claim_decisions.undo(checker, story)

    assert story.claims.get(pk=claim.pk).state == Claim.State.DISMISSED


def test_merged_claims_give_one_that_follows_the_draft(checker, web):
    story = checked_story(checker, TWO_SENTENCES)

    merged = claims.merge(checker, *story.claims.all())
    revise(checker, story, f"Is there anything finer than a library?\n\n{TWO_SENTENCES}")

    [claim] = story.claims.current()
    assert (claim, claim.drafted) == (merged, "The building opened in 1931. The new roof cost $4 million.")


def test_when_half_of_a_merged_claim_is_rewritten_neither_half_is_lost(checker, web):
    story = checked_story(checker, TWO_SENTENCES)
    claims.merge(checker, *story.claims.all())

    revise(checker, story, TWO_SENTENCES.replace("$4", "$5"))

    assert [text for text, _ in current(story)] == ["The building opened in 1931. The new roof cost $5 million."]


def test_merged_claims_come_back_with_the_thread_when_the_writer_parts_them(checker, web):
    story = checked_story(checker, TWO_SENTENCES)
    query = threads.ask(checker, claims.merge(checker, *story.claims.all()), "Who paid for the roof?")

    revise(checker, story, TWO_SENTENCES.replace(" The new", " The hall has 70 seats. The new"))

    assert [claim.drafted for claim in story.claims.current()][::2] == [
        "The building opened in 1931.",
        "The new roof cost $4 million.",
    ]
    assert story.claims.current().last().messages.get() == query


def test_a_claim_is_merged_only_with_another_of_its_story(checker, story):
    first = story.claims.first()
    for other in (story.claims.first(), checked_story(checker).claims.first()):
        with pytest.raises(BadInput, match="another current claim"):
            claims.merge(checker, first, other)


def test_a_dismissed_claim_takes_no_decision_until_it_is_restored(checker, story):
    claim = story.claims.first()
    claims.dismiss(checker, claim)
    with pytest.raises(Conflict, match="dismissed"):
        claim_decisions.resolve(checker, claim, "confirmed")

    claims.restore(checker, claim)

    assert claim_decisions.resolve(checker, claim, "confirmed").verdict == "likely_true"


HALVES = ["The Elm Street library lent 52,000 books.", "The library lent books in 2024."]


def test_open_queries_follow_a_split_and_a_merge_and_come_back_on_undo(checker, story):
    lending, roof, _ = story.claims.all()
    threads.ask(checker, lending, "Was it in 2024?")
    threads.ask(checker, roof, "Who says so?")

    def queried():
        return [(claim.text, claim.messages.count()) for claim in story.claims.current() if claim.messages.exists()]

    before = queried()
    parts = claims.split(checker, lending, HALVES)
    assert queried() == [(HALVES[1], 1), (roof.text, 1)]
    merged = claims.merge(checker, parts[1], roof)
    assert (queried(), misworded(story)) == ([(merged.text, 2)], [])

    claim_decisions.undo(checker, story)
    claim_decisions.undo(checker, story)
    assert (queried(), story.claims.count()) == (before, 3)


def test_a_restored_claim_takes_the_place_of_what_was_made_of_it(checker, story):
    lending, roof, survey = story.claims.all()
    parts = claims.split(checker, lending, HALVES)
    merged = claims.merge(checker, parts[1], roof)
    query = threads.ask(checker, parts[0], "Does this count renewals?")

    claims.restore(checker, lending)
    assert (list(story.claims.current()), lending.messages.get()) == ([lending, roof, survey], query)

    claims.restore(checker, merged)
    assert list(story.claims.current()) == [parts[0], merged, survey]


def test_a_merge_drops_nothing_that_a_colleague_has_done_unseen(checker, editor, story):
    lending, roof, _ = story.claims.all()
    seen = roof.edition
    claims.edit(editor, roof, "The library's new roof cost $7 million.")
    claim_decisions.resolve(editor, roof, "kept", reason="The treasurer says so.")

    for other_seen in (seen, None):
        with pytest.raises(Conflict, match="other claim"):
            claims.merge(checker, lending, roof, other_seen=other_seen)

    merged = claims.merge(checker, lending, roof, other_seen=roof.edition)
    assert (merged.text, merged.is_reworded) == (f"{lending.text} The library's new roof cost $7 million.", True)


def test_a_claim_is_misworded_while_the_draft_has_other_facts(checker, story):
    roof = story.claims.all()[1]
    drafted = roof.text
    for wording, is_reworded, expected in [
        ("The library's new roof cost $7 million.", True, []),
        (drafted, False, []),
        ("The new roof cost $4 million.", True, [roof]),
    ]:
        assert (claims.edit(checker, roof, wording).is_reworded, misworded(story)) == (is_reworded, expected)

    revise(checker, story, DRAFT.replace("$7", "$4"))
    assert (misworded(story), story.claims.get(pk=roof.pk).is_reworded) == ([], False)
    parts = claims.split(checker, story.claims.first(), ["The Elm Street library lent books.", "That was in 2024."])
    assert misworded(story) == parts


def test_conflicts_are_worked_out_again_whenever_the_claims_change(checker, web):
    story = checked_story(checker, "The town library holds 340 rare maps.\n\nThe town library holds 430 rare maps.")
    second = story.claims.last()

    def in_conflict():
        return [bool(claim.conflicts) for claim in story.claims.current()]

    assert in_conflict() == [True, True]
    claims.edit(checker, second, "The town library holds 340 rare maps.")
    assert in_conflict() == [False, False]
    claim_decisions.undo(checker, story)
    assert in_conflict() == [True, True]
    claims.dismiss(checker, second)
    assert in_conflict() == [False]


def test_the_upgrade_marks_the_claims_that_were_reworded_split_or_merged_before_it(checker, web, monkeypatch):
    story = checked_story(checker, f"{DRAFT}\n{TWO_SENTENCES}")
    lending, roof, _, *pair = story.claims.all()
    claims.edit(checker, claims.split(checker, lending, HALVES)[0], "The library lent 25,000 books.")
    claims.edit(checker, roof, "The new roof cost $4 million.")
    claims.merge(checker, *pair)
    marks = story.claims.values_list("draft_wording", "replaced_by")
    expected = list(marks.all())
    story.claims.update(draft_wording="", replaced_by=[])

    # At that migration, a step's words were a column.
    words = Case(*(When(pk=step.pk, then=Value(step.description)) for step in Step.objects.all()))
    monkeypatch.setattr(Step, "objects", Step.objects.alias(description=words))
    import_module("verification.migrations.0008_rewordings_and_replacements").read_the_steps(apps, None)

    assert list(marks.all()) == expected
