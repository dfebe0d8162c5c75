import pytest

from tests.engine.judging import (
    CONFIRMED,
    YES,
    finding_for,
    fooled,
    misquoted,
    outcome,
    unaddressed,
)


@pytest.mark.parametrize(
    ("claim", "source", "expected"),
    [
        ("The first novel appeared in 2012.", "The first novel appeared in 2002.", misquoted("2012", "2002")),
        (
            "The old trawler sank on 12 February 1981.",
            "In 1981 the old trawler sank on 21 February.",
            misquoted("12 February 1981", "21 February 1981"),
        ),
        (
            "The peace treaty was signed in March.",
            "The peace treaty was signed on 4 November.",
            misquoted("March", "November"),
        ),
        ("The mill fire started on Tuesday.", "The mill fire started on Wednesday.", misquoted("Tuesday", "Wednesday")),
        (
            "The night ferry finally left port at 9pm.",
            "The night ferry finally left port at 11pm.",
            misquoted("9pm", "11pm"),
        ),
        ("The zoo had 720,000 visitors in 2018.", "The zoo had 720,000 visitors in 2023.", unaddressed("2018", "2023")),
    ],
)
def test_another_date_is_named(claim, source, expected):
    assert outcome(claim, source) == expected


@pytest.mark.parametrize(
    ("claim", "source", "expected"),
    [
        (
            "The shelter opened on April 2, 2019.",
            "The shelter opened in early April 2019.",
            unaddressed("April 2, 2019", "April 2019"),
        ),
        ("The shelter opened in 2019.", "The shelter opened to applause.", unaddressed("2019", None)),
        ("The shelter opened in April 2019.", "The shelter opened on 2 April 2019.", CONFIRMED),
        ("The pit closed on Christmas Eve 1993.", "The pit closed on 1993-12-24.", CONFIRMED),
        ("The clinic opened on 4 July 2021.", "The clinic opened on 07/04/2021.", CONFIRMED),
        ("Harrison was born before 1975.", "Harrison was born in 1958.", CONFIRMED),
    ],
)
def test_a_date_needs_a_source_as_precise_as_itself(claim, source, expected):
    assert fooled(claim, source) == expected


@pytest.mark.parametrize(
    ("claim", "source", "expected"),
    [
        ("The council voted on 9 September.", "The council voted on Tuesday.", CONFIRMED),
        ("The council voted on 8 September.", "The council voted on Tuesday.", unaddressed("8 September", None)),
        ("The council voted in 2024.", "The council voted last year.", CONFIRMED),
    ],
)
def test_a_source_dates_its_own_words(claim, source, expected):
    page = f'<meta property="article:published_time" content="2025-09-10"><p>{source}</p>'
    assert fooled(claim, page, name="page.html") == expected


def test_a_deadline_has_one_date():
    claim, source = "The town must plant 5,000 trees by 2030.", "The town must plant 5,000 trees by 2035."
    assert outcome(claim, source) == misquoted("2030", "2035")


@pytest.mark.parametrize(
    ("claim", "source", "is_confirmed"),
    [
        ("Officials said in September that the pool is safe.", "Officials said the pool is safe.", True),
        ("In September, officials said the pool is safe.", "Officials said the pool is safe.", True),
        ("Officials said in July that the pool is safe.", "Officials said the pool is safe.", False),
        ("Officials said in September that the pool is safe.", "Officials said in May the pool is safe.", False),
        (
            "Officials said in September that the pool is safe.",
            "We said in May it leaked. The pool is safe, officials said.",
            True,
        ),
        ("The pool opened in September.", "The pool opened.", False),
    ],
)
def test_a_source_shows_when_it_was_said_but_not_when_it_happened(claim, source, is_confirmed):
    page = f'<meta property="article:published_time" content="2025-09-10"><p>{source}</p>'
    assert (outcome(claim, page, name="page.html") == CONFIRMED) is is_confirmed


@pytest.mark.parametrize(("time", "expected"), [("5.30pm", CONFIRMED), ("7.30pm", misquoted("7.30pm", "17:30"))])
def test_a_time_is_the_same_on_either_clock(time, expected):
    assert outcome(f"The last ferry left the quay at {time}.", "The last ferry left the quay at 17:30.") == expected


@pytest.mark.parametrize(("decade", "notes"), [("1960s", ("The 1960s include 1967.",)), ("1970s", ())])
def test_the_model_is_told_which_years_are_in_a_decade(decade, notes):
    claim = f"The lido opened in the {decade}."
    assert finding_for(claim, "The lido opened in 1967.", believes={claim: YES}).notes == notes


@pytest.mark.parametrize(
    ("ours", "theirs", "stance"),
    [("2020", "2018", "confirm"), ("June", "May", "confirm"), ("2015", "2018", "refute"), ("May", "June", "refute")],
)
def test_what_was_done_sooner_had_been_done_by_then(ours, theirs, stance):
    assert outcome(f"The old paper mill had closed by {ours}.", f"The old paper mill closed in {theirs}.")[0] == stance


def test_what_was_done_may_have_been_undone_by_then():
    assert outcome("By June the road had closed.", "The road closed in March and reopened in April.") != CONFIRMED


@pytest.mark.parametrize(("month", "stance"), [("July", "confirm"), ("June", "silent")])
def test_a_bare_day_is_in_the_month_that_the_source_is_about(month, stance):
    claim = f"The heat peaked on {month} 18."
    assert outcome(claim, "# Weather in July\n\nThe heat peaked on the 18th.", believes={claim: YES})[0] == stance
