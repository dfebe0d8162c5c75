"""Switches each of the judge's rules off in turn, and counts the rows that then come out better and worse.

    python -m benchmarks.rules DATA/real/stories.jsonl DATA/claims/newsroom.jsonl benchmarks/cases/*-dev.jsonl

Only the rows on which a rule does something are judged again without it.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from benchmarks.accuracy import check_sentence, finding_for
from benchmarks.labelled import Sentence, pile_sentences, real_sentences, rows_of
from benchmarks.recorded import recorded
from verification.config import Config
from verification.engine.compare.case import Case, Objection
from verification.engine.compare.rules import RULES, Rule
from verification.engine.finding import Finding
from verification.engine.judge import Judge
from verification.engine.seams import Models
from verification.inference import load_models
from verification.pipeline.overlap import overlapped

# How well a judge does on one row: more is better.
Scorer = Callable[[Judge], int]


def claim_score(row: dict, judge: Judge) -> int:
    """An error must not be confirmed, and is better for having the right stance and the right type."""
    finding = finding_for(row, judge)
    if row["label"] == "confirm":
        return {"confirm": 1, "refute": -1}.get(finding.stance, 0)
    is_typed = row.get("deviation") in [deviation.type for deviation in finding.deviations[:2]]
    return -1 if finding.stance == "confirm" else (finding.stance == row["label"]) + is_typed


def sentence_score(sentence: Sentence, judge: Judge) -> int:
    checked = check_sentence(sentence, judge)
    if checked.outcome not in ("cleared", "contradicted"):
        return 0
    return 1 if (checked.expect, checked.outcome) in (("ok", "cleared"), ("error", "contradicted")) else -1


def scorers(paths: Iterable[Path], models: Models) -> Iterator[Scorer]:
    for path in paths:
        if "draft" in (rows := rows_of(path))[0]:
            yield from (partial(sentence_score, sentence) for sentence in real_sentences(path, models))
        elif "sources" in rows[0]:
            yield from (partial(sentence_score, sentence) for sentence in pile_sentences(path, models))
        else:
            yield from (partial(claim_score, row) for row in rows)


def watched(rule: Rule, active: set[str]) -> Rule:
    def compare(case: Case) -> Sequence[Objection]:
        objections = list(rule.compare(case))
        active.update([rule.id] if objections else [])
        return objections

    def restate(case: Case) -> Case:
        restated = rule.restate(case)
        active.update([rule.id] if restated != case else [])
        return restated

    def review(case: Case, finding: Finding) -> Finding:
        reviewed = rule.review(case, finding)
        active.update([rule.id] if reviewed != finding else [])
        return reviewed

    return replace(
        rule, compare=rule.compare and compare, restate=rule.restate and restate, review=rule.review and review
    )


def effects(score: Scorer, models: Models) -> dict[str, int]:
    """How much each rule that acts on the row adds to its score."""
    active: set[str] = set()
    with_all = score(Judge(models, [watched(rule, active) for rule in RULES]))
    return {off: with_all - score(Judge(models, [rule for rule in RULES if rule.id != off])) for off in active}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("paths", nargs="+", type=Path)
    models = recorded(load_models(Config.from_environment()))
    helped, hurt = Counter(), Counter()
    for found in overlapped(lambda score: effects(score, models), scorers(parser.parse_args().paths, models)):
        helped.update(rule for rule, gain in found.items() if gain > 0)
        hurt.update(rule for rule, gain in found.items() if gain < 0)
    print("| Rule | Rows helped | Rows hurt |\n|---|---|---|")
    for rule in sorted(RULES, key=lambda rule: hurt[rule.id] - helped[rule.id]):
        print(f"| `{rule.id}` | {helped[rule.id]} | {hurt[rule.id]} |")


if __name__ == "__main__":
    main()
