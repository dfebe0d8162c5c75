import pytest

from tests.engine.judging import CONFIRMED, fooled, unaddressed


@pytest.mark.parametrize(
    ("claim", "source", "expected"),
    [
        ("Profit at the mill rose 12%.", "Revenue at the mill rose 12%.", unaddressed("Profit", "Revenue")),
        ("Police charged 63 people.", "Police arrested 63 people.", unaddressed("charged", "arrested")),
        ("The city's debt is $4 million.", "The city's deficit is $4 million.", unaddressed("debt", "deficit")),
        ("Sales at the mill rose 12%.", "Revenue at the mill rose 12%.", CONFIRMED),
        ("Police charged 63 people.", "Police arrested and charged 63 people.", CONFIRMED),
        ("The mill's profit was $2 million.", "The mill made a profit. It was $2 million on sales abroad.", CONFIRMED),
        ("The mill's profit was $2 million.", "The mill cleared $2 million, while sales were flat.", CONFIRMED),
    ],
)
def test_a_figure_belongs_to_its_own_measure(claim, source, expected):
    assert fooled(claim, source) == expected
