import io
from datetime import date, timedelta
from hashlib import sha256
from zipfile import ZipFile

import pytest
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tests.desk import DRAFT, REPORT, REPORT_URL, checked_story, finish_work
from tests.reports import exported, published, resolve_all, sign, signed_off, verified_record
from tests.servers import json_reply
from verification.engine.document import Span
from verification.engine.evidence import SourceType
from verification.errors import BadInput, Conflict
from verification.exports.archive import verify_file
from verification.models import Job, Story
from verification.selectors.fingerprint import fingerprint_of
from verification.selectors.reports import current_report, standing_of, standings_of
from verification.selectors.sign_off import cautions, obstacles
from verification.services import (
    claim_decisions,
    claims,
    intake,
    keys,
    publications,
    signed_files,
    source_contents,
    source_details,
    source_removals,
    sources,
    threads,
    web_searches,
)
from verification.services.changes import changing
from verification.services.drafts import draft_from_text
from verification.services.jobs import new_job


def first(story):
    return story.claims.all()[0]


def audit(story):
    return story.sources.get(url=REPORT_URL)


def test_every_claim_must_be_resolved(story, checker, editor):
    claim_decisions.resolve(checker, first(story), "confirmed")
    [obstacle] = obstacles(editor, story)
    assert obstacle.claims == list(story.claims.all()[1:])
    with pytest.raises(Conflict, match="2 claims still to decide"):
        sign(editor, story)
    claims.dismiss(checker, story.claims.all()[2])
    claim_decisions.resolve(checker, story.claims.all()[1], "kept", reason="The council's figure is later.")
    assert verified_record(sign(editor, story)).dismissed == 1


def test_a_story_being_checked_cannot_be_signed_off(story, checker, editor):
    resolve_all(checker, story)
    intake.add_version(checker, story, draft_from_text(DRAFT + "\nThe end."))
    with pytest.raises(Conflict, match="still being checked"):
        sign(editor, story)
    story.jobs.update(state=Job.State.FAILED)
    with pytest.raises(Conflict, match="claims could not be found"):
        sign(editor, story)


def test_an_accepted_fix_must_reach_the_text(story, checker, writer, editor):
    fix = threads.propose_fix(checker, story.claims.all()[1], "The new roof cost $4 million.")
    threads.settle_fix(writer, fix, "accepted")
    with pytest.raises(Conflict, match="lacks the accepted fix for 1 claim"):
        signed_off(story, checker, editor)
    intake.add_version(writer, story, draft_from_text(DRAFT.replace("$7", "$4")))
    finish_work()
    assert verified_record(signed_off(story, checker, editor)).version == 2


def test_cautions_name_what_an_editor_should_know_and_block_nothing(story, checker, editor):
    supported, wrong, unknown = story.claims.all()
    resolve_all(checker, story)
    claim_decisions.override_stance(checker, supported, audit(story), "nuance", "It counts loans, not books.")
    claim_decisions.resolve(checker, supported, "kept", reason="Near enough.")
    claim_decisions.withdraw_override(checker, supported, audit(story))
    threads.ask(checker, unknown, "Whose survey?")
    claims.dismiss(checker, wrong)
    assert [caution.claims for caution in cautions(story)] == [[supported], [wrong], [unknown]]
    assert obstacles(editor, story) == []


def test_only_an_editor_signs_sends_back_or_publishes(story, checker, editor):
    resolve_all(editor, story)
    for refused in (lambda: sign(checker, story), lambda: publications.send_back(checker, story, "No.")):
        with pytest.raises(PermissionDenied):
            refused()
    for claim in story.claims.all():
        claim_decisions.resolve(checker, claim, "kept", reason="Sound.")
    with pytest.raises(PermissionDenied):
        publications.publish(checker, sign(editor, story))


@pytest.mark.parametrize("setting", [None, False])
def test_an_editor_who_resolved_a_claim_cannot_sign(story, checker, editor, settings, setting):
    settings.FACTCHECK_SELF_SIGN_OFF = setting
    claim_decisions.resolve(editor, first(story), "confirmed")
    with pytest.raises(Conflict, match="another editor"):
        signed_off(story, checker, editor)


def test_a_desk_of_one_signs_its_own_work_and_the_report_says_so(web, editor, settings):
    story = checked_story(editor)
    settings.FACTCHECK_SELF_SIGN_OFF = False
    with pytest.raises(Conflict, match="another editor"):
        signed_off(story, editor, editor)
    settings.FACTCHECK_SELF_SIGN_OFF = None
    assert b"Self-sign-off" in exported(published(story, editor, editor), "md")


def test_a_larger_desk_may_allow_self_sign_off(story, editor, settings):
    settings.FACTCHECK_SELF_SIGN_OFF = True
    assert verified_record(signed_off(story, editor, editor)).sign_off.self_signed


def test_sign_off_binds_to_what_the_editor_saw(story, checker, editor):
    resolve_all(checker, story)
    seen = fingerprint_of(story.pk)
    claim_decisions.resolve(checker, first(story), "kept", reason="On second thoughts.")
    with pytest.raises(Conflict, match="changed after you opened it"):
        publications.sign_off(editor, story, seen=seen)
    assert not verified_record(sign(editor, story)).sign_off.self_signed
    with pytest.raises(Conflict, match="already"):
        sign(editor, story)


def test_a_report_that_is_not_saved_leaves_no_file(story, editor):
    with pytest.raises(Conflict), signed_files.frozen_report(editor, story, "") as report:  # noqa: PT012
        storage, name = report.file.storage, report.file.name
        assert storage.exists(name)
        raise Conflict
    assert not storage.exists(name)


CHANGES = {
    "version": lambda user, story: intake.add_version(user, story, draft_from_text(DRAFT + "\nThe end.")),
    "resolution": lambda user, story: claim_decisions.resolve(user, first(story), "kept", reason="Sound."),
    "undo": claim_decisions.undo,
    "override": lambda user, story: claim_decisions.override_stance(
        user, first(story), audit(story), "confirm", "Yes."
    ),
    "excerpt": lambda user, story: claim_decisions.choose_excerpt(user, first(story), audit(story), Span(0, 15)),
    "dismissal": lambda user, story: claims.dismiss(user, first(story)),
    "wording": lambda user, story: claims.edit(user, first(story), "The library lent books."),
    "source": lambda user, story: sources.add_pasted(user, story, "A note", "The library is old."),
    "type": lambda user, story: source_details.set_type(user, audit(story), SourceType.SOCIAL),
    "alias": lambda user, story: source_details.set_alias(user, audit(story), "An audit"),
    "fix": lambda user, story: threads.settle_fix(user, threads.propose_fix(user, first(story), "Many."), "accepted"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_any_later_change_voids_the_sign_off(story, checker, editor, change):
    report = signed_off(story, checker, editor)
    assert standing_of(story) == "signed_off"
    CHANGES[change](checker, story)
    assert standing_of(story) == "void"
    assert story.events.first().description == "voided the sign-off, because the story changed"
    with pytest.raises(Conflict, match="void"):
        publications.publish(editor, report)


def test_a_change_behind_the_services_backs_still_blocks_publishing(story, checker, editor):
    report = signed_off(story, checker, editor)
    story.claims.update(text="Something else.")
    with pytest.raises(Conflict, match="void"):
        publications.publish(editor, report)


def test_fetching_again_voids_only_if_the_text_changed(web, story, checker, editor, admin):
    report = signed_off(story, checker, editor)
    with changing(story.pk):
        story.members.add(admin)
    threads.ask(checker, first(story), "Is the photo ours?")
    source_contents.refetch_sources(checker, story)
    finish_work()
    assert current_report(story) == report
    web.routes[REPORT_URL] = REPORT.replace("1931", "1932")
    source_contents.refetch_sources(checker, story)
    finish_work()
    assert current_report(story) is None


def test_sending_back_takes_a_comment_and_withdraws_the_sign_off(story, checker, editor):
    signed_off(story, checker, editor)
    with pytest.raises(BadInput):
        publications.send_back(editor, story, " ")
    publications.send_back(editor, story, "Ring the council.")
    assert (standing_of(story), current_report(story)) == ("sent_back", None)
    assert sign(editor, story).number == 2
    assert standing_of(story) == "signed_off"


def test_an_embargo_or_unfinished_work_blocks_publishing(story, checker, editor):
    report = signed_off(story, checker, editor)
    Story.objects.update(embargo_until=timezone.now() + timedelta(hours=1))
    with pytest.raises(Conflict, match="under embargo until"):
        publications.publish(editor, report)
    Story.objects.update(embargo_until=timezone.now() - timedelta(seconds=1))
    new_job(Job.Kind.GROUP_SOURCES, story).save()
    with pytest.raises(Conflict, match="still being checked"):
        publications.publish(editor, report)
    finish_work()
    publications.publish(editor, report)
    assert standing_of(story) == "published"
    with pytest.raises(Conflict, match="published already"):
        publications.publish(editor, report, note="Again.")


def test_a_correction_is_a_new_version_with_a_note(story, checker, editor):
    original = published(story, checker, editor)
    before = exported(original, "json")
    intake.add_version(checker, story, draft_from_text(DRAFT.replace("$7", "$4")))
    finish_work()
    assert standing_of(story) == "changed_since_publishing"
    report = signed_off(story, checker, editor)
    with pytest.raises(BadInput, match="needs a note"):
        publications.publish(editor, report)
    correction = verified_record(publications.publish(editor, report, note="The roof cost $4 million."))
    assert [(each.number, each.note) for each in correction.publications] == [(1, ""), (2, "The roof cost $4 million.")]
    original.refresh_from_db()
    assert exported(original, "json") == before


def test_the_zip_proves_each_excerpt_after_the_source_has_gone(
    story, checker, editor, django_capture_on_commit_callbacks
):
    note = sources.add_pasted(checker, story, "Survey", "A survey found that 61 percent of readers come by bus.")
    finish_work()
    report = signed_off(story, checker, editor)
    with django_capture_on_commit_callbacks(execute=True):
        source_removals.remove_source(checker, note)
    data = exported(report, "zip")
    record, archive = verify_file(io.BytesIO(data)).record, ZipFile(io.BytesIO(data))
    texts = {sha256(archive.read(path)).hexdigest(): archive.read(path).decode() for path in record.files}
    excerpts = [item.excerpt for claim in record.claims for item in claim.evidence if item.excerpt]
    assert len(excerpts) == 3
    assert [texts[each.text_sha256][slice(*each.char_range)] for each in excerpts] == [each.text for each in excerpts]
    assert archive.read("sources/1-1-original.html").decode() == REPORT
    assert archive.read("draft/version-1-original.md").decode() == DRAFT


def test_the_report_says_what_was_searched_and_not_found(web, story, checker, editor, monkeypatch):
    web.routes["http://search.example/search"] = json_reply({"results": []})
    monkeypatch.setenv("FACTCHECK_SEARXNG_URL", "http://search.example")
    web_searches.search_claim(checker, story.claims.all()[2], ["library bus survey"])
    finish_work()
    markdown = exported(published(story, checker, editor), "md").decode()
    assert "SearXNG for “library bus survey”" in markdown
    assert "nothing found" in markdown


def test_a_statement_needs_a_rating_and_a_draft_takes_none(story, checker, editor):
    with pytest.raises(Conflict, match="Only a public statement"):
        publications.rate(editor, story, "False", "No.")
    statement = intake.start_statement(
        checker, "The roof cost $9 million.", speaker="Ann Lee", said_on=date(2025, 3, 1)
    )
    finish_work()
    with pytest.raises(Conflict, match="needs an editor's rating"):
        signed_off(statement, checker, editor)
    with pytest.raises(PermissionDenied):
        publications.rate(checker, statement, "False", "No.")
    for rating, conclusion in (("Absurd", "No."), ("False", " ")):
        with pytest.raises(BadInput):
            publications.rate(editor, statement, rating, conclusion)
    publications.rate(editor, statement, "False", "It cost $4 million.")
    assert verified_record(sign(editor, statement)).statement.rating == "False"
    publications.rate(editor, statement, "Misleading", "It cost $4 million.")
    assert standing_of(statement) == "void"


def test_queries_do_not_grow_with_claims_or_stories(story, checker, editor, django_assert_num_queries):
    branches = "".join(f"\n\nBranch {n} lent {n},000 books." for n in range(2, 12))
    long = checked_story(checker, DRAFT + branches, title=story.title)
    counts = []
    keys.signing_key()
    for each in (story, long):
        resolve_all(checker, each)
        with CaptureQueriesContext(connection) as queries:
            sign(editor, each)
        counts.append(len(queries))
    assert counts[0] == counts[1]
    with django_assert_num_queries(2):
        assert set(standings_of([story, long]).values()) == {"signed_off"}


def test_the_public_is_told_which_text_the_desk_did_not_read_itself(story, writer, checker, editor):
    text = "A survey found that 61 percent of readers come by bus."
    source_contents.supply_content(writer, story.sources.last(), sources.content_from_text(text))
    finish_work()
    report = exported(published(story, checker, editor), "md").decode()
    assert report.count("Supplied by a member of the desk") == 1
    assert str(writer) not in report


@pytest.mark.parametrize("dismisses", [True, False])
def test_an_editor_who_cleared_a_finding_away_is_no_second_person(story, checker, editor, dismisses):
    roof = story.claims.all()[1]
    if dismisses:
        claims.dismiss(editor, roof)
    else:
        claim_decisions.override_stance(editor, roof, story.sources.first(), "confirm", "I know better.")
    resolve_all(checker, story)
    with pytest.raises(Conflict, match="another editor"):
        sign(editor, story)
