"""Judging several claims at once, with the results in order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from verification.config import CLAIMS_AT_ONCE

Item = TypeVar("Item")
Result = TypeVar("Result")

# Enough to keep both lanes busy behind one slow item, and few enough to hold in memory.
LOOK_AHEAD = 16


def overlapped(work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """Like `map`. An error or an early stop drops the work that has not started."""
    pool = ThreadPoolExecutor(CLAIMS_AT_ONCE, "judge")
    pending: deque[Future[Result]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(work, item))
            if len(pending) > LOOK_AHEAD:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
