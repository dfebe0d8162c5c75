"""A small pool of parser processes, so that a file which hangs or crashes its parser takes down only itself."""

import atexit
import contextlib
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import Any, Self, TypeVar, cast

from verification.config import Limits
from verification.errors import Reason, Unavailable
from verification.formats.worker import Reply, Request, receive, send

T = TypeVar("T")

# More than the usual two cores, so that one hung file does not hold up the rest.
POOL_SIZE = 4
# Added to its niceness. Beside a claim that is being judged, it gets a quarter of a core.
GIVING_WAY = 5
# NumPy and the voice detector would spend more on threads than on work, and ONNX Runtime would report to its makers.
QUIET_LIBRARIES = {"OPENBLAS_NUM_THREADS": "1", "OMP_THREAD_LIMIT": "1", "ORT_DISABLE_TELEMETRY": "1"}


def run_isolated(function: Callable[..., T], *args: Any, seconds: float, megabytes: int = Limits.parser_memory_mb) -> T:
    """Calls a module-level function in another process. Safe from any thread.

    The product's own errors pass through. Any other failure, a crash or a hang raises Unavailable.
    `seconds` are of CPU time, so a busy machine refuses nothing that an idle one accepts.
    """
    return cast(T, _pool.run(Request(function, args, seconds, megabytes)).result())


class BackgroundParser:
    """A process outside the pool, which gives way to all others and keeps its model from one call to the next."""

    def __init__(self) -> None:
        self._parser: _Parser | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        if self._parser:
            self._parser.stop()

    def run(self, function: Callable[..., T], *args: Any, seconds: float, megabytes: int) -> T:
        """As run_isolated."""
        if not (self._parser and self._parser.usable):
            self.__exit__()
            self._parser = _Parser()
            if sys.platform != "win32":
                os.setpriority(os.PRIO_PROCESS, self._parser.process.pid, os.nice(0) + GIVING_WAY)
        return cast(T, self._parser.run(Request(function, args, seconds, megabytes)).result())


class _Parser:
    def __init__(self) -> None:
        environment = os.environ | QUIET_LIBRARIES | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", "from verification.formats.worker import serve; serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # a parser's warnings may quote the file
            env=environment,
            bufsize=0,
        )
        self.overdue = False

    @property
    def usable(self) -> bool:
        return not self.overdue and self.process.poll() is None

    def run(self, request: Request) -> Reply:
        assert self.process.stdin
        assert self.process.stdout
        timer = threading.Timer(request.clock_seconds, self._time_out)
        timer.daemon = True
        timer.start()
        try:
            send(self.process.stdin, request)
            return cast(Reply, receive(self.process.stdout))
        except (OSError, EOFError, pickle.UnpicklingError):
            if self.overdue or self._ran_out_of_cpu():
                message = f"Reading the file took more than the limit of {request.seconds:g} seconds."
                raise Unavailable(Reason.TIMEOUT, message) from None
            raise Unavailable(Reason.UNREADABLE, "The file crashed its parser. It may be damaged.") from None
        finally:
            timer.cancel()
            timer.join()  # or it could still kill a process that has gone back to the pool

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
        self.close_pipes()

    def close_pipes(self) -> None:
        for pipe in filter(None, (self.process.stdin, self.process.stdout)):
            with contextlib.suppress(OSError):
                pipe.close()

    def _ran_out_of_cpu(self) -> bool:
        self.process.kill()
        return sys.platform != "win32" and self.process.wait() == -signal.SIGPROF

    def _time_out(self) -> None:
        self.overdue = True
        self.process.kill()


class _Pool:
    def __init__(self) -> None:
        self.slots = threading.BoundedSemaphore(POOL_SIZE)
        self.idle: list[_Parser] = []  # append and pop are atomic

    def run(self, request: Request) -> Reply:
        with self.slots:
            parser = self._take()
            try:
                reply = parser.run(request)
            except BaseException:
                parser.stop()
                raise
            if reply.swollen:
                parser.stop()
            else:
                self.idle.append(parser)
            return reply

    def close(self) -> None:
        while self.idle:
            self.idle.pop().stop()

    def disown(self) -> None:
        """After a fork the parsers still belong to the parent, and two callers on one pipe would swap answers."""
        while self.idle:
            self.idle.pop().close_pipes()
        self.slots = threading.BoundedSemaphore(POOL_SIZE)

    def _take(self) -> _Parser:
        with contextlib.suppress(IndexError):
            while not (parser := self.idle.pop()).usable:
                parser.stop()
            return parser
        return _Parser()


_pool = _Pool()
atexit.register(_pool.close)
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_pool.disown)
