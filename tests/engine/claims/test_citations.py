import pytest

from tests.engine.claims.drafts import claims_of, draft
from verification.engine.claims import find_claims
from verification.engine.document import Block, BlockKind, Document, Note, NoteKind, Span

NOTES = "\n\n[^n]: See http://n.example/\n\n[^m]: See http://m.example/"


def hosts(text):
    return ["".join(url.removeprefix("http://")[0] for url in claim.citations) for claim in claims_of(text)]


@pytest.mark.parametrize(
    ("paragraph", "cited"),
    [
        ("It is 10. It is [20](http://a.example/). It is 30. It is [40](http://b.example/).", ["", "a", "a", "b"]),
        ("It is 10. It is 20.[^n] It is 30. It is 40.[^m] It is 50.", ["n", "n", "m", "m", ""]),
        ("It is [10](http://a.example/). It is 20. It is 30.[^n] It is 40.", ["a", "an", "n", ""]),
        ("It is 10. It is [20](http://a.example/). It is 30.", ["a", "a", "a"]),
        ("It is 10. It is 20.[^n] It is 30.", ["n", "n", "n"]),
        ("It is [10](http://a.example/).\n\nIt is 20.", ["a", ""]),
        ("Fares rose [5%](http://a.example/), and wages fell [2%](http://b.example/).", ["ab", "ab"]),
        ("It is 10. ([Source](http://a.example/)) It is 20. http://b.example/", ["a", "b"]),
        ("It is [10](#below). It is [20](mailto:desk@a.example).", ["", ""]),
    ],
)
def test_what_a_citation_covers(paragraph, cited):
    assert hosts(paragraph + NOTES) == cited


def test_a_typed_address_cites_its_sentence_and_leaves_the_wording():
    (claim,) = claims_of("Fares rose 5% (http://a.example/2024/fares).", "draft.txt")
    assert (claim.text, claim.citations) == ("Fares rose 5%.", ("http://a.example/2024/fares",))


@pytest.mark.parametrize(
    ("aside", "wording"),
    [
        ("([Gazette](http://www.gazette.example/a))", "Fares rose."),
        ("([gazette.example](http://gazette.example/a))", "Fares rose."),
        ("([Annual report 2024](http://a.example/))", "Fares rose."),
        ("(Source: [Eldon Council](http://a.example/))", "Fares rose."),
        ("([5%](http://5.example/))", "Fares rose (5%)."),
        ("([in Eldon](http://a.example/))", "Fares rose (in Eldon)."),
        ("(see below)", "Fares rose (see below)."),
    ],
)
def test_a_bracketed_link_that_only_names_its_source_leaves_the_wording(aside, wording):
    assert [claim.text for claim in claims_of(f"Fares rose {aside}.")] == [wording]


def noted(*notes):
    text = "It is 10. It is 20."
    document = Document(text, (Block(BlockKind.PARAGRAPH, Span(0, len(text))),), notes=notes)
    return [claim.notes for claim in find_claims(document, None).claims]


def test_a_comment_that_names_no_source_stays_with_its_sentence():
    assert noted(Note(NoteKind.COMMENT, "Tighten this", Span(10, 15))) == [(), ("Tighten this",)]


def test_a_comment_that_names_a_file_cites_like_a_link():
    assert noted(Note(NoteKind.COMMENT, "audit.pdf", Span(10, 15))) == [("audit.pdf",), ("audit.pdf",)]


@pytest.mark.parametrize(("anchor", "cited"), [(Span(6, 8), ("a", "b")), (Span(0, 9), ("b",))])
def test_an_address_in_a_comment_on_a_phrase_reaches_forward_too(anchor, cited):
    text = "It is 10. It is 20. It is 30."
    notes = (Note(NoteKind.COMMENT, "a", anchor, ("a",)), Note(NoteKind.FOOTNOTE, "b", Span(29, 29), ("b",)))
    document = Document(text, (Block(BlockKind.PARAGRAPH, Span(0, len(text))),), notes=notes)
    assert find_claims(document, None).claims[1].citations == cited


def test_a_note_with_no_mark_cites_nothing():
    assert noted(Note(NoteKind.FOOTNOTE, "Further reading", Span(0, 0), ("http://a.example/",))) == [(), ()]


def test_a_listed_claim_is_never_split_or_skipped_and_keeps_its_sources_and_keywords():
    rows = "claim,source,keywords\nFares rose 5%; wages fell 2%.,http://a.example/,fares; wages\nI prefer tea.,,\n"
    first, second = find_claims(draft(rows, "claims.csv"), None).claims
    assert (first.text, first.citations) == ("Fares rose 5%; wages fell 2%.", ("http://a.example/",))
    assert (first.keywords, first.notes) == (("fares", "wages"), ())
    assert (second.text, second.citations) == ("I prefer tea.", ())
