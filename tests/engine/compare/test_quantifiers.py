import pytest

from tests.engine.judging import CONFIRMED, fooled, omitted


@pytest.mark.parametrize(
    ("claim", "source", "expected"),
    [
        (
            "Any tenant can claim the grant.",
            "Eligible tenants can claim the grant.",
            omitted("Any tenant", "Eligible tenants"),
        ),
        ("All schools will close.", "Some schools will close.", omitted("All schools", "Some schools")),
        ("All schools will close.", "Some schools will close today, and all schools by June.", CONFIRMED),
        ("Not all schools will close.", "Some schools will close.", CONFIRMED),
        ("All schools will close.", "Schools will close, some parents said.", CONFIRMED),
        ("All schools will close.", "All 14 schools will close. Some schools will teach online.", CONFIRMED),
        ("All schools will close.", "Schools will close without exception. Some schools will teach online.", CONFIRMED),
    ],
)
def test_what_holds_for_some_is_not_said_of_all(claim, source, expected):
    assert fooled(claim, source) == expected


@pytest.mark.parametrize(
    ("claim", "stake", "stance"),
    [
        ("Acme bought Norvik.", "20%", "nuance"),
        ("Acme bought Norvik.", "80%", "confirm"),
        ("Acme bought Norvik shares.", "20%", "confirm"),
    ],
)
def test_a_minority_stake_is_not_the_firm(claim, stake, stance):
    assert fooled(claim, f"Acme bought a {stake} stake in Norvik.")[0] == stance
