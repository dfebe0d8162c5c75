"""Whether a source supports a claim well enough to confirm it.

The weights come from one search over the development rows of every set in docs/accuracy.md.
"""

import math
from collections.abc import Callable
from statistics import fmean

from verification.engine.passages.index import Passages
from verification.engine.seams import Inference
from verification.engine.words import terms_of

# Scores are in log-odds of entailment.
ENOUGH = -3.5
QUICK_MODEL_SHARE = 0.3
# Even a faint contradiction counts against a claim, from about one chance in 400.
FAINT_CONTRADICTION, CONTRADICTION_WEIGHT = -6.0, 0.5
# The model reads only part of a long page, and doubts long claims. There, the page's vocabulary tells as much.
TERM_FOUND, TERM_MISSING, MOST_TERMS_FOUND = 0.75, -2.0, 12
SHORT_SOURCE, LONG_SOURCE = 8, 40
# Words alone confirm nothing: the best model must give a claim this chance. It gives true claims very little only
# when their support is scattered over a long page; where one sentence has nearly all the words, its doubt is real.
LEAST, LEAST_IF_SCATTERED = 0.15, 0.01
# On a short source the models have read all that there is, so together they must think the claim likelier than not.
LEAST_BETWEEN_THEM = 0.5
# Where one model finds support and the other a contradiction, this surely, each is right about half the time.
QUICK_MODEL_OBJECTS = 0.8
# Past this the quick model almost never changes the outcome, so it is not asked.
BEYOND_DOUBT = 0.995


def is_enough(
    best: Inference, skim: Callable[[], Inference], claim: str, premise: str, source: Passages, *, is_scattered: bool
) -> bool:
    """`skim` asks the quick model."""
    length = min(1, max(0, (len(source) - SHORT_SOURCE) / (LONG_SOURCE - SHORT_SOURCE)))
    least = LEAST_IF_SCATTERED if is_scattered and length > 0.5 else LEAST
    if best.entailment < max(least, best.contradiction):
        return False
    quick = best if best.entailment >= BEYOND_DOUBT else skim()
    if length < 0.5 and not _agree(best, quick):
        return False
    return _by_the_models(best, quick) + length * _by_the_words(claim, premise, source) > ENOUGH


def _agree(best: Inference, quick: Inference) -> bool:
    is_likely = fmean((best.entailment, quick.entailment)) >= LEAST_BETWEEN_THEM
    return is_likely and quick.contradiction < QUICK_MODEL_OBJECTS


def _by_the_models(best: Inference, quick: Inference) -> float:
    entailment = (1 - QUICK_MODEL_SHARE) * _log_odds(best.entailment) + QUICK_MODEL_SHARE * _log_odds(quick.entailment)
    return entailment - CONTRADICTION_WEIGHT * max(0, _log_odds(best.contradiction) - FAINT_CONTRADICTION)


def _by_the_words(claim: str, premise: str, source: Passages) -> float:
    """A term that is on the page, but not in the passages, is half missing."""
    terms = set(terms_of(claim))
    missing = sum(0.5 if source.mentions(term) else 1 for term in terms.difference(terms_of(premise)))
    return TERM_FOUND * min(len(terms) - missing, MOST_TERMS_FOUND) + TERM_MISSING * missing


def _log_odds(probability: float) -> float:
    clipped = min(max(probability, 1e-4), 1 - 1e-4)
    return math.log(clipped / (1 - clipped))
