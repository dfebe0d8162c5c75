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
