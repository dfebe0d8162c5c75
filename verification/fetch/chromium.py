"""A headless Chromium that has no network of its own, driven over a pipe by the DevTools protocol."""

import json
import os
import select
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import Any

from verification.config import MEGABYTE

Message = dict[str, Any]

PROGRAMS = (
    *("chromium", "chromium-browser", "google-chrome"),
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
FLAGS = (
    *("--headless", "--remote-debugging-pipe", "--window-size=1280,2000", "--no-first-run", "--disable-gpu"),
    *("--disable-background-networking", "--disable-extensions", "--disable-dev-shm-usage", "--use-mock-keychain"),
    "--js-flags=--max-old-space-size=512",
    # What we do not answer for it, such as a WebSocket, finds no host: this rule covers bare addresses too.
    *("--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server"),
    *("--webrtc-ip-handling-policy=disable_non_proxied_udp", "--force-webrtc-ip-handling-policy"),
)
# Chromium takes its commands on descriptor 3 and answers on 4.
WITH_PIPES = ("/bin/sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh")
NOBODY = 65534


def installed() -> str | None:
    return None if sys.platform == "win32" else next(filter(None, map(shutil.which, PROGRAMS)), None)


class Chromium:
    """Reading raises EOFError once the browser has gone."""

    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdin
        assert process.stdout
        self._commands, self._answers = process.stdin, process.stdout.fileno()
        self._unread = bytearray()
        self._numbers = count(1)

    def send(self, method: str, session: str | None = None, **params: Any) -> int:
        """Returns the `id` that the answer will have."""
        number = next(self._numbers)
        message = {"id": number, "method": method, "params": params}
        try:
            self._commands.write(json.dumps(message | ({"sessionId": session} if session else {})).encode() + b"\0")
            self._commands.flush()
        except OSError:
            raise EOFError from None
        return number

    def receive(self, seconds: float) -> Message:
        """An answer or an event, or an empty message if there is none in that time."""
        while (end := self._unread.find(0)) < 0:
            if not select.select([self._answers], [], [], seconds)[0]:
                return {}
            if not (piece := os.read(self._answers, MEGABYTE)):
                raise EOFError
            self._unread += piece
        message: Message = json.loads(self._unread[:end])
        del self._unread[: end + 1]
        return message


@contextmanager
def started(program: str) -> Iterator[Chromium]:
    """Always in its sandbox, which it will not use as root, and with none of our settings in its environment."""
    user = NOBODY if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="factcheck-browser-", ignore_cleanup_errors=True) as home:
        if user:
            os.chown(home, user, user)
        process = subprocess.Popen(
            [*WITH_PIPES, program, *FLAGS, f"--user-data-dir={home}"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=home,
            env={"PATH": os.environ.get("PATH", os.defpath), "HOME": home, "TMPDIR": home},
            user=user,
            group=user,
            extra_groups=[] if user else None,
            start_new_session=True,
        )
        with process:
            try:
                yield Chromium(process)
            finally:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)
                # An unsent command fails again on closing, which must not hide the first failure.
                with suppress(BrokenPipeError):
                    assert process.stdin
                    process.stdin.close()
