"""Scores the judge on labelled claims, and whole drafts on labelled stories.

    python -m benchmarks.accuracy claims DATA/claims/newsroom.jsonl [--alone]
    python -m benchmarks.accuracy story DATA/stories/harbour

A third of every set of claims, picked by a hash of the id, is held out of tuning and scored apart.
"""

import argparse
import hashlib
import json
import mimetypes
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.recorded import recorded
from tests.servers import Reply, Server
from verification.config import Config, Limits
from verification.engine.claims import read_statement
from verification.engine.document import Span
from verification.engine.evidence import Group
from verification.engine.finding import Stance
from verification.engine.judge import Judge
from verification.engine.passages.locate import locate
from verification.engine.passages.passage import read_together
from verification.engine.seams import Models
from verification.engine.summary import CheckedClaim
from verification.errors import Unavailable
from verification.fetch import Fetcher
from verification.formats import read_document
from verification.inference import load_models
from verification.pipeline.check import Checker
from verification.pipeline.overlap import overlapped
from verification.pipeline.sources import Reader


@dataclass(frozen=True)
class Answer:
    stance: str | None
    deviations: tuple[str, ...] = ()


def rows_of(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]


def is_held_out(row: dict) -> bool:
    return int(hashlib.sha256(str(row["id"]).encode()).hexdigest(), 16) % 3 == 0


def share(hits: Iterable[bool]) -> float | None:
    results = list(hits)
    return sum(results) / len(results) if results else None


def answer(row: dict, models: Models, *, alone: bool) -> Answer:
    """`alone` gives the located passages to the best model, and takes its likeliest label."""
    judge, claim = Judge(models), read_statement(row["claim"])
    try:
        passages = judge.index(read_document(row["source"].encode(), Limits(), name=f"a.{row.get('format', 'txt')}"))
    except Unavailable:
        return Answer("unavailable")
    if alone:
        premise = read_together(locate(claim.text, passages), passages.introduction)
        reading = (models.large or models.base).infer(premise, claim.text)
        odds = {"confirm": reading.entailment, "refute": reading.contradiction, "silent": reading.neutral}
        return Answer(max(odds, key=odds.__getitem__))
    if claim.uncheckable:
        return Answer(None)
    finding = judge.judge(claim, passages, cited=True)
    return Answer(finding.stance, tuple(deviation.type for deviation in finding.deviations[:2]))


def claim_figures(answered: list[tuple[dict, Answer]]) -> dict[str, float | None]:
    true = [got for row, got in answered if row["label"] == "confirm"]
    wrong = [(row, got) for row, got in answered if row["label"] != "confirm"]
    cleared = share(got.stance == "confirm" for got in true)
    passed = share(got.stance == "confirm" for _, got in wrong)
    return {
        "balanced accuracy": None if cleared is None or passed is None else (cleared + 1 - passed) / 2,
        "errors passed": passed,
        "true cleared": cleared,
        "false alarms": share(got.stance == "refute" for got in true),
        "refutations named": share(got.stance == "refute" for row, got in wrong if row["label"] == "refute"),
        "deviation typed": share(row["deviation"] in got.deviations for row, got in wrong if row.get("deviation")),
    }


def outcome(claims: list[CheckedClaim]) -> str:
    """What a reader of the review page would make of a sentence, from the claims in it."""
    groups = {claim.conclusion.verdict.group for claim in claims}
    if not claims or groups == {Group.SUPPORTED}:
        return "cleared" if claims else "skipped"
    if Group.CONTRADICTED in groups:
        return "contradicted"
    return "queried" if any(item.stance is Stance.NUANCE for claim in claims for item in claim.evidence) else "unknown"


def pages_of(story: Path) -> dict[str, Reply]:
    site = story / "site"
    return {
        f"http://{path.relative_to(site)}": Reply(path.read_bytes(), content_type=mimetypes.guess_type(path)[0])
        for path in filter(Path.is_file, site.rglob("*"))
    }


def story_figures(folder: Path, config: Config, models: Models) -> dict[str, float | None]:
    draft = read_document((folder / "draft.md").read_bytes(), config.limits, name="draft.md", draft=True)
    with Server(pages_of(folder)) as server, Fetcher(replace(config, proxy=server.url)) as fetcher:
        claims = Checker(Reader(fetcher, config.limits), models).check(draft).claims
    outcomes: dict[str, list[str]] = {"ok": [], "error": [], "no_evidence": [], "not_checkable": []}
    for row in rows_of(folder / "truth.jsonl"):
        sentence = Span(*re.search(r"\s+".join(map(re.escape, row["sentence"].split())), draft.text).span())
        outcomes[row["expect"]].append(outcome([claim for claim in claims if claim.claim.span.overlaps(sentence)]))
    return {
        "errors passed": share(got in ("cleared", "skipped") for got in outcomes["error"] + outcomes["no_evidence"]),
        "errors named": share(got in ("contradicted", "queried") for got in outcomes["error"]),
        "true cleared": share(got == "cleared" for got in outcomes["ok"]),
        "false alarms": share(got == "contradicted" for got in outcomes["ok"]),
        "opinion skipped": share(got == "skipped" for got in outcomes["not_checkable"]),
    }


def show(title: str, figures: dict[str, float | None]) -> None:
    print(f"{title}:", ", ".join(f"{name} {value:.3f}" for name, value in figures.items() if value is not None))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("kind", choices=["claims", "story"])
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--alone", action="store_true", help="score the model without the comparisons")
    parser.add_argument("--recordings", type=Path, help="keep the models' outputs in this file")
    arguments = parser.parse_args()
    config = Config.from_environment()
    models = recorded(load_models(config), arguments.recordings) if arguments.recordings else load_models(config)
    for path in arguments.paths:
        if arguments.kind == "story":
            show(path.name, story_figures(path, config, models))
            continue
        answered = list(overlapped(lambda row: (row, answer(row, models, alone=arguments.alone)), rows_of(path)))
        held_out = [pair for pair in answered if is_held_out(pair[0])]
        show(f"{path.stem}, all {len(answered)}", claim_figures(answered))
        show(f"{path.stem}, held-out {len(held_out)}", claim_figures(held_out))


if __name__ == "__main__":
    main()
