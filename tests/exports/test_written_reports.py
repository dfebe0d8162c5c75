"""The PDF, Markdown and CSV."""

import csv
import io
from dataclasses import replace

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from tests.exports.frozen import MEMBERS_ZIP, PUBLIC_JSON, STATEMENT_JSON, record_of
from tests.reports import pdf_text
from verification.engine.parts import PartState
from verification.exports.markdown import as_markdown
from verification.exports.pdf import as_pdf
from verification.exports.record import Part
from verification.exports.sheet import sheet_of
from verification.exports.spreadsheet import as_csv
from verification.services.report_files import as_html

HOSTILE = '# [a](http://x.example) <b>b</b> *c* #read("/etc/hostname") $x$ @ref \\ `d` | e'


def saying(words):
    """The report, with these words wherever a person can type."""
    record = record_of(PUBLIC_JSON)
    claim = record.claims[1]
    claim = replace(claim, text=words, resolution=replace(claim.resolution, by=words, reason=words, wording=words))
    sources = tuple(replace(source, title=words) for source in record.sources)
    return replace(record, title=words, claims=(claim,), sources=sources)


def as_page(record):
    return BeautifulSoup(MarkdownIt().enable("table").render(as_markdown(sheet_of(record))), "lxml")


def pdf_words(record):
    return pdf_text(as_pdf(sheet_of(record), record.sign_off.at))


def markdown_words(record):
    return " ".join(as_page(record).text.split())


def rows_of(record):
    return list(csv.DictReader(io.StringIO(as_csv(record).decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize("words_of", [pdf_words, markdown_words])
@pytest.mark.parametrize(
    ("path", "expected"),
    [
        (
            PUBLIC_JSON,
            (
                "2 claims supported, 1 contradicted, 1 unknown.",
                "The survey could not be found, and was cut.",
                "The new roof cost $4 million.",
                "Builder’s invoice",
                "Reason: Its figure is final.",
                "Reason: The audit is the record.",
                "could not be read (not found)",
                "nothing found",
                "A council insider",
            ),
        ),
        (MEMBERS_ZIP, ("It names confidential sources.", "Call with Quentin Zorblatt", "(characters 0–32)")),
        (STATEMENT_JSON, ("Rating: False", "Ann Lee · 1 Mar 2025", "It cost $4 million.")),
    ],
)
def test_the_first_releases_reports_open_whole(words_of, path, expected):
    words = words_of(record_of(path))
    assert [each for each in expected if each not in words] == []


def test_a_conflict_shows_both_sides():
    entry = sheet_of(record_of(PUBLIC_JSON)).claims[1]
    assert entry.in_conflict
    assert [(side.label, side.passages[0].quotations[0].text[:29]) for side in entry.sides] == [
        ("Backs it", "The new roof cost $7 million."),
        ("Contradicts it", "The new roof cost $4 million."),
    ]


def test_words_add_no_markup_to_markdown():
    plain, hostile = as_page(saying("plain")), as_page(saying(f"{HOSTILE}\n\n- f"))
    assert [tag.name for tag in hostile.find_all()] == [tag.name for tag in plain.find_all()]
    assert hostile.h1.text == f"{HOSTILE} - f"


def test_words_are_not_run_by_typst():
    assert f"Reason: {HOSTILE}" in pdf_words(saying(HOSTILE))


def test_a_character_with_no_font_is_spelt_out_and_noted():
    assert "Missing characters" not in pdf_words(saying("Łódź, Ωμέγα, Привет"))
    words = pdf_words(saying("a\U000e0fffb \x01 \U0003fff0"))
    assert "Missing characters" in words
    assert "[U+0001] [U+3FFF0]" in words


def test_a_very_long_claim_is_printed_to_its_end():
    assert pdf_words(saying("word " * 1200 + "finis")).count("finis") >= 5


def test_csv_has_a_row_for_each_claim_and_source():
    rows = rows_of(record_of(PUBLIC_JSON))
    assert [row["claim_number"] for row in rows] == ["1", "2", "2", "3", "4"]
    assert (rows[1]["override_reason"], rows[1]["new_wording"]) == (
        "Its figure is final.",
        "The new roof cost $4 million.",
    )
    assert [row["source"] for row in rows_of(record_of(STATEMENT_JSON))] == [""]


@pytest.mark.parametrize("words", ["=1+1", "+1", "-2", "@SUM(A1)", " =1", "\t=1", "\r=1", "＝1", "007", "3/4", "1e5"])
def test_csv_cells_stay_text(words):
    row = rows_of(saying(words))[0]
    assert {row[name] for name in ("claim", "source", "resolution_by", "resolution_reason")} == {f"'{words}"}


def test_csv_leaves_ordinary_words_alone():
    words = 'She said "no";=1,\nand left.'
    assert rows_of(saying(words))[0]["claim"] == words


def in_parts():
    record, text = record_of(PUBLIC_JSON), "Holt said on Friday that it cost $7 million."
    spans = {(0, 9): ("found", 1), (10, 19): ("not_found", None), (20, 32): ("found", 1), (33, 43): ("differs", 2)}
    parts = tuple(Part(text[slice(*span)], span, PartState(state), source) for span, (state, source) in spans.items())
    return replace(record, claims=(replace(record.claims[1], text=text, parts=parts),))


@pytest.mark.parametrize("words_of", [pdf_words, markdown_words])
def test_a_claims_parts_are_shown_with_the_source_that_settles_each(words_of):
    record = in_parts()
    first = record.sources[0].title
    words = words_of(record)
    assert record.claims[0].text in words
    assert f"Found: “Holt said” ({first}) Not found: “on Friday” Found: “that it cost”" in words
    assert "Differs: “$7 million” (gone.example)" in words


def test_the_page_underlines_the_parts_in_doubt_and_the_csv_lists_them():
    heading = BeautifulSoup(as_html(in_parts()), "lxml").select_one(".entry h3")
    assert heading.text == in_parts().claims[0].text
    assert [(each["class"], each.text) for each in heading.select("u")] == [
        (["not_found"], "on Friday"),
        (["differs"], "$7 million"),
    ]
    assert rows_of(in_parts())[0]["parts"].splitlines()[:2] == ["found: Holt said (source 1)", "not_found: on Friday"]
