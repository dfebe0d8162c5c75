"""Threads share one interpreter, so work that nobody is waiting for steps aside for a reviewer's request."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from threading import Condition
from time import monotonic
from typing import Any

from django.db import connection

# A request that takes longer is waiting for something else, and the rest go on.
LONGEST_LEAD_SECONDS = 0.3

_changed = Condition()
_leads_end: list[float] = []


@contextmanager
def going_first() -> Iterator[None]:
    end = monotonic() + LONGEST_LEAD_SECONDS
    with _changed:
        _leads_end.append(end)
    try:
        yield
    finally:
        with _changed:
            _leads_end.remove(end)
            if not _leads_end:
                _changed.notify_all()


def giving_way() -> AbstractContextManager[None]:
    """Pauses before each query, but never within a transaction, whose lock the reviewer may need."""
    return connection.execute_wrapper(_after_a_pause)


def _after_a_pause(execute: Callable[..., Any], *query: Any) -> Any:
    if _leads_end and not connection.in_atomic_block:
        with _changed:
            _changed.wait_for(lambda: not _leads_end, timeout=max(_leads_end, default=0) - monotonic())
    return execute(*query)
