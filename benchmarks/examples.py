"""What the judge's weights are fitted on: claims, each with the passages that would be read and its faulty words."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from pathlib import Path

from benchmarks.labelled import fold_of, indexed, real_sentences, rows_of
from verification.engine.claim import Claim
from verification.engine.claims import read_statement
from verification.engine.compare.edits import with_edits
from verification.engine.document import Span
from verification.engine.judge import Passages, gather
from verification.engine.passages.passage import read_together
from verification.engine.seams import Models
from verification.engine.sentences import split_sentences

CLAIM_SETS = ("ragtruth", "wice", "fool-me-twice", "summedits-news", "summedits-talk")
SAMPLED = 200
MOST_WORDS_EDITED = 6
# A shorter passage may be part of a labelled paragraph by chance.
SHORTEST_EVIDENCE = 20


@dataclass(frozen=True)
class Example:
    """`wrong` marks each word, where that is known. `is_changed` if they are contradicted, and not just lacking.

    If it `has_gaps` too, the words that are not marked may yet be unsupported.
    """

    set: str
    fold: int
    premise: str
    hypothesis: str
    source_size: int
    is_true: bool
    wrong: list[bool] | None = None
    is_changed: bool | None = False
    has_gaps: bool = False

    def labels(self, question: str) -> list[bool] | None:
        """Fool Me Twice has no spans, and so would teach only that short claims are true."""
        if self.set == "fool-me-twice" or (self.has_gaps and question == "unsupported"):
            return None
        if question == "unsupported" or self.is_changed:
            return self.wrong
        return None if self.is_changed is None else [False] * len(self.hypothesis.split())


def example(
    name: str,
    group: str,
    claim: Claim,
    pile: dict[str, Passages],
    words: Sequence[str] | None,
    *,
    is_true: bool,
    evidence: Sequence[str] = (),
) -> Example:
    """With any `evidence` that the search missed, or the model would learn to trust what it has not read."""
    gathered = gather(claim, pile, cited=pile)
    read = dict(gathered.together or {key: gathered.located[key] for key in gathered.search.sources()[:1]})
    for key, source in pile.items():
        long = (passage for passage in source if len(passage.text) > SHORTEST_EVIDENCE)
        if labelled := [p for p in long if any(p.text in text or text in p.text for text in evidence)]:
            read[key] = [*read.get(key, ()), *labelled]
    premise = " ".join(read_together(found, pile[key].introduction) for key, found in read.items())
    text = with_edits(claim.text, gathered.edits)
    spans = [Span(text.find(each), text.find(each) + len(each)) for each in words or () if each in text]
    wrong = [any(map(Span(*word.span()).overlaps, spans)) for word in re.finditer(r"\S+", text)]
    size = sum(len(pile[key]) for key in read)
    return Example(name, fold_of(group), premise, text, size, is_true, wrong if is_true or spans else None)


def cited(name: str, text: str, source: str, words: Sequence[str] | None, *, is_true: bool) -> Example:
    return example(name, source, read_statement(text), {"": indexed(source)}, words, is_true=is_true)


def real_examples(data: Path, models: Models) -> Iterator[Example]:
    for sentence in real_sentences(data / "real/stories.jsonl", models):
        expect, words = sentence.row["expect"], sentence.row.get("words")
        pile = {item.profile.key: item.passages for item in sentence.backup}
        for claim in sentence.claims:
            if not words or words in claim.text:
                found = example("real", sentence.story, claim, pile, words and [words], is_true=expect == "ok")
                yield replace(found, is_changed=expect == "error")


def claim_examples(data: Path, name: str) -> Iterator[Example]:
    for row in rows_of(data / f"claims/{name}.jsonl"):
        words = [row["words"]] if isinstance(row.get("words"), str) else row.get("words")
        found = cited(name, row["claim"], row["source"], words, is_true=row["label"] == "confirm")
        yield replace(found, is_changed=False if found.is_true else None)


def places_kept(words: Sequence[str], original: Sequence[str]) -> set[int]:
    return {a + n for a, _, size in SequenceMatcher(None, words, original).get_matching_blocks() for n in range(size)}


def with_their_edits(examples: Sequence[Example]) -> Iterator[Example]:
    """SummEdits makes each wrong summary by a small edit, which the nearest right one shows."""
    right = [other.hypothesis.split() for other in examples if other.is_true]
    for found in examples:
        words = found.hypothesis.split()
        if found.is_true:
            yield found
            continue
        nearest = max(right, key=lambda other: len(set(other) & set(words)) / len({*other, *words}))
        kept = places_kept(words, nearest)
        reworded = {word for other in right if other[:2] == nearest[:2] for word in other if word[0].isupper()}
        wrong = [n not in kept and word not in reworded for n, word in enumerate(words)]
        yield replace(found, wrong=wrong, is_changed=True) if 0 < sum(wrong) <= MOST_WORDS_EDITED else found


def span_examples(data: Path, seen: set[str]) -> Iterator[Example]:
    """All of WiCE's, and a sample of RAGTruth's sentences, with and without a fault."""
    for row in rows_of(data / "spans/wice.jsonl"):
        for text in row["texts"]:
            words = [text["text"][start:end] for start, end in text["unsupported"]]
            yield cited("wice spans", text["text"], row["source"], words, is_true=False)
    sentences = []
    for row in rows_of(data / "spans/ragtruth.jsonl"):
        for text in row["texts"]:
            for span in split_sentences(text["text"]):
                faults = (Span(max(a, span.start), min(b, span.end)) for a, b in text["unsupported"])
                words = [fault.of(text["text"]) for fault in faults if fault.start < fault.end]
                sentence = span.of(text["text"])
                if 6 <= len(sentence.split()) <= 60 and not re.search("\n|assage", sentence) and sentence not in seen:
                    sentences.append((sentence, row["source"], words))
    random.Random(0).shuffle(sentences)
    kinds = defaultdict(list)
    for sentence, source, words in sentences:
        is_an_answer = source.startswith("passage ")
        if not is_an_answer or 0 < sum(map(len, words)) < 0.8 * len(sentence):
            kinds[is_an_answer, bool(words)].append((sentence, source, words))
    for sentence, source, words in (each for kind in kinds.values() for each in kind[:SAMPLED]):
        name = "ragtruth answers" if source.startswith("passage ") else "ragtruth summaries"
        found = cited(name, sentence, source, words, is_true=not words)
        yield replace(found, is_changed=None if words else False)


def given_examples(data: Path, models: Models) -> list[Example]:
    examples = list(real_examples(data, models))
    for name in CLAIM_SETS:
        found = list(claim_examples(data, name))
        examples += with_their_edits(found) if name.startswith("summedits") else found
    examples += span_examples(data, {found.hypothesis for found in examples})
    return sorted((found for found in examples if found.premise), key=lambda found: found.set)
