"""Stories in the format of `real/stories.jsonl`, from our own labels on real articles.

    python -m benchmarks.more_real DATA more-held-out.jsonl
    python -m benchmarks.more_real DATA turned.jsonl --turned

The articles are their publishers', so the labels have only places in them, and the words that we put in. The first
command writes the stories of `real/unlabelled.jsonl` that are held out. The branch is fitted on the others.
"""

import argparse
import json
from pathlib import Path

from benchmarks.labelled import rows_of
from verification.engine.sentences import split_sentences

LABELS = Path(__file__).with_name("cases") / "real-labels.jsonl"
TURNED_LABELS = LABELS.with_name("turned-labels.jsonl")


def stories(data: Path, *, held_out: bool, with_errors: bool = True) -> list[dict]:
    """Without its errors, a story has only the sentences that had one, and are sound as they were published."""
    events = {event["id"]: event for event in rows_of(data / "real/unlabelled.jsonl")}
    return [
        _story(labels, {report["name"]: report["text"] for report in events[labels["id"]]["reports"]}, with_errors)
        for labels in rows_of(LABELS)
        if labels["held_out"] == held_out
    ]


def turned(data: Path) -> list[dict]:
    """The stories of `real` turned round: a source is the draft, and the draft, with its errors mended, a source."""
    reports = {}
    for story in rows_of(data / "real/stories.jsonl"):
        opening = story["draft"]
        for row in (row for row in story["sentences"] if row["expect"] == "error"):
            opening = opening.replace(row["sentence"], row["sentence"].replace(row["words"], row["was"], 1))
        reports[story["id"]] = {source["name"]: source["text"] for source in story["sources"]} | {
            "opening.txt": opening
        }
    return [_story(labels, dict(reports[labels["id"]]), with_errors=True) for labels in rows_of(TURNED_LABELS)]


def _story(labels: dict, reports: dict[str, str], with_errors: bool) -> dict:
    article = reports.pop(labels["draft"])
    edits = [(*row["words"][0], row["now"]) for row in labels["sentences"] if with_errors and "now" in row]

    def edited(start: int, end: int) -> str:
        text = article[start:end]
        for first, last, words in reversed(edits):
            if start <= first < end:
                text = text[: first - start] + words + text[last - start :]
        return text

    def sentence(row: dict) -> dict:
        faults = [row["now"]] if "now" in row else [article[start:end] for start, end in row.get("words", [])]
        truth = {"expect": row["expect"], "words": faults[0], "faults": faults} if faults else {"expect": row["expect"]}
        paragraphs = [reports[name][start:end] for name, start, end in row.get("evidence", [])]
        return {
            "id": f"{labels['id']}-{labels['draft']}-{row['at'][0]}",
            "sentence": edited(*row["at"]),
            "evidence": [span.of(text) for text in paragraphs for span in split_sentences(text)],
            **{key: row[key] for key in ("kind", "sound") if key in row},
            **(truth if with_errors else {"expect": "ok"}),
        }

    return {
        "id": labels["id"],
        "draft": edited(*labels["at"]),
        "sources": [{"name": name, "text": text} for name, text in reports.items()],
        "sentences": [sentence(row) for row in labels["sentences"] if with_errors or row.get("sound")],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--turned", action="store_true")
    arguments = parser.parse_args()
    chosen = turned(arguments.data) if arguments.turned else stories(arguments.data, held_out=True)
    lines = (json.dumps(story) + "\n" for story in chosen)
    arguments.out.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
