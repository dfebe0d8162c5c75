"""The pages come from the table of routes, so a new one cannot be left out."""

from urllib.parse import urlencode

from django.urls import reverse

from tests.access.table import API_ROOT
from tests.access.test_routes import PLACEHOLDER, filled, ids, owner, rules  # noqa: F401
from tests.browser.pages import faults_of
from tests.desk import DEAD_URL, finish_work
from verification.models import Story, User
from verification.services import accounts, sources


def address_of(route, rule, ids):  # noqa: F811
    path = PLACEHOLDER.sub(lambda name: str(filled(rule.ids.get(name[1], f"{{{name[1]}}}"), ids)), route)
    return f"/{path}?{urlencode(filled(rule.data, ids))}"


def is_a_page(reply):
    return reply.headers.get("content-type", "").startswith("text/html") and "<html" in reply.text()


def test_no_page_has_a_serious_fault_or_scrolls_sideways(visit, ids, admin):  # noqa: F811
    statement = Story.objects.get(pk=ids["statement_id"])
    unbroken = sources.add_link(admin, statement, f"{DEAD_URL}/{'a' * 120}")
    finish_work()
    pages = [(route, rule) for route, rule in rules() if rule.method == "GET" and not route.startswith(API_ROOT)]
    wanted = [address_of(route, rule, ids) for route, rule in pages]
    wanted += [reverse(name, args=[statement.pk]) for name in ("story", "sources", "sign_off")]
    wanted += [reverse("source", args=[statement.pk, unbroken.pk]), "/nowhere/"]
    page, faults = visit(admin, "/"), {}

    for address in dict.fromkeys(wanted):
        reply = page.request.get(address)
        if is_a_page(reply) and reply.url.rstrip("?") not in faults:
            page.goto(reply.url)
            faults[reply.url.rstrip("?")] = faults_of(page)

    User.objects.filter(pk=admin.pk).update(totp_secret="A" * 32)
    assert reverse("enter_code") in page.goto("/").url
    faults[page.url] = faults_of(page)

    assert len(faults) > 40
    assert {address: found for address, found in faults.items() if found} == {}


def test_nor_has_the_page_of_the_first_account(live_server, new_page):
    page = new_page(base_url=live_server.url)

    assert page.goto(accounts.first_account_path()).ok
    assert faults_of(page) == []
