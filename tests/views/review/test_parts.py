"""A claim in parts, its nearest passages, and what the page leaves out."""

from dataclasses import replace

import pytest
from django.urls import reverse

from tests.desk import REPORT_URL, checked_story, finish_work
from tests.formats.pdf.files import drawn, lines
from tests.views.review.panes import HTMX, post, texts
from verification.engine.document import Span
from verification.engine.evidence import SourceType
from verification.engine.finding import (
    ACROSS_LANGUAGES,
    Deviation,
    DeviationType,
    Excerpt,
    Finding,
    NearPassage,
    Severity,
    Stance,
)
from verification.errors import Reason
from verification.models import Claim, Override, Resolution, Source, Workspace
from verification.models.stored import to_json
from verification.services import claim_decisions, claims, intake, library, source_details, sources
from verification.services.snapshots import keep_file, read_content
from verification.services.verdicts import refresh_verdicts

WINTER = "Work on the roof finished ahead of the winter storms."
OPENED = "The building opened in 1931 and has a reading room."


def span(text, words):
    return Span(text.index(words), text.index(words) + len(words))


def excerpt(source, words):
    return Excerpt(words, span(source.snapshot.document.text, words))


def judge(claim, finding):
    claim.matches.update(finding_json=to_json(finding))
    refresh_verdicts(claim.story, [claim.pk], rejudged=True)


@pytest.fixture
def report(story):
    return story.sources.get(url=REPORT_URL)


def test_only_the_words_in_doubt_are_underlined_and_each_part_names_its_source(see, checker, web):
    story = checked_story(checker, f"The new roof [cost $7 million]({REPORT_URL}) on Friday, the clerk said.")
    claim = story.claims.get()
    wrong = Deviation(DeviationType.MISQUOTATION, Severity.HIGH, "Differs.", span=span(claim.text, "$7 million"))
    found = tuple(span(claim.text, words) for words in ("The new roof cost", "the clerk said"))
    judge(claim, Finding(Stance.REFUTE, deviations=(wrong,), found=found))

    page = see(claim)

    for pane in ("#wording", "#outline"):
        assert (texts(page, f"{pane} .differs"), texts(page, f"{pane} .not_found")) == (["$7 million"], ["on Friday"])
    assert texts(page, ".parts li") == [
        "Found The new roof cost … the clerk said audit.example",
        "Differs $7 million audit.example",
        "Not found on Friday",
    ]
    assert "".join(piece.get_text() for piece in page.select("#outline [data-start]")) == story.draft.document.text


def test_a_claim_that_is_in_doubt_as_a_whole_has_no_words_pointed_at(see, story):
    assert not see(story.claims.last()).select("#wording .doubt, .parts, .passages")


def test_a_small_imprecision_is_a_quiet_note(see, story):
    claim = story.claims.first()
    loose = Deviation(DeviationType.MISQUOTATION, Severity.LOW, "The source has 52,140.", None, "52,000", "52,140")
    judge(claim, Finding(Stance.CONFIRM, deviations=(loose,)))

    page = see(claim)

    assert (texts(page, ".witnesses .aside"), page.select(".deviation")) == (["The source has 52,140."], [])


def test_the_nearest_passages_are_listed_opened_and_cited(see, client, story, report):
    claim, gone = story.claims.last(), Excerpt("Words that it has lost.", Span(0, 23))
    near = [NearPassage(str(report.pk), one) for one in (excerpt(report, WINTER), gone, excerpt(report, OPENED))]
    Claim.objects.filter(pk=claim.pk).update(passages_json=to_json([*near, NearPassage("999999", gone)]))

    page = see(see(claim).select_one("[data-key=']']")["href"])
    assert texts(page, ".passages .copy") == [WINTER, OPENED]
    assert "".join(mark.get_text() for mark in page.select("mark.near")) == WINTER

    form = see(page.select(".passages a")[1]["href"]).select_one("[data-key=i]").find_parent("form")
    client.post(form["action"], {field["name"]: field["value"] for field in form.select("input")})
    assert (Override.objects.get().excerpt.text, claim.attached_sources.get()) == (OPENED, report)


def test_a_source_that_the_judge_passed_by_opens_at_its_nearest_sentence(see, checker, story):
    nearest = "Some readers told the survey about the number 9 bus."
    text = "\n\n".join([*(f"Item {n} was noted by the readers." for n in range(300)), f"It rained. {nearest}"])
    minutes = sources.add_pasted(checker, story, "Minutes", text)

    page = see(story.claims.last(), f"?source={minutes.pk}")

    assert "".join(mark.get_text() for mark in page.select("mark.focus")) == nearest


def test_a_writer_sees_only_the_passage_of_a_library_document(see, client, checker, writer, web):
    passage, secret = "The Elm Street library lent 52,000 books in 2024.", "The informant is Ana Ruiz."
    workspace = Workspace.objects.create(name="investigations")
    library.add_document(workspace, "dossier.pdf", drawn(lines(passage), lines(secret)))
    story = checked_story(checker, passage, workspaces=[workspace])
    story.members.add(writer)
    claim, source = story.claims.get(), story.sources.get()
    image = see(claim).select_one("#pdf-page img")["src"]
    assert secret in texts(see(claim), "#source-body")[0]

    client.force_login(writer)

    for query in ("", f"?source={source.pk}&width=3", "?find=informant&passage=2"):
        page = see(claim, query)
        assert (texts(page, "#source-body mark"), "Ruiz" in str(page)) == ([passage], False)
    assert client.get(image).status_code == 403


def test_an_overridden_source_shows_no_deviation_and_offers_no_fix(see, checker, story, report):
    roof = story.claims.all()[1]
    assert see(roof).select(".deviation, mark.differs")

    claim_decisions.override_stance(checker, roof, report, "confirm", "The report has a typo.")

    page = see(roof)
    assert not page.select(".deviation, mark.differs")
    assert texts(page, "#fixing textarea") == [roof.text]


def test_a_grant_is_not_shown_under_another_verdict(see, checker, story, report):
    claim = story.claims.first()
    source_details.set_type(checker, report, SourceType.OFFICIAL)
    claim_decisions.grant_verified(checker, claim, "It is the audit.")

    claim_decisions.override_stance(checker, claim, report, "refute", "It counts loans.")

    assert "Marked as verified" not in texts(see(claim), ".suggested")[0]


@pytest.mark.parametrize("query", ["?order=severity", "?order=severity&show=unchecked"])
def test_by_severity_confirming_an_overridden_claim_leads_to_the_next_failure(client, checker, story, report, query):
    _, roof, survey = story.claims.all()
    client.force_login(checker)
    claim_decisions.override_stance(checker, roof, report, "confirm", "The report has a typo.")

    response = client.post(f"{roof.get_absolute_url()}resolve/{query}", {"kind": "confirmed"})

    assert response.url == survey.get_absolute_url() + query


def test_a_claim_reworded_to_another_figure_gets_no_tick(see, checker, story):
    roof = claims.edit(checker, story.claims.all()[1], "The new roof cost $4 million.")
    finish_work()
    claim_decisions.resolve(checker, roof, "confirmed")

    page = see(roof)

    assert "does not check the draft's “$7 million”" in texts(page, "#claim-body .warning")[0]
    assert (len(page.select(".pin.misworded.reworded")), page.select(".pin.resolved")) == (1, [])


def test_what_was_typed_is_shown_when_its_claim_has_been_dismissed(see, client, editor, story):
    claim = story.claims.first()
    seen = claim.edition
    claims.dismiss(editor, claim)

    for action, fields in (("resolve", {"kind": "kept", "reason": "I rang."}), ("ask_writer", {"text": "I rang."})):
        response, page = post(client, action, claim, seen=seen, **fields)
        assert (response.status_code, texts(page, ".unsent .lines")) == (409, ["I rang."])


def test_undo_after_a_question_says_so_and_names_the_step_before(see, client, checker, story):
    first, roof, _ = story.claims.all()
    claim_decisions.resolve(checker, first, "confirmed")
    post(client, "ask_writer", roof, text="Seven?")
    fields = {field["name"]: field["value"] for field in see(roof).select(".last-step input")}

    response = client.post(reverse("undo", args=[story.pk]), fields, headers=HTMX)

    assert (response.status_code, Resolution.objects.count()) == (409, 1)
    assert "which cannot be undone" in response.text
    assert "You decided the claim: right as written" in response.text


def test_a_refuted_statement_is_offered_as_false_and_a_drafts_claim_is_not(see, checker, story):
    statement = intake.start_statement(checker, "The new roof cost $7 million.")
    finish_work()
    sources.add_link(checker, statement, REPORT_URL, claim=statement.claims.get())
    finish_work()

    assert see(statement).select_one("#resolving [checked]")["value"] == "false"
    assert not see(story).select("#resolving [value=false]")
    assert str(claim_decisions.resolve(checker, statement.claims.get(), "false")) == "False"


def test_a_file_that_gave_no_text_can_be_opened_and_given_a_stance(see, client, story):
    claim = story.claims.last()
    source = story.sources.create(
        kind=Source.Kind.UPLOAD, provenance="supplied", name="call.m4a", reason=Reason.UNREADABLE
    )
    keep_file(source, b"a recording", "audio/mp4")

    page = see(claim, f"?source={source.pk}")
    assert client.get(page.select_one("#source-pane .button")["href"]).getvalue() == b"a recording"

    client.post(page.select_one("#overriding form")["action"], {"stance": "confirm", "reason": "At 12:40."})
    assert texts(see(claim), ".witnesses .decision") == ["Backs it, says Checker Example"]


def test_an_upload_goes_by_its_file_name_whatever_its_title(see, checker, story):
    html = b"<title>A survey of how readers travel</title><p>A survey found that 61 percent of readers come by bus.</p>"
    upload = sources.add_upload(checker, story, "buses.html", read_content("buses.html", html))
    finish_work()

    page = see(story.claims.last(), f"?source={upload.pk}")

    for place in (".witnesses .open .traits", ".passages .traits", ".source-head .traits"):
        assert "buses.html" in texts(page, place)[0], place
    assert "buses.html: A survey of how readers travel" in texts(see(story.claims.first()), ".other-source option")


def test_a_finding_across_languages_is_marked_beside_the_original_until_a_checker_reads_it(see, checker, story, report):
    claim = story.claims.first()
    Source.objects.filter(pk=report.pk).update(metadata_json={"language": "fr"})
    claim.matches.update(finding_json=to_json(replace(claim.matches.get().finding, notes=(ACROSS_LANGUAGES,))))

    page = see(claim)
    assert texts(page, ".witnesses .flag, .source-head .flag") == ["Judged across languages"] * 2
    assert {original["lang"] for original in page.select(".witnesses blockquote, #source-body .text")} == {"fr"}

    claim_decisions.override_stance(checker, claim, report, "confirm", "I read French.")
    assert not see(claim).select(".witnesses .flag, .source-head .flag")
