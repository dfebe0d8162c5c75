import pytest

from tests.engine.judging import (
    CONFIRMED,
    fooled,
    misquoted,
    omitted,
)


@pytest.mark.parametrize(
    ("claim", "source", "expected"),
    [
        (
            "Mayor Lila Chen opened the bridge.",
            "Deputy Mayor Lila Chen opened the bridge.",
            misquoted("Mayor", "Deputy Mayor"),
        ),
        (
            "Ray Quennell, the chief executive, signed.",
            "Ray Quennell, the chief financial officer, signed.",
            misquoted("chief executive", "chief financial officer"),
        ),
        (
            "Treasurer Ann Lowe called the strike.",
            "Secretary Ann Lowe called the strike. Treasurer Bo Hart was away.",
            misquoted("Treasurer", "Secretary"),
        ),
        ("CEO Ximena Aldecott resigned.", "Ximena Aldecott, the chief executive officer, resigned.", CONFIRMED),
        ("Sgt. Ida Marr led it.", "Capt. Ida Marr led it. Sergeant Bo Hart was away.", misquoted("Sgt.", "Capt.")),
        ("Sgt. Ida Marr led the search.", "Sergeant Ida Marr led the search.", CONFIRMED),
        ("Director Mia Holt spoke.", "Executive Director Mia Holt spoke.", CONFIRMED),
        ("Chairman Ola Nyman resigned.", "Ola Nyman, the founder, resigned.", CONFIRMED),
    ],
)
def test_a_title_is_bound_to_its_holder(claim, source, expected):
    assert fooled(claim, source) == expected


@pytest.mark.parametrize(
    ("claim", "title", "expected"),
    [
        ("Mayor Ana Reyl spoke.", "Former mayor", omitted("Mayor", "former mayor")),
        ("Mayor Ana Reyl spoke.", "Acting Mayor", omitted("Mayor", "acting Mayor")),
        ("Mayor Ana Reyl spoke.", "Mayor-elect", omitted("Mayor", "Mayor-elect")),
        ("Ex-mayor Ana Reyl spoke.", "Former mayor", CONFIRMED),
        ("Former Hale Bridge mayor Ana Reyl spoke.", "Former mayor", CONFIRMED),
        ("Mayor Ana Reyl spoke.", "Former Hale Bridge mayor", omitted("Mayor", "former mayor")),
        ("Mayor Ana Reyl spoke in 2009.", "Former mayor", CONFIRMED),
        ("Ana Reyl was mayor of Hale.", "Former mayor", CONFIRMED),
        ("Mayor Ana Reyl spoke.", "Former teacher and mayor", CONFIRMED),
    ],
)
def test_a_former_or_acting_holder_is_not_the_holder(claim, title, expected):
    assert fooled(claim, f"{title} Ana Reyl spoke in 2009.") == expected


@pytest.mark.parametrize(("title", "stance"), [("president", "nuance"), ("interim president", "confirm")])
def test_an_appointment_keeps_its_interim(title, stance):
    source = "Brightwell named Joan Tate interim president on Monday."
    assert fooled(f"Joan Tate is the {title} of Brightwell.", source)[0] == stance
