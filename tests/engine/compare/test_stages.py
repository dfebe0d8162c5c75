import pytest

from tests.engine.judging import CONFIRMED, fooled, overstated

BILL = "The bill raises the minimum wage. The Senate has not taken it up."


@pytest.mark.parametrize(
    ("claim", "source", "ours", "theirs"),
    [
        ("The law raises the minimum wage.", BILL, "The law", "bill"),
        ("The care home paid $12,000.", "The care home was fined $12,000.", "paid", "fined"),
        ("Pike denied moving the rail.", "Q: Did you move the rail?\nPike: I don't recall.", "denied", "don't recall"),
        ("Former deputy Voss joined in 2015.", "Voss, a deputy on leave, joined in 2015.", "Former", "on leave"),
        (
            "Dunn faces bribery charges.",
            "Dunn was indicted on bribery charges. He was acquitted.",
            "faces",
            "acquitted",
        ),
        ("Her licence is suspended.", "Her licence was suspended. It was reinstated.", "is suspended", "reinstated"),
    ],
)
def test_another_stage_is_left_to_a_person(claim, source, ours, theirs):
    assert fooled(claim, source) == overstated(ours, theirs)


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        ("The law raises the minimum wage.", "The bill raises the minimum wage. The governor signed it."),
        ("The bill, if it becomes the law, raises the minimum wage.", BILL),
        ("The care home paid $12,000.", "The care home was fined $12,000, and paid at once."),
    ],
)
def test_a_stage_that_the_source_has_or_that_the_claim_keeps_stands(claim, source):
    assert fooled(claim, source) == CONFIRMED
