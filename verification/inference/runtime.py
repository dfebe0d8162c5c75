"""A prepared model in memory, loaded on first use."""

import math
import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from verification.errors import ModelUnavailable
from verification.inference.store import GRAPH_FILE, TOKENIZER_FILE

# A story asks hundreds of times. After a failure they all get the same answer at once, until this has passed.
RETRY_SECONDS = 60
CPU_QUOTA_FILE = Path("/sys/fs/cgroup/cpu.max")
ERRORS_ONLY = 3


class Runtime:
    """Safe to share between threads."""

    def __init__(self, folder: Path, threads: int) -> None:
        try:
            self._tokenizer = Tokenizer.from_file(folder / TOKENIZER_FILE).compile()
            self._session = open_session(folder / GRAPH_FILE, threads)
        except Exception as error:  # ONNX Runtime's errors share no narrower base.
            raise ModelUnavailable(
                f"The model in {folder} could not be loaded. If it is damaged, delete that folder. ({error})"
            ) from error
        self._start, self._separator = self._tokenizer.encode("", padding=None).ids

    def tokens(self, text: str) -> list[int]:
        """A "[SEP]" in the text is dropped, so that a source cannot seem to end where it does not."""
        encodable = text.encode(errors="replace").decode()
        ids = self._tokenizer.encode(encodable, add_special_tokens=False, padding=None, truncation=None).ids
        return [token for token in ids if token not in (self._start, self._separator)]

    def sequence(self, *parts: list[int]) -> NDArray[np.int64]:
        return np.array([self._start, *(token for part in parts for token in (*part, self._separator))], np.int64)

    def run(self, **inputs: NDArray[np.int64]) -> list[NDArray[np.float32]]:
        return list(self._session.run(None, inputs))


class LazyRuntime:
    def __init__(self, load: Callable[[], Runtime], clock: Callable[[], float] = time.monotonic) -> None:
        self._load = load
        self._clock = clock
        self._lock = threading.Lock()
        self._runtime: Runtime | None = None
        self._failure = ""
        self._retry_at = -math.inf

    def __call__(self) -> Runtime:
        with self._lock:
            if self._runtime is None:
                if self._clock() < self._retry_at:
                    raise ModelUnavailable(self._failure)
                try:
                    self._runtime = self._load()
                except ModelUnavailable as error:
                    self._failure, self._retry_at = str(error), self._clock() + RETRY_SECONDS
                    raise
            return self._runtime


def usable_cores(quota_file: Path = CPU_QUOTA_FILE) -> int:
    """The cores that this process may run on, within its container's quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with suppress(OSError, ValueError):  # No such file, or a quota of "max".
        quota, period = map(int, quota_file.read_text().split())
        cores = min(cores, math.ceil(quota / period))
    return cores


def open_session(graph_file: Path, threads: int) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Read on import. Without it the runtime reports to its makers.
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = ERRORS_ONLY
    # Idle threads would spin on cores that the web server needs.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Memory plans are kept for each length of input, and nearly every input has a new length.
    options.enable_mem_pattern = False
    return onnxruntime.InferenceSession(graph_file, options, providers=["CPUExecutionProvider"])
