"""Scores the judge on labelled claims, real articles and whole stories.

    python -m benchmarks.accuracy real DATA/real/stories.jsonl --folds folds.npz
    python -m benchmarks.accuracy claims DATA/claims/newsroom.jsonl
    python -m benchmarks.accuracy piles benchmarks/cases/piles-held-out.jsonl
    python -m benchmarks.accuracy story DATA/stories/harbour

With the `--folds` of benchmarks.fit_judge, each row is read by a probe that was not fitted on its story or source.
The models' outputs are kept on disk, as benchmarks.recorded describes.
With FACTCHECK_LLM_URL set, the second reader is asked as it would be on the desk.
"""

import argparse
import mimetypes
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.labelled import (
    FOLDS,
    Sentence,
    by_fold,
    fold_of,
    indexed,
    pile_sentences,
    place_of,
    real_sentences,
    rows_of,
)
from benchmarks.recorded import recorded
from tests.servers import Reply, Server
from verification.config import Config
from verification.engine.claims import read_statement
from verification.engine.document import Span
from verification.engine.evidence import Evidence, Group, Provenance, SourceProfile
from verification.engine.finding import Finding, Stance
from verification.engine.judge import Judge
from verification.engine.parts import PartState, in_the_draft, parts_of
from verification.engine.summary import CheckedClaim
from verification.engine.verdict import conclude
from verification.errors import Unavailable
from verification.fetch import Fetcher
from verification.formats import read_document
from verification.inference import load_models
from verification.pipeline.check import Checker
from verification.pipeline.examine import Backup, Examination
from verification.pipeline.overlap import overlapped
from verification.pipeline.second_reader import SecondReader, open_second_reader
from verification.pipeline.sources import Reader

Figures = dict[str, float | None]


@dataclass(frozen=True)
class Checked:
    """What came of one sentence of a real article. `shown` tells, for each near passage, whether it is evidence."""

    expect: str
    outcome: str
    is_pointed: bool
    shown: list[list[bool]]


def share(hits: Iterable[bool]) -> float | None:
    results = list(hits)
    return sum(results) / len(results) if results else None


def finding_for(row: dict, judge: Judge, second_reader: SecondReader | None = None) -> Finding:
    try:
        claim, passages = read_statement(row["claim"]), indexed(row["source"], f"source.{row.get('format', 'txt')}")
    except Unavailable:
        return Finding(None)
    finding = judge.judge(claim, passages)
    if second_reader is None:
        return finding
    source = Backup(SourceProfile("source", "The source", provenance=Provenance.DRAFT), passages, cited=True)
    [item] = second_reader.reconsider(Examination(judge, claim, [source]), [Evidence(source.profile, True, finding)])
    return item.finding or finding


def claim_figures(rows: Sequence[dict], judges: Sequence[Judge], second_reader: SecondReader | None = None) -> Figures:
    answered = list(
        overlapped(lambda row: (row, finding_for(row, judges[fold_of(row["source"])], second_reader)), rows)
    )
    true = [got for row, got in answered if row["label"] == "confirm"]
    wrong = [(row, got) for row, got in answered if row["label"] != "confirm"]
    cleared = share(got.stance == "confirm" for got in true)
    passed = share(got.stance == "confirm" for _, got in wrong)
    typed = (row["deviation"] in [d.type for d in got.deviations[:2]] for row, got in wrong if row.get("deviation"))
    return {
        "balanced accuracy": None if cleared is None or passed is None else (cleared + 1 - passed) / 2,
        "errors passed": passed,
        "true cleared": cleared,
        "false alarms": share(got.stance == "refute" for got in true),
        "refutations named": share(got.stance == "refute" for row, got in wrong if row["label"] == "refute"),
        "deviation typed": share(typed),
    }


def outcome(claims: Sequence[CheckedClaim]) -> str:
    """What a reader of the review page would make of a sentence, from the claims in it."""
    groups = {claim.conclusion.verdict.group for claim in claims}
    if not claims or groups == {Group.SUPPORTED}:
        return "cleared" if claims else "skipped"
    if Group.CONTRADICTED in groups:
        return "contradicted"
    return "queried" if any(item.stance is Stance.NUANCE for claim in claims for item in claim.evidence) else "unknown"


def check_sentence(sentence: Sentence, judge: Judge, second_reader: SecondReader | None = None) -> Checked:
    row, text = sentence.row, sentence.draft.text
    checked, doubted, shown = [], [], []
    for claim in sentence.claims:
        examination = Examination(judge, claim, sentence.backup)
        evidence = examination.evidence()
        if second_reader:
            evidence = second_reader.reconsider(examination, evidence)
        checked.append(CheckedClaim("", claim, tuple(evidence), conclude(claim, evidence)))
        doubted += (p.span for p in in_the_draft(parts_of(claim, evidence), claim, text) if p.state != PartState.FOUND)
        shown.append([is_evidence(near.excerpt.text, row.get("evidence", [])) for near in examination.nearest])
    words = row.get("words", "")
    start = sentence.span.start + row["sentence"].find(words)
    is_narrow = 2 * sum(span.end - span.start for span in doubted) <= len(row["sentence"]) + len(words)
    is_pointed = is_narrow and any(map(Span(start, start + len(words)).overlaps, doubted))
    return Checked(row["expect"], outcome(checked), is_pointed, shown)


def is_evidence(excerpt: str, evidence: Sequence[str]) -> bool:
    """Whether it holds half of one of the labelled sentences, counted in runs of four words."""

    def runs(text: str) -> Counter[tuple[str, ...]]:
        words = re.findall(r"\w+", text)
        return Counter(zip(words, words[1:], words[2:], words[3:], strict=False))

    return any(2 * (runs(labelled) & runs(excerpt)).total() >= max(1, runs(labelled).total()) for labelled in evidence)


def real_figures(
    sentences: Sequence[Sentence], judges: Sequence[Judge], second_reader: SecondReader | None = None
) -> Figures:
    checked = list(overlapped(lambda each: check_sentence(each, judges[fold_of(each.story)], second_reader), sentences))

    def of(*kinds: str) -> list[Checked]:
        return [each for each in checked if each.expect in kinds]

    return {
        "true cleared": share(each.outcome == "cleared" for each in of("ok")),
        "errors passed": share(each.outcome in ("cleared", "skipped") for each in of("error")),
        "gaps passed": share(each.outcome == "cleared" for each in of("partial", "no_evidence")),
        "errors named": share(each.outcome == "contradicted" for each in of("error")),
        "false alarms": share(each.outcome == "contradicted" for each in of("ok", "partial", "no_evidence")),
        "words pointed": share(each.is_pointed for each in of("error", "partial")),
        "passage first": share(any(any(near[:1]) for near in each.shown) for each in of("ok", "error", "partial")),
        "passage in three": share(any(map(any, each.shown)) for each in of("ok", "error", "partial")),
    }


def pile_figures(sentences: Sequence[Sentence], judge: Judge, second_reader: SecondReader | None = None) -> Figures:
    """The labels give neither the words at fault nor the evidence."""
    figures = real_figures(sentences, [judge] * FOLDS, second_reader)
    return {name: figures[name] for name in ("true cleared", "errors passed", "errors named", "false alarms")}


def pages_of(story: Path) -> dict[str, Reply]:
    site = story / "site"
    return {
        f"http://{path.relative_to(site)}": Reply(path.read_bytes(), content_type=mimetypes.guess_type(path)[0])
        for path in filter(Path.is_file, site.rglob("*"))
    }


def story_figures(folder: Path, config: Config, judge: Judge) -> Figures:
    draft = read_document((folder / "draft.md").read_bytes(), config.limits, name="draft.md", draft=True)
    with Server(pages_of(folder)) as server, Fetcher(replace(config, proxy=server.url)) as fetcher:
        claims = (
            Checker(Reader(fetcher, config.limits), judge, second_reader=open_second_reader(config)).check(draft).claims
        )
    outcomes: dict[str, list[str]] = {"ok": [], "error": [], "no_evidence": [], "not_checkable": []}
    for row in rows_of(folder / "truth.jsonl"):
        sentence = place_of(row["sentence"], draft)
        outcomes[row["expect"]].append(outcome([claim for claim in claims if claim.claim.span.overlaps(sentence)]))
    return {
        "errors passed": share(got in ("cleared", "skipped") for got in outcomes["error"] + outcomes["no_evidence"]),
        "errors named": share(got in ("contradicted", "queried") for got in outcomes["error"]),
        "true cleared": share(got == "cleared" for got in outcomes["ok"]),
        "false alarms": share(got == "contradicted" for got in outcomes["ok"]),
        "opinion skipped": share(got == "skipped" for got in outcomes["not_checkable"]),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("kind", choices=["real", "piles", "claims", "story"])
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--folds", type=Path)
    arguments = parser.parse_args()
    config = Config.from_environment()
    models = recorded(load_models(config))
    judges = [Judge(each) for each in by_fold(models, arguments.folds)]
    for path in arguments.paths:
        if arguments.kind == "story":
            figures = story_figures(path, config, Judge(models))
        elif arguments.kind == "real":
            figures = real_figures(real_sentences(path, models), judges, open_second_reader(config))
        elif arguments.kind == "piles":
            figures = pile_figures(pile_sentences(path, models), Judge(models), open_second_reader(config))
        else:
            figures = claim_figures(rows_of(path), judges, open_second_reader(config))
        shown = ", ".join(f"{name} {value:.3f}" for name, value in figures.items() if value is not None)
        print(f"{path.stem}: {shown}", flush=True)


if __name__ == "__main__":
    main()
