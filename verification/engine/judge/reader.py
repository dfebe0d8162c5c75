"""Asks the two models, each question once."""

from functools import cache

from verification.engine.seams import Entailer, Inference

# The large model is spared a trial that the base one clearly fails.
CLEARLY_NOT, AND_CONTRADICTED = 0.004, 0.02


class ModelReader:
    """Remembers its answers, so one is made for each claim."""

    def __init__(self, base: Entailer, large: Entailer | None = None) -> None:
        self._base = cache(base.infer)
        self._large = cache(large.infer) if large else self._base

    def read(self, premise: str, hypothesis: str) -> Inference:
        return self._large(premise, hypothesis)

    def skim(self, premise: str, hypothesis: str) -> Inference:
        return self._base(premise, hypothesis)

    def entailment(self, premise: str, hypothesis: str) -> float:
        first = self.skim(premise, hypothesis)
        is_hopeless = first.entailment < CLEARLY_NOT + AND_CONTRADICTED * first.contradiction
        return (first if is_hopeless else self.read(premise, hypothesis)).entailment
