"""Every changing request in tests/access/tables/, sent twice, and sent from a page that is out of date.

No route is listed here. One that alters or deletes a row that was there before is found out by doing so.
"""

from dataclasses import replace

import pytest
from bs4 import BeautifulSoup
from django.db import connection
from django.urls import resolve

from tests.access.rules import ADMIN, ANYONE, CHECKER, Rule
from tests.access.table import HARMLESS
from tests.access.test_routes import (  # noqa: F401
    API_ROOT,
    PLACEHOLDER,
    ids,
    outcome,
    owner,
    routes,
    rules,
    taken_back,
    visitor_named,
)
from verification.api.urls import api

STALE = 999_999
MARKS = {"edition", "base_version", "fingerprint", "version", "snapshot_id", "seen", "step"}

# What holds no person's work: whole tables, and columns that the desk derives.
BOOKKEEPING = {"django_session", "job", "receipt", "apitoken", "signinattempt", "judged", "match", "step", "notice"}
DERIVED = {"edition", "verdict", "rationale", "origins", "verdict_notes", "severity", "conflicts", "voided_at"}


def work():
    """By table and id."""
    found = {}
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names(cursor):
            if table.removeprefix("verification_") not in BOOKKEEPING and table.startswith("verification_"):
                rows = cursor.execute(f'SELECT * FROM "{table}"').fetchall()
                names = [column[0] for column in cursor.description]
                for row in (dict(zip(names, row, strict=True)) for row in rows):
                    found[table, row["id"]] = {name: row[name] for name in row.keys() - DERIVED}
    return found


def changing_rules():
    return [(route, rule) for route, rule in rules() if rule.method != "GET" and rule.least != ANYONE]


def prepare(visitor, route):
    if "undo" in route:
        visitor.send(f"{API_ROOT}stories/<story_id>/claims/<claim_id>/dismiss", Rule("POST", CHECKER, {}))


def marks_declared(schema, route, rule):
    """Where the API's description says that a request can tell what was seen: in its query, and in its body."""
    operation = schema["paths"]["/" + PLACEHOLDER.sub(r"{\1}", route)][rule.method.lower()]
    in_query = {each["name"] for each in operation["parameters"] if each["in"] == "query"}
    in_body = {}
    for content in operation.get("requestBody", {}).get("content", {}).values():
        body = content["schema"]
        while inner := body.get("anyOf") or body.get("allOf"):
            body = inner[0]
        body = schema["components"]["schemas"][body["$ref"].rpartition("/")[2]] if "$ref" in body else body
        in_body |= {name: str(STALE) if "string" in str(kind) else STALE for name, kind in body["properties"].items()}
    return in_query & MARKS, {name: in_body[name] for name in in_body.keys() & MARKS}


def from_an_earlier_page(schema, route, rule):
    if not route.startswith(API_ROOT):
        return route, replace(rule, data=rule.data | {"seen": STALE})
    in_query, in_body = marks_declared(schema, route, rule)
    return route + "?" + "&".join(f"{name}={STALE}" for name in in_query), replace(rule, data=rule.data | in_body)


def forms_shown(visitor):
    """Whether each form on every page carries `seen`, by its route's name and its button."""
    for route, rule in rules():
        if rule.method == "GET" and not route.startswith(API_ROOT):
            response = visitor.send(route, rule)
            if not response.streaming and response["Content-Type"].startswith("text/html"):
                for form in BeautifulSoup(response.text, "lxml").select("form[method=post]"):
                    name = resolve(form.get("action", response.wsgi_request.path).partition("?")[0]).url_name
                    for button in form.select("button[name=action]") or [{}]:
                        yield (name, button.get("value")), bool(form.select("input[name=seen]"))


@pytest.fixture
def visitor(ids):  # noqa: F811
    return visitor_named(ADMIN, ids)


def test_no_change_is_made_twice_and_none_overwrites_what_its_sender_did_not_see(visitor):
    schema, names, faults, overwriting = api.get_openapi_schema(), routes(), [], set()
    for client in (visitor.pages, visitor.api):
        client.defaults["HTTP_IDEMPOTENCY_KEY"] = "the-same-for-all"

    for route, rule in changing_rules():
        described = f"{rule.method} {route} {rule.data}"
        with taken_back():
            prepare(visitor, route)
            before = work()
            first, after = visitor.send(route, rule), work()
            second = visitor.send(route, rule)
            if work() != after or (names[route] != "sign_out" and second.status_code != first.status_code):
                faults.append(f"{described}: made twice")
        form = names[route], rule.data.get("action")
        if form in HARMLESS or all(after.get(key) == row for key, row in before.items()):
            continue
        overwriting.add(form)
        with taken_back():
            prepare(visitor, route)
            before = work()
            if outcome(visitor.send(*from_an_earlier_page(schema, route, rule))) == "allowed" or work() != before:
                faults.append(f"{described}: overwrites from an earlier page")

    forms = [(form, has_seen) for form, has_seen in forms_shown(visitor) if form in overwriting]
    faults += [f"{form}: its page does not say what was seen" for form, has_seen in forms if not has_seen]
    assert faults == [], "\n".join(faults)
    assert len(overwriting) > 30
    assert len(dict(forms)) > 10
