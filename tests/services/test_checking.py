"""A story from intake to verdicts, with the jobs run in the test's own thread."""

from dataclasses import replace
from datetime import date

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

from tests.desk import DEAD_URL, DRAFT, REPORT, REPORT_URL, checked_story, finish_work
from tests.servers import Reply, in_turn
from verification.engine.finding import Stance
from verification.errors import BadInput, Conflict
from verification.models import Match, Override, Resolution, Story, Workspace
from verification.models.documents import unfinished_folder
from verification.selectors.evidence import checked_claims
from verification.selectors.progress import State, progress_of
from verification.services import intake, library, source_contents, source_details, source_removals, sources
from verification.services.drafts import draft_from_file, draft_from_text, draft_from_url
from verification.services.snapshots import content_from_text, read_content

SURVEY = "A survey found that 61 percent of readers come by bus."


def verdicts(story):
    return list(story.claims.current().values_list("verdict", flat=True))


def test_a_draft_gets_a_verdict_for_each_claim_and_each_link_is_fetched_once(story, web):
    assert verdicts(story) == ["likely_true", "contradicted", "unverified"]
    assert [skipped.reason for skipped in story.draft.skipped] == ["rhetoric"]
    assert web.hits == {REPORT_URL: 1, DEAD_URL: 1}
    assert progress_of(story).state is State.READY


def test_a_dead_link_has_a_reason_and_no_stance(story):
    [evidence] = checked_claims(story)[2].evidence
    assert (evidence.cited, evidence.reason, evidence.stance) == (True, "not_found", None)


def test_a_story_is_checking_until_its_jobs_are_done(web, checker):
    story = intake.start_story(checker, draft_from_text(DRAFT))
    progress = progress_of(story)
    assert (progress.state, progress.finding_claims, progress.sources_left) == (State.CHECKING, True, 2)


def test_a_passing_failure_is_tried_again(web, checker):
    web.routes[REPORT_URL] = in_turn(Reply("Busy", status=503), REPORT)
    assert verdicts(checked_story(checker))[0] == "likely_true"
    assert web.hits[REPORT_URL] == 2


def test_a_lasting_failure_ends_as_unavailable(web, checker):
    web.routes[REPORT_URL] = Reply("Busy", status=503)
    story = checked_story(checker)
    assert story.sources.get(url=REPORT_URL).reason == "http_error"
    assert verdicts(story) == ["unverified"] * 3


@pytest.mark.parametrize("data", [b"", b"  \n ", bytes(range(256)) * 8])
def test_a_file_without_text_starts_no_story(db, data):
    with pytest.raises(BadInput):
        draft_from_file("draft.md", data)


def test_a_draft_can_be_a_web_page(web, db):
    assert "lent 52,000 books" in draft_from_url(REPORT_URL).document.text
    with pytest.raises(BadInput, match="could not be fetched"):
        draft_from_url(DEAD_URL)


def test_too_many_sources_leave_nothing_behind(web, checker, settings):
    draft = draft_from_text(DRAFT)
    settings.FACTCHECK = replace(settings.FACTCHECK, limits=replace(settings.FACTCHECK.limits, draft_sources=1))
    with pytest.raises(BadInput, match="at most 1 sources"):
        intake.start_story(checker, draft)
    assert not Story.objects.exists()


def test_a_story_that_fails_takes_the_files_in_its_subfolders_with_it(checker, monkeypatch):
    saved = []

    def fail_after_saving(story, *_):
        saved.append(default_storage.save(f"{unfinished_folder(story.pk, 1)}/page", ContentFile(b"A page")))
        raise BadInput("No room.")

    monkeypatch.setattr(intake, "ensure_links", fail_after_saving)
    with pytest.raises(BadInput, match="No room"):
        intake.start_story(checker, draft_from_text(DRAFT))
    assert not default_storage.exists(saved[0])


def test_the_sample_needs_no_web(web, checker):
    story = intake.start_sample(checker)
    finish_work()
    assert not web.hits
    assert story.sources.filter(snapshot__isnull=False).count() == 5
    assert all(verdicts(story))


def test_a_statement_is_one_claim_as_typed(web, checker):
    text = "I think that we built 40 schools and we cut the debt by half."
    story = intake.start_statement(checker, text, speaker="The mayor")
    finish_work()
    assert [(claim.text, claim.verdict) for claim in story.claims.all()] == [(text, "unverified")]


def test_supplied_content_recovers_an_unavailable_source(story, writer):
    source = story.sources.get(url=DEAD_URL)
    source_contents.supply_content(writer, source, content_from_text(SURVEY))
    finish_work()
    assert verdicts(story)[2] == "likely_true"
    assert source.snapshots.get().supplied_by == writer


def test_a_source_added_for_a_claim_is_cited_for_it_until_it_is_removed(story, checker):
    claim = story.claims.all()[2]
    source = sources.add_call_note(checker, story, "The librarian", date(2025, 3, 1), SURVEY, claim=claim)
    finish_work()
    match = Match.objects.get(claim=claim, source=source)
    assert (match.cited, match.finding.stance, source.type) == (True, Stance.CONFIRM, "interview")
    source_removals.remove_source(checker, source)
    assert verdicts(story)[2] == "unverified"


def test_a_source_that_the_draft_links_to_cannot_be_removed(story, checker):
    with pytest.raises(Conflict):
        source_removals.remove_source(checker, story.sources.get(url=REPORT_URL))


def test_a_note_that_names_an_upload_cites_it(web, checker):
    story = checked_story(checker, f"{SURVEY}[^1]\n\n[^1]: See reader-survey.txt.")
    sources.add_upload(
        checker, story, "reader-survey.txt", read_content("reader-survey.txt", b"The roof is made of tin.")
    )
    finish_work()
    [evidence] = checked_claims(story)[0].evidence
    assert (evidence.cited, evidence.stance) == (True, Stance.SILENT)


def test_origins_can_be_merged_and_split(story, checker, web):
    web.routes["http://paper.example/a"] = "<p>Readers are back. The Elm Street library lent 52,000 books in 2024.</p>"
    second = sources.add_link(checker, story, "http://paper.example/a", claim=story.claims.first())
    finish_work()
    assert verdicts(story)[0] == "verified"
    source_details.merge_origins(checker, second, story.sources.get(url=REPORT_URL))
    source_contents.refetch_sources(checker, story)
    finish_work()
    assert verdicts(story)[0] == "likely_true"
    source_details.split_origin(checker, second)
    assert verdicts(story)[0] == "verified"


def test_a_story_sees_only_the_workspaces_it_is_given(web, checker):
    workspace = Workspace.objects.create(name="surveys")
    document = library.add_document(workspace, "survey.txt", SURVEY.encode()).document
    assert verdicts(checked_story(checker, SURVEY)) == ["unverified"]
    story = checked_story(checker, SURVEY + " It ran in May 2024.", workspaces=[workspace])
    [evidence] = checked_claims(story)[0].evidence
    assert (evidence.source.title, evidence.stance) == ("survey.txt", Stance.CONFIRM)
    library.remove_document(document)
    assert verdicts(story)[0] == "unverified"


@pytest.fixture
def decided(story, checker):
    for claim in story.claims.all():
        Resolution.objects.create(claim=claim, kind="confirmed", by=checker)
    Override.objects.create(claim=story.claims.first(), source=story.sources.first(), stance="confirm", by=checker)
    return story


def resolved(story):
    return [hasattr(claim, "resolution") for claim in story.claims.current()]


def test_refetching_reopens_only_the_claims_whose_passage_changed(decided, checker, web):
    web.routes[REPORT_URL] = REPORT.replace("52,000", "25,000")
    source_contents.refetch_sources(checker, decided)
    finish_work()
    assert resolved(decided) == [False, True, True]
    assert verdicts(decided)[0] == "contradicted"
    assert decided.sources.get(url=REPORT_URL).snapshots.count() == 2
    assert "set aside “Right as written” by Checker Example" in decided.claims.first().events.get().description


def test_changed_page_furniture_reopens_nothing(decided, checker, web):
    web.routes[REPORT_URL] = REPORT.replace(
        "</article>", "</article><div><p>Our offices are closed on Monday.</p></div>"
    )
    source_contents.refetch_sources(checker, decided)
    finish_work()
    assert resolved(decided) == [True, True, True]


def test_a_page_that_has_gone_keeps_its_snapshot(decided, checker, web):
    del web.routes[REPORT_URL]
    source_contents.refetch_sources(checker, decided)
    finish_work()
    assert verdicts(decided)[:2] == ["likely_true", "contradicted"]
    assert "404" in decided.sources.get(url=REPORT_URL).problem
