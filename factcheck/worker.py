"""The Celery worker and its sweeper, whether inside the server or in a process of their own."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from types import FrameType
from typing import NoReturn

from django.db import Error as DatabaseFault

from factcheck.celery import app
from verification.models import Queue
from verification.services.jobs import LANES
from verification.services.shared_tools import warm_up
from verification.tasks import runner

# Where they share a core, a reviewer's request gets over nine tenths of it. Alone, the worker has it all.
NICENESS = 12
# A request gives up the GIL at each query, and waits this long for it while a job computes. Python's 5 ms made a save
# ten times slower.
SWITCH_SECONDS = 0.0005


def start_worker(queues: list[Queue]) -> Thread:
    """Threads, not processes: fetching waits, the model releases the GIL, and one copy of the model serves all."""
    sys.setswitchinterval(SWITCH_SECONDS)
    # One thread more than there are lanes turns away the announcements that arrive while all are busy.
    threads = sum(LANES[queue] for queue in queues) + 1
    worker = app.WorkController(
        pool_cls="threads",
        concurrency=threads,
        queues=[queue.value for queue in queues],
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    )
    consumer = Thread(target=_behind_the_server, args=[worker.start], name="celery", daemon=True)
    consumer.start()
    Thread(target=runner.sweep_until_stopped, args=[queues], name="sweeper", daemon=True).start()
    if Queue.JUDGE in queues:
        Thread(target=_behind_the_server, args=[warm_up], name="warm-up", daemon=True).start()
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop_signal, _stop)
    return consumer


def _behind_the_server(work: Callable[[], None]) -> None:
    """On Linux a priority belongs to one thread and to those that it starts, the model's among them."""
    if sys.platform == "linux":
        os.nice(NICENESS)
    work()


def _stop(signal_number: int, frame: FrameType | None) -> NoReturn:
    """Hands the running jobs back and leaves at once. Waiting for them could take as long as a model's download."""
    with suppress(DatabaseFault):
        runner.stop()
    sys.stderr.flush()
    os._exit(0)
