"""What the judge's weights are fitted on: claims, each with the passages that would be read and its faulty words."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from pathlib import Path

from benchmarks.labelled import fold_of, indexed, real_sentences, rows_of, sentences_of
from benchmarks.more_real import LABELS, stories
from verification.engine.claim import Claim
from verification.engine.claims import read_statement
from verification.engine.compare.case import with_edits
from verification.engine.document import Span
from verification.engine.judge import Passages, gather
from verification.engine.passages.passage import read_together
from verification.engine.seams import Models
from verification.engine.sentences import split_sentences

CLAIM_SETS = ("ragtruth", "wice", "fool-me-twice", "summedits-news", "summedits-talk")
MENDED = LABELS.with_name("wice-mended.jsonl")
SAMPLED = 200
MOST_WORDS_EDITED = 6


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


def example(
    name: str, group: str, claim: Claim, pile: dict[str, Passages], words: Sequence[str] | None, *, is_true: bool
) -> Example:
    gathered = gather(claim, pile, cited=pile)
    read = gathered.together or {key: gathered.located[key] for key in gathered.search.sources()[:1]}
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
        found = cited("ragtruth spans", sentence, source, words, is_true=not words)
        yield replace(found, is_changed=None if words else False)


def more_real_examples(data: Path, models: Models) -> Iterator[Example]:
    """A sentence that was given an error is also an example as it was published, if it was sound then."""
    published, edited = (stories(data, held_out=False, with_errors=each) for each in (False, True))
    originals = {row["id"]: row["sentence"] for story in published for row in story["sentences"]}
    for sentence in sentences_of([*published, *edited], models):
        row, pile = sentence.row, {item.profile.key: item.passages for item in sentence.backup}
        for claim in sentence.claims:
            found = example("more real", sentence.story, claim, pile, row.get("faults"), is_true=row["expect"] == "ok")
            if row["expect"] == "error" and found.wrong:
                found = without_the_words_of(originals.get(row["id"], ""), found)
                yield replace(found, is_changed=True, has_gaps=not row["sound"])
            elif found.wrong or row["expect"] == "no_evidence":
                yield found


def rewritten_examples(data: Path) -> Iterator[Example]:
    """Each true paraphrase has a twin with a detail added, and one with an error."""
    for story in stories(data, held_out=False):
        sources = {source["name"]: indexed(source["text"], source["name"]) for source in story["sources"]}
        for rewrite in story["rewrites"]:
            true, pile = rewrite["text"], {"": sources[rewrite["source"]]}
            yield example("rewrites", story["id"], read_statement(true), pile, None, is_true=True)
            for fault in ("partial", "error"):
                claim = read_statement(true.replace(*rewrite[fault]))
                found = example("rewrites", story["id"], claim, pile, rewrite[fault][1:], is_true=False)
                if found.wrong:
                    yield replace(without_the_words_of(true, found), is_changed=fault == "error")


def without_the_words_of(original: str, found: Example) -> Example:
    """An edit repeats some words to say where it goes. They stay marked only if it does nothing but cut."""
    words = ([word.strip(".,;") for word in text.split()] for text in (found.hypothesis, original))
    kept = places_kept(*words)
    wrong = [is_wrong and n not in kept for n, is_wrong in enumerate(found.wrong)]
    return replace(found, wrong=wrong) if any(wrong) else found


def mended_examples(data: Path) -> Iterator[Example]:
    """WiCE's spans are all of faulty claims. These are their true twins."""
    rows = rows_of(data / "spans/wice.jsonl")
    for mend in rows_of(MENDED):
        row = rows[mend["row"]]
        words = row["texts"][0]["text"].split()
        for start, end, new in reversed(mend["edits"]):
            words[start:end] = new.split()
        yield cited("wice mended", " ".join(words), row["source"], None, is_true=True)


def own_examples(data: Path, models: Models) -> list[Example]:
    """Those whose labels are in cases/."""
    examples = (*more_real_examples(data, models), *rewritten_examples(data), *mended_examples(data))
    return [found for found in examples if found.premise]


def given_examples(data: Path, models: Models) -> list[Example]:
    examples = list(real_examples(data, models))
    for name in CLAIM_SETS:
        found = list(claim_examples(data, name))
        examples += with_their_edits(found) if name.startswith("summedits") else found
    examples += span_examples(data, {found.hypothesis for found in examples})
    return sorted((found for found in examples if found.premise), key=lambda found: found.set)
