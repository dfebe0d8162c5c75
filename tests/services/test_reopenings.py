"""No decision, and no word of support, outlasts the words or the evidence that it rested on."""

from datetime import date

import pytest
from django.core.exceptions import PermissionDenied

from tests.desk import DEAD_URL, DRAFT, REPORT, REPORT_URL, checked_story, finish_work
from tests.stand_ins import WordEntailer
from verification.engine.document import Span
from verification.errors import BadInput, Conflict
from verification.models import Grant, Queue, Resolution, Workspace
from verification.selectors.sign_off import cautions, obstacles
from verification.services import (
    claim_decisions,
    claims,
    intake,
    library,
    publications,
    source_contents,
    source_details,
    source_removals,
    sources,
    stories,
)
from verification.services.drafts import draft_from_text
from verification.services.snapshots import content_from_text
from verification.services.work.runner import Runner

SURVEY = "A survey found that 61 percent of readers come by bus."
LENDING = "The Elm Street library lent 52,000 books in 2024."
OTHER_FIGURE = REPORT.replace("52,000", "25,000")


def now(claim):
    """Its verdict, and whether it is resolved."""
    claim.refresh_from_db()
    return claim.verdict, Resolution.objects.filter(claim=claim).exists()


def refetch(story, web, page):
    web.routes[REPORT_URL] = page
    source_contents.refetch_sources(story.owner, story)
    finish_work()


def revise(story, text):
    intake.add_version(story.owner, story, draft_from_text(text))
    finish_work()
    story.refresh_from_db()


def call_note(story, claim):
    day = date(2025, 3, story.sources.count())
    note = sources.add_call_note(story.owner, story, "The librarian", day, SURVEY, claim=claim)
    finish_work()
    return note


def test_a_stance_given_on_no_passage_goes_when_the_article_changes(story, checker, web):
    survey = story.claims.last()
    claim_decisions.override_stance(
        checker, survey, story.sources.get(url=REPORT_URL), "confirm", "It is in the appendix."
    )
    refetch(story, web, REPORT.replace("<body>", "<body><nav><a href='/'>Home</a></nav>"))
    assert now(survey)[0] == "likely_true"
    refetch(story, web, OTHER_FIGURE)
    assert now(survey)[0] == "unverified"


def test_a_changed_passage_supports_nothing_while_it_waits_to_be_judged(story, checker, web):
    web.routes[REPORT_URL] = OTHER_FIGURE
    source_contents.refetch_sources(checker, story)
    Runner().drain(Queue.FETCH)
    assert now(story.claims.first())[0] == "unverified"


def test_a_passage_that_changes_back_is_judged_again(story, checker):
    source = story.sources.get(url=DEAD_URL)
    source_contents.supply_content(checker, source, content_from_text(SURVEY))
    finish_work()
    for text in (SURVEY.replace("61", "16"), SURVEY):
        source_contents.supply_content(checker, source, content_from_text(text))
    finish_work()
    assert now(story.claims.last())[0] == "likely_true"


def test_a_claim_that_undo_brings_back_is_judged_on_the_sources_added_meanwhile(story, checker):
    lending = story.claims.first()
    claims.dismiss(checker, lending)
    sources.add_call_note(checker, story, "Ana", date(2025, 3, 1), LENDING.replace("52,000", "25,000"), claim=lending)
    finish_work()
    claim_decisions.undo(checker, story)
    finish_work()
    assert now(lending)[0] == "contradicted"


def test_undo_brings_back_no_decision_on_a_passage_that_has_changed(story, checker, web):
    lending = story.claims.first()
    claim_decisions.resolve(checker, lending, "confirmed")
    claim_decisions.withdraw_resolution(checker, lending)
    refetch(story, web, OTHER_FIGURE)
    with pytest.raises(Conflict, match="changed since"):
        claim_decisions.undo(checker, story)
    assert now(lending) == ("contradicted", False)


def test_undo_brings_back_no_wording_that_the_draft_has_lost(story, checker):
    lending = story.claims.first()
    claim_decisions.resolve(checker, lending, "confirmed")
    claims.edit(checker, lending, LENDING.replace("52,000", "25,000"))
    revise(story, DRAFT.replace("52,000", "25,000"))
    with pytest.raises(Conflict, match="changed since"):
        claim_decisions.undo(checker, story)
    assert now(lending) == ("contradicted", False)


def test_removing_the_only_support_reopens_the_claim(story, checker):
    survey = story.claims.last()
    note = call_note(story, survey)
    claim_decisions.resolve(checker, survey, "alternative_source")
    source_removals.remove_source(checker, note)
    assert now(survey) == ("unverified", False)


def test_removing_a_spare_source_keeps_the_resolution(story, checker):
    survey = story.claims.last()
    _, spare = call_note(story, survey), call_note(story, survey)
    claim_decisions.resolve(checker, survey, "alternative_source")
    source_removals.remove_source(checker, spare)
    assert now(survey) == ("likely_true", True)


def test_a_grant_does_not_pass_to_another_source(story, checker):
    survey = story.claims.last()
    definitive = call_note(story, survey)
    claim_decisions.grant_verified(checker, survey, "She ran the survey.")
    call_note(story, survey)
    source_removals.remove_source(checker, definitive)
    assert (now(survey)[0], Grant.objects.exists()) == ("likely_true", False)


def test_only_an_editor_removes_a_colleagues_confidential_source(story, writer, checker, editor):
    note = sources.add_call_note(writer, story, "The librarian", date(2025, 3, 1), SURVEY)
    source_details.set_alias(checker, note, "An insider")
    with pytest.raises(PermissionDenied):
        source_removals.remove_source(checker, note)
    source_removals.remove_source(editor, note)


def test_a_writer_cannot_replace_a_page_that_the_desk_read(story, writer):
    with pytest.raises(PermissionDenied):
        source_contents.supply_content(
            writer, story.sources.get(url=REPORT_URL), content_from_text("The roof cost $7 million.")
        )


@pytest.mark.parametrize("attached", [False, True])
def test_a_replaced_library_document_reopens_what_rested_on_it(web, checker, attached):
    workspace = Workspace.objects.create(name="surveys")
    document = library.add_document(workspace, "survey.txt", SURVEY.encode()).document
    story = checked_story(checker, f"{SURVEY} It ran in May 2024.", workspaces=[workspace])
    survey = story.claims.first()
    if attached:
        sources.attach_source(checker, survey, story.sources.get())
        finish_work()
    claim_decisions.resolve(checker, survey, "confirmed")
    library.replace_document(document, "survey.txt", b"Withdrawn pending an audit.")
    source_contents.refetch_sources(checker, story)
    finish_work()
    assert now(survey) == ("unverified", False)


def test_a_reviewers_claim_does_not_outlast_a_change_to_whom_it_is_about(web, checker):
    story = checked_story(checker, "Ana Ruiz runs the library. She is surely wonderful.")
    text = story.draft.document.text
    claim = claims.make(checker, story, Span(text.index("She"), len(text)))
    assert "Ana Ruiz" in claim.text
    claim_decisions.resolve(checker, claim, "confirmed")
    revise(story, "Eva Stone runs the library. She is surely wonderful.")
    assert now(claim) == ("unverified", False)
    assert (claim.state, claim.text) == ("current", "Eva Stone is surely wonderful.")


def test_a_decision_on_a_reviewers_wording_does_not_pass_to_the_drafts(web, checker):
    story = checked_story(checker, "The library lent 52,000 books in 2024 the roof cost $4 million.")
    claim = claims.edit(checker, story.claims.get(), "The library lent books in 2024.")
    claim_decisions.resolve(checker, claim, "confirmed")
    revise(story, "The library lent 52,000 books in 2024. The roof cost $4 million.")
    assert [now(part)[1] for part in story.claims.current()] == [False, False]


def test_a_rating_does_not_outlast_the_statements_words(web, editor):
    story = intake.start_statement(editor, "We built 40 schools.")
    finish_work()
    publications.rate(editor, story, "True", "The register lists 40.")
    revise(story, "We built 40 schools.")
    assert story.rating == "True"
    revise(story, "We built 400 schools.")
    assert (story.rating, story.conclusion) == ("", "The register lists 40.")


def test_a_claim_confirmed_before_a_source_refuted_it_blocks_sign_off(web, checker, editor):
    story = checked_story(checker, f"[{LENDING}]({REPORT_URL})")
    claim = story.claims.get()
    claim_decisions.resolve(checker, claim, "confirmed")
    sources.add_call_note(checker, story, "Ana", date(2025, 3, 1), LENDING.replace("52,000", "25,000"), claim=claim)
    finish_work()
    assert [obstacle.claims for obstacle in obstacles(editor, story)] == [[claim]]
    claim_decisions.resolve(checker, claim, "confirmed", reason="She misspoke.")
    assert obstacles(editor, story) == cautions(story) == []


def test_a_claim_whose_judging_failed_is_shown_to_the_editor(story, checker):
    claim = story.claims.first()
    sources.attach_source(checker, claim, story.sources.get(url=DEAD_URL))
    story.jobs.update(state="failed")
    assert [caution.claims for caution in cautions(story)] == [[claim]]
    story.jobs.update(kind="group_sources", claim=None)
    assert "could not be compared" in obstacles(checker, story)[0].message


def test_findings_that_were_dropped_while_a_job_ran_are_made_again(story, checker, monkeypatch):
    lending, infer = story.claims.first(), WordEntailer.infer

    def interrupted(*arguments):
        monkeypatch.setattr(WordEntailer, "infer", infer)
        claims.edit(checker, lending, "The library lent books.")
        claim_decisions.undo(checker, story)
        return infer(*arguments)

    monkeypatch.setattr(WordEntailer, "infer", interrupted)
    sources.add_call_note(checker, story, "Ana", date(2025, 3, 1), LENDING, claim=lending)
    finish_work()
    assert lending.events.filter(code="claim.undone").exists()
    assert now(lending)[0] == "verified"


def test_a_call_note_says_who_spoke(story, checker):
    with pytest.raises(BadInput, match="who"):
        sources.add_call_note(checker, story, " ", date(2025, 3, 1), SURVEY)


def test_a_story_takes_no_new_text_from_a_workspace_that_it_has_lost(web, checker):
    workspace = Workspace.objects.create(name="surveys")
    document = library.add_document(workspace, "survey.txt", SURVEY.encode()).document
    story = checked_story(checker, SURVEY, workspaces=[workspace])
    stories.set_workspaces(checker, story, [])
    library.replace_document(document, "survey.txt", b"For the investigations team alone.")
    finish_work()
    assert not story.sources.exists()
