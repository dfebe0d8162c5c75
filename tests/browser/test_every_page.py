"""The pages come from the table of routes, so a new one cannot be left out."""

from urllib.parse import urlencode

from django.urls import reverse

from tests.access.table import API_ROOT
from tests.access.test_routes import PLACEHOLDER, filled, ids, owner, rules  # noqa: F401
from tests.browser.pages import LAPTOP, PHONE, scrolls_sideways, serious_faults
from tests.desk import DEAD_URL, finish_work
from verification.models import Story
from verification.services import sources

# Between them they show every colour and every layout.
SCREENS = ((LAPTOP, "light"), (PHONE, "dark"))


def addresses(ids):  # noqa: F811
    for route, rule in rules():
        if rule.method == "GET" and not route.startswith(API_ROOT):
            path = PLACEHOLDER.sub(
                lambda name, rule=rule: str(filled(rule.ids.get(name[1], f"{{{name[1]}}}"), ids)), route
            )
            yield f"/{path}?{urlencode(filled(rule.data, ids))}"


def is_a_page(reply):
    return reply.ok and reply.headers.get("content-type", "").startswith("text/html") and "<html" in reply.text()


def faults_of(page):
    faults = []
    for viewport, scheme in SCREENS:
        page.set_viewport_size(viewport)
        page.emulate_media(color_scheme=scheme)
        faults += serious_faults(page) + ["scrolls sideways"] * scrolls_sideways(page)
    return faults


def test_no_page_has_a_serious_fault_or_scrolls_sideways(visit, ids, admin):  # noqa: F811
    statement = Story.objects.get(pk=ids["statement_id"])
    unbroken = sources.add_link(admin, statement, f"{DEAD_URL}/{'a' * 120}")
    finish_work()
    wanted = [*addresses(ids), statement.get_absolute_url(), reverse("sources", args=[statement.pk])]
    wanted += [reverse("source", args=[statement.pk, unbroken.pk]), reverse("sign_off", args=[statement.pk])]
    page, faults = visit(admin, "/"), {}

    for address in dict.fromkeys(wanted):
        reply = page.request.get(address)
        if is_a_page(reply) and reply.url.rstrip("?") not in faults:
            page.goto(reply.url)
            faults[reply.url.rstrip("?")] = faults_of(page)

    assert len(faults) > 25
    assert {address: found for address, found in faults.items() if found} == {}
