"""Where prepared models are kept, and how they get there whole or not at all."""

import hashlib
import os
import pkgutil
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from verification.errors import ModelUnavailable
from verification.inference.catalogue import Release
from verification.inference.progress import OnProgress, Progress, Stage

GRAPH_FILE = "model.onnx"
TOKENIZER_FILE = "tokenizer.json"


@dataclass(frozen=True)
class Store:
    """With `model_dir` set, models come from that folder alone and nothing is downloaded.

    It may hold prepared models, as copied from `cache`, or each model's published files in a folder of its name.
    """

    cache: Path
    model_dir: Path | None
    download: Callable[[Release, OnProgress], Path]
    report: OnProgress

    def prepared(self, release: Release) -> Path | None:
        """The release's folder, if it is ready to load."""
        if self.model_dir and _holds(self.model_dir / release.name, GRAPH_FILE):
            return self.model_dir / release.name
        if self.model_dir and not self._supplied(release):
            return None
        return self.cache / release.name if _holds(self.cache / release.name, GRAPH_FILE) else None

    def prepare(self, release: Release) -> Path:
        if folder := self.prepared(release):
            return folder
        try:
            with self._locked(release):
                folder = self.prepared(release) or self._build(release, self._published(release))
        except OSError as error:
            cause = error.strerror or error
            raise ModelUnavailable(f"The {release.title} could not be prepared in {self.cache}: {cause}.") from error
        self.report(Progress(release.title, Stage.READY, 1, 1))
        return folder

    @contextmanager
    def _locked(self, release: Release) -> Iterator[None]:
        self.cache.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.cache / f"{release.name}.lock")
        try:
            held = lock.acquire(blocking=False)
        except Timeout:
            self.report(Progress(release.title, Stage.WAITING))
            held = lock.acquire()
        with held:
            yield

    def _published(self, release: Release) -> Path:
        folder = self._supplied(release) if self.model_dir else self.download(release, self.report)
        if folder is None:
            raise ModelUnavailable(
                f"The {release.title} is not in FACTCHECK_MODEL_DIR ({self.model_dir}). It needs the prepared folder "
                f"{release.name}, or a folder {release.short_name} that holds {', '.join(release.files)}."
            )
        with (folder / release.weights).open("rb") as weights:
            if hashlib.file_digest(weights, "sha256").hexdigest() != release.sha256:
                raise ModelUnavailable(
                    f"{(folder / release.weights).resolve()} is damaged, or is not from revision {release.revision} "
                    f"of {release.repository}. Delete it and fetch it again."
                )
        return folder

    def _supplied(self, release: Release) -> Path | None:
        if self.model_dir is None:
            return None
        in_hub_cache = f"models--{release.repository.replace('/', '--')}/snapshots/{release.revision}"
        folders = (self.model_dir / name for name in (release.short_name, release.repository, in_hub_cache))
        return next((folder for folder in folders if _holds(folder, *release.files)), None)

    def _build(self, release: Release, published: Path) -> Path:
        folder, partial = self.cache / release.name, self.cache / f"{release.name}.partial"
        for leftover in (folder, partial):
            shutil.rmtree(leftover, ignore_errors=True)
        try:
            partial.mkdir()
            self._convert(release, published, partial)
            for path in partial.iterdir():
                with path.open("r+b") as file:
                    os.fsync(file.fileno())  # Or a power cut could leave the final name on half-written files.
            return partial.rename(folder)
        finally:
            shutil.rmtree(partial, ignore_errors=True)

    def _convert(self, release: Release, published: Path, target: Path) -> None:
        shutil.copyfile(published / TOKENIZER_FILE, target / TOKENIZER_FILE)
        if release.network is None:
            shutil.copyfile(published / release.weights, target / GRAPH_FILE)
            return
        # By name, since the ONNX library is slow to import and needed only here.
        network = pkgutil.resolve_name(f"verification.inference.{release.network}")

        def on_layer(done: int, total: int) -> None:
            self.report(Progress(release.title, Stage.PREPARING, done, total))

        network.build(published, target / GRAPH_FILE, on_layer)


def _holds(folder: Path, *files: str) -> bool:
    return all(os.access(folder / file, os.R_OK) for file in files)
