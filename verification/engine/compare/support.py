"""Whether the model's reading is enough to confirm a claim, or to call it wrong.

The weights are in support_weights.json, which benchmarks/fit_judge.py writes.
"""

import json
import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from verification.engine.compare.pointing import Doubt
from verification.engine.seams import Inference

WEIGHTS_FILE = Path(__file__).with_name("support_weights.json")
# In passages. The model reads all of a short source, and its verdict counts. Of a long one it reads a part, and
# what counts is whether it found each word.
SHORT_SOURCE, LONG_SOURCE = 8, 40
# The log-odds that confirm. Backup that nobody cited is further from the writer's words, and gets a lower bar: at
# this one, real articles have under 3% of their gaps passed.
ENOUGH, ENOUGH_UNCITED = 0.0, -0.4
# The worst word's log-odds of being contradicted, with this share of the whole claim's, must pass this bar to refute.
# On real articles, 1 to 4% of sound sentences are then called wrong.
WHOLE_CLAIM, REFUTES = 0.3, 0.3
_NO_DOUBT = -6.0


def is_enough(reading: Inference, doubts: Sequence[Doubt], source_size: int, bar: float) -> bool:
    """Of more than a few sentences, no verdict on the whole makes up for one word: each must pass the bar too."""
    has_each_word = source_size <= SHORT_SOURCE or all(-doubt.unsupported > bar for doubt in doubts)
    return has_each_word and support(reading, doubts, source_size) > bar


def support(reading: Inference, doubts: Sequence[Doubt], source_size: int) -> float:
    """The log-odds that a checker would pass the claim."""
    weights = _weights()
    return sum(weights[name] * value for name, value in signs(reading, doubts, source_size).items())


def signs(reading: Inference, doubts: Sequence[Doubt], source_size: int) -> dict[str, float]:
    entailment, length = _log_odds(reading.entailment), length_of(source_size)
    # Near the worst word's log-odds, and higher for each other word in doubt.
    unsupported = math.log(sum(map(math.exp, (_NO_DOUBT, *(doubt.unsupported for doubt in doubts)))))
    return {
        "bias": 1,
        "entailment": entailment,
        "unsupported": unsupported,
        "contradicted": _most_contradicted(doubts),
        "length": length,
        "length × entailment": length * entailment,
        "length × unsupported": length * unsupported,
    }


def is_refuted(reading: Inference, doubts: Sequence[Doubt]) -> bool:
    """Passages on something else also contradict a claim as a whole, but at no one word of it."""
    return _most_contradicted(doubts) + WHOLE_CLAIM * _log_odds(reading.contradiction) > REFUTES


def length_of(source_size: int) -> float:
    """From 0 for a short source to 1 for a long one."""
    return min(1, max(0, (source_size - SHORT_SOURCE) / (LONG_SOURCE - SHORT_SOURCE)))


def _most_contradicted(doubts: Sequence[Doubt]) -> float:
    return max((doubt.contradicted for doubt in doubts), default=_NO_DOUBT)


def _log_odds(probability: float) -> float:
    clipped = min(max(probability, 1e-4), 1 - 1e-4)
    return math.log(clipped / (1 - clipped))


@cache
def _weights() -> dict[str, float]:
    return dict(json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))["weights"])
