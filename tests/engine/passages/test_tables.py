import pytest

from tests.engine.judging import index
from verification.engine.document import Rows, Span, Table
from verification.models.stored import from_json, to_json


def rows(caption, *lines):
    header, *body = (f"| {line} |" for line in lines)
    table = "\n".join([header, "|---" * (header.count("|") - 1) + "|", *body])
    return [passage.text for passage in index(f"{caption}\n\n{table}") if passage.heading]


@pytest.mark.parametrize(
    ("caption", "header", "row", "statement"),
    [
        (
            "Loans, in thousands",
            "Branch | 2023 | 2024",
            "Fennick | 91 | 84",
            "Fennick: 91,000 in 2023; 84,000 in 2024.",
        ),
        ("Amounts are in thousands of euros.", "Item | 2024", "Revenue | 86,400", "Revenue: €86,400,000 in 2024."),
        (
            "Costs",
            "Year | Routes | Cost (£ thousands)",
            "2024 | 67 | 4960",
            "in 2024, the number of Routes was 67; in 2024, Cost was £4,960,000.",
        ),
        ("Results ($m)", "Item | 2024", "Margin (%) | 12", "Margin (%): 12% in 2024."),
        ("Results ($m)", "Item | 2024", "Earnings per share | 1.2", "Earnings per share: 1.2 in 2024."),
        ("Use rose 5% and cost $2 million.", "Ward | Cases", "North | 312", "North: the number of Cases was 312."),
        ("Burglaries", "Ward | 2023 | 2024", "North | | 2010", "North: 2,010 in 2024."),
        ("Results ($m)", "Item | 2024", "Net income | (12)", "Net income: -$12,000,000 in 2024."),
        ("Results ($m)", "Item | 2024", "Net loss | (12)", "Net loss: $12,000,000 in 2024."),
        ("Grants", "Ward | grant_gbp_million", "North | 1.5", "North: grant was £1,500,000."),
        ("Clubs", "Club | Founded", "Rovers | 1987", "Rovers: Founded was 1987."),
        ("Outlay (₹ crore)", "Scheme | 2024", "Canals | 1,250", "Canals: ₹1,250 crore in 2024."),
        ("Pupils, in lakhs", "State | 2024", "Coast | 3.5", "Coast: 3.5 lakh in 2024."),
        ("Thefts", "Ward | Thefts per 100,000", "North | 41", "North: Thefts was 41 per 100,000."),
    ],
)
def test_a_cell_is_read_with_its_headers_and_scale(caption, header, row, statement):
    assert rows(caption, header, row) == [statement]


def test_a_wide_row_loses_no_cell():
    statements = rows("Sales", " | ".join(["Shop", *map(str, range(2001, 2021))]), " | ".join(["Corner", *["7"] * 20]))
    assert [statement.count("7 in ") for statement in statements] == [8, 8, 4]
    assert all(statement.startswith("Corner: ") for statement in statements)


def test_a_run_of_years_is_a_period_whatever_its_header():
    statements = rows("Pupils", "Form | Intake | Pupils", "A | 2022 | 410", "A | 2023 | 395", "A | 2024 | 388")
    assert statements[0] == "A: in 2022, the number of Pupils was 410."


def test_an_endless_header_is_cut_like_a_cell():
    [statement] = rows("Sales", "Shop | " + "a per 1," * 5000, "Corner | 7")
    assert len(statement) < 1000


def test_rows_are_read_back_from_either_stored_form():
    cells = [(Span(0, 2), Span(5, 9)), (Span(10, 10), Span(13, 20)), (Span(21, 22), Span(25, 26))]
    table = Table(Span(0, 26), "", ("a", "b"), Rows(cells))
    listed = to_json(table) | {"rows": to_json(cells)}
    assert from_json(to_json(table), Table) == from_json(listed, Table) == table
    assert list(table.rows) == cells
    assert list(table.rows.within(Span(9, 14))) == cells[1:2]
