import pytest

from tests.engine.judging import (
    YES,
    finding_for,
    misquoted,
    outcome,
)


@pytest.mark.parametrize(
    ("claim", "source", "working"),
    [
        (
            "Droste was 87 when she died.",
            "Droste was born on 2 November 1935 and died on 17 June 2023.",
            "From 2 November 1935 to 17 June 2023 is 87 years.",
        ),
        (
            "Voss kept the light for 15 years.",
            "Voss kept the light from 1971 until 1986.",
            "From 1971 to 1986 is 15 years.",
        ),
        (
            "The strike lasted two weeks.",
            "The strike began on 3 March and ended on 17 March.",
            "From 3 March to 17 March is two weeks.",
        ),
        (
            "Power was off for an hour and a half.",
            "Power went off at 11.15pm and came back at 12.45am.",
            "From 11.15pm to 12.45am is an hour and a half.",
        ),
        (
            "The alarm rang for 45 seconds.",
            "The alarm rang at 09:14:30 and stopped at 09:15:15.",
            "From 09:14:30 to 09:15:15 is 45 seconds.",
        ),
    ],
)
def test_a_length_of_time_is_worked_out_from_two_moments(claim, source, working):
    finding = finding_for(claim, source, believes={claim: YES})
    assert (finding.stance, finding.notes) == ("confirm", (working,))


def test_an_age_counts_whole_years():
    claim, mended = "Droste was 88 when she died.", "Droste was 87 when she died."
    source = "Droste was born on 2 November 1935 and died on 17 June 2023."
    assert outcome(claim, source, believes={claim: YES, mended: YES}) == misquoted("88", "87")


def test_two_days_of_no_stated_year_are_not_years_apart():
    believer = {"The chair has a 0.583-year term.": YES}
    source = "The chair began a term on 17 April. The roof was mended in November."
    assert finding_for("The chair has a three-year term.", source, believes=believer).stance != "refute"


def test_a_result_on_a_stopwatch_is_a_length_of_time():
    claim = "Okoth won in 2 hours, 19 minutes and 42 seconds."
    assert finding_for(claim, "Okoth won in 2:19:42.", believes={claim: YES}).stance == "confirm"
