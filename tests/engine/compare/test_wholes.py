import pytest

from tests.engine.judging import CONFIRMED, fooled, unaddressed


@pytest.mark.parametrize(
    ("claim", "source", "expected"),
    [
        ("UK house prices rose 3%.", "House prices in England rose 3%.", unaddressed("UK", "England")),
        ("Congress approved the aid.", "The House approved the aid.", unaddressed("Congress", "The House")),
        ("Congress approved the aid.", "The House and the Senate approved the aid.", CONFIRMED),
        ("Congress approved the aid.", "The Senate approved the aid, as the House had done.", CONFIRMED),
        ("Congress approved the aid.", "The Senate gave final approval to the aid.", CONFIRMED),
        ("Congress debated the aid.", "The House debated the aid.", CONFIRMED),
        (
            "Congress passed it.",
            "The Senate passed it, sending it to the House.",
            unaddressed("Congress", "The Senate"),
        ),
        ("The UK firm cut 400 jobs.", "The firm, based in Leeds, England, cut 400 jobs.", CONFIRMED),
        ("The plant is in the UK.", "The plant is in England.", CONFIRMED),
        ("The firm has two UK plants.", "The firm has two plants in England.", CONFIRMED),
        ("UK house prices rose 3%.", "UK house prices rose 3%, led by England.", CONFIRMED),
    ],
)
def test_a_part_does_not_speak_for_the_whole(claim, source, expected):
    assert fooled(claim, source) == expected
