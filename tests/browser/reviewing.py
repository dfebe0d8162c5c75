from playwright.sync_api import expect


def shows(page, wording):
    expect(page.locator("#work:not([aria-busy]) #wording")).to_have_text(wording)


def stop_watching(page):
    """The page no longer hears of colleagues, as in the moment before its next poll."""
    page.route("**/overview/?since=*", lambda route: route.abort())
