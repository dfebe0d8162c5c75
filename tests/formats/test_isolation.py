import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from verification.errors import Reason, Unavailable
from verification.formats.isolation import POOL_SIZE, run_isolated

WORK = """
import time
from verification.formats.worker import allow_more_time
allow_more_time({times})
end = time.process_time() + 0.3
while time.process_time() < end: pass
"""


def reason_of(function, *args, **limits):
    with pytest.raises(Unavailable) as failure:
        run_isolated(function, *args, **{"seconds": 30} | limits)
    return failure.value.reason


def test_a_process_is_used_again():
    assert run_isolated(os.getpid, seconds=30) == run_isolated(os.getpid, seconds=30) != os.getpid()


def test_a_hang_takes_down_only_its_own_call():
    with ThreadPoolExecutor(2) as threads:
        hung = threads.submit(reason_of, time.sleep, 600, seconds=0.05)
        assert run_isolated(len, "abc", seconds=30) == 3
        assert hung.result() is Reason.TIMEOUT


@pytest.mark.skipif(sys.platform == "win32", reason="has no timer for CPU time")
def test_the_limit_counts_work_and_not_waiting():
    assert run_isolated(time.sleep, 0.6, seconds=0.3) is None
    assert reason_of(sum, range(10**12), seconds=0.3) is Reason.TIMEOUT


@pytest.mark.skipif(sys.platform == "win32", reason="has no timer for CPU time")
def test_a_reader_can_ask_for_more_time_for_one_file():
    assert run_isolated(exec, WORK.format(times=5), {}, seconds=0.2) is None
    assert reason_of(exec, WORK.format(times=1), {}, seconds=0.2) is Reason.TIMEOUT


def test_a_crash_is_a_reason_and_the_pool_recovers():
    assert reason_of(os._exit, 1) is Reason.UNREADABLE
    assert reason_of(int, "not a number") is Reason.UNREADABLE
    assert run_isolated(len, "abc", seconds=30) == 3


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_memory_is_capped():
    assert reason_of(bytearray, 600 * 1024**2, megabytes=500) is Reason.TOO_LARGE


def test_what_a_parser_prints_does_not_reach_the_pipe():
    assert run_isolated(os.write, 1, b"noise", seconds=30) == 5


def test_threads_get_their_own_answers_from_a_bounded_pool():
    with ThreadPoolExecutor(12) as threads:
        assert list(threads.map(lambda n: run_isolated(str, n, seconds=30), range(60))) == list(map(str, range(60)))
        assert len(set(threads.map(lambda _: run_isolated(os.getpid, seconds=30), range(60)))) <= POOL_SIZE


def run_script(lines):
    script = f"import os, threading, time\nfrom verification.formats.isolation import run_isolated\n{lines}"
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
def test_a_forked_worker_starts_parsers_of_its_own():
    first, in_fork, afterwards = run_script(
        "show = lambda: print(run_isolated(os.getpid, seconds=30), flush=True)\n"
        "show()\n"
        "if os.fork() == 0:\n    show()\nelse:\n    os.wait()\n    show()"
    )
    assert first == afterwards != in_fork


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_busy_parser_dies_with_its_parent():
    [parser] = run_script(
        "print(run_isolated(os.getpid, seconds=30), flush=True)\n"
        "threading.Timer(0.2, os._exit, [0]).start()\n"
        "run_isolated(time.sleep, 60, seconds=60)"
    )
    deadline = time.monotonic() + 20
    while is_running(parser) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not is_running(parser)


def is_running(pid):
    try:
        return "zombie" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False
