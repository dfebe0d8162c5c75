import pytest

from tests.engine.judging import (
    LiteralEntailer,
    claim_of,
    contradicted,
    index,
    judge_with,
    misquoted,
    outcome,
    unaddressed,
)


@pytest.mark.parametrize(
    ("claim", "source", "expected"),
    [
        (
            "The old harbour wall was designed by Ada Ferris.",
            "The old harbour wall was designed by Tom Weir.",
            misquoted("Ada Ferris", "Tom Weir"),
        ),
        (
            "North Tarvin's water bills rose 9%.",
            "Water bills in South Tarvin rose 9%.",
            unaddressed("North Tarvin", "South Tarvin"),
        ),
        (
            "Water bills in North Tarvin rose 9%.",
            "Water bills in South Tarvin rose 9%.",
            unaddressed("North Tarvin", "South Tarvin"),
        ),
        (
            "Library loans rose in Fennick.",
            "Library loans fell in Fennick. Library loans rose sharply in Sallow.",
            contradicted("rose", "fell"),
        ),
    ],
)
def test_another_name_is_blamed_only_where_it_is_the_fault(claim, source, expected):
    assert outcome(claim, source) == expected


def test_no_other_name_is_tried_for_one_that_the_model_found():
    claim, entailer = "Ann Voss sold the Kelby ferry.", LiteralEntailer()
    judge_with(entailer).judge(claim_of(claim), index("Ann Voss bought the Kelby ferry from Tom Weir."))
    assert not any("Weir" in hypothesis for _, hypothesis in entailer.questions)
