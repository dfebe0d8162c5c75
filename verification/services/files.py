import errno
import shutil
from functools import partial
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import QuerySet

from verification.models import Source
from verification.models.documents import story_folder, unfinished_folder

DISK_FULL = "The desk's disk is full."


def is_disk_full(error: BaseException) -> bool:
    return isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def delete_files_on_commit(rows: QuerySet[Any]) -> None:
    """Call it before deleting the rows. If the transaction fails, rows and files both stay."""
    for name in rows.values_list("file", flat=True):
        transaction.on_commit(partial(default_storage.delete, name), robust=True)


def delete_unfinished_on_commit(source: Source) -> None:
    """The finished steps of OCR or transcription. Call it when the text is stored, or before deleting the source."""
    folder = default_storage.path(unfinished_folder(source.story_id, source.pk))
    transaction.on_commit(partial(shutil.rmtree, folder, ignore_errors=True))


def delete_traces_on_commit(story_id: int) -> None:
    """The files that no row names: those of saves that failed half way, and the cache's copies of pages."""
    folder = default_storage.path(story_folder(story_id))
    transaction.on_commit(partial(shutil.rmtree, folder, ignore_errors=True))
    # Redis drops a page by itself within minutes. A cache in files keeps it for good.
    if not settings.REDIS_URL:
        transaction.on_commit(cache.clear, robust=True)
