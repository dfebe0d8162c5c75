"""Every route in the URLconf, with every method, tried as every kind of person against tests/access/tables/."""

import re
from contextlib import contextmanager
from datetime import date, timedelta
from http.cookies import SimpleCookie

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, resolve, reverse
from django.utils import timezone

from tests.access.rules import ADMIN, ANYONE, CHECKER, EDITOR, FILE, SENTENCE, WRITER, Rule
from tests.access.table import API_ROOT, TABLE, more_ids
from tests.desk import DEAD_URL, DRAFT, PASSWORD, REPORT_URL, checked_story, finish_work, make_user
from tests.formats.pdf.files import drawn, lines
from tests.reports import published, resolve_all, signed_off
from verification.api.base import RateLimit
from verification.engine.evidence import SourceType
from verification.models import Claim, Role, Story, User
from verification.models.library import DEFAULT_WORKSPACE
from verification.selectors.fingerprint import fingerprint_of
from verification.services import accounts, claim_decisions, claims, intake, library, source_details, sources, threads
from verification.services.private_notes import add_note
from verification.services.snapshots import read_content
from verification.services.tokens import make_token

METHODS = {"GET", "POST", "PUT", "PATCH", "DELETE"}
RANKS = [ANYONE, WRITER, CHECKER, EDITOR, ADMIN]
PLACEHOLDER = re.compile(r"<(?:\w+:)?(\w+)>")
PART_OF_A_STORY = re.compile(r"\{\w*(claim|source|snapshot|message)_id\}")


def routes(patterns=None, prefix=""):
    """Each address once, with its key in the table."""
    found = {}
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            found |= routes(pattern.url_patterns, route)
        else:
            found[route] = route if route.startswith(API_ROOT) else pattern.name
    return found


def rules():
    return [(route, rule) for route, key in routes().items() for rule in TABLE[key]]


class Visitor:
    """Uses the pages with a session, and the API with a token."""

    def __init__(self, user, ids):
        self.pages, self.api, self.ids = Client(), Client(), dict(ids)
        if user:
            self.pages.force_login(user)
            self.api = Client(headers={"Authorization": f"Bearer {make_token(user, 'test')}"})
            self.ids["token_id"] = user.tokens.get().pk
        if user and user.is_checker:
            self.ids["note_id"] = add_note(user, Claim.objects.get(pk=ids["claim_id"]), "Mine alone.").pk
        self.cookies = {name: cookie.value for name, cookie in self.pages.cookies.items()}

    def send(self, route, rule, **other_ids):
        ids = self.ids | other_ids
        path = "/" + PLACEHOLDER.sub(lambda name: str(filled(rule.ids.get(name[1], f"{{{name[1]}}}"), ids)), route)
        is_api = route.startswith(API_ROOT)
        is_form = rule.method == "GET" or FILE in rule.data.values() or (rule.method == "POST" and not is_api)
        send = getattr(self.api if is_api else self.pages, rule.method.lower())
        # An earlier request may have ended the session, and was then taken back.
        self.pages.cookies = SimpleCookie(self.cookies)
        return send(path, filled(rule.data, ids), **({} if is_form else {"content_type": "application/json"}))


def filled(value, ids):
    match value:
        case dict():
            return {name: filled(each, ids) for name, each in value.items()}
        case list():
            return [filled(each, ids) for each in value]
        case str() if value.startswith("{"):
            return ids[value.strip("{}")]
    return SimpleUploadedFile("note.txt", b"The annex has 12 desks.") if value is FILE else value


def outcome(response):
    is_page = response.status_code == 200 and response["Content-Type"].startswith("text/html")
    if is_page and re.search(r'class="(errorlist|notice error)"', response.text):
        return "form refused"
    if response.status_code == 401 or response.get("Location", "").startswith(reverse("sign_in") + "?next="):
        return "sign in"
    return "allowed" if response.status_code < 400 else response.status_code


def expected(name, route, rule):
    if rule.least == ANYONE:
        return "allowed"
    if name == "anonymous":
        return "sign in"
    if name == "outsider":
        return 404 if "story_id>" in route or "public_id>" in route else "allowed"
    return "allowed" if RANKS.index(name) >= RANKS.index(rule.least) else 403


def every_row():
    with connection.cursor() as cursor:
        tables = connection.introspection.table_names(cursor)
        return {table: cursor.execute(f'SELECT * FROM "{table}"').fetchall() for table in tables}


@contextmanager
def taken_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def ids_of_a_story(owner, members):
    """A story on which every action can succeed: once published, since changed, and ready for sign-off again."""
    story = checked_story(owner, f"{DRAFT}\nThe garden has 9 benches.")
    story.members.add(*members)
    claim, next_claim, _, dismissed = story.claims.all()
    source = story.sources.get(url=REPORT_URL)
    pdf = sources.add_upload(owner, story, "plan.pdf", read_content("plan.pdf", drawn(lines("A plan of the stacks."))))
    note = sources.add_call_note(owner, story, "Ann", date(2025, 3, 3), "We open at nine.")
    claims.dismiss(owner, dismissed)
    finish_work()
    publication = published(story, owner, User.objects.get(username=EDITOR))
    source_details.set_type(owner, source, SourceType.OFFICIAL)
    claim_decisions.override_stance(owner, claim, source, "confirm", "I read it.")
    claim_decisions.grant_verified(owner, claim, "It is the library's own count.")
    fix = threads.propose_fix(owner, claim, "The library lent 52,000 books.")
    threads.settle_fix(owner, fix, "declined")
    more = more_ids(story, owner)
    resolve_all(owner, story)
    Story.objects.filter(pk=story.pk).update(embargo_until=timezone.now() + timedelta(days=1))
    pdf.refresh_from_db()
    start = story.draft.document.text.index("Is there anything")
    return {
        **more,
        "story_id": story.pk,
        "public_id": story.public_id,
        "publication_id": publication.pk,
        "fingerprint": fingerprint_of(story.pk),
        "start": start,
        "end": start + 30,
        "claim_id": claim.pk,
        "next_claim_id": next_claim.pk,
        "next_claim_edition": story.claims.get(pk=next_claim.pk).edition,
        "dismissed_claim_id": dismissed.pk,
        "message_id": fix.pk,
        "source_id": source.pk,
        "snapshot_id": source.snapshot_id,
        "dead_source_id": story.sources.get(url=DEAD_URL).pk,
        "note_source_id": note.pk,
        "pdf_source_id": pdf.pk,
        "pdf_snapshot_id": pdf.snapshot_id,
    }


@pytest.fixture
def owner(db):
    return make_user("owner", Role.CHECKER)


@pytest.fixture
def ids(web, monkeypatch, owner, writer, checker, editor, admin, outsider):
    monkeypatch.setenv("FACTCHECK_WIKIPEDIA_URL", web.url)  # With no provider, a search is refused to all.
    RateLimit.cache.clear()
    members = [writer, checker, editor, admin]
    signed, statement = checked_story(owner, SENTENCE), intake.start_statement(owner, SENTENCE)
    signed.members.add(*members)
    statement.members.add(*members)
    story_ids = ids_of_a_story(owner, members)
    signed_off(signed, owner, editor)
    shelved = library.add_document(library.ensure_workspace(DEFAULT_WORKSPACE), "maps.txt", b"Maps are kept upstairs.")
    return {
        **story_ids,
        **resolve(accounts.password_link(None, owner)).kwargs,
        "signed_story_id": signed.pk,
        "statement_id": statement.pk,
        "document_id": shelved.document.pk,
        "workspace": DEFAULT_WORKSPACE,
        "user_id": owner.pk,
        "password": PASSWORD,
        "key": accounts.first_account_key(),
        "token_id": 1,
        "number": 1,
        "page": 1,
        "second": 0,
        "ending": "md",
    }


def visitor_named(name, ids):
    user = User.objects.filter(username=name).first()
    visitor = Visitor(user, ids)
    visitor.send(f"{API_ROOT}stories", Rule("GET", ANYONE, {}))  # A token's first use is noted.
    return visitor


def test_the_table_has_every_route_and_no_other():
    assert set(routes().values()) == set(TABLE)


@pytest.mark.parametrize("name", ["anonymous", "outsider", WRITER, CHECKER, EDITOR, ADMIN])
def test_each_person_may_do_what_the_table_says_and_a_refusal_changes_nothing(ids, name):
    visitor, faults = visitor_named(name, ids), []
    untouched = every_row()
    for route, rule in rules():
        with taken_back():
            before, wanted = untouched, expected(name, route, rule)
            if "undo" in route:
                visitor.send(f"{API_ROOT}stories/<story_id>/claims/<claim_id>/dismiss", Rule("POST", CHECKER, {}))
                before = every_row()
            got = outcome(visitor.send(route, rule))
            if got != wanted:
                faults.append(f"{rule.method} {route} {rule.data}: {got}, not {wanted}")
            elif got != "allowed" and every_row() != before:
                faults.append(f"{rule.method} {route} {rule.data}: refused, but changed the desk")
    assert faults == []


def test_a_method_that_the_table_does_not_list_is_refused_even_to_an_admin(ids):
    visitor = visitor_named(ADMIN, ids)
    before = every_row()

    answers = {
        (method, route): visitor.send(route, Rule(method, ADMIN, {})).status_code
        for route, key in routes().items()
        for method in METHODS - {rule.method for rule in TABLE[key]}
    }

    assert {request: status for request, status in answers.items() if status != 405} == {
        (method, API_ROOT): 404 for method in METHODS
    }
    assert every_row() == before


def test_a_part_of_one_story_is_not_found_through_another(ids, owner, editor, admin):
    """The admin is a member of both, so only the pairing is wrong."""
    foreign, visitor = ids_of_a_story(owner, [editor, admin]), visitor_named(ADMIN, ids)
    before, answers = every_row(), {}

    for route, rule in rules():
        in_address = [rule.ids.get(name, f"{{{name}}}") for name in PLACEHOLDER.findall(route)]
        in_body = rule.data.values() if route.startswith(API_ROOT) else []
        for word in filter(PART_OF_A_STORY.fullmatch, map(str, [*in_address, *in_body])):
            part = word.strip("{}")
            answers[rule.method, route, part] = visitor.send(route, rule, **{part: foreign[part]}).status_code

    assert len(answers) > 50
    assert {request: status for request, status in answers.items() if status != 404} == {}
    assert every_row() == before


def test_not_even_an_admin_can_revoke_another_persons_token(client, admin, writer):
    make_token(writer, "The CMS")
    client.force_login(admin)

    assert client.post(reverse("revoke_token", args=[writer.tokens.get().pk])).status_code == 404
    assert writer.tokens.exists()
