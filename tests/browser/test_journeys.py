"""The two whole paths through the desk, by nothing but what is on the screen."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import fill_in
from tests.desk import DRAFT, PASSWORD, finish_work
from tests.programs import Desk, wait_for
from tests.servers import Server

# The first use of the models may have to download them.
CHECKING_MS = 600_000
UNCITED = "Bottled water sales at local supermarkets have doubled since the summer."


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def settled(page, selector):
    return page.locator(f"#work:not([aria-busy]) {selector}")


def open_claim(page, words):
    page.locator("#outline").get_by_text(words).first.click()
    expect(settled(page, "#wording")).to_contain_text(words)


def download(page, name):
    with page.expect_download() as started:
        follow(page, name)
    return started.value.path().read_text()


def sign_off_and_preview(page, link):
    follow(page, "Sign-off")
    press(page, "Sign off")
    follow(page, link)


def resolve_the_rest(page):
    """Confirms what the evidence supports, and keeps the rest with a reason."""
    done, total = map(int, re.search(r"(\d+) of (\d+) decided", page.locator(".tally").inner_text()).groups())
    page.get_by_role("link", name="Undecided").click()
    page.wait_for_url(re.compile("show=unchecked"))
    for count in range(done + 1, total + 1):
        if "supported" in settled(page, ".suggested").get_attribute("class"):
            page.keyboard.press("v")
        else:
            page.keyboard.press("r")
            page.get_by_role("radio", name="Kept").check()
            page.locator("#resolving").get_by_label("Reason").fill("The writer stands by it.")
            press(page, "Save and go on")
        expect(page.locator(".tally")).to_contain_text(f"{count} of {total} decided")
    return total


@pytest.mark.model
def test_a_new_user_takes_the_sample_story_from_the_printed_link_to_a_published_report(new_page):
    with Server() as web, Desk(FACTCHECK_PROXY=web.url) as desk:
        page = new_page()
        page.goto(wait_for(lambda: re.search(r"first account at (\S+)", desk.log), "the link")[1])
        expect(page.get_by_label("Full name")).to_be_focused()
        fill_in(page, "Maya Okafor", "maya", PASSWORD, PASSWORD)
        press(page, "Try the sample story")
        expect(page.locator("#polling")).to_be_visible()
        expect(page.locator(".pin.supported").first).to_be_visible(timeout=CHECKING_MS)
        expect(page.locator("#polling")).to_have_count(0, timeout=CHECKING_MS)

        open_claim(page, "$68 million")
        expect(page.locator("#verdict")).to_have_text("Contradicted")
        expect(page.locator(".witnesses .open .verdict")).to_contain_text("Contradicts it")
        expect(page.locator(".witnesses .open")).to_contain_text("Wrong figure")
        expect(page.locator(".witnesses .open blockquote")).to_contain_text("$86 million")
        expect(page.locator("#source-body mark", has_text="million").first).to_be_visible()

        page.keyboard.type("1The paper has since corrected its figure.\n")
        expect(page.locator("#verdict")).to_have_text("Likely true")

        open_claim(page, "Bottled water sales")
        expect(page.locator("#verdict")).to_have_text("Unverified")
        follow(page, "Add a source")
        page.get_by_label("What it is").fill("The grocers' bulletin")
        page.get_by_label("Text", exact=True).fill(f"{UNCITED} The association surveyed its members in October.")
        press(page, "Add the text")
        expect(page.locator("#verdict")).to_have_text("Likely true", timeout=CHECKING_MS)
        expect(page.locator("#polling")).to_have_count(0, timeout=CHECKING_MS)

        claims = resolve_the_rest(page)
        follow(page, "Right of reply")
        page.get_by_text("Run it without a reply").click()
        page.get_by_label("Why can it run without a reply?").fill("The firm has been wound up.")
        press(page, "Waive the right of reply")
        expect(page.get_by_text("The right of reply is waived.")).to_be_visible()
        sign_off_and_preview(page, "Preview and publish")
        press(page, "Publish")
        page.wait_for_url(re.compile(rf"{desk.url}/reports/"))

        reader = new_page()
        reader.goto(page.url)
        expect(reader.get_by_role("heading", level=1)).to_have_text("Millbrook will replace 42 miles of water mains")
        expect(reader.get_by_text("The paper has since corrected its figure.")).to_be_visible()
        assert "The association surveyed" not in (markdown := download(reader, "Markdown"))
        assert "Bottled water sales" in markdown
        assert len(json.loads(download(reader, "JSON"))["report"]["claims"]) == claims
        assert web.requests == []
        assert "ERROR" not in desk.log


def invite_an_editor(page, new_page):
    follow(page, "People")
    page.get_by_label("Full name").fill("Tom Reyes")
    page.get_by_label("Username").fill("tom")
    page.get_by_label("Role", exact=True).select_option("editor")
    press(page, "Make their link")
    editor = new_page()
    editor.goto(page.get_by_label("The link for").input_value())
    editor.get_by_label("New password", exact=True).focus()
    fill_in(editor, PASSWORD, PASSWORD)
    expect(editor.get_by_role("heading", level=1)).to_have_text("Stories")
    return editor


def add_version(page, text):
    follow(page, "Versions")
    page.get_by_label("Edit the text").fill(text)
    press(page, "Add the version")
    expect(page.get_by_role("status").first).to_contain_text("Only what changed")
    finish_work()
    page.reload()


def test_a_story_is_reviewed_by_keyboard_revised_signed_off_by_another_published_and_corrected(
    visit, new_page, admin, web
):
    page = visit(admin, "/")
    editor = invite_an_editor(page, new_page)
    follow(page, "Stories")
    follow(page, "Check a draft")
    upload = {"name": "library.md", "mimeType": "text/markdown", "buffer": f"# Is it worth it?\n\n{DRAFT}".encode()}
    page.get_by_label("Or upload it").set_input_files(upload)
    page.get_by_label("Tom Reyes").check()
    press(page, "Check the draft")
    expect(page.locator("#polling")).to_be_visible()
    finish_work()
    expect(page.locator("#verdict")).to_have_text("Likely true")

    page.keyboard.type("vfThe new roof cost $4 million.\nr\n")
    expect(settled(page, "#wording")).to_contain_text("61 percent")
    fill_in(page, "r", "The librarian read me the survey.")
    expect(page.locator(".tally")).to_contain_text("3 of 3 decided")

    revised = f"# Is it worth it?\n\n{DRAFT}".replace("$7 million", "$4 million")
    add_version(page, revised)
    expect(page.locator(".tally")).to_contain_text("2 of 3 decided")
    page.keyboard.type("n")
    expect(settled(page, ".diff ins").first).to_have_text("$4")
    page.keyboard.type("v")
    expect(page.locator(".tally")).to_contain_text("3 of 3 decided")
    follow(page, "Sign-off")
    expect(page.get_by_role("heading", name="Not ready for sign-off")).to_be_visible()

    editor.reload()
    expect(editor.get_by_role("row").last).to_contain_text("Sign-off")
    follow(editor, "Is it worth it?")
    sign_off_and_preview(editor, "Preview and publish")
    press(editor, "Publish")
    editor.wait_for_url(re.compile(r"/reports/[\w-]{36}/"))
    address = editor.url

    add_version(page, revised.replace("61 percent", "16 percent"))
    page.keyboard.type("n")
    expect(settled(page, "#wording")).to_contain_text("16 percent")
    fill_in(page, "r", "The librarian sent the table.")
    expect(page.locator(".tally")).to_contain_text("3 of 3 decided")
    follow(editor, "Stories")
    follow(editor, "Is it worth it?")
    sign_off_and_preview(editor, "Preview the correction")
    editor.get_by_label("Correction note").fill("Two digits were swapped.")
    press(editor, "Publish the correction")
    editor.wait_for_url(address)

    reader = new_page()
    reader.goto(address)
    for words in ("Two digits were swapped.", "16 percent", "Tom Reyes"):
        expect(reader.get_by_role("main")).to_contain_text(words)
    follow(reader, "version 1")
    expect(reader.get_by_role("main")).to_contain_text("This is version 1, which was corrected")
    expect(reader.get_by_role("main")).to_contain_text("61 percent")
    expect(reader.get_by_role("main")).not_to_contain_text("16 percent")
