from datetime import UTC, datetime, timedelta, timezone

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from verification.services.edits import Clash, changes, plain
from verification.services.text_merges import merged

NOON = datetime(2025, 3, 1, 12, tzinfo=UTC)
quick = settings(max_examples=100, derandomize=True, deadline=None)


@pytest.mark.parametrize(
    ("seen", "wanted", "now", "written"),
    [
        ("a", "b", "a", {"x": "b"}),
        ("a", "a", "b", {}),
        ("a", "b", "b", {}),
        ("a", "", "a", {"x": ""}),
        ("a\nb", "a\r\nb ", "c", {}),
        (NOON, NOON.astimezone(timezone(timedelta(hours=2))), None, {}),
    ],
)
def test_only_what_the_sender_changed_is_written(seen, wanted, now, written):
    assert changes({"x": wanted}, seen={"x": plain(seen)}, current={"x": now}) == written


@pytest.mark.parametrize("wanted", [{"x": "mine"}, {}])
def test_a_value_that_both_changed_or_that_was_relied_on_clashes(wanted):
    with pytest.raises(Clash, match="the x changed"):
        changes(wanted, seen={"x": "old"}, current={"x": "theirs"})


@quick
@given(*[st.sets(st.integers(0, 6))] * 3)
def test_a_list_takes_the_senders_additions_and_removals_and_keeps_the_others(seen, wanted, now):
    written = changes({"x": list(wanted)}, seen={"x": plain(seen)}, current={"x": list(now)})
    assert sorted(written.get("x", now)) == sorted((now - (seen - wanted)) | (wanted - seen))


@quick
@given(st.lists(st.sampled_from(["nobody", "me", "them", "both"]), min_size=1, max_size=12))
def test_merging_keeps_each_persons_paragraphs_and_mine_where_both_wrote(editors):
    def text(marks):
        return "\n\n".join(f"Paragraph {number}{marks.get(who, '')}." for number, who in enumerate(editors))

    mine, theirs = {"me": " mine", "both": " mine"}, {"them": " theirs", "both": " theirs"}
    assert merged(text({}), mine=text(mine), theirs=text(theirs)) == text(theirs | mine)


def test_merging_keeps_what_each_added_or_cut():
    assert merged("A\n\nB\n\nC", mine="A\n\nB\n\nC\n\nD", theirs="B\n\nC") == "B\n\nC\n\nD"
    assert merged("A", mine="A\n\nB", theirs="A\n\nB") == "A\n\nB"
