"""The labelled sets, and the folds that keep each story or source on one side of a cross-validation."""

import hashlib
import json
import re
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np

from verification.config import Limits
from verification.engine.claim import Claim
from verification.engine.claims import find_claims
from verification.engine.document import Document, Span
from verification.engine.evidence import Provenance, SourceProfile
from verification.engine.judge import Passages
from verification.engine.seams import Models
from verification.formats import read_document
from verification.inference.probe import Probe
from verification.pipeline.examine import Backup

FOLDS = 5


@dataclass(frozen=True)
class Sentence:
    """A labelled sentence of a real article, with the claims found in it and the story's backup."""

    story: str
    row: dict
    draft: Document
    span: Span
    claims: list[Claim]
    backup: list[Backup]


def rows_of(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]


@cache
def indexed(text: str, name: str = "source.txt") -> Passages:
    return Passages(read_document(text.encode(), Limits(), name=name))


def place_of(sentence: str, draft: Document) -> Span:
    return Span(*re.search(r"\s+".join(map(re.escape, sentence.split())), draft.text).span())


def real_sentences(path: Path, models: Models) -> list[Sentence]:
    return sentences_of(rows_of(path), models)


def pile_sentences(path: Path, models: Models) -> list[Sentence]:
    """A pile's sentences contradict each other, so each is a draft by itself."""
    stories = [
        pile | {"draft": text, "sentences": [{"sentence": text, "expect": expect}]}
        for pile in rows_of(path)
        for expect, texts in (("ok", pile["true"]), ("error", pile["false"]))
        for text in texts
    ]
    return sentences_of(stories, models)


def sentences_of(stories: list[dict], models: Models) -> list[Sentence]:
    sentences = []
    for story in stories:
        draft = read_document(story["draft"].encode(), Limits(), name="draft.txt", draft=True)
        claims = find_claims(draft, models).claims
        backup = [
            Backup(SourceProfile(name, name, provenance=Provenance.SUPPLIED), indexed(source["text"], name))
            for source in story["sources"]
            for name in [source["name"]]
        ]
        for row in story["sentences"]:
            span = place_of(row["sentence"], draft)
            own = [claim for claim in claims if claim.span.overlaps(span)]
            sentences.append(Sentence(story["id"], row, draft, span, own, backup))
    return sentences


def fold_of(story_or_source: str) -> int:
    return int(hashlib.sha256(story_or_source.encode()).hexdigest(), 16) % FOLDS


def by_fold(models: Models, folds: Path | None) -> list[Models]:
    """The models for each fold. With the file that fit_judge writes, their probes have not seen that fold."""
    if folds is None:
        return [models] * FOLDS
    weights = np.load(folds)

    def without(fold: int) -> Models:
        base, large = (e and replace(e, probe=Probe(weights[e.model][fold])) for e in (models.base, models.large))
        return replace(models, base=base, large=large)

    return [without(fold) for fold in range(FOLDS)]
