"""The fetcher, models and judge that one process shares."""

import logging
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from threading import Lock

from cachetools import LRUCache
from django.conf import settings
from django.core.cache import cache as page_cache
from django.utils.module_loading import import_string

from verification.config import Config
from verification.engine.judge import Judge, Passages
from verification.engine.seams import Models
from verification.errors import ModelUnavailable
from verification.fetch import Fetcher
from verification.inference import Progress, missing_models
from verification.models.documents import CACHED_CHARACTERS, StoredDocument, cached_size
from verification.pipeline.second_reader import SecondReader, open_second_reader
from verification.pipeline.sources import Reader
from verification.selectors.breaker import cache_breaker
from verification.selectors.progress import MODEL_PROGRESS

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Toolkit:
    config: Config
    fetcher: Fetcher
    models: Models
    judge: Judge
    second_reader: SecondReader | None
    _indexed: LRUCache[str, Passages] = field(
        default_factory=lambda: LRUCache(CACHED_CHARACTERS, getsizeof=lambda passages: cached_size(passages.document))
    )
    _lock: Lock = field(default_factory=Lock)

    @property
    def reader(self) -> Reader:
        return Reader(self.fetcher, self.config.limits)

    def passages(self, stored: StoredDocument) -> Passages:
        with self._lock:
            if stored.file.name not in self._indexed:
                self._indexed[stored.file.name] = Passages(stored.document)
            return self._indexed[stored.file.name]


_building = Lock()


def toolkit() -> Toolkit:
    with _building:
        return _toolkit(settings.FACTCHECK, settings.FACTCHECK_MODELS)


def warm_up() -> None:
    """Loads the models, so that the first story need not wait for them. It downloads nothing."""
    if missing_models(settings.FACTCHECK):
        return
    models = toolkit().models
    with suppress(ModelUnavailable):
        models.embedder.embed(["Ready."])
        for entailer in filter(None, (models.base, models.large)):
            entailer.infer("Ready.", "Ready.")


@cache
def _toolkit(config: Config, models_loader: str) -> Toolkit:
    models = import_string(models_loader)(config, show_progress)
    return Toolkit(config, Fetcher(config, page_cache), models, Judge(models), open_second_reader(config))


def show_progress(progress: Progress) -> None:
    logger.info(progress.message)
    cache_breaker.call(page_cache.set, MODEL_PROGRESS, progress, timeout=120)
