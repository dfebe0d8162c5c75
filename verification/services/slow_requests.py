"""Requests that wait on other people's sites have threads of their own, and can never take the desk's."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import BoundedSemaphore

from verification.errors import Busy

MOST_WAITING = 16
_places = BoundedSemaphore(MOST_WAITING)


@contextmanager
def waiting_on_the_web() -> Iterator[None]:
    if not _places.acquire(blocking=False):
        raise Busy(f"The desk is already waiting on other sites for {MOST_WAITING} requests. Try again in a moment.")
    try:
        yield
    finally:
        _places.release()
