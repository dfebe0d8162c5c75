import pytest

from tests.engine.judging import index
from verification.engine.compare.support import is_enough
from verification.engine.seams import Inference

PREMISE = "The harbour board bought three electric cranes. The cranes arrived from Gdansk by sea in spring."
SHORT = index(PREMISE)
LONG = index(PREMISE + " Filler follows." * 100)
ALL_FOUND = "The harbour board bought three electric cranes, which arrived from Gdansk by sea in spring."
MUCH_MISSING = "The harbour board bought cranes after winning a disputed federal grant against rival Baltic ports."


@pytest.mark.parametrize(
    ("entailment", "contradiction", "claim", "source", "scattered", "expected"),
    [
        (0.9, 0.001, MUCH_MISSING, SHORT, True, True),
        (0.9, 0.001, MUCH_MISSING, LONG, True, False),
        (0.05, 0.001, ALL_FOUND, LONG, True, True),
        (0.05, 0.001, ALL_FOUND, LONG, False, False),
        (0.05, 0.001, ALL_FOUND, SHORT, True, False),
        (0.005, 0.001, ALL_FOUND, LONG, True, False),
        (0.4, 0.001, ALL_FOUND, LONG, False, True),
        (0.4, 0.5, ALL_FOUND, LONG, False, False),
    ],
)
def test_the_pages_words_weigh_only_on_a_long_page(entailment, contradiction, claim, source, scattered, expected):
    reading = Inference(entailment, 1 - entailment - contradiction, contradiction)
    assert is_enough(reading, lambda: reading, claim, PREMISE, source, is_scattered=scattered) is expected


@pytest.mark.parametrize(("best", "quick", "expected"), [(0.4, 0.9, True), (0.9, 0.2, True), (0.9, 0.02, False)])
def test_on_a_short_source_the_models_must_together_find_the_claim_likely(best, quick, expected):
    reading, skimmed = (Inference(entailment, 0.999 - entailment, 0.001) for entailment in (best, quick))
    assert is_enough(reading, lambda: skimmed, ALL_FOUND, PREMISE, SHORT, is_scattered=False) is expected


@pytest.mark.parametrize(("contradiction", "expected"), [(0.85, False), (0.5, True)])
def test_on_a_short_source_a_flat_disagreement_between_the_models_is_left_to_a_person(contradiction, expected):
    reading, skimmed = Inference(0.98, 0.019, 0.001), Inference(0.1, 0.9 - contradiction, contradiction)
    assert is_enough(reading, lambda: skimmed, ALL_FOUND, PREMISE, SHORT, is_scattered=False) is expected


@pytest.mark.parametrize(("best", "expected"), [(0.998, True), (0.05, False)])
def test_the_quick_model_is_not_asked_when_the_best_one_settles_it(best, expected):
    reading = Inference(best, 0.999 - best, 0.001)
    assert is_enough(reading, pytest.fail, ALL_FOUND, PREMISE, SHORT, is_scattered=False) is expected
