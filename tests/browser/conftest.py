"""Real Chromium, for tests of what pages do."""

import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.pages import LAPTOP
from tests.programs import find_program

expect.set_options(timeout=20_000)

ELSEWHERE = re.compile(r"^https?://(?!(localhost|127\.0\.0\.1):)")


@pytest.fixture(scope="module")
def browser():
    """Playwright keeps an event loop running in this thread, so it is stopped before another module's tests start."""
    chromium = find_program("chromium", "chromium-browser", "google-chrome")
    with pytest.MonkeyPatch.context() as environment, sync_playwright() as playwright:
        # Django takes that loop for asynchronous code, and would refuse the test's own queries.
        environment.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def new_page(browser):
    """Opens a page with cookies of its own, which reaches only this machine.

    A script error or a breach of the content policy fails the test.
    """
    contexts, faults = [], []

    def open_page(**options):
        contexts.append(browser.new_context(**{"viewport": LAPTOP, **options}))
        # This also starts interception before the page loads. Started by a test's own route, it can miss a request.
        contexts[-1].route(ELSEWHERE, lambda route: route.abort())
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def visit(live_server, new_page, client, settings):
    """`visit(user, path)` is that page of the test's own desk, signed in. Jobs wait for `finish_work`."""

    def visit_as(user, path, **options):
        client.cookies.clear()
        client.force_login(user)
        name = settings.SESSION_COOKIE_NAME
        page = new_page(base_url=live_server.url, **options)
        page.context.add_cookies([{"name": name, "value": client.cookies[name].value, "url": live_server.url}])
        page.goto(path)
        return page

    return visit_as
