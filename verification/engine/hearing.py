"""What a speech model is asked, and what it answers. Sound is 16-bit mono samples, and times are in seconds."""

from collections.abc import Callable
from dataclasses import dataclass

SAMPLE_RATE, SAMPLE_BYTES = 16_000, 2
# As much as the model hears at once.
WINDOW_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Utterance:
    """With no text, someone spoke and could not be made out."""

    start: float
    end: float
    text: str


@dataclass(frozen=True, slots=True)
class Hearing:
    """The sound's first `seconds`. They end at a pause, so that the next window cuts no word in two."""

    seconds: float
    language: str
    utterances: tuple[Utterance, ...] = ()


def clock(seconds: float) -> str:
    minutes, seconds = divmod(int(seconds), 60)
    return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"


# Takes a window of sound and the language that was last spoken. It is pickled, to run in a process of its own.
Listener = Callable[[bytes, str], Hearing]
