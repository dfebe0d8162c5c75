from tests.desk import checked_story
from tests.views.review.panes import post, texts
from verification.selectors.evidence import result_of

WORKING = "By the calendar, 2 May 2024 is a Thursday, not a Wednesday."


def test_a_slip_within_one_claim_is_shown_with_its_kind_and_its_working(see, checker, web):
    story = checked_story(checker, "The library opened on Wednesday 2 May 2024.")

    (conflict,) = result_of(story).conflicts

    assert (conflict.claim_ids, conflict.kind) == ((str(story.claims.get().pk),), "weekday")
    assert f"The draft disagrees with itself. Weekday: {WORKING}" in texts(see(story), ".notice")


def test_a_slip_is_marked_in_the_draft_and_one_key_does_not_pass_it(see, client, checker, web):
    story = checked_story(checker, "The library opened on Wednesday 2 May 2024.")
    story.claims.update(verdict="likely_true")
    assert see(story).select(".pin.contradicted")

    response, page = post(client, "resolve", story.claims.get(), kind="confirmed", one_key="true")

    assert (response.status_code, page.select(".decided")) == (422, [])
    assert post(client, "resolve", story.claims.get(), kind="confirmed")[0].status_code == 302
