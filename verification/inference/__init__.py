"""The models: downloaded and prepared once, then run on this machine's processor."""

from functools import partial
from threading import Semaphore

import platformdirs

from verification.config import CLAIMS_AT_ONCE, Config
from verification.engine.hearing import Listener
from verification.engine.judge import Judge
from verification.engine.seams import Models, Multilingual
from verification.inference.catalogue import (
    BASE,
    EMBEDDER,
    LARGE,
    MULTILINGUAL,
    MULTILINGUAL_EMBEDDER,
    ON_DEMAND,
    SPEECH,
    Release,
    needed_by,
)
from verification.inference.download import download
from verification.inference.probe import Probe
from verification.inference.progress import OnProgress, Progress, Stage
from verification.inference.readers import OnnxEmbedder, OnnxReader, ProbedEntailer, PublishedEmbedder
from verification.inference.runtime import LazyRuntime, Runtime, usable_cores
from verification.inference.store import Store

__all__ = ["Progress", "Stage", "load_judge", "load_listener", "load_models", "missing_models", "prepare_models"]


def load_models(config: Config, on_progress: OnProgress | None = None) -> Models:
    """Returns at once. Each model is fetched and loaded when it is first asked, so keep and share the result."""
    store = _store(config, on_progress)
    cores = config.threads or usable_cores()
    lanes = min(cores, CLAIMS_AT_ONCE)
    turn = Semaphore(lanes)

    def runtime(release: Release) -> LazyRuntime:
        return LazyRuntime(lambda: Runtime(store.prepare(release), cores // lanes))

    def entailer(release: Release) -> ProbedEntailer:
        return ProbedEntailer(release.name, OnnxReader(runtime(release), turn), Probe.of(release))

    return Models(
        base=entailer(BASE),
        large=None if config.fast_judge else entailer(LARGE),
        embedder=PublishedEmbedder(runtime(EMBEDDER)),
        multilingual=Multilingual(entailer(MULTILINGUAL), OnnxEmbedder(runtime(MULTILINGUAL_EMBEDDER))),
    )


def load_judge(config: Config, on_progress: OnProgress | None = None) -> Judge:
    return Judge(load_models(config, on_progress))


def load_listener(config: Config, on_progress: OnProgress | None = None) -> Listener:
    """Fetches the speech model if need be. It is loaded by the process that first calls the result."""
    from verification.inference.listening import listen  # Most stories have no recording.

    return partial(listen, _store(config, on_progress).prepare(SPEECH), config.threads or usable_cores())


def prepare_models(config: Config, on_progress: OnProgress | None = None, *, everything: bool = False) -> None:
    """Download and prepare now all that the judge needs, or `everything`, for a machine with no network."""
    store = _store(config, on_progress)
    for release in (*needed_by(config), *(ON_DEMAND if everything else ())):
        store.prepare(release)


def missing_models(config: Config) -> list[str]:
    """The titles of the models that are not ready to load. Uses no network."""
    store = _store(config, None)
    return [release.title for release in needed_by(config) if not store.prepared(release)]


def _store(config: Config, on_progress: OnProgress | None) -> Store:
    cache = platformdirs.user_cache_path("factcheck") / "models"
    return Store(cache, config.model_dir, download, on_progress or (lambda _: None))
