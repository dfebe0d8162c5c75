from datetime import date

from playwright.sync_api import expect

from tests.browser.pages import PHONE, scrolls_sideways, serious_faults
from tests.desk import finish_work
from tests.reports import resolve_all
from verification.services import intake, publications, source_details, sources


def test_an_editor_signs_off_publishes_and_withdraws_on_a_phone(visit, story, checker, editor):
    call = sources.add_call_note(checker, story, "Quentin Zorblatt", date(2025, 3, 3), "The new roof cost $7 million.")
    source_details.set_alias(checker, call, "A builder")
    finish_work()
    resolve_all(checker, story, reason="Zorblatt is sure.")
    page = visit(editor, f"/stories/{story.pk}/sign-off/", viewport=PHONE, color_scheme="dark")
    assert (serious_faults(page), scrolls_sideways(page)) == ([], False)
    page.get_by_role("button", name="Sign off").click()
    page.get_by_role("link", name="Preview and publish").click()
    page.get_by_role("button", name="Publish").click()
    expect(page.get_by_text("3 marked texts still to look at")).to_be_visible()
    assert (serious_faults(page), scrolls_sideways(page)) == ([], False)
    for choice in page.get_by_label("Keep it private").all():
        choice.check()
    page.get_by_role("button", name="Publish").click()
    expect(page.get_by_role("link", name="PDF")).to_be_visible()
    assert (page.url.endswith(f"/reports/{story.public_id}/"), "Zorblatt" in page.content()) == (True, False)

    page.goto("/published/")
    page.get_by_role("link", name="Withdraw").click()
    page.get_by_label("Why").fill("The builder has been recognised.")
    page.get_by_role("button", name="Withdraw").click()
    expect(page.get_by_text("The published report was withdrawn")).to_be_visible()
    assert page.goto(f"/reports/{story.public_id}/").status == 410


def test_a_rating_that_was_not_saved_is_the_one_signed(visit, web, checker, editor):
    story = intake.start_statement(checker, "The roof cost $9 million.")
    story.members.add(editor)
    finish_work()
    resolve_all(checker, story)
    publications.rate(editor, story, "True", "It did.")
    page = visit(editor, f"/stories/{story.pk}/sign-off/")
    page.get_by_label("False", exact=True).check()
    page.get_by_role("button", name="Sign off").click()
    page.get_by_role("link", name="Open the report").click()
    expect(page.get_by_role("heading", name="Rating: False")).to_be_visible()
