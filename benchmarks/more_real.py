"""Stories in the format of `real/stories.jsonl`, from our labels on `real/unlabelled.jsonl`.

    python -m benchmarks.more_real DATA more-held-out.jsonl

The articles are their publishers', so cases/real-labels.jsonl has only places in them, and the words that we put in.
This writes the stories that are held out. The large model's branch is fitted on the others.
"""

import argparse
import json
from pathlib import Path

from benchmarks.labelled import rows_of
from verification.engine.sentences import split_sentences

LABELS = Path(__file__).with_name("cases") / "real-labels.jsonl"


def stories(data: Path, *, held_out: bool, with_errors: bool = True) -> list[dict]:
    """Without its errors, a story has only the sentences that had one, and are sound as they were published."""
    events = {event["id"]: event for event in rows_of(data / "real/unlabelled.jsonl")}
    return [
        _story(labels, {report["name"]: report["text"] for report in events[labels["id"]]["reports"]}, with_errors)
        for labels in rows_of(LABELS)
        if labels["held_out"] == held_out
    ]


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
    arguments = parser.parse_args()
    lines = (json.dumps(story) + "\n" for story in stories(arguments.data, held_out=True))
    arguments.out.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
