"""The pages around the review."""

from itertools import product

from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, PHONE, fill_in, scrolls_sideways, serious_faults
from tests.desk import DEAD_URL, PASSWORD, REPORT_URL
from verification.models import Message
from verification.services import threads


def faults_of(page):
    faults = []
    for viewport, scheme in product((LAPTOP, PHONE), ("light", "dark")):
        page.set_viewport_size(viewport)
        page.emulate_media(color_scheme=scheme)
        faults += serious_faults(page) + ["scrolls sideways"] * scrolls_sideways(page)
    return faults


def test_from_a_quick_check_and_the_inbox_to_a_fixed_draft(visit, story, checker, writer):
    fix = threads.propose_fix(checker, story.claims.all()[1], "The new roof cost $4 million.")
    threads.settle_fix(writer, fix, "accepted")
    page = visit(checker, "/quick-check/")
    page.get_by_label("Claim").fill("The new roof cost $7 million.")
    page.get_by_label("Web addresses").fill(f"{REPORT_URL}\n{DEAD_URL}")
    page.get_by_label("Keywords").fill("roof\nmillion")
    page.get_by_role("button", name="Check", exact=True).click()
    expect(page.locator(".verdict")).to_have_text(["Contradicts it: 1 page", "Contradicts it", "Unavailable"])
    assert faults_of(page) == []

    threads.answer(writer, fix.claim, "Thank you.")
    page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
    page.get_by_role("link", name="Inbox 2 unread").click()
    assert faults_of(page) == []
    page.get_by_role("link", name="accepted a fix").click()
    page.get_by_role("link", name="Fixes", exact=True).click()
    assert faults_of(page) == []
    page.get_by_role("button", name="Apply 1 accepted fix").click()
    expect(page.locator(".notice.success")).to_contain_text("Version 2 is in")


def test_pasted_rich_text_keeps_its_links(visit, writer):
    page = visit(writer, "/stories/new/", permissions=["clipboard-read", "clipboard-write"])
    page.evaluate(
        """(types) => navigator.clipboard.write([new ClipboardItem(types)])""",
        {
            "text/html": f'<p>It lent <a href="{REPORT_URL}">52,000 books</a>.</p>',
            "text/plain": "It lent 52,000 books.",
        },
    )

    page.get_by_label("Paste the draft").press("ControlOrMeta+v")

    expect(page.get_by_label("Paste the draft")).to_have_value(f"It lent [52,000 books]({REPORT_URL}).")


def test_a_file_past_the_limit_is_refused_before_it_is_sent(visit, writer, tmp_path):
    with (tmp_path / "long.md").open("wb") as file:
        file.truncate(26 * 2**20)
    upload = visit(writer, "/stories/new/").get_by_label("Or upload it")

    upload.set_input_files(tmp_path / "long.md")

    expect(upload).to_have_js_property("validationMessage", "long.md is larger than the limit of 25 MB.")


def test_what_was_typed_outlives_the_session(visit, checker, story):
    page = visit(checker, story.get_absolute_url())
    page.context.clear_cookies(name="sessionid")

    page.keyboard.type("qWhich year?\n")
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Sign in again").click()
    opened.value.get_by_label("Username").focus()
    fill_in(opened.value, "checker", PASSWORD)
    expect(opened.value.get_by_role("heading", level=1)).to_have_text("Stories")
    page.get_by_role("button", name="Ask the writer").click()

    expect(page.locator(".thread")).to_contain_text("Which year?")
    assert Message.objects.get().author == checker


def test_the_api_documentation_is_drawn_from_local_files(live_server, new_page):
    page, requested = new_page(), []
    page.on("request", lambda request: requested.append(request.url))

    page.goto(f"{live_server.url}/api/v1/docs")

    expect(page.get_by_text("List Stories")).to_be_visible()
    assert [url for url in requested if not url.startswith((live_server.url, "data:"))] == []


def test_a_folder_that_is_dropped_on_the_sources_is_added_whole(visit, writer, story, tmp_path):
    (tmp_path / "backup/2024").mkdir(parents=True)
    for name in ("roof.txt", "2024/buses.txt", ".DS_Store"):
        (tmp_path / "backup" / name).write_text(f"This is {name}.")
    page = visit(writer, f"/stories/{story.pk}/sources/")

    mouse = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(tmp_path / "backup")], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        mouse.send("Input.dispatchDragEvent", {"type": step, "x": 600, "y": 400, "data": data})

    expect(page.get_by_role("status")).to_contain_text("Added 2 sources")
    assert {source.name for source in story.sources.filter(kind="upload")} == {
        "backup/roof.txt",
        "backup/2024/buses.txt",
    }
