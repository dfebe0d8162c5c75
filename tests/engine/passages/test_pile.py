import numpy as np

from tests.engine.judging import index
from verification.engine.passages.pile import Search

CLAIM = "The council sold the Tarrow ferry for $3 million."


def nearest(**sources):
    found = Search(CLAIM, {key: index(text) for key, text in sources.items()}).nearest(None, foreign={})
    return [(near.source, near.excerpt.text) for near in found]


def test_the_three_nearest_passages_come_from_any_source_best_first():
    assert nearest(
        a="Rain fell.\n\nHail fell.\n\nThe council met.\n\nSnow fell.\n\nThe Tarrow ferry is old.",
        b="The council sold the Tarrow ferry.",
        c="The Tarrow ferry was sold for $3 million by the council.",
    ) == [
        ("c", "The Tarrow ferry was sold for $3 million by the council."),
        ("b", "The council sold the Tarrow ferry."),
        ("a", "The Tarrow ferry is old."),
    ]


def test_copies_of_a_passage_are_shown_once():
    assert nearest(a=CLAIM, b=CLAIM) == [("a", CLAIM)]


def test_a_passage_comes_with_the_sentence_that_adds_to_it():
    text = "The council sold the Tarrow ferry. It fetched $3 million."
    assert nearest(a=f"Rain fell. {text} Snow fell.") == [("a", text)]


def test_nothing_is_near_where_no_word_is_shared():
    assert nearest(a="Rain fell.") == []


def test_a_passage_is_verbatim_and_short_enough_to_read():
    source = index("The council sold the Tarrow ferry " + "and then some more words " * 200)
    [near, *_] = Search(CLAIM, {"a": source}).nearest(None, foreign={})
    assert near.excerpt.span.of(source.document.text) == near.excerpt.text
    assert len(near.excerpt.text) <= 700


def test_meaning_decides_between_passages_with_the_same_words():
    texts = {"a": "The council saw the Tarrow ferry.", "b": "The council auctioned the Tarrow ferry."}

    class KnowsAuctions:
        def embed(self, texts):
            return np.array([[0, 1] if "saw" in text else [1, 0] for text in texts], np.float32)

    search = Search(CLAIM, {key: index(text) for key, text in texts.items()})
    assert [search.nearest(embedder, foreign={})[0].source for embedder in (None, KnowsAuctions())] == ["a", "b"]
