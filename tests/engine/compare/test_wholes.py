import pytest

from tests.engine.judging import CONFIRMED, YES, outcome, unaddressed

TEXAS = "The firm cut 400 jobs in Texas."


@pytest.mark.parametrize(
    ("claim", "source", "whole", "expected"),
    [
        ("The firm cut 400 US jobs.", TEXAS, "US", unaddressed("US", "Texas")),
        ("Congress approved the aid.", "The House approved the aid.", "Congress", unaddressed("Congress", "The House")),
        ("Congress approved the aid.", "The House and the Senate approved the aid.", "Congress", CONFIRMED),
        ("Congress approved the aid.", "The Senate approved the aid, as the House had done.", "Congress", CONFIRMED),
        ("Congress approved the aid.", "The Senate gave final approval to the aid.", "Congress", CONFIRMED),
        ("Congress debated the aid.", "The House debated the aid.", "Congress", CONFIRMED),
        ("The US firm cut 400 jobs.", "The firm, based in Texas, cut 400 jobs.", "US", CONFIRMED),
        ("The firm has two US plants.", "The firm has two plants in Texas.", "US", CONFIRMED),
        ("US rents rose 3%.", "US rents rose 3%, most of all in Texas.", "US", CONFIRMED),
    ],
)
def test_a_part_does_not_speak_for_the_whole(claim, source, whole, expected):
    assert outcome(claim, source, believes={claim: YES, f"It happened in {whole}.": YES}) == expected


def test_another_name_for_the_same_place_is_no_part():
    claim, same = "The firm cut 400 jobs in Myanmar.", ("It happened in Burma.", "It happened in Myanmar.")
    assert outcome(claim, "The firm cut 400 jobs in Burma.", believes=dict.fromkeys((claim, *same), YES)) == CONFIRMED
