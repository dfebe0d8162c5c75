"""Fits the judge's weights: each model's probe for doubtful words, and then how much support is enough.

    pip install scikit-learn
    python -m benchmarks.fit_judge DATA --folds folds.npz

The multilingual model's probe is fitted on the same English examples as the base model's. The large model's
comes from `fit_branch`.
`--folds` also keeps the probes of a five-fold cross-validation, for `benchmarks.accuracy`.
"""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file
from sklearn.linear_model import LogisticRegression

from benchmarks.examples import Example, given_examples
from benchmarks.labelled import FOLDS
from benchmarks.recorded import recorded
from verification.config import Config
from verification.engine.compare.pointing import Doubt
from verification.engine.compare.support import WEIGHTS_FILE, signs
from verification.engine.document import Span
from verification.inference import load_models
from verification.inference.catalogue import BASE, BRANCH_FILE, LARGE, MULTILINGUAL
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


def fit_probes(
    examples: Sequence[Example], entailer: ProbedEntailer, tuned: NDArray[np.float32] | None = None
) -> NDArray[np.float32]:
    """The weights without each fold in turn, and last with all of them.

    A probe that was `tuned` with its model is too sure of itself. Only its scale and its bias are fitted again.
    """
    useful = [found for found in examples if any(map(found.labels, QUESTIONS))]
    states = [read.states for read in overlapped(lambda found: entailer.read(found.premise, found.hypothesis), useful)]

    def fit(question: str, fold: int) -> NDArray[np.float32]:
        rows = [n for n, found in enumerate(useful) if found.fold != fold and found.labels(question)]
        words, labels = np.vstack([states[n] for n in rows]), np.concatenate([useful[n].labels(question) for n in rows])
        if tuned is None:
            model = LogisticRegression(C=LOOSENESS[question], max_iter=40).fit(words, labels)
            return np.append(model.coef_, model.intercept_)
        direction = tuned[QUESTIONS.index(question), :-1]
        model = LogisticRegression().fit(words @ direction[:, np.newaxis], labels)
        return np.append(model.coef_ * direction, model.intercept_)

    return np.array([[fit(question, fold) for question in QUESTIONS] for fold in range(FOLDS + 1)], np.float32)


def fit_large(examples: Sequence[Example], entailer: ProbedEntailer) -> NDArray[np.float32]:
    """On the sets that the branch has not seen."""
    unseen = [found for found in examples if found.set in SET_WEIGHTS]
    probes = fit_probes(unseen, entailer, load_file(BRANCH_FILE)["probe"])
    write(WEIGHTS_FILE, weights=fit_support(unseen, entailer, probes))
    return probes


def fit_support(examples: Sequence[Example], entailer: ProbedEntailer, probes: NDArray[np.float32]) -> dict[str, float]:
    """Each example is read by the probe that has not seen it."""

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
    examples = given_examples(arguments.data, models)
    print(dict(Counter(found.set for found in examples)))
    fitted = {}
    for release, entailer in ((LARGE, models.large), (BASE, models.base), (MULTILINGUAL, models.multilingual.entailer)):
        fitted[entailer.model] = probes = (fit_large if release is LARGE else fit_probes)(examples, entailer)
        write(weights_file(release), **dict(zip(QUESTIONS, probes[-1].astype(float).round(5).tolist(), strict=True)))
        if arguments.folds:
            np.savez(arguments.folds, **fitted)


if __name__ == "__main__":
    main()
