"""What a source prints and does not say, and what it says outside its body, in any format."""

import pytest

from tests.formats.reading import OPENING, added, cells, page, read, texts

LEGEND = "Matter in [brackets] is deleted from existing law."
AMENDED = "A deposit is due in [sixty] thirty days[, or later].\n\n[A fee may be charged.\n\nIt is $5.]\n\nIt applies."


@pytest.mark.parametrize(
    "opening",
    [LEGEND, "Be it enacted that section 4 is amended to read:", "Law to be omitted is enclosed in brackets."],
)
@pytest.mark.parametrize("brackets", [("[", "]"), ("((", "))")])
def test_what_a_bill_deletes_is_left_out(opening, brackets):
    bill = f"{opening}\n\n{AMENDED.replace('[', brackets[0]).replace(']', brackets[1])}"
    assert read(bill).text == f"{opening}\n\nA deposit is due in thirty days.\n\nIt applies."


def test_links_and_the_article_follow_a_deletion():
    document = read(page(f'<p>{LEGEND}</p><p>It is [sixty] thirty days, <a href="http://a.example">by law</a>.</p>'))
    assert [link.span.of(document.text) for link in document.links] == ["by law"]
    assert "It is thirty days, by law." in document.main_text


def test_brackets_stay_in_a_judgment_and_in_a_draft():
    judgment = 'The Act says that "[the landlord] must pay" (brackets and citations omitted).'
    assert read(judgment).text == judgment
    assert "[sixty]" in read(f"{LEGEND}\n\n{AMENDED}", draft=True).text


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("☐ Rodents were found.\n\n☒ Food was warm.", ["☒ Food was warm."]),
        ("- [ ] Rodents were found.\n- [x] Food was warm.", ["☒ Food was warm."]),
        ("Rodents were found ☐\n\nFood was warm ☑", ["☒ Food was warm"]),
        ("Rodents were found ☐ Yes ☒ No", ["Rodents were found: No"]),
        ("Were rodents found? Yes □ No ☒", ["Were rodents found? No"]),
        ("Rodents were found ☐ Yes ☐ No", []),
        ("Rating: ☐ Good ☒ Poor ☐ Closed", ["Rating: ☒ Poor"]),
        ("Rodents were found: [ ] Yes [x] No", ["Rodents were found: No"]),
        ("The court allow[ ] the appeal.", ["The court allow[ ] the appeal."]),
        ("She told [X] of it.", ["She told [X] of it."]),
        ("□ Rodents were found.", ["□ Rodents were found."]),
        ("| | |\n|---|---|\n| ☐ | Rodents were found |\n| ☒ | Food was warm |", ["Yes | Food was warm"]),
    ],
)
def test_only_ticked_options_are_evidence(form, expected):
    assert texts(read(f"{OPENING}\n\n{form}", "a.md")) == [OPENING, *expected]


@pytest.mark.parametrize(
    ("value", "note", "expected"),
    [
        ("-999999", "", ""),
        ("-9999.0", "", ""),
        ("(999999)", "", ""),
        ("-9.99999E+05", "", ""),
        ("6.14E+04", "", "61400"),
        ("-666666666", "", ""),
        ("-99", "", ""),
        ("-999", "", ""),
        ("-999.9", "", ""),
        ("999.9", "999.9 = no data.", ""),
        ("[x]", "", "[x]"),
        ("-99", "-99 = not reported", ""),
        ("9999", "Missing values are coded as 9999.", ""),
        ("9999", "", "9999"),
    ],
)
def test_a_mark_for_a_missing_value_is_no_figure(value, note, expected):
    document = read(f"Town,Income\nWick,61400\nHolm,{value}\nBex,54850\n\n{note}", "a.csv")
    assert cells(document) == [["Wick", "61400"], ["Holm", expected], ["Bex", "54850"]]


def test_a_loss_among_losses_is_a_figure():
    assert cells(read("Town,Change\nWick,-410\nHolm,-999\n", "a.csv"))[1] == ["Holm", "-999"]


@pytest.mark.parametrize(
    ("note", "is_evidence"),
    [
        ("The survey was paid for by the Drivers and Conductors Union.", True),
        ("Excludes Wales.", True),
        ("Ruiz, A. (2020). Night buses are safer than taxis. Transport Review.", False),
        ('"Night buses are safer than taxis". The Post. Retrieved 4 May 2024.', False),
        ("Ruiz A, Bell TJ. Night buses are safer than taxis. J Transp 2020;4(2):1-9.", False),
    ],
)
def test_a_footnote_is_evidence_unless_it_only_cites(note, is_evidence):
    markup = page(f'<p>Buses run.<sup><a href="#fn1">1</a></sup></p><ol><li id="fn1">{note}</li></ol>')
    assert added(read(markup)) == ["Buses run.", note][: 1 + is_evidence]
    assert note not in read(markup, draft=True).text


@pytest.mark.parametrize(
    "nested", [">" * 300 + " Deep.", "".join(f"{'  ' * n}- Level\n" for n in range(120)) + " " * 240 + "- Deep."]
)
def test_deeply_nested_markdown_loses_nothing(nested):
    document = read(f"{nested}\n\nFares rose.", "a.md")
    assert "Deep." in document.text
    assert texts(document)[-1] == "Fares rose."


@pytest.mark.parametrize("deleted", ["((sixty))", "[[sixty]]", "((~~sixty~~))"])
def test_each_way_of_bracketing_deleted_law_leaves_nothing(deleted):
    bill = f"SECTION 1. Section 4 is amended to read as follows:\n\nIt is due in {deleted} thirty days."
    assert texts(read(bill, "a.md"))[-1] == "It is due in thirty days."
