import io
import json
from dataclasses import replace

import docx
import pytest
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.desk import DEAD_URL, DRAFT, REPORT_URL, checked_story, finish_work
from tests.formats.pdf.files import drawn, lines
from tests.reports import sign
from tests.search.services import GOOGLE
from tests.servers import Reply
from tests.stand_ins import WordEntailer, load_models
from tests.views.review.panes import HTMX, post, texts
from verification.engine.evidence import SourceType
from verification.engine.finding import Deviation, DeviationType, Finding, Severity, Stance
from verification.errors import ModelUnavailable
from verification.inference.progress import Progress, Stage
from verification.models import Job, Queue, Resolution
from verification.models.stored import to_json
from verification.selectors.progress import MODEL_PROGRESS
from verification.services import claim_decisions, intake, source_details, threads
from verification.services.drafts import draft_from_text
from verification.services.work.runner import Runner


class MissingEntailer(WordEntailer):
    def infer(self, premise, hypothesis):
        raise ModelUnavailable("There is no model here.")


def load_no_models(config, on_progress):
    return replace(load_models(), base=MissingEntailer(), large=MissingEntailer())


def test_a_story_opens_on_the_first_claim_that_is_not_resolved(see, checker, story):
    claim_decisions.resolve(checker, story.claims.first(), "confirmed")

    page = see(story)

    assert texts(page, "#wording") == ["The new roof cost $7 million."]
    assert texts(page, ".summary")[0].startswith("1 claim supported, 1 contradicted, 1 unknown. Top issue:")
    assert texts(page, ".tally") == ["1 of 3 decided"]
    assert "The new roof cost $4 million." in "".join(mark.get_text() for mark in page.select("mark.excerpt"))
    assert not page.select("#polling")


def test_every_piece_of_the_draft_says_where_it_starts(see, story):
    pieces, text = see(story).select("#outline [data-start]"), story.draft.document.text

    assert all(text.startswith(piece.get_text(), int(piece["data-start"])) for piece in pieces)
    assert "".join(piece.get_text() for piece in pieces) == text.replace("\n", "")


def test_a_deviation_is_aligned_and_its_wording_is_one_step_from_a_fix(see, client, story):
    roof = story.claims.all()[1]
    wording = "The new roof cost $4 million."
    deviation = Deviation(
        DeviationType.MISQUOTATION, Severity.HIGH, "Differs.", None, "$7 million", "$4 million", wording
    )
    roof.matches.update(finding_json=to_json(Finding(Stance.REFUTE, roof.matches.get().finding.excerpt, (deviation,))))

    page = see(roof)
    assert texts(page, ".deviation dd") == ["$7 million", "$4 million"]
    assert texts(page, ".deviation dd del, .deviation dd ins") == ["$7", "$4"]
    assert "".join(mark.get_text() for mark in page.select("mark.differs")) == "$4 million"

    button = page.select_one(".suggestion button")
    client.post(button.find_parent("form")["action"], {button["name"]: button["value"]})
    assert roof.messages.get().text == wording


def test_an_unavailable_source_gives_its_reason_and_a_way_to_recover_it(see, story):
    claim, dead = story.claims.last(), story.sources.get(url=DEAD_URL)

    page = see(claim)

    assert texts(page, "#source-pane .verdict") == ["Unavailable: not found"]
    assert page.select_one("#source-pane .button")["href"].endswith(f"/sources/{dead.pk}/?claim={claim.pk}")


def test_any_other_source_can_be_inspected_and_cited(see, client, story):
    claim, report = story.claims.last(), story.sources.get(url=REPORT_URL)

    page = see(claim, f"?source={report.pk}&find=READING+room")
    assert texts(page, "mark.found") == ["reading room"]

    post(client, "cite_source", claim, report.pk)
    finish_work()
    assert claim.matches.get(source=report).cited


def test_an_unverified_claim_is_still_checking_while_a_source_is_on_its_way(see, checker, web):
    story = intake.start_story(checker, draft_from_text(DRAFT))
    Runner().drain(Queue.JUDGE)
    assert story.claims.first().verdict == "unverified"
    cache.set(MODEL_PROGRESS, Progress("large model", Stage.DOWNLOADING, 2**20, 2**22))

    page = see(story)

    assert texts(page, "#verdict") == ["Still checking"]
    assert texts(page, "#polling") == ["Reading 2 sources…"]
    assert page.select_one("#polling")["hx-trigger"] == "every 500ms"
    assert "Downloading the large model: 1 of 4 MB" in texts(page, "#overview")[0]


def test_a_poll_is_answered_only_if_the_machine_or_a_person_has_done_something(see, client, checker, web):
    story = intake.start_story(checker, draft_from_text(DRAFT))
    changes = [
        lambda: Runner().drain(Queue.JUDGE),
        lambda: threads.ask(checker, story.claims.first(), "Who says so?"),
        lambda: story.jobs.filter(source__url=DEAD_URL).update(state=Job.State.FAILED),
        lambda: cache.set(MODEL_PROGRESS, Progress("large model", Stage.DOWNLOADING, 1, 2)),
    ]
    for change in changes:
        poll = see(story).select_one("#polling")
        since = json.loads(poll["hx-vals"])
        assert client.get(poll["hx-get"], since).status_code == 204
        change()
        assert client.get(poll["hx-get"], since).status_code == 200


def test_a_failed_job_is_shown_and_can_be_tried_again(see, client, story):
    story.jobs.create(kind=Job.Kind.GROUP_SOURCES, queue="judge", state=Job.State.FAILED, problem="The disk is full.")
    assert texts(see(story), "#overview .error p") == ["Grouping the sources failed. The disk is full."]

    client.post(reverse("check_again", args=[story.pk]))
    finish_work()

    assert not see(story).select("#overview .error")


def test_the_page_says_when_there_is_no_model(see, checker, web, settings):
    settings.FACTCHECK_MODELS = f"{__name__}.load_no_models"

    page = see(checked_story(checker))

    assert texts(page, "#overview .error strong") == ["The model is not available."]
    assert texts(page, "#source-pane .verdict") == ["Not judged"]


def test_what_drafts_sources_and_people_wrote_stays_text(see, checker, web):
    web.routes[REPORT_URL] = (
        "<title>&lt;i&gt;T</title><p>The hall has 70 &lt;i hx-get='/'&gt; seats in its main room.</p>"
    )
    story = checked_story(checker, rf"The hall has [70 \<i hx-get='/'\> seats]({REPORT_URL}).")
    claim = story.claims.get()
    threads.propose_fix(checker, claim, 'The hall has "><i>80 seats.')
    claim_decisions.resolve(checker, claim, "kept", reason="</textarea><i>")

    page = see(claim, '?find="><i>')

    assert "<i hx-get='/'>" in texts(page, "#source-body")[0]
    assert not page.select("i")


@pytest.mark.parametrize("query", ["order=x&show=y", "source=²", f"source={'9' * 30}", "find=(%00&hit=0&width=99"])
def test_a_mangled_address_still_opens_the_claim(see, story, query):
    assert texts(see(story.claims.first(), f"?{query}"), "#wording") == [story.claims.first().text]


def test_a_writer_may_answer_and_settle_but_is_offered_no_decision(see, client, checker, writer, story):
    claim = story.claims.first()
    fix = threads.propose_fix(checker, claim, "The library lent many books.")
    client.force_login(writer)

    offered = {form["action"].split("?")[0] for form in see(claim).select("main form[method=post]")}

    assert offered == {f"{claim.get_absolute_url()}{path}" for path in ("answer/", f"fixes/{fix.pk}/")}
    assert post(client, "resolve", claim, kind="confirmed")[0].status_code == 403


def test_resolving_goes_on_within_the_filter(see, client, story):
    first, roof, survey = story.claims.all()

    response = client.post(f"{first.get_absolute_url()}resolve/?show=not-found", {"kind": "discarded"})

    assert response.url == f"{survey.get_absolute_url()}?show=not-found"
    assert texts(see(story, "?show=problems"), ".entries .copy") == [roof.text]


def test_htmx_gets_the_next_claim_with_the_answer_and_the_same_one_if_it_sends_again(see, client, story):
    first, _, survey = story.claims.all()
    address, onward = f"{first.get_absolute_url()}resolve/?show=not-found&find=roof", survey.get_absolute_url()

    for redirects in (0, 1):
        response = client.post(address, {"kind": "discarded"}, headers=HTMX | {"Idempotency-Key": "k"}, follow=True)
        assert len(response.redirect_chain) == redirects
        assert f'data-url="{onward}?show=not-found"' in response.text
    assert first.events.filter(code="claim.resolved").count() == 1


def test_a_refused_form_comes_back_open_with_what_was_typed(see, client, story):
    response, page = post(client, "resolve", story.claims.first(), kind="corrected", wording="", reason="See page 4.")

    assert response.status_code == 422
    assert texts(page, "details[open] [role=alert]") == ["Give the new wording."]
    assert texts(page, "details[open] [name=reason]") == ["See page 4."]
    assert page.select_one("details[open] [checked]")["value"] == "corrected"


def test_the_second_reviewer_sees_what_the_first_did_and_keeps_their_words(see, client, editor, story):
    claim = story.claims.first()
    seen = see(claim).select_one("[name=seen]")["value"]
    claim_decisions.resolve(editor, claim, "discarded")

    response, page = post(client, "resolve", claim, kind="kept", reason="It is close enough.", seen=seen)

    assert response.status_code == 409
    assert "Editor Example decided the claim: cut" in texts(page, "[role=alert]")[0]
    assert texts(page, "details[open] [name=reason]") == ["It is close enough."]
    assert Resolution.objects.get().kind == "discarded"


def test_each_form_reaches_its_service_and_shows_the_result(see, client, checker, story):
    first, roof, survey = story.claims.all()
    report = story.sources.get(url=REPORT_URL)
    source_details.set_type(checker, report, SourceType.OFFICIAL)
    steps = [
        ("grant_verified", first, (), {"reason": "It is the audit."}, "Marked as verified by Checker Example"),
        ("withdraw_grant", first, (), {}, "Likely true"),
        ("override_stance", first, (report.pk,), {"stance": "silent", "reason": "Old."}, "Not found, says Checker"),
        ("withdraw_override", first, (report.pk,), {}, "Likely true"),
        ("resolve", survey, (), {"kind": "finding_rejected", "reason": "I read it."}, "False alarmChecker"),
        ("withdraw_resolution", survey, (), {}, "Right as written v"),
        ("dismiss_claim", survey, (), {}, "This claim was dismissed"),
        ("restore_claim", survey, (), {}, "Claim 3 of 3"),
        ("edit_claim", survey, (), {"text": "Readers may come by bus."}, "Hedged"),
        ("answer_query", survey, (), {"text": "It is their survey."}, "Answer from Checker Example"),
        ("merge_claims", roof, (), {"other": first.pk}, "in 2024. The new roof cost $7 million."),
        ("split_claim", survey, (), {"parts": "A survey was held.\r\nIt found 61 percent."}, "Claim 2 of 3"),
    ]
    for action, claim, ids, fields, shown in steps:
        response, _ = post(client, action, claim, *ids, **fields)
        assert shown in texts(see(response.url, **HTMX), "#claim-pane")[0], action


def test_a_statement_opens_on_its_queries(see, checker, web):
    story = intake.start_statement(checker, "Crime fell by 40 percent in 2024.", speaker="The mayor")
    finish_work()

    page = see(story)

    assert "Crime" in texts(page, "#searching[open] textarea")[0]
    assert texts(page, "#outline dd") == ["The mayor"]


def test_a_changed_claim_shows_its_earlier_wording(see, checker, story):
    intake.add_version(checker, story, draft_from_text(DRAFT.replace("$7", "$4")))
    finish_work()

    page = see(story, "?show=changed")

    assert texts(page, ".aside del, .aside ins") == ["$7", "$4"]
    assert texts(page, ".entries .copy") == ["The new roof cost $4 million."]


def test_nothing_is_searched_until_someone_asks_and_earlier_ratings_are_shown(see, client, story, web, monkeypatch):
    claim = story.claims.last()
    web.routes[f"http://ratings.example{GOOGLE.path}"] = GOOGLE.holding(1)
    for name, value in GOOGLE.environ("http://ratings.example").items():
        monkeypatch.setenv(name, value)
    requests = len(web.requests)
    assert f"These words go to {GOOGLE.name}" in texts(see(claim), "#searching")[0]
    finish_work()
    assert len(web.requests) == requests

    post(client, "search_claim", claim, queries="readers by bus\r\n")
    finish_work()

    page = see(claim)
    assert texts(page, ".searches li > p:first-child") == ["“readers by bus”"]
    assert texts(page, ".aside .label") == ["Rated before: False"]


def test_an_earlier_decision_is_shown_only_once_signed_off_and_only_to_that_storys_members(see, checker, editor, story):
    earlier = checked_story(editor, DRAFT.splitlines()[0], title="Last year's piece")
    earlier.members.add(checker)
    claim_decisions.resolve(checker, earlier.claims.get(), "kept", reason="The librarian agrees.")
    assert not see(story).select(".aside")

    sign(editor, earlier)
    assert "Last year's piece. The librarian agrees." in texts(see(story), ".aside")[0]

    earlier.members.remove(checker)
    assert "librarian" not in see(story).get_text()


def test_a_pdf_gives_its_page_number_and_the_page_itself(see, client, checker, outsider, web):
    pdf = drawn(lines("A review of the library service."), lines("The Elm Street library lent 52,000 books in 2024."))
    web.routes[REPORT_URL] = Reply(pdf, content_type="application/pdf")

    page = see(checked_story(checker))
    image = page.select_one("#pdf-page img")["src"]

    assert "Page 2" in texts(page, ".witnesses .traits span")
    assert client.get(image).content.startswith(b"\x89PNG")
    assert client.get(image.replace("2.png", "3.png")).status_code == 404
    client.force_login(outsider)
    assert client.get(image).status_code == 404


def test_queries_and_fixes_export_as_word_comments(see, client, checker, story):
    first, roof, _ = story.claims.all()
    threads.ask(checker, first, "Does this count renewals?")
    threads.propose_fix(checker, roof, "The new roof cost $4 million.")
    threads.settle_fix(checker, threads.propose_fix(checker, roof, "The roof was dear."), "declined")

    response = client.get(reverse("word_comments", args=[story.pk]))

    comments = docx.Document(io.BytesIO(response.getvalue())).comments
    assert [(comment.author, comment.text) for comment in comments] == [
        ("Checker Example", "Query: Does this count renewals?"),
        ("Checker Example", "Proposed fix: The new roof cost $4 million."),
    ]


def test_moving_to_a_claim_takes_as_many_queries_in_a_long_story_as_in_a_short_one(see, checker, web):
    def queries_with(claims):
        draft = "\n\n".join(f"Branch {n} [lent {n}00 books](http://audit.example/{n % 4})." for n in range(1, claims))
        story = checked_story(checker, f"{DRAFT.splitlines()[0]}\n\n{draft}")
        for claim in story.claims.all():
            threads.ask(checker, claim, "Is this right?")
            claim_decisions.resolve(checker, claim, "discarded")
        claim = story.claims.first()
        see(claim, **HTMX)
        with CaptureQueriesContext(connection) as queries:
            page = see(claim, **HTMX)
        assert texts(page, ".steps .label") == [f"Claim 1 of {claims}"]
        return len(queries)

    assert queries_with(2) == queries_with(9)
