import pytest

from tests.engine.judging import CONFIRMED, fooled, omitted

CLAIM = "The landlord painted over the mould."


@pytest.mark.parametrize(
    ("source", "sign"),
    [
        ("According to the complaint, the landlord painted over the mould.", "According to the complaint"),
        ("The landlord painted over the mould, prosecutors said.", "prosecutors said"),
        ("The landlord painted over the mould, a court heard.", "court heard"),
        ("A tenant told us that the landlord painted over the mould. We could not verify this.", "could not verify"),
        ("It paid to settle claims that the landlord painted over the mould.", "settle claims that"),
        ("He pleaded not guilty. The landlord painted over the mould, prosecutors said.", "prosecutors said"),
    ],
)
def test_one_sides_word_is_not_a_fact(source, sign):
    assert fooled(CLAIM, source) == omitted(None, sign)


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        (
            "The lawsuit says the landlord painted over the mould.",
            "The landlord painted over the mould, the suit says.",
        ),
        (CLAIM, "A landlord was jailed on Monday. The landlord painted over the mould, prosecutors said."),
        (
            CLAIM,
            "The landlord painted over the mould, prosecutors said. Inspectors saw the landlord paint over the mould.",
        ),
        ("Orr resigned on Friday.", "Orr resigned on Friday after a paper alleged that he stole."),
        ("Orr resigned on Friday.", "Orr, who prosecutors say ran a betting ring, resigned on Friday."),
        ("A neighbour gave evidence.", "The jury heard evidence that a neighbour gave."),
        ("The trial starts in May.", "Prosecutors said the trial starts in May."),
        ("The bridge reopened.", "The agency said the bridge reopened. It could not confirm the cost."),
        (CLAIM, "The landlord painted over the mould. We could not verify the cost."),
        ("Ann Voss worked as a clerk.", "Prosecutors said Ann Voss was a clerk who stole. Voss worked as a clerk."),
    ],
)
def test_what_is_credited_proved_or_also_reported_stands(claim, source):
    assert fooled(claim, source) == CONFIRMED


@pytest.mark.parametrize(
    ("words", "expected"),
    [("Sam Teller stabbed his neighbour", omitted(None, "Police said")), ("Sam Teller died at the scene", CONFIRMED)],
)
def test_the_word_of_the_police_settles_no_crime(words, expected):
    assert fooled(f"{words}.", f"Police said {words}.") == expected
