"""A sign-off and its report vouch for the text as it stands, and say what has become of them."""

import csv
import io

import pytest
from bs4 import BeautifulSoup

from tests.desk import DRAFT, REPORT, REPORT_URL, checked_story, finish_work
from tests.exports.frozen import MEMBERS_ZIP, record_of
from tests.reports import exported, pdf_text, published, resolve_all, sign, signed_off, verified_record
from tests.servers import json_reply
from verification.engine.evidence import SourceType
from verification.errors import Conflict
from verification.exports.disclosure import Disclosure
from verification.exports.public import public_record
from verification.models import Story
from verification.models.library import DEFAULT_WORKSPACE
from verification.selectors.fingerprint import fingerprint_of
from verification.services import (
    claim_decisions,
    claims,
    intake,
    library,
    publications,
    source_contents,
    source_details,
    web_searches,
)
from verification.services.drafts import draft_from_text
from verification.services.tokens import make_token


def revise(user, story, text):
    intake.add_version(user, story, draft_from_text(text))
    finish_work()
    story.refresh_from_db()


def form_on(response):
    form = BeautifulSoup(response.text, "lxml").select_one("#signing")
    return {field["name"]: field["value"] for field in form.select("[type=hidden]")}


@pytest.fixture
def statement(web, checker, editor):
    story = intake.start_statement(checker, "The roof cost $9 million.")
    story.members.add(editor)
    finish_work()
    resolve_all(checker, story)
    publications.rate(editor, story, "True", "It did.")
    return story


def test_a_correction_must_reach_the_text(web, story, checker, editor, monkeypatch):
    web.routes["http://search.example/search"] = json_reply({"results": []})
    monkeypatch.setenv("FACTCHECK_SEARXNG_URL", "http://search.example")
    web_searches.search_claim(checker, story.claims.all()[1], ["roof $7 million", "roof invoice"])
    finish_work()
    claim_decisions.resolve(checker, story.claims.all()[1], "corrected", wording="The new roof cost $4 million.")
    with pytest.raises(Conflict, match="lacks the correction of 1 claim"):
        signed_off(story, checker, editor)
    revise(checker, story, DRAFT.replace("$7", "$4"))
    public = published(story, checker, editor).signed_json
    assert ("$7" in public, "roof invoice" in public) == (False, True)


def test_a_rewording_blocks_while_its_facts_differ_from_the_drafts(story, checker, editor):
    roof = story.claims.all()[1]
    claims.edit(checker, roof, "The new roof cost $4 million.")
    finish_work()
    with pytest.raises(Conflict, match="facts in the text differ from those checked, in 1 claim"):
        signed_off(story, checker, editor)
    claims.edit(checker, roof, "The new roof has cost $7 million.")
    finish_work()
    report = exported(published(story, checker, editor), "md").decode()
    assert "Reworded by a checker:** The draft has “The new roof cost $7 million.”" in report


def test_a_cut_must_reach_the_text_and_is_never_public(story, checker, editor):
    roof = story.claims.all()[1]
    claim_decisions.resolve(checker, roof, "discarded", reason="The roof is libellous.")
    with pytest.raises(Conflict, match="still holds 1 claim marked to be cut"):
        signed_off(story, checker, editor)
    revise(checker, story, "\n".join(line for line in DRAFT.splitlines() if "roof" not in line))
    assert "roof" not in published(story, checker, editor).signed_json


def test_an_overruled_finding_and_a_grant_that_no_longer_counts_are_not_reported(story, checker, editor):
    roof, audit = story.claims.all()[1], story.sources.get(url=REPORT_URL)
    source_details.set_type(checker, audit, SourceType.OFFICIAL)
    lent = story.claims.first()
    claim_decisions.grant_verified(checker, lent, "It is the ledger.")
    claim_decisions.override_stance(checker, lent, audit, "refute", "It counts renewals.")
    claim_decisions.override_stance(checker, roof, audit, "confirm", "That was the estimate.")
    lent, roof, _ = verified_record(signed_off(story, checker, editor)).claims
    assert (lent.grant, roof.evidence[0].machine_stance, roof.evidence[0].deviations) == (None, "refute", ())


def test_a_debunk_says_that_the_claim_is_false(statement, checker, editor):
    claim_decisions.resolve(checker, statement.claims.get(), "false", reason="It cost $4 million.")
    publications.rate(editor, statement, "False", "It cost less.")
    report = exported(published(statement, checker, editor), "md").decode()
    assert ("**Found false**" in report, "1 contradicted" in report, "kept" in report.lower()) == (True, True, False)


def test_a_cut_that_an_earlier_release_signed_is_not_published():
    private = record_of(MEMBERS_ZIP)
    [cut] = (claim for claim in private.claims if claim.resolution.kind == "discarded")
    public = public_record(private, Disclosure())
    assert ([claim.number for claim in public.claims], cut.text[:25] in repr(public)) == ([1, 2, 3], False)


@pytest.mark.parametrize(
    ("kinds", "line"),
    [
        (("confirmed", "finding_rejected", "confirmed"), "3 claims supported, 0 contradicted, 0 unknown."),
        (("confirmed", "confirmed", "kept"), "2 claims supported, 0 contradicted, 1 unknown. Top issue: “A survey"),
        (("finding_rejected", "kept", "alternative_source"), "1 claim supported, 1 contradicted, 1 unknown. Top"),
    ],
)
def test_the_summary_follows_peoples_decisions(story, checker, editor, kinds, line):
    for claim, kind in zip(story.claims.all(), kinds, strict=True):
        claim_decisions.resolve(checker, claim, kind, reason="We rang them.")
    summary = verified_record(published(story, checker, editor)).summary.line
    assert (summary[: len(line)], "Top" in summary) == (line, "Top" in line)


def test_a_reworded_statement_is_never_published_under_its_old_headline(statement, checker, editor):
    revise(checker, statement, "The roof cost $4 million.")
    publications.rate(editor, statement, "True", "It did.")
    assert "$9" not in published(statement, checker, editor).signed_json
    Story.objects.update(title="The roof cost $9 million.")  # As the first release left it.
    with pytest.raises(Conflict, match="headline of an earlier version"):
        sign(editor, statement)


def test_a_statement_with_no_claim_cannot_be_signed_off(statement, checker, editor):
    claims.dismiss(checker, statement.claims.get())
    with pytest.raises(Conflict, match="no claim left"):
        sign(editor, statement)


def test_the_rating_on_the_screen_is_the_one_that_is_signed(statement, editor, client):
    client.force_login(editor)
    path = f"/stories/{statement.pk}/sign-off/"
    client.post(path, form_on(client.get(path)) | {"rating": "False", "conclusion": "It cost less."})
    signed = verified_record(statement.reports.get()).statement
    assert (signed.rating, signed.conclusion) == ("False", "It cost less.")


@pytest.mark.parametrize("button", ["", "rating/"])
def test_a_colleagues_newer_rating_is_not_overwritten(statement, editor, client, button):
    client.force_login(editor)
    path = f"/stories/{statement.pk}/sign-off/"
    opened = form_on(client.get(path))
    publications.rate(editor, statement, "Misleading", "In part.")
    refused = client.post(path + button, opened | {"rating": "False", "conclusion": "It cost less."})
    assert (refused.status_code, "It cost less." in refused.text) == (409, True)
    assert (Story.objects.get().rating, statement.reports.count()) == ("Misleading", 0)


def test_an_old_page_or_fingerprint_cannot_send_back_a_newer_sign_off(story, checker, editor, client):
    client.force_login(editor)
    path, fingerprint = f"/stories/{story.pk}/sign-off/", fingerprint_of(story.pk)
    seen = BeautifulSoup(client.get(path).text, "lxml").select_one("details [name=seen]")["value"]
    report = signed_off(story, checker, editor)
    by_page = client.post(f"{path}send-back/", {"seen": seen, "comment": "Ring them."})
    by_api = client.post(
        f"/api/v1/stories/{story.pk}/send-back",
        {"fingerprint": fingerprint, "comment": "Ring them."},
        content_type="application/json",
        headers={"Authorization": f"Bearer {make_token(editor, 'CMS')}"},
    )
    report.refresh_from_db()
    assert (by_page.status_code, "Ring them." in by_page.text, by_api.status_code) == (409, True, 409)
    assert report.voided_at is None


def test_exports_say_that_a_report_is_void_or_corrected(statement, checker, editor, client):
    first = published(statement, checker, editor)
    signed = {ending: exported(first.report, ending) for ending in ("json", "zip")}
    assert "Corrected" not in pdf_text(exported(first, "pdf"))
    publications.rate(editor, statement, "False", "It cost less.")
    second = published(statement, checker, editor, note="We changed the rating.")
    client.force_login(editor)
    for frozen, words in ((first, "was replaced by version 2"), (first.report, "has been void since")):
        for ending in ("html", "md", "csv", "pdf"):
            data = client.get(f"{frozen.get_absolute_url()}report.{ending}").getvalue()
            text = pdf_text(data) if ending == "pdf" else data.decode()
            assert (ending, words in text, "ClaimReview" in text) == (ending, True, False)
    for ending, data in signed.items():
        reply = client.get(f"{first.report.get_absolute_url()}report.{ending}")
        assert (reply.getvalue(), f"-1-void-corrected.{ending}" in reply["Content-Disposition"]) == (data, True)
    [row] = csv.DictReader(io.StringIO(exported(second, "csv").decode("utf-8-sig")))
    assert (row["rating"], row["correction_note"], row["status"]) == ("False", "We changed the rating.", "")


@pytest.mark.parametrize("is_gone", [True, False])
def test_a_lost_copy_is_named_and_blocks_until_it_is_fetched_again(web, story, checker, editor, is_gone):
    source = story.sources.get(url=REPORT_URL)
    if is_gone:
        source.snapshot.file.storage.delete(source.snapshot.file.name)
    else:
        with source.snapshot.file.open("wb") as file:
            file.write(b"something else")
    with pytest.raises(Conflict, match=f"copy of “{source}” is lost or damaged"):
        signed_off(story, checker, editor)
    web.routes[REPORT_URL] = f"{REPORT}<!-- served again -->"
    source_contents.fetch_again(checker, source)
    finish_work()
    assert sign(editor, story).number == 1


def test_a_writer_gets_no_zip_that_holds_a_library_document(web, writer, checker, editor, client):
    fact = "The mobile library visits 14 villages every week."
    library.add_document(library.ensure_workspace(DEFAULT_WORKSPACE), "vans.txt", fact.encode())
    finish_work()
    story = checked_story(checker, fact)
    story.members.add(writer, editor)
    path = signed_off(story, checker, editor).get_absolute_url()
    for user, status in ((writer, 403), (checker, 200)):
        client.force_login(user)
        api = {"Authorization": f"Bearer {make_token(user, 'CMS')}"}
        replies = [client.get(f"{path}report.zip"), client.get(f"/api/v1{path}export?format=zip", headers=api)]
        assert [(reply.status_code, bool(reply.getvalue())) for reply in replies] == [(status, True)] * 2
        assert ("report.zip" in client.get(path).text) == (status == 200)
