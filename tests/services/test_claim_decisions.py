import pytest
from django.core.exceptions import PermissionDenied

from tests.desk import DEAD_URL, REPORT_URL, finish_work
from verification.engine.document import Span
from verification.engine.evidence import SourceType
from verification.errors import BadInput, Conflict
from verification.models import Grant, Job, Override, Resolution
from verification.services import claim_decisions, decision_log, source_contents, source_details, sources, threads


@pytest.fixture
def claims(story):
    return list(story.claims.all())


@pytest.fixture
def report(story):
    return story.sources.get(url=REPORT_URL)


def span_of(source, words):
    start = source.snapshot.document.text.index(words)
    return Span(start, start + len(words))


@pytest.mark.parametrize("kind", [kind for kind in Resolution.Kind.values if kind != "false"])
def test_a_resolution_keeps_who_decided_and_the_verdict_they_saw(checker, claims, kind):
    claim_decisions.resolve(checker, claims[1], kind, reason="I rang them.", wording="The new roof cost $4 million.")

    resolution = Resolution.objects.get()
    assert (resolution.kind, resolution.by, resolution.verdict) == (kind, checker, "contradicted")
    assert resolution.wording == ("The new roof cost $4 million." if kind == "corrected" else "")
    assert claims[1].events.first().actor == checker


@pytest.mark.parametrize(
    ("index", "kind", "details", "field"),
    [
        (0, "kept", {"reason": " "}, "reason"),
        (0, "finding_rejected", {}, "reason"),
        (0, "corrected", {}, "wording"),
        (1, "corrected", {"wording": "The new roof cost $7 million."}, "wording"),
        (1, "confirmed", {}, "reason"),
        (1, "alternative_source", {}, "reason"),
        (0, "approved", {}, "kind"),
        (1, "false", {}, "kind"),
        (1, "corrected", {"wording": "the new roof  cost $7 million"}, "wording"),
        (0, "kept", {"reason": "x" * 5001}, "reason"),
    ],
)
def test_a_resolution_without_what_it_needs_is_refused(checker, claims, index, kind, details, field):
    with pytest.raises(BadInput) as refusal:
        claim_decisions.resolve(checker, claims[index], kind, **details)

    assert refusal.value.field == field
    assert not Resolution.objects.exists()


def test_a_nuance_is_an_objection_and_a_dead_link_is_not(checker, claims, report):
    claim_decisions.override_stance(checker, claims[0], report, "nuance", "Renewals are counted too.")

    claim_decisions.resolve(checker, claims[2], "confirmed")
    with pytest.raises(BadInput, match="objects"):
        claim_decisions.resolve(checker, claims[0], "confirmed")


def test_a_writer_decides_nothing(writer, story, claims, report):
    for decide in (
        lambda: claim_decisions.resolve(writer, claims[0], "confirmed"),
        lambda: claim_decisions.override_stance(writer, claims[1], report, "confirm", "It is right."),
        lambda: claim_decisions.choose_excerpt(writer, claims[0], report, Span(0, 5)),
        lambda: claim_decisions.grant_verified(writer, claims[0], "It is official."),
        lambda: claim_decisions.undo(writer, story),
    ):
        with pytest.raises(PermissionDenied):
            decide()


def test_the_second_of_two_reviewers_is_warned(checker, editor, claims):
    seen = claims[0].edition
    claim_decisions.resolve(checker, claims[0], "confirmed", seen=seen)

    with pytest.raises(Conflict, match="changed after you opened it"):
        claim_decisions.resolve(editor, claims[0], "discarded", seen=seen)

    assert Resolution.objects.get().by == checker


def test_an_override_changes_the_verdict_and_outlives_a_rerun(checker, story, claims, report):
    claim_decisions.override_stance(checker, claims[1], report, "confirm", "The report\x00 has a typo.")
    source_contents.refetch_sources(checker, story)
    finish_work()

    claims[1].refresh_from_db()
    assert claims[1].verdict == "likely_true"
    assert claims[1].matches.get().finding.stance == "refute"
    assert Override.objects.get().reason == "The report has a typo."

    claim_decisions.withdraw_override(checker, claims[1], report)
    assert claims[1].verdict == "contradicted"


def test_an_override_needs_a_reason_and_a_source_with_text(checker, story, claims, report):
    with pytest.raises(BadInput, match="Say why"):
        claim_decisions.override_stance(checker, claims[1], report, "confirm", "")
    with pytest.raises(Conflict, match="no text"):
        claim_decisions.override_stance(
            checker, claims[2], story.sources.get(url=DEAD_URL), "confirm", "I read it once."
        )


def test_a_chosen_excerpt_is_verbatim_and_leaves_the_stance_with_its_author(checker, editor, claims, report):
    claim_decisions.override_stance(checker, claims[0], report, "nuance", "Renewals are counted too.")

    chosen = claim_decisions.choose_excerpt(editor, claims[0], report, span_of(report, " The building opened in 1931 "))

    assert chosen.excerpt.text == "The building opened in 1931"
    assert chosen.excerpt.span.of(report.snapshot.document.text) == chosen.excerpt.text
    assert (chosen.stance, chosen.by) == ("nuance", checker)


@pytest.mark.parametrize("span", [Span(5, 5), Span(-1, 4), Span(9, 3), Span(0, 10**6)])
def test_an_excerpt_must_be_in_the_source(checker, claims, report, span):
    with pytest.raises(BadInput):
        claim_decisions.choose_excerpt(checker, claims[0], report, span)


def test_an_excerpt_from_an_older_snapshot_is_refused(checker, story, claims, report):
    source_contents.refetch_sources(checker, story)
    source_contents.supply_content(checker, report, sources.content_from_text("Quite another text about the library."))

    with pytest.raises(Conflict, match="fetched again"):
        claim_decisions.choose_excerpt(checker, claims[0], report, Span(0, 5), snapshot_id=report.snapshots.first().pk)


def test_verified_is_granted_only_on_a_primary_source(checker, claims, report):
    source_details.set_type(checker, report, SourceType.NEWS)
    with pytest.raises(Conflict, match="primary"):
        claim_decisions.grant_verified(checker, claims[0], "It is the audit.")

    source_details.set_type(checker, report, SourceType.OFFICIAL)
    claim_decisions.grant_verified(checker, claims[0], "It is the audit.")
    assert claims[0].verdict == "verified"

    claim_decisions.withdraw_grant(checker, claims[0])
    assert (claims[0].verdict, Grant.objects.count()) == ("likely_true", 0)


def test_undo_walks_back_through_a_persons_own_decisions(checker, editor, story, claims, report):
    claim_decisions.resolve(editor, claims[0], "kept", reason="Close enough.")
    editors = list(Resolution.objects.values())
    claim_decisions.resolve(checker, claims[0], "discarded")
    claim_decisions.override_stance(checker, claims[1], report, "confirm", "A typo.")
    claim_decisions.resolve(checker, claims[1], "confirmed")

    for _ in range(3):
        claim_decisions.undo(checker, story)

    assert list(Resolution.objects.values()) == editors
    assert story.claims.get(pk=claims[1].pk).verdict == "contradicted"
    with pytest.raises(Conflict, match="nothing to undo"):
        claim_decisions.undo(checker, story)


def test_undo_never_takes_away_what_someone_else_decided_since(checker, editor, story, claims):
    claim_decisions.resolve(checker, claims[2], "confirmed")
    claim_decisions.resolve(checker, claims[0], "confirmed")
    claim_decisions.resolve(editor, claims[0], "discarded")

    with pytest.raises(Conflict, match="has changed since"):
        claim_decisions.undo(checker, story)
    claim_decisions.undo(checker, story)

    assert list(Resolution.objects.values_list("claim", "by")) == [(claims[0].pk, editor.pk)]


def test_checking_again_retries_failed_jobs(checker, story, claims):
    story.jobs.create(kind=Job.Kind.JUDGE_CLAIM, queue="judge", claim=claims[0], state=Job.State.FAILED, problem="No.")

    claim_decisions.check_again(checker, story)

    assert set(story.jobs.values_list("state", flat=True)) == {Job.State.WAITING}


def test_undo_after_a_question_takes_back_nothing_until_it_is_asked_again(checker, story, claims):
    claim_decisions.resolve(checker, claims[0], "confirmed")
    threads.ask(checker, claims[1], "Seven?")

    with pytest.raises(Conflict, match="asked the writer about the claim, which cannot be undone"):
        claim_decisions.undo(checker, story)
    assert Resolution.objects.exists()

    claim_decisions.undo(checker, story)
    assert not Resolution.objects.exists()


def test_undo_from_an_earlier_page_takes_back_nothing(checker, story, claims):
    claim_decisions.resolve(checker, claims[0], "confirmed")
    seen = decision_log.last_step(checker, story).pk
    claim_decisions.resolve(checker, claims[2], "confirmed")

    with pytest.raises(Conflict, match="Nothing was undone"):
        claim_decisions.undo(checker, story, seen=seen)

    assert Resolution.objects.count() == 2


@pytest.mark.parametrize("has_excerpt", [True, False])
def test_undo_restores_no_override_on_text_that_has_gone(checker, story, claims, report, has_excerpt):
    claim_decisions.override_stance(checker, claims[2], report, "confirm", "It is in the appendix.")
    if has_excerpt:
        claim_decisions.choose_excerpt(checker, claims[2], report, span_of(report, "The building opened in 1931"))
    claim_decisions.withdraw_override(checker, claims[2], report)
    claim_decisions.undo(checker, story)
    claim_decisions.withdraw_override(checker, claims[2], report)
    source_contents.supply_content(checker, report, sources.content_from_text("Quite another text about the library."))

    with pytest.raises(Conflict, match="changed since"):
        claim_decisions.undo(checker, story)

    assert not Override.objects.exists()


def test_a_claim_reopens_when_a_stance_takes_away_its_only_support(checker, editor, story, claims, report):
    claim_decisions.resolve(checker, claims[0], "confirmed")

    claim_decisions.override_stance(editor, claims[0], report, "silent", "That is another library.")
    assert not Resolution.objects.exists()

    claim_decisions.undo(editor, story)
    assert Resolution.objects.get().by == checker


def test_no_undo_passes_a_claim_on_support_that_has_gone(checker, story, claims, report):
    claim_decisions.resolve(checker, claims[0], "confirmed")
    claim_decisions.withdraw_resolution(checker, claims[0])
    source_details.set_type(checker, report, SourceType.SOCIAL)

    with pytest.raises(Conflict, match="changed since"):
        claim_decisions.undo(checker, story)


def test_citing_a_passage_makes_it_the_excerpt_and_can_be_undone(checker, story, claims, report):
    claim_decisions.cite(checker, claims[2], report, passage=span_of(report, "The building opened in 1931"))
    finish_work()
    assert claims[2].matches.get(source=report).cited
    assert Override.objects.get().excerpt.text == "The building opened in 1931"

    claim_decisions.undo(checker, story)
    finish_work()
    assert (claims[2].matches.filter(source=report, cited=True).exists(), Override.objects.exists()) == (False, False)
