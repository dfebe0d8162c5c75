import hmac
import json
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.desk import DEAD_URL, DRAFT, REPORT_URL, checked_story, finish_work
from tests.reports import published
from tests.servers import Reply, in_turn
from verification.api.urls import api as ninja_api
from verification.exports.archive import verify_file
from verification.models import ApiToken

SURVEY = "A survey found that 61 percent of readers come by bus."


def test_a_story_goes_from_upload_to_export(api, api_as, editor, client):
    created = api("POST", "/uploads", files={"file": SimpleUploadedFile("a.md", DRAFT.encode())}, expect=201)
    story = f"/stories/{created['id']}"
    assert api("GET", story)["state"] == "checking"
    finish_work()
    result = api("GET", story)
    assert (result["state"], result["summary"]["contradicted"]) == ("ready", 1)
    _, roof, survey = (f"{story}/claims/{claim['id']}" for claim in result["claims"])

    note = {"who": "The librarian", "when": "2025-03-01", "said": SURVEY, "claim_id": result["claims"][2]["id"]}
    source = api("POST", f"{story}/sources/call-note", note, expect=201)
    assert api("PATCH", f"{story}/sources/{source['id']}", {"alias": "An insider"})["alias"] == "An insider"
    assert api("GET", f"{story}/sources/{source['id']}")["text"] == SURVEY
    finish_work()
    assert api("PUT", f"{survey}/grant", {"reason": "She ran it."})["result"]["verdict"] == "verified"

    [match] = api("GET", roof)["matches"]
    overridden = api(
        "PUT", f"{roof}/sources/{match['source_id']}/override", {"stance": "silent", "reason": "Old roof."}
    )
    assert (overridden["result"]["verdict"], overridden["matches"][0]["stance"]) == ("unverified", "refute")
    api("POST", f"{story}/undo", expect=204)
    fix = api("POST", f"{roof}/messages", {"kind": "fix", "text": "The new roof cost $4 million."}, expect=201)
    api("PATCH", f"{roof}/messages/{fix['id']}", {"outcome": "accepted"})
    api("GET", f"{story}/comments")
    assert api.response.getvalue().startswith(b"PK")
    api("POST", f"{story}/versions", {"text": DRAFT.replace("$7", "$4")}, expect=201)
    finish_work()
    assert [claim["change"] for claim in api("GET", story)["claims"]] == ["same", "changed", "same"]
    for claim in api("GET", f"{story}/claims")["items"]:
        resolved = api(
            "PUT", f"{story}/claims/{claim['id']}/resolution", {"kind": "confirmed", "edition": claim["edition"]}
        )
        assert resolved["resolution"]["by"] == "checker"

    assert api("PATCH", f"{story}/settings", {"members": ["editor"]})["members"] == ["checker", "editor"]
    boss = api_as(editor)
    readiness = boss("GET", f"{story}/sign-off")
    assert readiness["obstacles"] == []
    boss("POST", f"{story}/sign-off", {"fingerprint": readiness["fingerprint"]}, expect=201)
    assert "The librarian" not in json.dumps(boss("GET", f"{story}/reports/1/preview"))
    report = boss("POST", f"{story}/reports/1/publish", {}, expect=201)
    assert "An insider" in client.get(report["public_path"]).text
    boss("GET", f"{story}/reports/1/export", {"format": "zip"})
    assert len(verify_file(BytesIO(boss.response.getvalue())).record.claims) == 3


def test_claims_are_made_edited_split_merged_and_dismissed(api, story):
    claims = f"/stories/{story.pk}/claims"
    [skipped] = api("GET", f"/stories/{story.pk}")["skipped"]
    made = api("POST", claims, {"char_range": skipped["char_range"]}, expect=201)
    assert api("PATCH", f"{claims}/{made['id']}", {"text": "It is fine."})["result"]["text"] == "It is fine."
    first, second = api("POST", f"{claims}/{made['id']}/split", {"parts": ["It is.", "So fine."]}, expect=201)
    merged = api("POST", f"{claims}/{first['id']}/merge", {"other_id": second["id"]}, expect=201)
    assert api("GET", claims)["count"] == 4
    api("POST", f"{claims}/{merged['id']}/dismiss", expect=204)
    assert api("GET", claims)["count"] == 3


def test_a_stale_decision_is_refused(api, story):
    claim = story.claims.first()
    path, body = f"/stories/{story.pk}/claims/{claim.pk}/resolution", {"kind": "confirmed", "edition": claim.edition}
    api("PUT", path, body)
    assert api("PUT", path, body | {"kind": "discarded"}, expect=409)["error"]["code"] == "conflict"


def test_lists_come_in_pages(api, story):
    page = api("GET", f"/stories/{story.pk}/claims", {"limit": 2, "offset": 2})
    assert (page["count"], [claim["id"] for claim in page["items"]]) == (3, [story.claims.last().pk])


@pytest.mark.parametrize(
    ("path", "body", "field", "words"),
    [
        ("/stories", {"text": " "}, None, "no text"),
        ("/stories", {"text": "a\0b"}, "text", "pattern"),
        ("/stories", {"text": DRAFT, "titel": "x"}, "titel", "not permitted"),
        ("/stories", {"text": DRAFT, "workspaces": ["none"]}, "workspace", "no workspace"),
        ("/stories", '{"text": "\\ud800"}', None, "parse"),
        ("/keywords", {"claim": "Tiny", "urls": [REPORT_URL], "keywords": ["a"]}, "claim", "5 to"),
        ("/keywords", {"claim": SURVEY, "urls": [REPORT_URL] * 11, "keywords": ["a"]}, "urls", "1 to 10"),
        ("/verify", {"source_url": __file__, "claims": []}, "source_url", "http://"),
        ("/read", {"url": f"file://{__file__}"}, "url", "http://"),
    ],
)
def test_bad_input_names_the_field_and_the_limit(api, path, body, field, words):
    error = api("POST", path, body, expect=400)["error"]
    assert (error["code"], error["field"]) == ("bad_request", field)
    assert words in error["message"]


@pytest.mark.parametrize(("method", "path", "status"), [("GET", "/nowhere", 404), ("PUT", "/stories", 405)])
def test_even_a_wrong_address_gets_the_error_shape(api, method, path, status):
    assert set(api(method, path, expect=status)["error"]) == {"code", "message", "field"}


def test_a_token_is_stored_hashed_and_revoked_in_the_browser(client, checker):
    client.force_login(checker)
    token = client.post("/account/tokens/", {"label": "CMS"}, follow=True).context["token"]
    assert token not in str(ApiToken.objects.values().get())
    assert client.get("/api/v1/stories").status_code == 401
    headers = {"Authorization": f"Bearer {token}"}
    assert client.get("/api/v1/stories", headers=headers).status_code == 200
    client.post(f"/account/tokens/{ApiToken.objects.get().pk}/revoke/")
    assert client.get("/api/v1/stories", headers=headers).status_code == 401


def test_each_user_has_a_rate_limit(api, api_as, editor, monkeypatch):
    monkeypatch.setattr(ninja_api.throttle, "num_requests", 1)
    api("GET", "/stories")
    api("GET", "/stories", expect=429)
    assert 0 < int(api.response["Retry-After"]) <= 61
    api_as(editor)("GET", "/stories")


def test_the_tools_answer_in_the_commands_shapes(api):
    check = {"claim": SURVEY, "urls": [REPORT_URL, DEAD_URL], "keywords": ["ELM street", "bus"]}
    assert api("POST", "/keywords", check)["verdict"]["summary"] == "LIKELY TRUE"
    assert api("POST", "/keywords", check)["sources"][0]["cached"] is True
    job = {"source_url": REPORT_URL, "claims": [{"id": "a", "statement": "The new roof cost $7 million."}]}
    assert api("POST", "/verify", job)["results"][0]["stance"] == "refute"
    assert api("POST", "/read", {"url": DEAD_URL})["reason"] == "not_found"
    assert api("POST", "/assess", {"urls": [REPORT_URL, f"{REPORT_URL}/2"]})["independence_count"] == 1
    claim = api("POST", "/structure", {"claim": SURVEY})
    collected = [{"url": REPORT_URL, "passage": SURVEY, "stance": "confirm", "source_type": "news"}]
    assert "Likely true" in api("POST", "/report", {"claim": claim, "sources": collected})["markdown"]
    document = api(
        "POST", "/library/documents", files={"file": SimpleUploadedFile("s.txt", SURVEY.encode())}, expect=201
    )
    assert api("POST", "/library/search", {"claim": SURVEY})["evidence"][0]["document_id"] == document["id"]


def test_the_quick_check_page_sets_the_stance_beside_the_keywords(client, checker, web):
    client.force_login(checker)
    form = {"claim": "The new roof cost $7 million.", "urls": REPORT_URL, "keywords": "roof\ncost"}
    page = client.post("/quick-check/", form).text
    assert all(
        words in page for words in ("1 of 1 page has", "<mark>roof</mark>", "ratio ", "fetched now", ">Contradicts it<")
    )
    client.post("/quick-check/", form | {"action": "story"})
    finish_work()
    claim = checker.stories.get().claims.get()
    assert (claim.text, claim.verdict, claim.keywords) == (form["claim"], "contradicted", ["roof", "cost"])


def test_the_webhook_is_signed_and_tried_again(web, settings, checker, editor):
    settings.FACTCHECK_WEBHOOK_URL, settings.FACTCHECK_WEBHOOK_SECRET = "http://cms.example/hook", "shared secret"
    web.routes["http://cms.example/hook"] = in_turn(Reply("Down", status=500), *["ok"] * 3)
    story = checked_story(checker)
    story.members.add(editor)
    published(story, checker, editor)
    finish_work()
    sent = [request for request in web.requests if request.method == "POST"]
    messages = [json.loads(request.body) for request in sent]
    assert [message["event"] for message in messages] == ["story.ready"] * 2 + ["story.signed_off", "story.published"]
    assert messages[0] == messages[1]
    fields = dict(part.split("=") for part in sent[-1].headers["Factcheck-Signature"].split(","))
    assert fields["v1"] == hmac.new(b"shared secret", f"{fields['t']}.".encode() + sent[-1].body, "sha256").hexdigest()


@pytest.mark.parametrize(
    ("method", "path"),
    [("POST", "dismiss"), ("DELETE", "resolution"), ("DELETE", "grant"), ("DELETE", "sources/{source}/override")],
)
def test_a_decision_with_no_body_takes_the_edition_in_its_address(api, story, method, path):
    claim = story.claims.first()
    address = f"/stories/{story.pk}/claims/{claim.pk}/{path.format(source=story.sources.first().pk)}"
    assert "changed after" in api(method, f"{address}?edition={claim.edition + 1}", expect=409)["error"]["message"]


def test_a_range_read_from_an_earlier_text_is_refused(api, story):
    claims, source = f"/stories/{story.pk}/claims", story.sources.get(url=REPORT_URL)
    api("POST", f"/stories/{story.pk}/versions", {"text": f"A new opening. {DRAFT}"}, expect=201)
    api("POST", f"/stories/{story.pk}/sources/refetch", expect=204)
    finish_work()
    for version, status in ((1, 409), (2, 201)):
        api("POST", claims, {"char_range": [0, 5], "version": version}, expect=status)
    excerpt = f"{claims}/{story.claims.last().pk}/sources/{source.pk}/excerpt"
    for snapshot, status in zip(source.snapshots.all(), (409, 200), strict=True):
        api("PUT", excerpt, {"char_range": [0, 7], "snapshot_id": snapshot.pk}, expect=status)
