"""What the large model's branches are fitted on. None of it is in a set that measures the judge."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from benchmarks.examples import Example, cited, example, places_kept, span_examples
from benchmarks.labelled import indexed, rows_of, sentences_of
from benchmarks.more_real import LABELS, stories
from verification.engine.claims import read_statement
from verification.engine.judge import Passages
from verification.engine.seams import Models

CASES = LABELS.parent
MOST_EVIDENCE = 4


def lessons(data: Path, models: Models) -> list[Example]:
    """RAGTruth's summaries are left out, since they share their articles with `claims/ragtruth.jsonl`."""
    spans = (found for found in span_examples(data, set()) if found.set != "ragtruth summaries")
    examples = (*spans, *_mended(data), *_articles(data, models), *_rewrites(data), *_invented())
    return [found for found in examples if found.premise]


def _mended(data: Path) -> Iterator[Example]:
    """WiCE's spans are all of faulty claims. These are their true twins."""
    rows = rows_of(data / "spans/wice.jsonl")
    for mend in rows_of(CASES / "wice-mended.jsonl"):
        row = rows[mend["row"]]
        words = row["texts"][0]["text"].split()
        for start, end, new in reversed(mend["edits"]):
            words[start:end] = new.split()
        yield cited("wice mended", " ".join(words), row["source"], None, is_true=True)


def _articles(data: Path, models: Models) -> Iterator[Example]:
    """A sentence that was given an error is also an example as it was published, if it was sound then."""
    published, edited = (stories(data, held_out=False, with_errors=each) for each in (False, True))
    originals = {row["id"]: row["sentence"] for story in published for row in story["sentences"]}
    for sentence in sentences_of([*published, *edited], models):
        row, pile = sentence.row, {item.profile.key: item.passages for item in sentence.backup}
        for claim in sentence.claims:
            truth = {"is_true": row["expect"] == "ok", "evidence": row["evidence"][:MOST_EVIDENCE]}
            found = example("articles", sentence.story, claim, pile, row.get("faults"), **truth)
            if row["expect"] == "error" and found.wrong:
                found = _without_the_words_of(originals.get(row["id"], ""), found)
                yield replace(found, is_changed=True, has_gaps=not row["sound"])
            # Of several claims with no evidence between them, one may yet have some.
            elif found.wrong or (row["expect"] == "no_evidence" and len(sentence.claims) == 1):
                yield found


def _rewrites(data: Path) -> Iterator[Example]:
    texts = {f"wice/{n}.txt": row["source"] for n, row in enumerate(rows_of(data / "spans/wice.jsonl"))}
    texts |= {f"pages/{page['id']}.txt": page.get("body") for page in rows_of(data / "pages/index.jsonl")}
    for event in rows_of(data / "real/unlabelled.jsonl"):
        texts |= {f"{event['id']}/{report['name']}": report["text"] for report in event["reports"]}
    for rewrite in rows_of(CASES / "rewrites.jsonl"):
        text = texts[rewrite["source"]]
        evidence = [text[start:end] for start, end in rewrite["evidence"]]
        yield from _with_its_twins(rewrite, indexed(text, Path(rewrite["source"]).name), evidence)


def _invented() -> Iterator[Example]:
    for row in rows_of(CASES / "invented-rewrites.jsonl"):
        for rewrite in row["rewrites"]:
            twins = _with_its_twins(rewrite, indexed(row["source"]), ())
            yield from (replace(found, set="invented") for found in twins)


def pile_lessons() -> list[Example]:
    """True sentences about mixed backup, each also with a harmless edit and with two quiet slips."""
    return [found for row in rows_of(CASES / "pile-rewrites.jsonl") for found in _about_a_pile(row) if found.premise]


def _about_a_pile(row: dict) -> Iterator[Example]:
    pile = {str(number): indexed(text) for number, text in enumerate(row["sources"])}
    for rewrite in row["rewrites"]:
        true = rewrite["text"]
        for kind, old, new in (("harmless", "", ""), *rewrite["edits"]):
            is_true, claim = kind == "harmless", read_statement(true.replace(old, new))
            words = () if is_true else [new]
            found = example("piles", "", claim, pile, words, is_true=is_true, evidence=rewrite["evidence"])
            if is_true:
                yield found
            elif found.wrong:
                # The new words may also stand earlier in the sentence, so they mark only a cut.
                added = _without_the_words_of(true, replace(found, wrong=[True] * len(found.wrong)))
                yield replace(found if all(added.wrong) else added, is_changed=kind == "error")


def _with_its_twins(rewrite: dict, source: Passages, evidence: Sequence[str]) -> Iterator[Example]:
    """A true sentence, and the same with a detail added, with an error, and with both."""

    def read(text: str, words: Sequence[str]) -> Example:
        return example("rewrites", "", read_statement(text), {"": source}, words, is_true=not words, evidence=evidence)

    def edited(text: str, fault: str, *, has_gaps: bool = False) -> Iterator[Example]:
        if fault in rewrite and (found := read(text.replace(*rewrite[fault]), rewrite[fault][1:])).wrong:
            yield replace(_without_the_words_of(text, found), is_changed=fault == "error", has_gaps=has_gaps)

    true = rewrite["text"]
    yield read(true, ())
    yield from edited(true, "partial")
    yield from edited(true, "error")
    if "partial" in rewrite:
        yield from edited(true.replace(*rewrite["partial"]), "error", has_gaps=True)


def _without_the_words_of(original: str, found: Example) -> Example:
    """An edit repeats some words to say where it goes. They stay marked only if it does nothing but cut."""
    words = ([word.strip(".,;") for word in text.split()] for text in (found.hypothesis, original))
    kept = places_kept(*words)
    wrong = [is_wrong and n not in kept for n, is_wrong in enumerate(found.wrong)]
    return replace(found, wrong=wrong) if any(wrong) else found
