import pytest

from tests.engine.judging import CONFIRMED, finding_for, fooled, misquoted, overstated


@pytest.mark.parametrize(
    ("claim", "source", "expected"),
    [
        ("Profits fell by $4 million.", "Profits fell to $4 million.", misquoted("by $4 million", "to $4 million")),
        ("Inflation fell 2.3%.", "Inflation fell to 2.3%.", misquoted("2.3%", "to 2.3%")),
        ("Turnout fell to 12%.", "Turnout fell by 12%.", misquoted("to 12%", "by 12%")),
        ("Staff were cut by 300.", "Staff were cut to 300.", misquoted("by 300", "to 300")),
        ("Cod fell by 30%.", "Cod is at 30% of its peak.", misquoted("by 30%", "to 30% of its peak")),
        ("Profits fell by $2 million.", "Profits fell by $2 million to $7 million.", CONFIRMED),
        ("Profits fell by $4 million.", "Profits fell to $4 million from $8 million.", CONFIRMED),
        ("Fees fell by $4.", "Fees fell from $9 to $4.", misquoted("by $4", "to $4")),
        ("Fees fell by $4.", "Fees fell last year to just $4. Rent was $8.", misquoted("by $4", "to $4")),
        ("Wind made up 42% of power.", "Wind's share of power rose to 42%.", CONFIRMED),
        ("The toll rose to more than 100.", "The toll rose above 100.", CONFIRMED),
        ("The tower rises 300 metres.", "The tower rises to 300 metres.", CONFIRMED),
        ("Prices rose 3%.", "Inflation rose to 3%.", CONFIRMED),
        ("Rents rose 6%.", "The rise in rents climbed to 6%.", CONFIRMED),
        ("The appeal raised $4 million.", "The appeal's total rose to $4 million.", CONFIRMED),
    ],
)
def test_a_change_is_not_a_level(claim, source, expected):
    assert fooled(claim, source) == expected


def test_the_right_word_is_suggested():
    [deviation] = finding_for("Inflation fell 2.3% in April.", "Inflation fell to 2.3% in April.").deviations
    assert deviation.suggested_wording == "Inflation fell to 2.3% in April."


@pytest.mark.parametrize(
    ("claim", "source", "expected"),
    [
        ("Prices fell in April.", "Inflation fell in April.", overstated("fell", "Inflation fell")),
        ("Wages fell in April.", "Wage growth slowed in April.", overstated("fell", "Wage growth slowed")),
        ("Gas prices fell in April.", "Inflation eased in April, on lower gas prices.", CONFIRMED),
        ("Petrol prices fell in April.", "Inflation fell in April as petrol prices dropped.", CONFIRMED),
        ("Prices fell in April.", "Inflation fell to -0.4% in April.", CONFIRMED),
    ],
)
def test_a_slower_rise_is_not_a_fall(claim, source, expected):
    assert fooled(claim, source) == expected
