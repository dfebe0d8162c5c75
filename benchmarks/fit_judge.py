"""Fits the judge's weights: each model's probe for doubtful words, and then how much support is enough.

    pip install scikit-learn
    python -m benchmarks.fit_judge DATA --folds folds.npz

The multilingual model's probe is fitted on the same English examples.
`--folds` also keeps the probes of a five-fold cross-validation, for `benchmarks.accuracy`.
"""

import argparse
import json
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from benchmarks.labelled import FOLDS, fold_of, indexed, real_sentences, rows_of
from benchmarks.recorded import recorded
from verification.config import Config
from verification.engine.claim import Claim
from verification.engine.claims import read_statement
from verification.engine.compare.case import with_edits
from verification.engine.compare.pointing import Doubt
from verification.engine.compare.support import WEIGHTS_FILE, signs
from verification.engine.document import Span
from verification.engine.judge import Passages, gather
from verification.engine.passages.passage import read_together
from verification.engine.seams import Models
from verification.engine.sentences import split_sentences
from verification.inference import load_models
from verification.inference.catalogue import BASE, LARGE, MULTILINGUAL
from verification.inference.probe import QUESTIONS, Probe, weights_file
from verification.inference.readers import ProbedEntailer
from verification.pipeline.overlap import overlapped

CREDIT = (
    "Fitted by benchmarks/fit_judge.py on WiCE (Kamoi et al. 2023, ODC-BY), RAGTruth (Niu et al. 2024, MIT), SummEdits "
    "(Laban et al. 2023, Apache-2.0) and Fool Me Twice (Eisenschlos et al. 2021, Apache-2.0), each with its own "
    "annotators' or players' labels, and on model-labelled sentences of articles in BASIL (Fan et al. 2019)."
)
# Inverse penalties, for the two probes and for the support.
LOOSENESS = {"unsupported": 0.0005, "contradicted": 0.001, "support": 0.2}
# Each set weighs the same, but real writing counts double, and the sets with a handful of sources less.
SET_WEIGHTS = {"real": 2, "ragtruth": 1, "wice": 1, "fool-me-twice": 1, "summedits-news": 0.4, "summedits-talk": 0.6}
SAMPLED = 200
MOST_WORDS_EDITED = 6


@dataclass(frozen=True)
class Example:
    """`wrong` marks each word, where that is known. `is_changed` if they are contradicted, and not just lacking."""

    set: str
    fold: int
    premise: str
    hypothesis: str
    source_size: int
    is_true: bool
    wrong: list[bool] | None = None
    is_changed: bool | None = False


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


def with_their_edits(examples: Sequence[Example]) -> Iterator[Example]:
    """SummEdits makes each wrong summary by a small edit, which the nearest right one shows."""
    right = [other.hypothesis.split() for other in examples if other.is_true]
    for found in examples:
        words = found.hypothesis.split()
        if found.is_true:
            yield found
            continue
        nearest = max(right, key=lambda other: len(set(other) & set(words)) / len({*other, *words}))
        kept = {
            a + n for a, _, size in SequenceMatcher(None, words, nearest).get_matching_blocks() for n in range(size)
        }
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


def all_examples(data: Path, models: Models) -> list[Example]:
    examples = list(real_examples(data, models))
    for name in SET_WEIGHTS.keys() - {"real"}:
        found = list(claim_examples(data, name))
        examples += with_their_edits(found) if name.startswith("summedits") else found
    examples += span_examples(data, {found.hypothesis for found in examples})
    return sorted((found for found in examples if found.premise), key=lambda found: found.set)


def labels(found: Example, question: str) -> list[bool] | None:
    """Fool Me Twice has no spans, and so would teach only that short claims are true."""
    if found.set == "fool-me-twice":
        return None
    if question == "unsupported" or found.is_changed:
        return found.wrong
    return None if found.is_changed is None else [False] * len(found.hypothesis.split())


def fit_probes(examples: Sequence[Example], entailer: ProbedEntailer) -> NDArray[np.float32]:
    """The weights without each fold in turn, and last with all of them."""
    useful = [found for found in examples if any(labels(found, question) for question in QUESTIONS)]
    states = [read.states for read in overlapped(lambda found: entailer.read(found.premise, found.hypothesis), useful)]

    def fit(question: str, fold: int) -> NDArray[np.float32]:
        rows = [n for n, found in enumerate(useful) if found.fold != fold and labels(found, question)]
        model = LogisticRegression(C=LOOSENESS[question], max_iter=40)
        model.fit(np.vstack([states[n] for n in rows]), np.concatenate([labels(useful[n], question) for n in rows]))
        return np.append(model.coef_, model.intercept_)

    return np.array([[fit(question, fold) for question in QUESTIONS] for fold in range(FOLDS + 1)], np.float32)


def fit_support(examples: Sequence[Example], entailer: ProbedEntailer, probes: NDArray[np.float32]) -> dict[str, float]:
    """Each example is read by the probe that has not seen it."""
    examples = [found for found in examples if found.set in SET_WEIGHTS]

    def signs_of(found: Example) -> dict[str, float]:
        reading = replace(entailer, probe=Probe(probes[found.fold])).infer(found.premise, found.hypothesis)
        doubts = [Doubt(Span(0, 0), *odds) for odds in zip(reading.unsupported, reading.contradicted, strict=True)]
        return signs(reading, doubts, found.source_size)

    rows = list(overlapped(signs_of, examples))
    sizes = Counter((found.set, found.is_true) for found in examples)
    weights = [150 * SET_WEIGHTS[found.set] / sizes[found.set, found.is_true] for found in examples]
    model = LogisticRegression(C=LOOSENESS["support"], fit_intercept=False, max_iter=500)
    model.fit([list(row.values()) for row in rows], [found.is_true for found in examples], sample_weight=weights)
    return dict(zip(rows[0], model.coef_[0].round(3).tolist(), strict=True))


def write(path: Path, **fitted: object) -> None:
    path.write_text(json.dumps({"credit": CREDIT, **fitted}, separators=(",", ":")) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--folds", type=Path)
    arguments = parser.parse_args()
    models = recorded(load_models(Config.from_environment()))
    examples = all_examples(arguments.data, models)
    print(dict(Counter(found.set for found in examples)))
    fitted = {}
    for release, entailer in ((LARGE, models.large), (BASE, models.base), (MULTILINGUAL, models.multilingual.entailer)):
        fitted[entailer.model] = probes = fit_probes(examples, entailer)
        write(weights_file(release), **dict(zip(QUESTIONS, probes[-1].astype(float).round(5).tolist(), strict=True)))
        if release is LARGE:
            write(WEIGHTS_FILE, weights=fit_support(examples, entailer, probes))
        if arguments.folds:
            np.savez(arguments.folds, **fitted)


if __name__ == "__main__":
    main()
