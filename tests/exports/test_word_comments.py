import io
import random

import docx as python_docx
import pytest

from tests.formats.office.files import (
    STRICT,
    USUAL,
    cite,
    commented,
    docx,
    field,
    note,
    paragraph,
    run,
    table,
    unzipped,
)
from tests.formats.office.views import links, notes
from verification.config import Limits
from verification.engine.document import Block, BlockKind, Document, Span
from verification.exports.word import WordComment, marked_up
from verification.formats.office import read_docx

WRITERS_FILE = docx(
    paragraph("Fares ", run("rose. Trips", "<w:b/>"), f"<w:ins>{run(' never')}</w:ins>", " fell.", cite("footnote", 1)),
    paragraph(
        commented(4, run("Fares rose.")), " See ", field("HYPERLINK https://port.example/", run("the audit")), "."
    ),
    table(["Route", "Trips"], ["North", "431"]),
    footnotes=note("footnote", 1, "Audit"),
    comments=note("comment", 4, "My own note"),
)


def read(data):
    return read_docx(data, Limits())


def with_comments(text, comments, original):
    return marked_up(Document(text, (Block(BlockKind.PARAGRAPH, Span(0, len(text))),)), original, comments).data


def query(text, sentence, after=0):
    start = text.index(sentence, after)
    return WordComment(Span(start, start + len(sentence)), "Ola Berg", f"Source for “{sentence}”?")


def test_comments_join_everything_already_in_the_writers_file():
    before = read(WRITERS_FILE)
    data = with_comments(before.text, [query(before.text, "Trips never fell.")], WRITERS_FILE)
    after = read(data)
    assert (after.text, links(after), after.notices) == (before.text, links(before), before.notices)
    assert sorted(notes(after)) == sorted([*notes(before), ("Trips never fell.", "Source for “Trips never fell.”?")])
    assert unzipped(data)["word/footnotes.xml"] == unzipped(WRITERS_FILE)["word/footnotes.xml"]
    opened = python_docx.Document(io.BytesIO(data))
    assert [comment.author for comment in opened.comments] == ["Ines Roth", "Ola Berg"]
    assert "".join(run.text for run in opened.paragraphs[0].runs if run.bold) == "rose. Trips"


def test_a_repeated_sentence_gets_its_comment_at_the_right_copy():
    text = read(WRITERS_FILE).text
    second = query(text, "Fares rose.", after=5)
    added = [note for note in read(with_comments(text, [second], WRITERS_FILE)).notes if note.author == "Ola Berg"]
    assert [note.anchor for note in added] == [second.span]


def test_any_overlapping_spans_come_back_as_they_were_given():
    text = read(WRITERS_FILE).text
    solid = [offset for offset, character in enumerate(text) if character not in " \n|"]
    chance = random.Random(1)
    for _ in range(30):
        ends = (sorted(chance.choices(solid, k=2)) for _ in range(5))
        comments = [WordComment(Span(start, last + 1), "Ola Berg", str(n)) for n, (start, last) in enumerate(ends)]
        after = read(with_comments(text, comments, WRITERS_FILE))
        assert after.text == text
        assert {(note.text, note.anchor) for note in after.notes if note.author == "Ola Berg"} == {
            (comment.text, comment.span) for comment in comments
        }


@pytest.mark.parametrize("namespaces", [USUAL, STRICT])
def test_a_file_with_no_comments_gains_the_part(namespaces):
    original = docx(paragraph("Fares rose. Trips fell."), namespaces=namespaces)
    data = with_comments("Fares rose. Trips fell.", [WordComment(Span(12, 23), "Ola Berg", "Says who?")], original)
    assert notes(read(data)) == [("Trips fell.", "Says who?")]
    assert b"/word/comments.xml" in unzipped(data)["[Content_Types].xml"]


def test_other_drafts_get_a_new_file():
    text = "Fares rose. Trips & <costs> fell."
    document = read(
        with_comments(text, [WordComment(Span(12, len(text)), "Ola\x00 Berg", "Fix:\n<b>rose\x07")], b"# Markdown")
    )
    assert (document.text, notes(document)) == (text, [("Trips & <costs> fell.", "Fix:\n<b>rose")])


def test_a_comment_on_words_that_are_not_in_the_file_quotes_them():
    text = "The mayor resigned on Monday."
    document = read(with_comments(text, [WordComment(Span(0, len(text)), "Ola Berg", "When?")], WRITERS_FILE))
    assert f"About “{text}”\nWhen?" in [note.text for note in document.notes]
