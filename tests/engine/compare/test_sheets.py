import random
from collections import Counter

import pytest

from tests.engine.judging import (
    CONFIRMED,
    YES,
    LiteralEntailer,
    claim_of,
    contradicted,
    finding_for,
    fooled,
    index,
    judge_with,
    misquoted,
    outcome,
    overstated,
)
from verification.engine.judge import gather
from verification.engine.sheets.sheet import LONG_TABLE

PAYMENTS = """date,vendor,department,amount ($),disputed
2023-02-11,Corvale Paving LLC,Parks,120000,no
2023-03-09,Halden Motors,Police,310000,yes
2023-03-30,CORVALE PAVING,Police,95000,no
2023-08-14,Corvale Paving LLC,Parks,140000,yes
2023-11-02,Tidewell Supply,Parks,8000,no
2024-01-19,Halden Motors,Police,52000,no
2024-05-06,Corvale Paving LLC,Library,61000,no
Total,,,786000,
"""
HOSPITALS = """| Hospital | Beds | Admissions | Rank |
|---|---|---|---|
| Kelby | 420 | 31,200 | 2 |
| Marlow | 610 | 29,800 | 1 |
"""
SPENDING = """Council spending (£ million)

| Service | 2023 | 2024 |
|---|---|---|
| Roads | 14.2 | 12.9 |
| Waste | 11.8 | 13.5 |
"""


@pytest.mark.parametrize(
    ("claim", "expected"),
    [
        ("The city paid Corvale Paving $355,000 in 2023.", CONFIRMED),
        ("The city paid Corvale Paving $416,000 in 2023.", misquoted("$416,000", "$355,000")),
        ("Payments totalled nearly $800,000 from 2023 to 2024.", CONFIRMED),
        ("Parks and the Library spent a combined $329,000.", CONFIRMED),
        ("The average payment by Parks was about $89,000.", CONFIRMED),
        ("The median payment by Parks was $89,000.", misquoted("$89,000", "$120,000")),
        ("There were two payments in March 2023.", CONFIRMED),
        ("There were four payments of more than $100,000 in 2023.", misquoted("four", "3")),
        ("Two of the seven payments were disputed.", CONFIRMED),
        ("The city paid three vendors in 2023.", CONFIRMED),
        ("The largest single payment in 2023 was $140,000.", misquoted("$140,000", "$310,000")),
        ("The largest payment in 2023 went to Halden Motors.", CONFIRMED),
        ("Corvale Paving received the most money in 2023.", CONFIRMED),
        ("Halden Motors received the most money in 2023.", contradicted("most", "number 2 of 3")),
        ("Police spent $137,000 more than Parks in 2023.", CONFIRMED),
        ("Parks had more payments than Police in 2023.", CONFIRMED),
        ("Corvale Paving was the only vendor paid by the Library.", CONFIRMED),
    ],
)
def test_a_sheet_answers_over_the_rows_that_the_claim_names(claim, expected):
    assert outcome(claim, PAYMENTS, name="payments.csv") == expected


def test_the_working_gives_the_rows_the_column_and_the_result():
    finding = finding_for("The city paid Corvale Paving $355,000 in 2023.", PAYMENTS, name="payments.csv")
    assert finding.notes == (
        "The total of “amount ($)” in the 3 rows where vendor is “Corvale Paving LLC” or “CORVALE PAVING” "
        "and date is in 2023 (rows 1 and 3–4 below the header) is $355,000.",
    )
    assert finding.excerpt.text == "2023-02-11 | Corvale Paving LLC | Parks | 120000 | no"


@pytest.mark.parametrize(
    ("claim", "change", "reason"),
    [
        ("Corvale was paid $424,000.", ("Tidewell", "Corvale"), "may or may not mean"),
        ("Parks spent a total of $260,000.", ("8000,", "redacted,"), "has no number in 1 row"),
        ("Police spent a total of $405,000.", ("", ""), "the claim gives no year"),
        ("Halden Motors was paid $400,000 from 2021 to 2024.", ("", ""), "may not cover"),
        ("The city paid $290,000 in 2024.", ("", ""), "leave out 7 months"),
        ("The city had paid $405,000 by March 2023.", ("", ""), "all up to"),
    ],
)
def test_rows_in_doubt_are_shown_and_left_to_a_person(claim, change, reason):
    finding = finding_for(claim, PAYMENTS.replace(*change), name="payments.csv", believes={claim: YES})
    assert finding.stance == "nuance"
    assert "below the header" in finding.deviations[0].explanation
    assert reason in finding.deviations[0].explanation


@pytest.mark.parametrize(
    ("claim", "table", "reason"),
    [
        ("Elm had 1,230 pupils.", "school,year,pupils\nElm,2022,400\nElm,2023,410\nElm,2024,420\nOak,2024,9", "again"),
        ("Elm has 830 lockers.", "school,year,lockers\nElm,2023,410\nElm,2024,420\nOak,2024,90", "again"),
        ("Elm was paid $950.", "vendor,amount\nElm,$400\nOak,$70\nElm,$150\nElm,$400\nAsh,$20", "twice"),
        ("Elm was paid $550.", "vendor,amount\nElm,$400\nOak,$70\nElm,€150", "no number"),
        ("Elm was paid $550.", "vendor,amount,currency\nElm,400,USD\nOak,70,USD\nElm,150,MXN", "one unit"),
        ("Elm had the highest fee.", "vendor,fee\nElm,$400\nOak,$70\nAsh,£390", "one unit"),
        ("Elm shipped a total weight of 550.", "firm,weight,unit\nElm,400,kg\nOak,7,kg\nElm,150,lb", "one unit"),
        ("Elm got $550.", "vendor,amount,status\nElm,$400,Paid\nOak,$7,Paid\nElm,$150,Cancelled", "Cancelled"),
        ("Elm was paid $550.", "vendor,amount,voided\nElm,$400,no\nOak,$70,no\nElm,$150,yes", "voided"),
        ("There were 1,140 fires in all.", "area,fires\nElm,400\nOak,70\nAsh,30\nStatewide,640", "total of others"),
        ("There were 1,000 fires in all.", "area,fires\nElm,400\nOak,70\nAsh,30\nKent,500", "total of others"),
    ],
)
def test_agreeing_with_an_unsafe_sum_confirms_nothing(claim, table, reason):
    finding = finding_for(claim, table, name="table.csv", believes={claim: YES})
    assert finding.stance == "nuance"
    assert reason in finding.deviations[0].explanation


@pytest.mark.parametrize("label", ["Total", "Sum", "Statewide", "All Districts", "Both areas", "County total", ""])
@pytest.mark.parametrize("layout", ["Elm,400\nOak,70\n{},470", "{},471\nElm,400\nOak,70"])
def test_a_row_of_totals_is_left_out_whatever_its_label(label, layout):
    table = f"area,fires\n{layout.format(label)}\n"
    assert outcome("There were 940 fires in all.", table, name="fires.csv") == misquoted("940", "470")


def test_a_header_explains_the_kind_of_place_in_a_name():
    table = "County,Evictions\nDunlap,890\nCorrin,540\n"
    assert outcome("Dunlap County had the most evictions.", table, name="evictions.csv") == CONFIRMED
    assert outcome("Dunlap City had the most evictions.", table, name="evictions.csv") != CONFIRMED


def test_a_name_that_looks_like_a_total_is_counted():
    table = "vendor,amount\nElm,$400\nTotal Security Inc,$90\nAll Saints,$35\nOak,$70\n"
    assert outcome("Payments totalled $595.", table, name="payments.csv") == CONFIRMED


@pytest.mark.parametrize(
    "claim",
    [
        "The city illegally paid Corvale Paving $355,000 in 2023.",
        "Springfield paid Corvale Paving $355,000 in 2023.",
        "The city did not pay Corvale Paving $355,000 in 2023.",
        "The city paid Corvale Paving $355,000 a month in 2023.",
        "The city paid Corvale Paving $416,000 last year.",
        "Departments other than Parks spent $268,000.",
        "Payments to Corvale Paving rose by $355,000 in 2023.",
        "Halden Motors was paid $310,000 more than it billed in 2023.",
    ],
)
def test_words_that_the_sheet_does_not_explain_keep_it_from_confirming(claim):
    assert finding_for(claim, PAYMENTS, name="payments.csv").stance != "confirm"


@pytest.mark.parametrize(
    "claim",
    [
        "Tidewell Supply worked for the Police.",
        "Halden Motors was paid in August 2023.",
        "All of the work for Parks was disputed or late.",
        "The vendors were paid at different times.",
        "Corvale Paving had been paid $140,000 by August 2023.",
    ],
)
def test_the_model_alone_confirms_nothing_about_rows_that_do_not_bear_it_out(claim):
    assert fooled(claim, PAYMENTS, name="payments.csv")[0] == "nuance"


@pytest.mark.parametrize(
    ("claim", "table"),
    [
        ("There were 380 loans over the same period.", "year,loans\n2022,470\n2023,455\n2024,380"),
        (
            "There were 950 loans across the two branches in 2024.",
            "Branch,2023,2024\nElm,410,430\nQuay,500,520\nAll branches,910,950",
        ),
    ],
)
def test_words_that_ask_nothing_of_the_rows_leave_the_model_to_read_them(claim, table):
    assert fooled(claim, table, name="loans.csv") == CONFIRMED


def test_an_empty_cell_refutes_nothing():
    towns = "Town,Year,Income ($)\nAlder,2023,61400\nBexmoor,2023,-999999\nCullen,2023,54850\n"
    assert outcome("Income in Bexmoor was $58,000 in 2023.", towns, name="towns.csv")[0] == "nuance"


def test_the_rows_that_an_article_prints_refute_no_total():
    article = f"{'The inquiry heard from many witnesses. ' * 6}\n\n{HOSPITALS}"
    assert outcome("The hospitals have a total of 5,000 beds.", article)[0] != "refute"


@pytest.mark.parametrize(
    ("claim", "source", "expected"),
    [
        ("Marlow has more beds than Kelby.", HOSPITALS, CONFIRMED),
        ("Kelby has more beds than Marlow.", HOSPITALS, contradicted("more", "less")),
        ("Kelby had fewer admissions than Marlow.", HOSPITALS, contradicted("fewer", "more")),
        ("Kelby has more empty beds than Marlow.", HOSPITALS, overstated("more")),
        ("The council spent more on roads than on waste in 2023.", SPENDING, CONFIRMED),
        ("The council spent more on roads than on waste in 2024.", SPENDING, contradicted("more", "less")),
    ],
)
def test_two_rows_are_compared_in_the_column_that_the_claim_names(claim, source, expected):
    assert fooled(claim, source) == expected


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        ("Marlow has a higher admission rate than Kelby.", HOSPITALS),
        ("Marlow has a higher rank than Kelby.", HOSPITALS),
        ("Kelby has higher prices than Marlow.", "| Town | Price change |\n|---|---|\n| Kelby | 1% |\n| Marlow | 4% |"),
        ("Kelby has less lead than Marlow.", "| Town | Lead |\n|---|---|\n| Kelby | <5 |\n| Marlow | 3 |"),
        ("Kelby has more nurses than Marlow.", HOSPITALS),
        ("The council spent more on roads than on waste.", SPENDING),
        ("Spending grew more on waste than on roads in 2023.", SPENDING),
    ],
)
def test_another_measure_or_an_unnamed_period_refutes_nothing(claim, source):
    assert fooled(claim, source)[0] != "refute"


def test_a_long_uncited_sheet_among_other_uploads_gives_its_totals_and_its_last_row():
    rng = random.Random(1)
    wards = ["Ashby", "Brandt", "Carrow", "Denholm"]
    rows = [(f"F{n}", rng.choice(wards), rng.choice((2022, 2023)), rng.randrange(900)) for n in range(LONG_TABLE)]
    rows.append(("Z1", "Elsmere", 2023, 77))
    sheet = index("ref,ward,year,fines\n" + "\n".join(",".join(map(str, row)) for row in rows), "fines.csv")
    pile = {str(n): index(f"Ashby ward met {n} times in 2023 to talk about fines.") for n in range(8)} | {
        "sheet": sheet
    }
    totals = Counter()
    for _, ward, year, fines in rows:
        totals[ward, year] += fines

    def stance(claim):
        return judge_with(LiteralEntailer()).read(gather(claim_of(claim), pile, cited=()))["sheet"].stance

    assert len(sheet) < LONG_TABLE
    for (ward, year), total in totals.items():
        assert stance(f"{ward} had {total:,} fines in {year}.") == "confirm"
    assert stance(f"Ashby had {2 * totals['Ashby', 2023]:,} fines in 2023.") == "refute"
