from datetime import UTC, datetime

import pytest

from verification.history.claims import AsideDeeds, ClaimDeeds
from verification.history.stories import StoryDeeds
from verification.services.changes import record


def test_a_deed_is_stored_as_a_code_with_data(checker):
    event = record(checker, StoryDeeds.MEMBER_ADDED(member=checker))
    event.refresh_from_db()
    assert (event.code, event.data) == ("story.member_added", {"member": "Checker Example"})
    assert str(event) == "Checker Example added the member Checker Example"


def test_a_time_is_shown_in_the_zone_of_the_moment(settings):
    deed = StoryDeeds.TIME_SET(what="deadline", time=datetime(2026, 3, 2, 9, 30, tzinfo=UTC))
    assert "09:30" in str(deed)
    settings.TIME_ZONE = "Asia/Tokyo"
    assert "18:30" in str(deed)


def test_empty_pieces_are_left_out_and_deeds_hold_deeds():
    lost = [AsideDeeds.RESOLUTION(resolution=name, by="Ann") for name in ("One", "Two")]
    assert str(ClaimDeeds.REOPENED(reason="it changed", set_aside=[])) == "reopened the claim because it changed"
    assert str(ClaimDeeds.UNDONE(step=ClaimDeeds.REOPENED(reason="it changed", set_aside=lost))) == (
        "undid this: reopened the claim because it changed; set aside “One” by Ann; set aside “Two” by Ann"
    )


def test_what_people_typed_is_no_pattern():
    assert str(ClaimDeeds.MADE(text="{text} {0.__class__}")) == "made the claim “{text} {0.__class__}”"


@pytest.mark.parametrize("data", [{}, {"text": "a", "other": "b"}])
def test_data_that_could_not_be_worded_is_refused_before_it_is_stored(data):
    with pytest.raises(TypeError):
        ClaimDeeds.MADE(**data)
