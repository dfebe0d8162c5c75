import os
import re
from collections import Counter
from datetime import UTC, datetime

import pytest
import schemathesis
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, transaction
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis.strategies import sampled_from
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from factcheck.wsgi import application
from tests.reports import signed_off
from verification.api.urls import api
from verification.services import contacts, library, private_notes, right_of_reply, threads
from verification.services.tokens import make_token

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
NOW = datetime(2025, 3, 3, tzinfo=UTC)
EXAMPLES = int(os.environ.get("SCHEMATHESIS_EXAMPLES", "6"))


@pytest.fixture
def one_connection():
    """As Django's own test client does, keep the test's transaction open across requests."""
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    yield
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


def test_no_request_gets_a_500_or_a_reply_that_the_document_does_not_describe(
    story, checker, editor, one_connection, monkeypatch
):
    monkeypatch.setattr(api.throttle, "num_requests", 10**9)
    claim = story.claims.first()
    contact = contacts.add_contact(checker, story, "Ann Lee")
    real_ids = {
        "story_id": story.pk,
        "public_id": str(story.public_id),
        "claim_id": claim.pk,
        "source_id": story.sources.first().pk,
        "message_id": threads.propose_fix(checker, claim, "It lent many books.").pk,
        "contact_key": contact.key,
        "note_id": private_notes.add_note(editor, claim, "Ring after five.").pk,
        "reply_id": right_of_reply.record_reply(checker, contact, [claim], put="Well?", put_at=NOW, deadline=NOW).pk,
        "number": signed_off(story, checker, editor).number,
        "document_id": library.add_document(library.ensure_workspace("default"), "a.txt", b"A note.").document.pk,
    }
    headers = {"Authorization": f"Bearer {make_token(editor, 'test')}"}
    statuses = Counter()

    def try_out(operation):
        cases = operation.as_strategy() | operation.as_strategy(generation_mode=schemathesis.GenerationMode.NEGATIVE)

        @settings(
            max_examples=EXAMPLES,
            derandomize=True,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(cases, sampled_from([True, True, True, False]))
        def call(case, on_real_rows):
            if on_real_rows:
                case.path_parameters = {name: real_ids[name] for name in case.path_parameters or {}}
            with transaction.atomic():
                statuses[case.call_and_validate(headers=headers, checks=CHECKS).status_code] += 1
                transaction.set_rollback(True)

        call()

    for operation in schemathesis.openapi.from_wsgi("/api/v1/openapi.json", application).get_all_operations():
        try_out(operation.ok())
    assert {200, 201, 204, 400, 404, 409} <= set(statuses)


def test_the_documentation_page_loads_only_local_files(client):
    page = client.get("/api/v1/docs").text
    addresses = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert "/static/ninja/swagger-ui-bundle.js" in addresses
    assert all(address.startswith("/static/") for address in addresses)
