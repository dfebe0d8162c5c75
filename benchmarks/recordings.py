"""Time and memory to transcribe a recording with `factcheck read`.

Run from the project's root: python -m benchmarks.recordings speed|memory|FILE...

`speed` is three minutes of unbroken speech. `memory` is WAV files of 6 and 60 minutes, with speech every ten minutes.
"""

import json
import subprocess
import sys
import tempfile
import time
import wave
from contextlib import suppress
from pathlib import Path

import psutil

from tests.formats.recordings.files import FERRY
from verification.config import MEGABYTE, Config
from verification.engine.hearing import SAMPLE_BYTES, SAMPLE_RATE
from verification.formats.recordings.sound import decode_sound, first_track
from verification.inference import load_listener

SECOND = SAMPLE_RATE * SAMPLE_BYTES
# Minutes in all, and seconds from one speech to the next.
CASES = {"speed": [(3, 0)], "memory": [(6, 600), (60, 600)]}


def write(path: Path, minutes: int, every: int) -> Path:
    with first_track(FERRY) as track:
        speech = b"".join(track.chunks()).ljust(every * SECOND, b"\0")
    with wave.open(str(path), "wb") as file:
        file.setparams((1, SAMPLE_BYTES, SAMPLE_RATE, 0, "NONE", ""))
        for start in range(0, length := 60 * minutes * SECOND, len(speech)):
            file.writeframes(speech[: length - start])
    return path


def measure(path: Path, folder: Path) -> str:
    """The peak is that of all the command's processes together."""
    length = decode_sound(path, folder / "samples", most_minutes=600).seconds
    start, peak = time.monotonic(), 0
    with (folder / "read.json").open("w") as output:
        command = psutil.Popen([sys.executable, "-m", "factcheck", "read", path, "--format", "json"], stdout=output)
        while command.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, sum(each.memory_info().rss for each in (command, *command.children())))
            time.sleep(0.1)
    if command.returncode:
        raise subprocess.CalledProcessError(command.returncode, command.args)
    seconds, words = time.monotonic() - start, len(json.loads((folder / "read.json").read_text())["text"].split())
    return f"{length / 60:.1f} minutes, {words} words: {seconds:.0f} s ({seconds / length:.2f}), {peak // MEGABYTE} MB"


def main() -> None:
    load_listener(Config.from_environment())  # the download is not timed
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for asked in sys.argv[1:]:
            made = (write(folder / "made.wav", *case) for case in CASES.get(asked, ()))
            for path in made if asked in CASES else [Path(asked)]:
                print(measure(path, folder), flush=True)


if __name__ == "__main__":
    main()
