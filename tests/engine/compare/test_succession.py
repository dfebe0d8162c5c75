import pytest

from tests.engine.judging import (
    misquoted,
    outcome,
    stale,
)


@pytest.mark.parametrize(
    ("claim", "source", "expected"),
    [
        ("The bridge toll is $3.50.", "It was $3.50 until June. The bridge toll is $4.25.", stale("$3.50", "$4.25")),
        (
            "The town population is 41,000.",
            "In 2010 it was 41,000. In 2020 the town population was 53,000.",
            stale("41,000", "53,000"),
        ),
        ("The bridge toll is $3.50.", "The bridge toll is now $4.25.", misquoted("$3.50", "$4.25")),
        ("The bridge toll was $3.50.", "Parking is now $3.50. The bridge toll was $4.25.", misquoted("$3.50", "$4.25")),
        (
            "The bridge toll has been $3.50.",
            "Parking is now $3.50. The bridge toll has been $4.25.",
            misquoted("$3.50", "$4.25"),
        ),
        (
            "The old ferry rowing club is led by Ana Roke.",
            "Ana Roke handed over in May. The old ferry rowing club is led by Ben Sayle.",
            stale("Ana Roke", "Ben Sayle"),
        ),
    ],
)
def test_what_was_once_true_is_stale_and_not_misquoted(claim, source, expected):
    assert outcome(claim, source) == expected
