"""The models with their outputs kept on disk by input, so that a rerun of a benchmark takes seconds.

As a script this is the `factcheck` command with those models:

    FACTCHECK_RECORDINGS=outputs.sqlite3 python benchmarks/recorded.py verify ...
"""

import hashlib
import io
import json
import os
import sqlite3
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import platformdirs
from filelock import FileLock
from numpy.typing import NDArray

from verification import inference
from verification.engine.seams import Embedder, Models, Multilingual
from verification.inference.catalogue import EMBEDDER, MULTILINGUAL_EMBEDDER
from verification.inference.readers import ProbedEntailer, Reading

RECORDINGS = Path(os.environ.get("FACTCHECK_RECORDINGS") or platformdirs.user_cache_path("factcheck") / "recordings.db")


def recorded(models: Models, path: Path = RECORDINGS) -> Models:
    """A model is loaded only when an input is new. Any number of threads and processes may share `path`."""
    recordings = Recordings(path)

    def with_recordings(entailer: ProbedEntailer) -> ProbedEntailer:
        return replace(entailer, read=RecordedReader(entailer.model, entailer.read, recordings))

    return Models(
        base=with_recordings(models.base),
        large=models.large and with_recordings(models.large),
        embedder=RecordedEmbedder(EMBEDDER.name, models.embedder, recordings),
        multilingual=Multilingual(
            with_recordings(models.multilingual.entailer),
            RecordedEmbedder(MULTILINGUAL_EMBEDDER.name, models.multilingual.embedder, recordings),
        ),
    )


class Recordings:
    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self._lock = threading.Lock()
        self._database = sqlite3.connect(path, timeout=60, isolation_level=None, check_same_thread=False)
        with FileLock(f"{path}.lock"):  # A change of journal does not wait its turn as other writes do.
            self._query("PRAGMA journal_mode = WAL")
        self._query("PRAGMA synchronous = NORMAL")
        self._query("CREATE TABLE IF NOT EXISTS outputs (key BLOB PRIMARY KEY, output BLOB NOT NULL)")

    def output(self, model: str, texts: Sequence[str], compute: Callable[[], bytes]) -> bytes:
        key = hashlib.sha256(json.dumps([model, *texts]).encode()).digest()
        if rows := self._query("SELECT output FROM outputs WHERE key = ?", key):
            return rows[0][0]
        output = compute()
        self._query("INSERT OR IGNORE INTO outputs VALUES (?, ?)", key, output)
        return output

    def _query(self, sql: str, *values: bytes) -> list[tuple[bytes]]:
        with self._lock:
            return self._database.execute(sql, values).fetchall()


@dataclass(frozen=True)
class RecordedReader:
    """Keeps the model's states and not the probe's answers, so that the probe can be fitted again."""

    model: str
    read: Callable[[str, str], Reading | None]
    recordings: Recordings

    def __call__(self, premise: str, hypothesis: str) -> Reading | None:
        def compute() -> bytes:
            saved = io.BytesIO()
            if reading := self.read(premise, hypothesis):
                np.save(saved, reading.logits)
                np.save(saved, reading.states.astype(np.float16))
                if reading.distorted:
                    np.save(saved, reading.distorted)
            return saved.getvalue()

        if not (output := self.recordings.output(self.model, [premise, hypothesis], compute)):
            return None
        saved = io.BytesIO(output)
        logits, states = np.load(saved), np.load(saved).astype(np.float32)
        return Reading(logits, states, tuple(np.load(saved).tolist()) if saved.tell() < len(output) else ())


@dataclass(frozen=True)
class RecordedEmbedder:
    name: str
    model: Embedder
    recordings: Recordings

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        return np.stack([self._vector(text) for text in texts]) if texts else self.model.embed(texts)

    def _vector(self, text: str) -> NDArray[np.float32]:
        output = self.recordings.output(self.name, [text], lambda: self.model.embed([text]).tobytes())
        return np.frombuffer(output, np.float32)


def main() -> None:
    load_models = inference.load_models
    inference.load_models = lambda *arguments, **options: recorded(load_models(*arguments, **options))

    from factcheck import cli  # After the swap, so that every import of `load_models` gets it.

    cli.main()


if __name__ == "__main__":
    main()
