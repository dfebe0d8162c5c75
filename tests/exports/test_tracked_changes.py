import random
import shutil
import subprocess
from datetime import UTC, datetime

import pytest
from lxml import etree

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
    zipped,
)
from tests.formats.office.views import links, notes
from verification.config import Limits
from verification.engine.document import Span
from verification.exports.fixes.edits import applied, edits_for
from verification.exports.word import WordChange, WordComment, marked_up
from verification.formats.markdown import read_markdown
from verification.formats.office import read_docx

EARLIER = 'w:author="Ines Roth" w:date="2026-01-05T09:00:00Z"'
BODY = (
    paragraph("Fares rose ", run("12 percent", "<w:b/>"), " in 2019.", cite("footnote", 1), " Trips fell."),
    paragraph(
        "The ",
        f'<w:hyperlink r:id="audit">{run("2020 audit")}</w:hyperlink>',
        f'<w:del w:id="7" {EARLIER}><w:r><w:delText xml:space="preserve"> once</w:delText></w:r></w:del>',
        f'<w:ins w:id="8" {EARLIER}>{run(" found nine late")}</w:ins>',
        " boats.",
    ),
    paragraph(commented(4, run("Trips fell.")), " See ", field("HYPERLINK https://port.example/", run("the log")), "."),
    paragraph(
        "<w:r><w:t>It is 5 km</w:t><w:tab/><w:t>by sea, a two</w:t><w:noBreakHyphen/><w:t>hour trip.</w:t></w:r>"
    ),
    table(["Route", "Trips"], ["North", "431"]),
)
PARTS = {"footnotes": note("footnote", 1, "Audit"), "comments": note("comment", 4, "My own note")}
WRITERS_FILE = docx(*BODY, links={"audit": "https://audit.example/"}, **PARTS)
FIXES = {
    "Fares rose 12 percent in 2019.": "Fares rose 21 percent in 2018.",
    "The 2020 audit found nine late boats.": "The 2021 audit found only six late boats.",
    "It is 5 km by sea, a two-hour trip.": "It is 5 miles by sea, a short trip.",
    "North | 431": "North | 413",
}


def read(data):
    return read_docx(data, Limits())


def change(text, span, fix):
    edits = edits_for(text, span, fix, starting_points=[span.of(text)])
    return WordChange(span, edits, "Ola Berg", datetime(2026, 3, 2, 9, 30, tzinfo=UTC))


def with_fixes(document, original, fixes):
    spans = {fix: Span(start := document.text.rindex(old), start + len(old)) for old, fix in fixes.items()}
    comments = [WordComment(span, "Ola Berg", "Why") for span in spans.values()]
    return marked_up(document, original, comments, [change(document.text, span, fix) for fix, span in spans.items()])


def body_of(data):
    return etree.fromstring(unzipped(data)["word/document.xml"])


def olas(body, kind):
    return body.xpath(f"//*[local-name()='{kind}'][@*[local-name()='author']='Ola Berg']")


def with_olas_rejected(data):
    body = body_of(data)
    for insertion in olas(body, "ins"):
        insertion.getparent().remove(insertion)
    for deletion in olas(body, "del"):
        for element in [deletion, *deletion.iter("{*}delText")]:
            element.tag = element.tag.replace("}delText", "}t").replace("}del", "}smartTag")
    return read(zipped(unzipped(data) | {"word/document.xml": etree.tostring(body)}))


@pytest.mark.parametrize("namespaces", [USUAL, STRICT])
def test_just_the_words_that_differ_are_tracked_and_all_else_is_kept(namespaces):
    original = docx(*BODY, links={"audit": "https://audit.example/"}, namespaces=namespaces, **PARTS)
    data = with_fixes(read(original), original, FIXES).data
    body = body_of(data)
    assert "|".join("".join(each.itertext()) for each in olas(body, "del")) == "12|2019|2020|nine|km|two||hour|431"
    assert ["".join(each.itertext()) for each in olas(body, "ins")] == [
        *("21", "2018", "2021", "only six", "miles", "short", "413")
    ]
    assert [each.find(".//{*}b") is not None for each in olas(body, "ins")[:2]] == [True, False]
    assert not body.xpath("//*[local-name()='ins']/*[local-name()='ins']")
    ids = body.xpath("//*[local-name()='ins' or local-name()='del']/@*[local-name()='id']")
    assert len(ids) == len(set(ids))
    assert links(read(data)) == [(text.replace("2020", "2021"), url) for text, url in links(read(original))]
    assert {text for _, text in notes(read(data))} == {"Audit", "My own note", "Why"}


def test_a_repeated_sentence_is_changed_where_the_claim_is():
    before = read(WRITERS_FILE)
    after = read(with_fixes(before, WRITERS_FILE, {"Trips fell.": "Trips rose."}).data)
    assert after.text == before.text.replace("Trips fell. See", "Trips rose. See")


def test_any_fixes_can_be_accepted_or_rejected():
    before, chance = read(WRITERS_FILE), random.Random(1)
    for _ in range(40):
        changes = []
        for block in before.blocks[:4]:
            words = block.span.of(before.text).split()
            for _ in range(chance.randint(0, 3)):
                at = chance.randint(0, len(words))
                words[at : at + chance.randint(0, 2)] = chance.choices(["new", "$4", "<&>"], k=chance.randint(0, 2))
            changes.append(change(before.text, block.span, " ".join(words) or "Gone"))
        comments = [WordComment(each.claim, "Ola Berg", "Why") for each in changes]
        data = marked_up(before, WRITERS_FILE, comments, changes).data
        expected = applied(before.text, [edit for each in changes for edit in each.edits])
        assert read(data).text.split() == expected.split()
        rejected = with_olas_rejected(data)
        assert (rejected.text, links(rejected)) == (before.text, links(before))


MARKDOWN = """# Ferries

Fares rose **12 percent**, says [the audit](https://audit.example/).[^1]

- Nine boats were late

| Route | Trips |
|---|---|
| North | 431 |

[^1]: Page 4 of <https://port.example/log>
"""


def test_another_format_becomes_a_word_file_that_reads_the_same():
    before = read_markdown(MARKDOWN)
    after = read(marked_up(before, MARKDOWN.encode()).data)
    assert (after.text, after.blocks, after.tables) == (before.text, before.blocks, before.tables)
    assert (after.links, after.notes) == (before.links, before.notes)


def test_a_file_with_macros_keeps_its_type():
    parts = unzipped(WRITERS_FILE)
    usual, with_macros = b"openxmlformats-officedocument.wordprocessingml.document", b"ms-word.document.macroEnabled"
    original = zipped(parts | {"[Content_Types].xml": parts["[Content_Types].xml"].replace(usual, with_macros)})
    file = with_fixes(read(original), original, FIXES)
    assert (file.suffix, file.content_type) == (".docm", "application/vnd.ms-word.document.macroEnabled.12")


def as_libreoffice_reads(file, *, without):
    """The text of a flat OpenDocument file, but for its comments, notes, and insertions or deletions."""
    body = etree.parse(file).find(".//{*}body")
    regions = (region for region in body.iter("{*}changed-region") if region.find(f"{{*}}{without}") is not None)
    dropped = {name for region in regions for name in region.attrib.values()}
    etree.strip_elements(body, "{*}tracked-changes", "{*}annotation", "{*}note-body", with_tail=False)
    text, is_dropped = "", False
    for event, element in etree.iterwalk(body, events=("start", "end")):
        name = etree.QName(element).localname
        if dropped.intersection(element.attrib.values()):
            is_dropped = name == "change-start"
        if not is_dropped:
            text += (element.text or " " * (name in ("s", "tab"))) if event == "start" else element.tail or ""
    return " ".join(text.split())


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed.")
def test_libreoffice_reads_both_sides_of_each_change(tmp_path):
    (tmp_path / "own.docx").write_bytes(with_fixes(read(WRITERS_FILE), WRITERS_FILE, FIXES).data)
    fixes = {"Fares rose 12 percent": "Fares fell 12 percent", "Nine boats were late": "Six boats were so late"}
    (tmp_path / "made.docx").write_bytes(with_fixes(read_markdown(MARKDOWN), b"", fixes).data)
    office = ["soffice", "--headless", f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"]
    subprocess.run([*office, "--convert-to", "fodt", "own.docx", "made.docx"], cwd=tmp_path, check=True, timeout=120)

    ways = {"Accept": "deletion", "Reject": "insertion"}
    files = tmp_path.glob("*.fodt")
    texts = {file.stem + way: as_libreoffice_reads(file, without=ways[way]) for file in files for way in ways}
    assert texts == {
        "ownAccept": "Fares rose 21 percent in 2018.1 Trips fell. The 2021 audit found only six late boats. "
        "Trips fell. See the log. It is 5 miles by sea, a short trip. Route Trips North 413",
        "ownReject": "Fares rose 12 percent in 2019.1 Trips fell. The 2020 audit once boats. "
        "Trips fell. See the log. It is 5 km by sea, a two\u2011hour trip. Route Trips North 431",
        "madeAccept": "Ferries Fares fell 12 percent, says the audit.1 Six boats were so late Route Trips North 431",
        "madeReject": "Ferries Fares rose 12 percent, says the audit.1 Nine boats were late Route Trips North 431",
    }
