import textwrap
from datetime import date

import pytest

from tests.formats.reading import CLOSING, OPENING, cells, read, texts
from verification.engine.document import BlockKind

PARAGRAPHS = [
    f"{OPENING} A long-serving member, Ana Ruiz, said that it cost £4,100. {CLOSING}",
    f"{CLOSING} It may not.",
]


@pytest.mark.parametrize("width", range(36, 121, 7))
def test_hard_wrapped_lines_are_joined(width):
    wrapped = "\n\n".join(textwrap.fill(paragraph, width) for paragraph in ["Fares rise", *PARAGRAPHS])
    document = read(wrapped)
    assert texts(document) == ["Fares rise", *PARAGRAPHS]
    assert (document.blocks[0].kind, document.metadata.title) == (BlockKind.HEADING, "Fares rise")


def test_a_sentence_to_a_line_stays_apart():
    lines = [
        "Skip to content",
        "# About us",
        "Ferry news from the whole of the northern coast",
        OPENING,
        "Share",
        CLOSING,
    ]
    assert texts(read("\n".join(lines))) == lines


def test_list_items_stay_apart_and_characters_as_typed():
    lines = ['The board -- all 5*3 of it -- said "no" to <these> and', "- higher fares", "- fewer_boats_"]
    assert texts(read("\n".join(lines), "a.txt")) == lines


def test_columns_pasted_from_a_spreadsheet_are_a_table():
    document = read(f"{OPENING}\n\nRoute\t2023\t2024\nNorth\t\t58\nSouth\t40\t44\n\n{CLOSING}")
    assert cells(document) == [["North", "", "58"], ["South", "40", "44"]]


@pytest.mark.parametrize("text", ["Access denied.", "Page not found", "Subscribe to continue reading.", "404"])
def test_short_text_is_never_a_wall(text):
    assert read(text).text == text


@pytest.mark.parametrize(
    ("opening", "is_dated"),
    [
        ("Harbour Board\nSaturday 3 May 2025", True),
        ("The Courier, May 3, 2025", True),
        ("Minutes of the board, Saturday 3 May 2025", True),
        ("Press briefing — May 3, 2025 (excerpt)", True),
        ("Fares rise\n\nKELBY, Ohio, May 3, 2025 /Newswire/ -- Fares rose today, the board said.", True),
        ("Fares\nFerries\nBuses\nFirst published 3 May 2025", True),
        ("Fares\nFerries\nBuses\nPosted at: 2025-05-03T09:00:00", True),
        ("Report\nDate:      May 3, 2025", True),
        ("Report\nDate due: May 30, 2025\nDate issued: May 3, 2025", True),
        ("Report\nDate of issue: 3 May 2025", True),
        ("Report\nRelease date 3 May 2025", True),
        ("Press release: 3 May 2025", True),
        ("Report\nPosted by Ada Ferris on May 3, 2025", True),
        ("Report\nBy Ada Ferris - Published 10:32 a.m. May 3, 2025", True),
        ("Report\nUpdated at 10:15, 3 May 2025", False),
        ("Report\nDate of birth: 3 May 2025", False),
        ("Report\n\nThe permit, issued May 3, 2025, has lapsed.", False),
        ("Tickets go on sale Saturday, May 3, 2025", False),
        ("Timeline\n\nMay 3, 2025\nIt opens.\n\nJune 1, 2025\nIt shuts.", False),
        ("Results for the year to 3 May 2025", False),
        ("Ada Ferris, 1 June 1950 – 3 May 2025", False),
        ("Deadline: 3 May 2025", False),
        ("The board met on Saturday, 3 May 2025.", False),
        ("NASA said that it would launch on May 3, 2025 - weather allowing.", False),
        ("Fares\nFerries\nBuses\nNext meeting, 3 May 2025", False),
    ],
)
def test_a_date_in_the_heading_is_the_documents_own(opening, is_dated):
    assert read(f"{opening}\n\nFares will rise.").metadata.published == (date(2025, 5, 3) if is_dated else None)


def test_a_date_in_the_story_is_not_the_documents_own():
    metadata = read("Fares rise\nPublished 3 May 2025\nUpdated: 2025-06-01\n\nIt was released on 1 May 2020.").metadata
    assert (metadata.published, metadata.modified) == (date(2025, 5, 3), date(2025, 6, 1))
    assert read("The report was published on 3 May 2025.").metadata.published is None
