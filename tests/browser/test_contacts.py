from playwright.sync_api import expect

from tests.browser.pages import PHONE, scrolls_sideways, serious_faults
from tests.contacts import claim_with, standings


def test_a_call_a_reply_a_legal_read_and_the_names_on_a_phone(visit, accusing, editor):
    page = visit(editor, f"/stories/{accusing.pk}/call-sheet/", viewport=PHONE, color_scheme="dark")
    page.get_by_role("link", name="Ana Ruiz").click()
    lent = page.get_by_role("group", name="52,000 books")
    lent.get_by_label("Corrected").check()
    lent.get_by_label("Their words").fill("It was 25,000.")
    # Saving one form must leave what is typed in another.
    page.get_by_role("textbox", name="Contact details").fill("555 0100")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    # An alias that is only typed covers the call too.
    page.get_by_label("Confidential, under this alias").fill("An employee")
    page.get_by_role("button", name="Save as a call note").click()
    expect(page.get_by_text("Corrected on an earlier call")).to_be_visible()
    assert accusing.sources.get().alias == "An employee"
    assert not scrolls_sideways(page)

    page.get_by_role("link", name="Right of reply").click()
    page.get_by_text("Record what was put to them").click()
    page.get_by_label("When").fill("2025-03-03T09:00")
    page.get_by_label("The deadline that").fill("2025-03-04T17:00")
    page.get_by_label("No answer by the deadline").check()
    assert (serious_faults(page), scrolls_sideways(page)) == ([], False)
    page.get_by_role("button", name="Save the record").click()
    page.get_by_text("The record is saved.").wait_for()
    assert standings(accusing) == ["recorded"]
    page.get_by_role("link", name="Legal read").click()
    expect(page.get_by_text("No answer by the deadline")).to_be_visible()
    assert not scrolls_sideways(page)

    page.get_by_role("link", name="Names").click()
    page.get_by_label("Ana Ruiz").check()
    page.get_by_role("button", name="Save the ticks").click()
    expect(page.get_by_role("heading", name="1 of 3 names ticked off")).to_be_visible()
    assert not scrolls_sideways(page)


def test_a_checker_flags_a_claim_and_keeps_a_note_in_its_pane(visit, accusing, checker):
    page = visit(checker, claim_with(accusing, "treasurer").get_absolute_url())
    page.get_by_text("Add a private note").click()
    page.get_by_label("Only you will see it").fill("Ask the bank.")
    page.get_by_role("button", name="Save the note").click()
    expect(page.get_by_role("button", name="Delete the note")).to_be_visible()
    page.get_by_text("Flag it for a right of reply").click()
    page.get_by_role("button", name="Flag it").click()
    expect(page.locator("#reply-flag")).to_contain_text("Accusation: Gerald Thwaite (flagged by Checker Example)")
