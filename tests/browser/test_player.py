"""The review page's player."""

from playwright.sync_api import expect

from tests.browser.pages import serious_faults
from tests.desk import checked_story, finish_work
from tests.formats.recordings.files import encoded, listen_for_tones, tones
from verification.formats import File
from verification.services import deliveries
from verification.services.work import scanning


def test_a_claim_plays_from_its_moment_even_in_a_kind_of_file_that_the_browser_lacks(visit, checker, monkeypatch):
    monkeypatch.setattr(scanning, "load_listener", lambda *_: listen_for_tones)
    story, talk = checked_story(checker, "The library lent 40,000 books last year."), tones(0, 7, 0, 3, 5, 0, 0)
    files = File("call.ogg", encoded(talk, "ogg", "libopus")), File("dictaphone.wma", encoded(talk, "asf", "wmav2"))
    call, dictaphone = deliveries.hand_in(checker, story, files).sources
    finish_work()
    claim = story.claims.get().get_absolute_url()

    page = visit(checker, f"{claim}?source={call.pk}")
    player = page.locator("#player")
    page.keyboard.press("p")
    expect(player).to_have_js_property("paused", False)
    page.keyboard.press("p")
    expect(player).to_have_js_property("paused", True)
    assert player.evaluate("player => player.currentTime") >= 6
    assert serious_faults(page) == []

    page.goto(f"{claim}?source={dictaphone.pk}")
    with page.expect_response("**/recording/2.wav"):
        page.get_by_role("button", name="Listen from 00:00:02").click()
    expect(page.get_by_text("Your browser cannot play this kind")).to_be_visible()
    expect(player).to_have_js_property("readyState", 4)
