import json

from benchmarks import more_real

ARTICLE = "It opened in May.\n\nIt cost $4 and is red."
LABELS = {
    "id": "pier",
    "draft": "a.md",
    "at": [0, len(ARTICLE)],
    "held_out": False,
    "sentences": [
        {"at": [0, 17], "expect": "error", "words": [[13, 16]], "now": "August", "sound": True},
        {"at": [19, 41], "expect": "error", "words": [[27, 29]], "now": "$40", "sound": False},
    ],
}


def test_errors_go_into_their_places_and_only_sound_sentences_are_true_without_them(tmp_path, monkeypatch):
    event = {"id": "pier", "reports": [{"name": "a.md", "text": ARTICLE}, {"name": "b.md", "text": "Backup."}]}
    (tmp_path / "real").mkdir()
    (tmp_path / "real/unlabelled.jsonl").write_text(json.dumps(event))
    (tmp_path / "labels.jsonl").write_text(json.dumps(LABELS))
    monkeypatch.setattr(more_real, "LABELS", tmp_path / "labels.jsonl")
    [edited], [published] = (more_real.stories(tmp_path, held_out=False, with_errors=each) for each in (True, False))
    assert edited["draft"] == "It opened in August.\n\nIt cost $40 and is red."
    assert [row["sentence"] for row in edited["sentences"]] == edited["draft"].split("\n\n")
    assert [(row["sentence"], row["expect"]) for row in published["sentences"]] == [("It opened in May.", "ok")]
    assert edited["sources"] == [{"name": "b.md", "text": "Backup."}]
