import pytest

from tests.engine.judging import CONFIRMED, UNKNOWN, YES, finding_for, fooled, omitted

LOG = """Officer,Allegation,Outcome,Days suspended
Tom Reeve,Excessive force,Sustained,10
Ana Pike,Theft,Not sustained,0
Lee Marsh,Falsifying a report,Pending,0
Jo Hale,Excessive force,Exonerated,0
"""
DOCKET = """Defendant,Offence,Result
Carl Dunn,Fraud,Not guilty
Mia Roth,Perjury,Guilty
Zoe Lamb,Murder,Conviction overturned
Eve Lang,Arson,
"""
STAFF = """# Allegations against council staff

| Employee | Type | Outcome |
|---|---|---|
| Gus Hart | Expenses fraud | Ongoing |
| Liv Noon | Bullying | Upheld |
"""
CRIMES = """Date,Offense,Neighborhood,Status
2024-01-03,Burglary,Elm Park,Open
2024-02-19,Robbery,Dockside,Pending
"""
MATTERS = """Name,Matter,State
Dale Orr,Fraud,Open
Ida Wen,Falsified records,Referred
Kit Roe,Theft,Proven
"""
STATIONS = """Station,Officer in charge,Charge
Northgate,Lena Ward,$40
Southbank,Omar Diaz,$35
"""


def named(source):
    return "table.md" if source.startswith("#") else "table.csv"


@pytest.mark.parametrize(
    ("claim", "source", "header"),
    [
        ("Officer Ana Pike committed theft.", LOG, "Allegation"),
        ("An investigation found that Lee Marsh falsified a report.", LOG, "Allegation"),
        ("Ana Pike, who committed theft, is the subject of a complaint.", LOG, "Allegation"),
        ("Two officers used excessive force.", LOG, "Allegation"),
        ("Carl Dunn committed fraud.", DOCKET, "Offence"),
        ("Zoe Lamb committed murder.", DOCKET, "Offence"),
        ("Eve Lang committed arson.", DOCKET, "Offence"),
        ("Eve Lang committed arson.", DOCKET.replace("Offence", "ChargeDescription"), "Charge Description"),
        ("Eve Lang committed arson.", DOCKET.replace("Defendant", "DefendantName"), "Offence"),
        ("Gus Hart committed expenses fraud.", STAFF, "Type"),
        ("Dale Orr committed fraud.", MATTERS, "Matter"),
        ("Dale Orr committed fraud.", MATTERS.replace("State", "Substantiated").replace("Open", "No"), "Matter"),
        ("Ida Wen falsified records.", MATTERS, "Matter"),
    ],
)
def test_an_accusation_that_its_row_does_not_uphold_is_not_a_fact(claim, source, header):
    assert fooled(claim, source, name=named(source)) == omitted(None, header)


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        ("Tom Reeve used excessive force.", LOG),
        ("Ana Pike was accused of theft.", LOG),
        ("There were two complaints of excessive force.", LOG),
        ("Jo Hale was exonerated.", LOG),
        ("Mia Roth committed perjury.", DOCKET),
        ("Carl Dunn was found not guilty of fraud.", DOCKET),
        ("Liv Noon engaged in bullying.", STAFF),
        ("Kit Roe committed theft.", MATTERS),
        ("Kit Roe was found guilty of theft.", MATTERS.replace("Proven", "Found guilty")),
        ("Dale Orr committed fraud.", MATTERS.replace("Matter", "Convicted of")),
        ("There was a robbery in Dockside.", CRIMES),
        ("Lena Ward runs the Northgate station.", STATIONS),
        ("Southbank costs $35.", STATIONS),
    ],
)
def test_what_was_upheld_or_is_told_as_an_accusation_or_is_none_stands(claim, source):
    assert fooled(claim, source, name=named(source)) == CONFIRMED


def test_the_row_shown_is_the_one_that_was_not_upheld():
    claim = "Two officers used excessive force."
    finding = finding_for(claim, LOG, name="log.csv", believes={claim: YES})
    assert finding.excerpt.text.startswith("Jo Hale")


def test_the_header_puts_no_doubt_on_the_rest_of_the_row():
    claim = "Tom Reeve used excessive force."
    finding = finding_for(claim, LOG, name="log.csv", believes={claim: UNKNOWN})
    assert "hedge" not in [deviation.rule for deviation in finding.deviations]
