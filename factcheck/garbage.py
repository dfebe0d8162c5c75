"""Python's garbage collector stops every thread, and so every request."""

import gc

from django.urls import get_resolver

# A page leaves about 3,000 objects in cycles. At Python's 700, what a request still uses is taken for long-lived,
# which brought on a full collection of 180 ms every 45 moves in benchmarks/review.py.
NEW_OBJECTS = 5_000


def shorten_collections() -> None:
    """Call it once the process has started. What it has loaded by then is never walked again."""
    _ = get_resolver().url_patterns  # Imports every view.
    gc.freeze()
    gc.set_threshold(NEW_OBJECTS)
