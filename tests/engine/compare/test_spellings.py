import pytest

from tests.engine.judging import (
    CONFIRMED,
    fooled,
    misquoted,
    outcome,
)


@pytest.mark.parametrize(
    ("claim", "source", "expected"),
    [
        (
            "The Lindquist Institute made the vaccine.",
            "The Lindqvist Institute made the vaccine.",
            misquoted("Lindquist", "Lindqvist"),
        ),
        ("Jon Perrin scored the goal.", "John Perrin scored the goal.", misquoted("Jon", "John")),
        ("Jon Perin scored.", "John Perrin scored.", misquoted("Jon", "John")),
        ("Joan Tarrow objected.", "Councillor Tarrow objected. John Pell did not.", CONFIRMED),
        ("Una Robertson won.", "Una Robinson won.", misquoted("Robertson", "Robinson")),
        ("Ida Wolstenholm won.", "Ida Woolstenhulme won.", misquoted("Wolstenholm", "Woolstenhulme")),
        (
            "The prize went to Ragunath's crew.",
            "The prize went to Raghunath's crew.",
            misquoted("Ragunath", "Raghunath"),
        ),
        ("The hotel is run by José Álvarez.", "The hotel is run by Jose Alvarez.", CONFIRMED),
        ("The tour covered southern Africa.", "The southern African tour covered a lot.", CONFIRMED),
        ("Sun Dial sells a Rye Deal.", "SunDial sells a Rye Deal, and a Sun Dual.", CONFIRMED),
        ("The twins are Jan Holt and Jon Holt.", "The twins are Jon Holt and Jan Holt.", CONFIRMED),
    ],
)
def test_a_name_is_held_to_the_letter(claim, source, expected):
    assert fooled(claim, source) == expected


def test_a_misspelling_that_stands_in_for_a_pronoun_is_not_this_claims_fault():
    claim, source = "Priya Ragunath needs more deckhands.", "Priya Raghunath needs more deckhands."
    assert outcome(claim, source, sentence="She needs more deckhands.") == CONFIRMED


def test_a_short_surname_may_be_two_letters_off_beside_the_same_forename():
    assert outcome("Bethan Lyle runs the hotel.", "Bethan Lisle runs the hotel.") == misquoted("Lyle", "Lisle")


def test_half_a_short_surname_may_be_wrong_between_the_same_ends():
    assert outcome("Owen Pearce scored the goal.", "Owen Pryce scored the goal.") == misquoted("Pearce", "Pryce")


@pytest.mark.parametrize(
    ("claim", "source", "stance"),
    [
        ("The mayor told The Hill about the pier.", "The mayor told Bill Orr of the pier.", "silent"),
        ("The mayor told Hill Orr about the pier.", "The mayor told Bill Orr of the pier.", "refute"),
        ("The pier was built by Hanson.", "Last year, Manson built the pier.", "refute"),
    ],
)
def test_a_short_name_that_only_rhymes_with_another_is_lacking_and_not_misspelt(claim, source, stance):
    assert outcome(claim, source)[0] == stance


@pytest.mark.parametrize(
    ("ours", "source", "expected"),
    [
        ("Ed Clark", "Ed Clarke sold the land.", misquoted("Clark", "Clarke")),
        ("Anne Lind", "Ann Lind sold the land.", misquoted("Anne", "Ann")),
        ("Ian Macdonald", "Ian MacDonald sold the land.", misquoted("Macdonald", "MacDonald")),
        ("Mei Lee", "Mei Li sold the land.", misquoted("Lee", "Li")),
        ("Sheriff Dale Brook", "Sheriff Dale Brooks sold the land.", misquoted("Brook", "Brooks")),
        ("Tom Phillips", "Tom Philips sold the land. Gwen Phillips did not.", misquoted("Phillips", "Philips")),
        ("Ed Clark", "Ed Clark sold the land to Ed Clarke.", CONFIRMED),
        ("Paula Renner", "Paul Renner watched as Paula sold the land.", CONFIRMED),
        ("Officer Dale Finch", "Officers Dale Finch and Rita Moore sold the land.", CONFIRMED),
        ("Ed Clark", "ED CLARK sold the land.", CONFIRMED),
        ("Senate Democrats", "Each Senate Democrat sold the land.", CONFIRMED),
    ],
)
def test_a_full_name_is_compared_as_it_is_written(ours, source, expected):
    assert outcome(f"{ours} sold the land.", source) == expected


def test_a_countrys_adjective_is_no_misspelling_of_it():
    assert fooled("A Costa Rican firm won.", "A firm from Costa Rica won.") == CONFIRMED


def test_a_dateline_is_no_misspelling():
    claim = "Orla Holt is leaving the race."
    source = "Orla Holt is leaving the race. Kelbey Harbour is her home."
    assert outcome(f"KELBY, Kelbay — {claim}", source) == CONFIRMED
