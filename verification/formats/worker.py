"""The parser process: answers requests on standard input until its parent goes."""

import faulthandler
import gc
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from verification.config import MEGABYTE
from verification.errors import FactcheckError, Reason, Unavailable

if sys.platform != "win32":
    import resource

LENGTH_BYTES = 8
GRACE_SECONDS = 5
# The limit counts CPU time. The clock only ends a parser that waits for ever, or one on Windows, with no such timer.
CLOCK_ALLOWANCE = 20
# Python seldom hands memory back, so a process that stays this large is replaced.
SWOLLEN_BYTES = 400 * MEGABYTE
# At Python's usual 700, much of the time for a large table goes on looking through its cells for garbage.
OBJECTS_BETWEEN_COLLECTIONS = 50_000


@dataclass(frozen=True)
class Request:
    function: Callable[..., Any]
    args: tuple[Any, ...]
    seconds: float
    megabytes: int

    @property
    def clock_seconds(self) -> float:
        return self.seconds * CLOCK_ALLOWANCE


@dataclass(frozen=True)
class Failure:
    """One of our errors in parts: pickle cannot rebuild an exception whose constructor has its own arguments."""

    kind: type[FactcheckError]
    args: tuple[Any, ...]
    attributes: dict[str, Any]

    def rebuilt(self) -> FactcheckError:
        error = self.kind.__new__(self.kind, *self.args)
        vars(error).update(self.attributes)
        return error


@dataclass(frozen=True)
class Reply:
    value: Any = None
    error: Failure | None = None
    swollen: bool = False

    def result(self) -> Any:
        if self.error:
            raise self.error.rebuilt()
        return self.value


def send(pipe: IO[bytes], message: Request | Reply) -> None:
    body = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    for chunk in (len(body).to_bytes(LENGTH_BYTES), body):
        rest = memoryview(chunk)
        while rest:
            rest = rest[pipe.write(rest) :]


def receive(pipe: IO[bytes]) -> object:
    return pickle.loads(_read(pipe, int.from_bytes(_read(pipe, LENGTH_BYTES))))


def _read(pipe: IO[bytes], length: int) -> bytearray:
    body = bytearray()
    while len(body) < length:
        if not (chunk := pipe.read(min(length - len(body), MEGABYTE))):
            raise EOFError
        body += chunk
    return body


def serve() -> None:
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb", buffering=0)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # what a library prints must not reach the pipe
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    threading.Thread(target=_follow, args=(os.getppid(),), daemon=True).start()
    while isinstance(request := receive(sys.stdin.buffer), Request):
        # This timer needs no Python to run, so it also ends an orphan that is stuck in C code.
        faulthandler.dump_traceback_later(request.clock_seconds + GRACE_SECONDS, exit=True)
        _cap_cpu(request.seconds)
        reply = _answer(request)
        _cap_cpu(0)
        send(replies, reply)
        faulthandler.cancel_dump_traceback_later()


def _follow(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)


def _answer(request: Request) -> Reply:
    _cap_memory(request.megabytes * MEGABYTE)
    try:
        return Reply(request.function(*request.args), swollen=_is_swollen())
    except FactcheckError as error:
        return _failed(error, _is_swollen())
    except MemoryError:
        message = f"Reading the file needs more memory than the limit of {request.megabytes:,} MB."
        return _failed(Unavailable(Reason.TOO_LARGE, message), swollen=True)
    except Exception as error:
        return _failed(damaged(error), _is_swollen())


def damaged(error: Exception) -> Unavailable:
    """Parsers raise anything at all on a damaged file. Their messages may quote it, so only the type is kept."""
    return Unavailable(Reason.UNREADABLE, f"The file could not be read ({type(error).__name__}). It may be damaged.")


def _failed(error: FactcheckError, swollen: bool) -> Reply:
    return Reply(error=Failure(type(error), error.args, vars(error)), swollen=swollen)


def _cap_cpu(seconds: float) -> None:
    """SIGPROF has no handler, so the kernel ends the process when it has used this much. Zero lifts the cap."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)


def allow_more_time(times: float) -> None:
    """For a reader that has found its file to be long. Outside a parser process there is no cap to raise."""
    if sys.platform != "win32" and times > 1:
        _cap_cpu(times * signal.getitimer(signal.ITIMER_PROF)[0])


def _cap_memory(most: int) -> None:
    if sys.platform == "linux":  # elsewhere the limit is missing or not enforced
        _, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
        soft = most if ceiling == resource.RLIM_INFINITY else min(most, ceiling)
        resource.setrlimit(resource.RLIMIT_DATA, (soft, ceiling))


def _is_swollen() -> bool:
    if sys.platform != "linux":
        return False
    resident_pages = int(Path("/proc/self/statm").read_text().split()[1])
    return resident_pages * resource.getpagesize() > SWOLLEN_BYTES
